/// Follows the connections that lead from each take to its curves.
#include "model/assimp/fbx_survey.h"

#include <math.h>

int fbx_axis_named(bytes property) {
    static const char *const axes[] = {"d|X", "d|Y", "d|Z"};
    int axis = 0;
    while (axis < 3 && !fbx_text_is(property, axes[axis])) {
        axis++;
    }
    return axis;
}

/// Returns the parent, if the connection is between those kinds.
static fbx_object *join(const fbx_survey *found, fbx_connection link, fbx_kind child_kind,
                        fbx_kind parent_kind) {
    fbx_object *child = fbx_find(found, link.child, child_kind);
    fbx_object *parent = child ? fbx_find(found, link.parent, parent_kind) : NULL;
    if (parent) {
        if (child->parent && child->parent != parent) {
            import_refuse(found->import, "`%s` and `%s` share their keys; bake the animation",
                          child->parent->name, parent->name);
        }
        child->parent = parent;
    }
    return parent;
}

static void connect(const fbx_survey *found, fbx_connection link) {
    fbx_object *layer = link.property.size ? fbx_find(found, link.parent, FBX_LAYER) : NULL;
    if (layer) {
        layer->layer.is_faded |= fbx_text_is(link.property, "Weight");
        return;
    }
    join(found, link, FBX_GROUP, FBX_LAYER);
    fbx_object *stack = join(found, link, FBX_LAYER, FBX_STACK);
    if (stack && !stack->base_layer) {
        stack->base_layer = fbx_find(found, link.child, FBX_LAYER);
    }
    int axis = fbx_axis_named(link.property);
    fbx_object *group = axis < 3 ? fbx_find(found, link.parent, FBX_GROUP) : NULL;
    if (group) {
        group->group.curves[axis] = fbx_find(found, link.child, FBX_CURVE);
    }
}

static const fbx_curve *decode(const fbx_survey *found, fbx_object *curve, const char *node) {
    if (curve && !curve->curve.decoded) {
        fbx_curve *decoded = ARENA_NEW(found->import->scratch, fbx_curve, 1);
        *decoded = fbx_curve_decode(found->import, &curve->curve.source, found->dialect, node);
        curve->curve.decoded = decoded;
    }
    return curve && curve->curve.decoded->count ? curve->curve.decoded : NULL;
}

/// Returns how many keys the track has, if the connection makes one.
static size_t add_track(fbx_survey *found, fbx_connection link) {
    const fbx_object *group = fbx_find(found, link.child, FBX_GROUP);
    const fbx_object *node = fbx_find(found, link.parent, FBX_NODE);
    const fbx_object *layer = group ? group->parent : NULL;
    fbx_track track = {.link = fbx_link_named(link.property)};
    if (!node || !layer || !layer->parent || layer->layer.is_muted || track.link == LINK_COUNT) {
        return 0;
    }
    track.node = node->index;
    feint_vec3 rest = found->file.nodes.items[track.node].placement.vectors[track.link];
    size_t keys = 0;
    for (int axis = 0; axis < 3; axis++) {
        track.curves[axis] = decode(found, group->group.curves[axis], node->name);
        track.unkeyed[axis] = group->group.has_unkeyed[axis] ? group->group.unkeyed[axis]
                                                             : (float[]){rest.x, rest.y, rest.z}[axis];
        keys += track.curves[axis] ? track.curves[axis]->count : 0;
    }
    fbx_stack *stack = &found->file.stacks.items[layer->parent->index];
    if (layer == layer->parent->base_layer && !layer->layer.is_faded) {
        *LIST_ADD(found->import->scratch, stack->tracks) = track;
    } else if (keys) {
        import_refuse(found->import,
                      "take `%s` blends in the animation layer `%s`; merge its layers, or bake it",
                      stack->name, layer->name);
    }
    return keys;
}

static void span_keys(fbx_stack *stack) {
    double start = INFINITY;
    double end = -INFINITY;
    for (uint32_t i = 0; i < 3 * stack->tracks.count; i++) {
        const fbx_curve *curve = stack->tracks.items[i / 3].curves[i % 3];
        if (curve) {
            stack->start = start = fmin(start, curve->times[0]);
            stack->end = end = fmax(end, curve->times[curve->count - 1]);
        }
    }
}

void fbx_gather_tracks(fbx_survey *found) {
    for (uint32_t i = 0; i < found->connections.count; i++) {
        connect(found, found->connections.items[i]);
    }
    size_t keys = 0;
    for (uint32_t i = 0; i < found->connections.count; i++) {
        keys += add_track(found, found->connections.items[i]);
        import_limit(found->import, keys, 3 * (size_t)MODEL_MAX_KEYS, "keys on single axes");
    }
    for (uint32_t i = 0; i < found->file.stacks.count; i++) {
        fbx_stack *stack = &found->file.stacks.items[i];
        stack->start /= found->dialect.ticks_per_second;
        stack->end /= found->dialect.ticks_per_second;
        if (stack->start == 0 && stack->end == 0) {
            span_keys(stack);
        }
    }
}

feint_vec3 fbx_track_at(const fbx_track *track, double seconds) {
    float axes[3];
    for (int axis = 0; axis < 3; axis++) {
        axes[axis] = track->curves[axis] ? fbx_curve_at(track->curves[axis], seconds) : track->unkeyed[axis];
    }
    return (feint_vec3){axes[0], axes[1], axes[2]};
}
