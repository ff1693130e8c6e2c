// Poise falls with the variable that it follows. When it breaks it sends its signal, and then cannot fall
// again until it has filled, so a creature cannot be kept staggering.
#include "actions/actions.h"
#include "expression/variables.h"

bool poise_is_changing(const agent *who) {
    const pack_poise *rules = agent_pack(who)->poise;
    const double *slots = facts_slots(&who->facts);
    return slots[rules->slot] != rules->most || slots[rules->slot + 1] != slots[rules->drained];
}

void poise_update(agent *who) {
    const pack_poise *rules = agent_pack(who)->poise;
    double *slots = facts_slots(&who->facts);
    double *last = &slots[rules->slot + 1];
    double *rested = &slots[rules->slot + 2]; // The age at which it starts to refill; negative once broken.
    double lost = *last - slots[rules->drained];
    double age = time_to_seconds(agent_now(who));
    double seconds = time_to_seconds(who->facts.tick);
    double poise = slots[rules->slot];
    *last = slots[rules->drained];
    if (*rested < 0) {
        poise = rules->immunity > 0 ? poise + rules->most * seconds / rules->immunity : rules->most;
        *rested = poise < rules->most ? -1 : 0;
    } else if (lost >= poise && (lost > 0 || poise <= 0)) {
        poise = 0;
        *rested = -1;
        facts_signal(&who->facts, rules->signal);
    } else if (lost > 0) {
        poise -= lost;
        *rested = age + rules->delay;
    } else if (age >= *rested) {
        poise += rules->recovery * seconds;
    }
    slot_store(&who->facts, rules->slot, poise < rules->most ? poise : rules->most);
}
