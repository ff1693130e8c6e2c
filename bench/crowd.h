/// Creatures that each blend two clips of their own, from phases and at a weight of their own, playing
/// forward at 60 Hz into matrices of their own. Crowds of one rig and size play just the same.
#ifndef FEINT_BENCH_CROWD_H
#define FEINT_BENCH_CROWD_H

#include "rigs.h"

/// A step poses each creature once.
runner feint_crowd(const bench_rig *opened, uint32_t count);

/// Has no step without ozz.
runner ozz_crowd(const bench_rig *opened, uint32_t count);

void release_crowd(runner made);

#endif
