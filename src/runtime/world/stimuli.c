#include "base/hash.h"
#include "expression/surroundings.h"
#include "world/world.h"

uint32_t feint_stimulus_id(const char *name) {
    return name ? (uint32_t)hash_text(name) : 0;
}

static void stimulate(feint_world *world, uint32_t index, const feint_input *input) {
    const slot *self = &world->slots[index];
    const pack_stimulus *rule = self->pack->stimuli;
    const pack_stimulus *end = rule + self->pack->counts[TABLE_STIMULI];
    while (rule < end && rule->id != input->id) {
        rule++;
    }
    place origin = place_from(input->vector);
    if (rule == end || (!input->creature.generation &&
                        place_distance(slot_mind(self)->presence.body.position, origin) > rule->range)) {
        return;
    }
    facts own = world_facts(world, self);
    bool has_source = actors_find(&world->actors, input->actor);
    occasion about = {
        .subject = origin, .source = has_source ? actor_to_value(input->actor) : 0, .amount = input->value};
    own.occasion = &about;
    if (rule->seed != FEINT_NONE) {
        facts_seeds(&own)[rule->seed] = (uint32_t)random_next(&slot_mind(self)->random);
    }
    expression_value(&own, rule->effect);
    facts_signal(&own, rule->signal);
    world->wakes[index] = world->core.next_tick;
}

void stimuli_spread(feint_world *world, const feint_input *input) {
    if (input->creature.generation) {
        stimulate(world, input->creature.index, input);
        return;
    }
    for (uint32_t i = 0; i < world->count; i++) {
        if (world->slots[i].status == SLOT_LIVE) {
            stimulate(world, i, input);
        }
    }
}
