// Legs that stand alone, under whatever the game moves.
#include "base/error.h"
#include "base/memory.h"
#include "base/simd.h"
#include "legs/legs.h"

/// The state follows it in the same allocation.
struct feint_legs {
    _Alignas(walker) feint_allocator allocator;
    feint_legs_definition rules;
    feint_legs_input last;
    feint_simd simd;
};

static legs legs_of(const feint_legs *self) {
    return (legs){&self->rules, (walker *)(self + 1)};
}

static bool input_is_sound(const feint_legs_input *input) {
    return input && vec3_is_sane(input->position) && isfinite(input->heading);
}

static void keep_input(feint_legs *self, const feint_legs_input *input) {
    self->last = *input;
    self->last.heading = (float)angle_wrap(input->heading);
}

feint_status feint_legs_create(const feint_legs_definition *definition, const feint_legs_input *start,
                               uint64_t seed, const feint_allocator *allocator, feint_legs **made,
                               feint_error *error) {
    feint_allocator chosen = allocator ? *allocator : (feint_allocator){0};
    if (!definition || !made || !input_is_sound(start) || !allocator_is_whole(&chosen)) {
        return error_set(error, FEINT_ERROR_ARGUMENT,
                         "no definition, no finite start, nowhere to put the legs, or half an allocator");
    }
    *made = NULL;
    const char *problem = legs_problem(definition);
    if (problem) {
        return error_set(error, FEINT_ERROR_ARGUMENT, "%s", problem);
    }
    feint_legs *self = memory_allocate_zeroed(&chosen, sizeof *self + legs_state_size(definition->count), 1);
    if (!self) {
        return error_no_memory(error);
    }
    self->allocator = chosen;
    self->simd = simd_best();
    self->rules = *definition;
    keep_input(self, start);
    legs_start(legs_of(self), &self->last, seed, 0);
    *made = self;
    return FEINT_OK;
}

void feint_legs_destroy(feint_legs *self) {
    if (self) {
        feint_allocator allocator = self->allocator;
        memory_release(&allocator, self);
    }
}

feint_status feint_legs_advance(feint_legs *self, const feint_legs_input *input, float seconds,
                                const feint_host *host) {
    if (!self || !input_is_sound(input) || !(seconds >= 0 && seconds <= 1)) {
        return FEINT_ERROR_ARGUMENT;
    }
    keep_input(self, input);
    if (legs_plan(legs_of(self), &self->last, seconds)) {
        survey batch;
        batch.count = 0;
        survey_add(&batch, legs_of(self), (feint_creature){0});
        survey_run(&batch, host);
        legs_move(legs_of(self), seconds);
    }
    return FEINT_OK;
}

feint_status feint_legs_stance(const feint_legs *self, feint_stance *stance) {
    if (!self || !stance) {
        return FEINT_ERROR_ARGUMENT;
    }
    spare_walker spare;
    leg_chains chains;
    chains.posed = chains.socketed = 0;
    legs_instant now = {.position = self->last.position, .facing = angle_direction(self->last.heading)};
    stance_solve(legs_shown(legs_of(self), now.position, self->last.heading, &spare), &now, self->simd,
                 &chains, stance);
    return FEINT_OK;
}
