/// Inverse kinematics. None of this needs a pack or a world, keeps state or allocates, and any thread may
/// call it at any time. Points may be in any one space, and bones always keep their lengths.
///
/// A limb is bent where it lies and then swung to its target by the shortest arc. So a knee never flips as
/// the target passes the pole; only a target straight behind the hip, as the limb is given, has no one
/// answer.
#ifndef FEINT_IK_H
#define FEINT_IK_H

#include "feint/base.h"

typedef struct feint_ik feint_ik;

/// The solver for a SIMD width, or NULL if this processor lacks that. It is static. Ask once and keep it,
/// since asking the processor takes longer than solving a hundred limbs.
FEINT_API const feint_ik *feint_ik_solver(feint_simd simd);

typedef struct feint_limb {
    feint_vec3 hip, knee, tip; ///< As it is posed now.
    feint_vec3 target;
    /// The way that the knee should point while the limb lies as given, about 1 long. Zero leaves it be.
    feint_vec3 pole;
} feint_limb;

typedef struct feint_solved_limb {
    feint_vec3 knee, tip; ///< A tip that cannot reach its target comes as near as it can.
    feint_quat bend;      ///< Turns the lower bone about the knee as it was given.
    feint_quat swing;     ///< Then turns both bones about the hip.
} feint_solved_limb;

/// Solves many limbs of two bones, side by side. FEINT_ERROR_ARGUMENT if a number is not finite.
FEINT_API feint_status feint_ik_limbs(const feint_ik *solver, const feint_limb *limbs,
                                      feint_solved_limb *solved, uint32_t count);

/// Solves one chain of two to 1,024 bones, sharing the bend among its joints. It does not iterate.
/// @param joints  One more than there are bones, from the hip to the tip; moved in place.
/// @param turns   Receives how each bone has turned.
FEINT_API feint_status feint_ik_chain(const feint_ik *solver, feint_vec3 *joints, feint_quat *turns,
                                      uint32_t bone_count, feint_vec3 target, feint_vec3 pole);

#endif
