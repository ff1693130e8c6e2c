#include "actions/actions.h"

static const field become_fields[] = {
    [BECOME_GROUP] =
        {"become", FIELD_GROUP,
         "Asks the game to [replace the creature](senses.md#becoming-another-creature) with a new one. Fails "
         "if it has not, at its `limit` or after 5 s.",
         NULL},
    [BECOME_AT] = {"become.at", FIELD_VARIABLE,
                   "A variable that holds the actor or the place to start at; by default, where it is.",
                   NULL},
    [BECOME_KEEP] = {"become.keep", FIELD_VARIABLES, "The variables that the new creature inherits, by name.",
                     NULL},
};

static feint_sense_event destination(const agent *who, uint32_t index) {
    const pack_variable *variable = index == FEINT_NONE ? NULL : &agent_pack(who)->variables[index];
    if (!variable || variable->scope != SCOPE_OWN) {
        return (feint_sense_event){.position = place_narrow(agent_body(who)->position)};
    }
    const double *held = facts_slots(&who->facts) + variable->slot;
    if (variable->type == FEINT_PLACE) {
        return (feint_sense_event){.position = place_narrow(place_in(held))};
    }
    return (feint_sense_event){actor_from_value(*held), place_narrow(actors_place(who->facts.actors, *held))};
}

static void start_become(agent *who, const node *self) {
    feint_sense_event where = destination(who, self->fields[BECOME_AT]);
    if (!place_is_near(place_from(where.position))) {
        tree_fail(who, self);
        return;
    }
    agent_event(who, FEINT_EVENT_BECOME, 0, "")->sense = where;
    tree_wait_on_game(who, self);
}

const node_kind become_kind = {KIND_FIELDS(become_fields), .start = start_become, .finish = tree_fail};
