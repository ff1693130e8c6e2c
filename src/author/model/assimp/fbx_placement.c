#include "model/assimp/fbx_placement.h"

#include "model/geometry.h"

static const char *const properties[LINK_COUNT] = {
    [LINK_TRANSLATION] = "Lcl Translation",  [LINK_ROTATION_OFFSET] = "RotationOffset",
    [LINK_ROTATION_PIVOT] = "RotationPivot", [LINK_PRE_ROTATION] = "PreRotation",
    [LINK_ROTATION] = "Lcl Rotation",        [LINK_POST_ROTATION] = "PostRotation",
    [LINK_SCALING_OFFSET] = "ScalingOffset", [LINK_SCALING_PIVOT] = "ScalingPivot",
    [LINK_SCALING] = "Lcl Scaling"};

chain_link fbx_link_named(bytes property) {
    chain_link link = 0;
    while (link < LINK_COUNT && !(properties[link] && fbx_text_is(property, properties[link]))) {
        link++;
    }
    return link;
}

void fbx_placement_note(fbx_placement *placement, const fbx_record *property) {
    bytes name = property->values[0].text;
    const fbx_value *value = &property->values[FBX_PROPERTY_VALUE];
    chain_link link = fbx_link_named(name);
    if (link < LINK_COUNT) {
        placement->vectors[link] =
            (feint_vec3){(float)value[0].real, (float)value[1].real, (float)value[2].real};
    } else if (fbx_text_is(name, "RotationOrder")) {
        placement->rotation_order = value->number;
    } else if (fbx_text_is(name, "RotationActive")) {
        placement->is_rotation_off = value->number == 0;
    } else if (fbx_text_is(name, "RotationSpaceForLimitOnly")) {
        placement->is_for_limits_only = value->number != 0;
    }
}

static feint_quat from_euler(feint_vec3 degrees, int64_t order) {
    static const char *const orders[] = {"XYZ", "XZY", "YZX", "YXZ", "ZXY", "ZYX"};
    const feint_quat turns[] = {quat_about((feint_vec3){1, 0, 0}, degrees.x * M_PI / 180),
                                quat_about((feint_vec3){0, 1, 0}, degrees.y * M_PI / 180),
                                quat_about((feint_vec3){0, 0, 1}, degrees.z * M_PI / 180)};
    const char *axes = orders[order > 0 && (size_t)order < sizeof orders / sizeof *orders ? order : 0];
    return quat_multiply(turns[axes[2] - 'X'], quat_multiply(turns[axes[1] - 'X'], turns[axes[0] - 'X']));
}

void fbx_placement_set(const fbx_placement *placement, chain_link link, feint_vec3 vector, chain *factors) {
    bool is_plain = placement->is_rotation_off || placement->is_for_limits_only;
    feint_transform *own = &factors->links[link];
    if (link == LINK_SCALING) {
        own->scale = vector;
    } else if (link == LINK_ROTATION) {
        own->rotation = from_euler(vector, is_plain ? 0 : placement->rotation_order);
    } else if (link == LINK_PRE_ROTATION || link == LINK_POST_ROTATION) {
        own->rotation = from_euler(is_plain ? (feint_vec3){0} : vector, 0);
        // A post-rotation is applied inverted.
        own->rotation.w *= link == LINK_POST_ROTATION ? -1 : 1;
    } else {
        own->translation = vector;
    }
    if (link == LINK_ROTATION_PIVOT || link == LINK_SCALING_PIVOT) {
        chain_link inverse =
            link == LINK_ROTATION_PIVOT ? LINK_ROTATION_PIVOT_INVERSE : LINK_SCALING_PIVOT_INVERSE;
        factors->links[inverse].translation = vec3_scale(vector, -1);
    }
}

chain fbx_placement_chain(const fbx_placement *placement) {
    chain factors = chain_identity();
    for (chain_link link = 0; link < LINK_COUNT; link++) {
        if (properties[link]) {
            fbx_placement_set(placement, link, placement->vectors[link], &factors);
        }
    }
    return factors;
}
