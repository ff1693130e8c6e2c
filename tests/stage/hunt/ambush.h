/// The shared brain with no rules round it: a wardrobe's mimic at the origin of an open floor. Everything
/// with X below -20 is on another floor, and everything with Z beyond 20 in another room.
#ifndef FEINT_TESTS_AMBUSH_H
#define FEINT_TESTS_AMBUSH_H

#include "support/fight.h"

/// Its transcripts show emits alone.
fight *ambush_start(uint64_t seed);

/// From now on, in every ambush of this test, nothing between these values of Z can be seen.
void ambush_screen_off(float least, float most);

/// A hunter who looks away from the origin.
feint_actor ambush_add_hunter(fight *self, float x, float z);
feint_actor ambush_add_piece(fight *self, float x, float z);

void ambush_look(fight *self, double seconds, feint_actor hunter, float x, float z);

/// A noise at a distance, or a shot at the first mimic.
void ambush_noise(fight *self, double seconds, const char *name, feint_actor hunter, float distance);
void ambush_shoot(fight *self, double seconds, feint_actor hunter, double damage);

/// Wakes it with no need of a stimulus, and so hurt that it must flee.
void ambush_scare(fight *self);

/// Plays until the next event of this type and name, or of any name if NULL. Returns NULL at the deadline.
const feint_event *ambush_await(fight *self, feint_event_type type, const char *name, double deadline);

#endif
