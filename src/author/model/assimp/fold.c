#include "model/assimp/fold.h"

#include "model/geometry.h"

static feint_vec3 multiply(feint_vec3 a, feint_vec3 b) {
    return (feint_vec3){a.x * b.x, a.y * b.y, a.z * b.z};
}

/// Nothing undoes a scale of zero, so it is left be.
static float undo(float scale) {
    return fabsf(scale) > 1e-9F ? 1 / scale : 1;
}

static feint_vec3 reciprocal(feint_vec3 scale) {
    return (feint_vec3){undo(scale.x), undo(scale.y), undo(scale.z)};
}

chain chain_identity(void) {
    chain factors;
    for (int link = 0; link < LINK_COUNT; link++) {
        factors.links[link] = TRANSFORM_IDENTITY;
    }
    return factors;
}

feint_transform chain_fold(const chain *factors) {
    // No rotation follows the one scale, so the product never shears.
    feint_transform whole = factors->links[0];
    for (const feint_transform *link = factors->links + 1; link < factors->links + LINK_COUNT; link++) {
        feint_matrix so_far = matrix_from_transform(&whole);
        whole = (feint_transform){matrix_point(&so_far, link->translation),
                                  quat_multiply(whole.rotation, link->rotation),
                                  multiply(whole.scale, link->scale)};
    }
    whole.rotation = quat_unit(whole.rotation);
    return whole;
}

scaling scaling_inherit(inheritance inherits, scaling parent, feint_vec3 own) {
    if (inherits == INHERIT_NORMALLY) {
        return (scaling){own, {1, 1, 1}};
    }
    return (scaling){own,
                     inherits == INHERIT_BY_AXIS ? multiply(parent.own, parent.inherited) : parent.inherited};
}

bool scale_is_uniform(feint_vec3 scale) {
    return fmaxf(fabsf(scale.y - scale.x), fabsf(scale.z - scale.x)) <= 1e-4F * fabsf(scale.x);
}

plain_node fold_inheritance(inheritance inherits, bool has_spacer, scaling parent, feint_transform local) {
    if (has_spacer) {
        // The parent's scale still moves the child's origin, though the spacer keeps it from its shape.
        feint_vec3 above = multiply(parent.own, parent.inherited);
        local.translation = multiply(local.translation, above);
        local.scale = multiply(local.scale, scaling_inherit(inherits, parent, local.scale).inherited);
        return (plain_node){local, reciprocal(above)};
    }
    if (inherits == INHERIT_ALL_BUT_PARENT) {
        local.scale = multiply(local.scale, reciprocal(parent.own));
    }
    return (plain_node){local, {1, 1, 1}};
}
