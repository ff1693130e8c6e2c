// A person's game, in a real window. Each step waits for what the game reports.
#include "sparring.h"

#include "support/display.h"

#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static pid_t child;
static FILE *reports;
static json_t *report;

static void tidy(void) {
    if (child) {
        kill(child, SIGTERM);
        waitpid(child, NULL, 0);
    }
    json_decref(report);
    display_stop();
}

TestSuite(window, .init = isolate, .fini = tidy, .timeout = 120);

static void start(const char *first, const char *second) {
    display_start("640x360x24");
    int ends[2];
    cr_assert_eq(pipe(ends), 0);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[1], 1);
    // With a limit, a test that waits in vain sees the output end.
    const char *arguments[] = {"timeout", "100",     text("%s/lion-dancer", PROGRAM_FOLDER),
                               "--json",  "--trace", "--size",
                               "640x360", first,     second,
                               NULL};
    cr_assert_eq(posix_spawnp(&child, "timeout", &files, NULL, (char *const *)arguments, environ), 0);
    posix_spawn_file_actions_destroy(&files);
    close(ends[1]);
    reports = fdopen(ends[0], "r");
}

static bool read_report(void) {
    char line[4096];
    if (!fgets(line, sizeof line, reports)) {
        return false;
    }
    json_decref(report);
    report = json_loads(line, 0, NULL);
    cr_assert_not_null(report, "not JSON: %s", line);
    return true;
}

/// @param value  NULL for any.
static bool says(const char *key, const char *value) {
    const char *said = json_string_value(json_object_get(report, key));
    return said && (!value || strcmp(said, value) == 0);
}

static void await(const char *event, const char *name) {
    do {
        cr_assert(read_report(), "the game never reported %s %s", event, name ? name : "");
    } while (!says("event", event) || !says("name", name));
}

static void press(const char *key, const char *event, const char *name) {
    XDOTOOL("key", key);
    await(event, name);
}

/// Repeats a key or a click until it works, for the lion may be reeling. F1 is always answered, and sets the
/// pace.
static void insist(const char *command, const char *control, const char *event, const char *name) {
    for (bool has_worked = false; !has_worked;) {
        XDOTOOL(command, control, "key", "F1");
        do {
            cr_assert(read_report(), "the game never reported %s %s", event, name);
            has_worked |= says("event", event) && says("name", name);
        } while (!says("event", "inspect"));
    }
}

static double player_at(size_t axis) {
    return json_number_value(json_array_get(json_object_get(report, "player"), axis));
}

/// Leaves the summary as the last report.
static void quit_from_title(void) {
    press("Up", "choice", "Quit");
    XDOTOOL("key", "Return");
    while (read_report()) {
    }
    int status = -1;
    waitpid(child, &status, 0);
    child = 0;
    cr_assert_eq(status, 0);
    (void)fclose(reports);
}

Test(window, a_person_fights_pauses_and_restarts) {
    start("--seed", "1");
    await("screen", "title");
    XDOTOOL("mousemove", "100", "204", "click", "1");
    await("screen", "introduction");
    press("Return", "screen", "fight");
    insist("click", "1", "action", "attack_1");
    XDOTOOL("keydown", "w");
    while (player_at(2) > 6) {
        XDOTOOL("key", "F1");
        await("inspect", NULL);
    }
    XDOTOOL("keyup", "w");
    press("Escape", "screen", "pause");
    double paused_at = json_number_value(json_object_get(report, "t"));
    press("Down", "choice", "Restart this fight");
    cr_assert_eq(json_number_value(json_object_get(report, "t")), paused_at);
    press("Return", "screen", "introduction");
    cr_assert_eq(player_at(2), 9);

    press("Return", "screen", "fight");
    insist("key", "shift", "action", "dodge");
    press("Escape", "screen", "pause");
    press("Up", "choice", "Title screen");
    press("Return", "screen", "title");
    quit_from_title();
    cr_assert_eq(json_integer_value(json_object_get(report, "retries")), 1);
    cr_assert(json_is_null(json_object_get(report, "winner")));
}

Test(window, a_person_sets_the_volume_and_plays_to_an_ending) {
    start("--boss", straw_boss());
    await("screen", "title");
    press("Down", "choice", "Settings");
    press("Return", "screen", "settings");
    XDOTOOL("mousemove", "204", "137", "click", "1");
    await("setting", "volume");
    cr_assert_not_null(strstr(read_whole(settings_file(), NULL), "\"volume\": 3"));
    press("Escape", "screen", "title");

    press("Return", "screen", "introduction");
    press("Return", "screen", "fight");
    XDOTOOL("getwindowfocus", "windowsize", "320", "240");
    insist("key", "j", "decided", "");
    await("screen", "victory");
    kill(child, SIGTERM);
    while (read_report()) {
    }
    cr_assert(says("winner", "player") && says("boss", "straw_man"));
    (void)fclose(reports);
}
