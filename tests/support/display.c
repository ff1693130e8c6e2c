#include "support/display.h"

#include "support/files.h"

#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static pid_t server;

static pid_t spawn(const char *const *arguments) {
    pid_t child;
    cr_assert_eq(posix_spawnp(&child, arguments[0], NULL, NULL, (char *const *)arguments, environ), 0,
                 "cannot run %s", arguments[0]);
    return child;
}

void display_start(const char *screen) {
    int ends[2];
    cr_assert_eq(pipe(ends), 0);
    server = spawn((const char *[]){"Xvfb", "-displayfd", text("%d", ends[1]), "-nolisten", "tcp", "-noreset",
                                    "-screen", "0", screen, NULL});
    close(ends[1]);
    char number[16] = "";
    cr_assert_gt(read(ends[0], number, sizeof number - 1), 0);
    // Or SDL would have libdbus launch a bus for this display, and that launch leaks.
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", true);
    setenv("DISPLAY", text(":%ld", strtol(number, NULL, 10)), true);
    setenv("SDL_VIDEODRIVER", "x11", true);
    // SDL drops a click that it reads just after the window gains the focus, as a test's first may be.
    setenv("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1", true);
}

void display_stop(void) {
    if (server) {
        kill(server, SIGTERM);
        waitpid(server, NULL, 0);
    }
}

void display_command(const char *const *arguments) {
    int status;
    waitpid(spawn(arguments), &status, 0);
    cr_assert_eq(status, 0);
}
