#include "feint/scenario.h"

#include "base/time.h"
#include "expression/compiler.h"
#include "host/gaze.h"

#include <stdlib.h>

#define WALK_STEP (FEINT_SECOND / 60)

enum {
    MOST_INPUTS = 1 << 22
};

/// Where an actor is, and where it is walking.
typedef struct course {
    feint_vec3 at, goal;
    float speed;
} course;

typedef struct script {
    feint_scenario result;
    report findings;
    const char *path;
    const feint_pack *pack;
    compiler compiler;
    names actor_names;
    LIST(feint_actor_definition) actors;
    course *courses;
    LIST(feint_input) inputs;
    feint_time walked_to;
} script;

static float read_number(script *self, const datum *written, float absent) {
    double number = 0;
    if (!written || !compile_constant(&self->compiler, (binding){.value = written}, false, &number)) {
        return absent;
    }
    if (fabs(number) > 1e6) {
        report_error(&self->findings, written->at, "range", "this is more than a million");
        return absent;
    }
    return (float)number;
}

static float read_size(script *self, const datum *written, float absent) {
    float size = read_number(self, written, absent);
    if (size < 0) {
        report_error(&self->findings, written->at, "range", "this cannot be negative");
    }
    return size;
}

static feint_vec3 read_place(script *self, const datum *written) {
    if (written->kind != DATUM_LIST || written->entries.count != 3) {
        report_error(&self->findings, written->at, "wrong-shape", "expected a place, as `[x, y, z]`");
        return (feint_vec3){0, 0, 0};
    }
    const entry *axes = written->entries.items;
    return (feint_vec3){read_number(self, axes[0].value, 0), read_number(self, axes[1].value, 0),
                        read_number(self, axes[2].value, 0)};
}

static feint_vec3 read_gaze(script *self, const datum *written, feint_vec3 feet, float height) {
    return !written || datum_is(written, "none")
               ? (feint_vec3){0, 0, 0}
               : vec3_subtract(read_place(self, written), eye_of(feet, height));
}

static void check_name(script *self, const datum *name, const char *what, const names *known) {
    if (datum_expect(&self->findings, name, DATUM_TEXT, "a name") &&
        names_find(known, name->text) == FEINT_NONE) {
        report_unknown(&self->findings, name->at, what, name->text, known);
    }
}

static void check_in_pack(script *self, const datum *name, const char *what, feint_list list) {
    names known = {0};
    if (feint_pack_find(self->pack, list, name->text) == FEINT_NONE) {
        for (uint32_t i = 0; i < feint_pack_count(self->pack, list); i++) {
            names_add(self->findings.memory, &known, feint_pack_name(self->pack, list, i));
        }
        check_name(self, name, what, &known);
    }
}

static void read_actor(script *self, const datum *written) {
    static const char *const keys[] = {"kind",   "place",      "at",         "look", "radius",
                                       "height", "view_angle", "view_range", NULL};
    datum_check_keys(&self->findings, written, keys);
    feint_actor_definition read = feint_actor_defaults();
    const datum *kind = datum_get(written, "kind");
    if (kind) {
        check_in_pack(self, kind, "kind of actor", FEINT_KINDS);
    }
    read.kind = kind ? kind->text : feint_pack_name(self->pack, FEINT_KINDS, 0);
    read.is_place = datum_flag(&self->findings, datum_get(written, "place"));
    read.position = datum_get(written, "at") ? read_place(self, datum_get(written, "at")) : read.position;
    read.radius = read_size(self, datum_get(written, "radius"), read.radius);
    read.height = read_size(self, datum_get(written, "height"), read.height);
    read.view_angle = read_size(self, datum_get(written, "view_angle"), read.view_angle);
    read.view_range = read_size(self, datum_get(written, "view_range"), read.view_range);
    read.gaze = read_gaze(self, datum_get(written, "look"), read.position, read.height);
    *LIST_ADD(self->findings.memory, self->actors) = read;
}

static feint_input *add_input(script *self, feint_time time, feint_input_type type, uint32_t index,
                              feint_vec3 vector) {
    feint_input *added = LIST_ADD(self->findings.memory, self->inputs);
    *added = (feint_input){.time = time, .type = type, .actor = {index, 1}, .vector = vector};
    return added;
}

/// Moves every walking actor in small steps, up to a time or until all have arrived.
static void walk_until(script *self, feint_time time) {
    for (bool any = true; any && self->walked_to + WALK_STEP <= time && self->inputs.count < MOST_INPUTS;) {
        self->walked_to += WALK_STEP;
        any = false;
        for (uint32_t i = 0; i < self->actors.count; i++) {
            course *each = &self->courses[i];
            float left = vec3_distance(each->at, each->goal);
            float step = each->speed * (float)time_to_seconds(WALK_STEP);
            if (each->speed > 0) {
                each->at = step < left ? vec3_mix(each->at, each->goal, step / left) : each->goal;
                each->speed = step < left ? each->speed : 0;
                add_input(self, self->walked_to, FEINT_INPUT_ACTOR_MOVE, i, each->at);
                any = true;
            }
        }
    }
    self->walked_to = time - time % WALK_STEP;
}

static void read_stimulus(script *self, const datum *step, const char *key, feint_time time, uint32_t index) {
    const datum *name = datum_get(step, key);
    if (name) {
        check_in_pack(self, name, "stimulus", FEINT_STIMULI);
        double amount = read_number(self, datum_get(step, "amount"), 1);
        feint_input *added = add_input(self, time, FEINT_INPUT_STIMULUS, index, self->courses[index].at);
        added->id = feint_stimulus_id(name->text);
        added->value = amount;
        added->creature.generation = *key == 's';
    }
}

static void read_actions(script *self, const datum *step, feint_time time, uint32_t index) {
    course *own = &self->courses[index];
    if (datum_get(step, "move")) {
        *own = (course){.at = read_place(self, datum_get(step, "move"))};
        add_input(self, time, FEINT_INPUT_ACTOR_MOVE, index, own->at);
    }
    if (datum_get(step, "walk")) {
        own->goal = read_place(self, datum_get(step, "walk"));
        own->speed = read_size(self, datum_get(step, "speed"), 1.5f);
    }
    if (datum_get(step, "look")) {
        add_input(self, time, FEINT_INPUT_ACTOR_LOOK, index,
                  read_gaze(self, datum_get(step, "look"), own->at, self->actors.items[index].height));
    }
    read_stimulus(self, step, "noise", time, index);
    read_stimulus(self, step, "shoot", time, index);
    if (datum_flag(&self->findings, datum_get(step, "leave"))) {
        own->speed = 0;
        add_input(self, time, FEINT_INPUT_ACTOR_LEAVE, index, own->at);
    }
}

/// Returns the step's time, or the last one's if it has been reported.
static feint_time read_step(script *self, const datum *step, feint_time last) {
    static const char *const keys[] = {"at",    "actor", "move",   "walk",  "speed", "look",
                                       "noise", "shoot", "amount", "leave", NULL};
    if (!datum_expect(&self->findings, step, DATUM_MAP,
                      "a step, such as `{at: 1s, actor: ann, noise: whistle}`")) {
        return last;
    }
    datum_check_keys(&self->findings, step, keys);
    const datum *when = datum_get(step, "at");
    const datum *who = datum_get(step, "actor");
    double seconds = 0;
    if (!when || !who) {
        report_error(&self->findings, step->at, "missing-key", "a step needs `at` and `actor`");
        return last;
    }
    check_name(self, who, "actor", &self->actor_names);
    if (compile_constant(&self->compiler, (binding){.value = when}, true, &seconds) &&
        time_from_seconds(seconds) < last) {
        report_error(&self->findings, when->at, "range", "steps go in order of time, from 0");
    }
    feint_time time = time_max(time_from_seconds(seconds), last);
    walk_until(self, time);
    if (names_find(&self->actor_names, who->text) != FEINT_NONE) {
        read_actions(self, step, time, names_find(&self->actor_names, who->text));
    }
    return time;
}

static void read_file(script *self, const datum *file) {
    static const char *const keys[] = {"actors", "script", NULL};
    datum_check_keys(&self->findings, file, keys);
    const datum *cast = datum_section(&self->findings, file, "actors");
    self->courses = ARENA_NEW(self->findings.memory, course, cast->entries.count);
    FOR_EACH_ENTRY(each, cast) {
        uint32_t index = names_add(self->findings.memory, &self->actor_names, each->key->text);
        read_actor(self, datum_section(&self->findings, cast, each->key->text));
        self->courses[index].at = self->actors.items[index].position;
    }
    if (self->actors.count == 0 || self->actors.count > MAX_NAMES) {
        report_error(&self->findings, file->at, "missing-key", "a scenario has from 1 to %d `actors`",
                     MAX_NAMES);
        return;
    }
    const datum *steps = datum_get(file, "script");
    if (steps && steps->kind != DATUM_EMPTY &&
        datum_expect(&self->findings, steps, DATUM_LIST, "a list of steps")) {
        feint_time time = 0;
        FOR_EACH_ENTRY(each, steps) {
            time = read_step(self, each->value, time);
        }
    }
    walk_until(self, TIME_LIMIT);
    if (self->inputs.count >= MOST_INPUTS) {
        report_error(&self->findings, file->at, "limit", "its actors walk for more than %d hours in all",
                     MOST_INPUTS / 60 / 3600);
    }
}

static feint_status read_script(void *context) {
    script *self = context;
    self->path = arena_format(self->findings.memory, "%s", self->path);
    bytes text;
    const datum *file = report_read_file(&self->findings, self->path, DOCUMENT_SIZE_LIMIT, &text)
                            ? document_parse(&self->findings, self->path, text)
                            : NULL;
    if (file && datum_expect(&self->findings, file, DATUM_MAP, "a scenario, with `actors` and `script`")) {
        read_file(self, file);
    }
    return self->findings.has_errors ? FEINT_ERROR_DATA : FEINT_OK;
}

feint_status feint_scenario_read(const char *path, const feint_pack *pack, feint_scenario **scenario) {
    if (!path || !pack || !scenario) {
        return FEINT_ERROR_ARGUMENT;
    }
    *scenario = NULL;
    script *self = calloc(1, sizeof *self);
    if (!self) {
        return FEINT_ERROR_MEMORY;
    }
    *self = (script){.path = path, .pack = pack, .compiler.findings = &self->findings};
    feint_status status = report_run(&self->findings, read_script, self);
    if (status == FEINT_ERROR_MEMORY) {
        free(self);
        return status;
    }
    self->result = (feint_scenario){self->actors.items, self->inputs.items, self->findings.findings.items,
                                    self->actors.count, self->inputs.count, self->findings.findings.count};
    *scenario = &self->result;
    return status;
}

void feint_scenario_destroy(feint_scenario *scenario) {
    if (scenario) {
        arena_destroy(((script *)scenario)->findings.memory);
        free(scenario);
    }
}
