#include "pack/pack.h"

#include <string.h>

uint32_t feint_pack_count(const feint_pack *pack, feint_list list) {
    static const pack_table tables[] = {
        [FEINT_CLIPS] = TABLE_CLIPS,     [FEINT_LAYERS] = TABLE_LAYERS,       [FEINT_MOVES] = TABLE_MOVES,
        [FEINT_SIGNALS] = TABLE_SIGNALS, [FEINT_VARIABLES] = TABLE_VARIABLES, [FEINT_LABELS] = TABLE_LABELS,
        [FEINT_STIMULI] = TABLE_STIMULI, [FEINT_KINDS] = TABLE_KINDS,
    };
    if (!pack || (uint32_t)list > FEINT_KINDS) {
        return 0;
    }
    return list == FEINT_JOINTS ? pack->rig.joint_count : pack->counts[tables[list]];
}

const char *feint_pack_name(const feint_pack *pack, feint_list list, uint32_t index) {
    if (index >= feint_pack_count(pack, list)) {
        return NULL;
    }
    switch (list) {
    case FEINT_JOINTS:
        return rig_joint_name(&pack->rig, index);
    case FEINT_CLIPS:
        return pack_clip_name(pack, index);
    case FEINT_LAYERS:
        return pack->text + pack->layers[index];
    case FEINT_MOVES:
        return pack->text + pack->moves[index].name;
    case FEINT_SIGNALS:
        return pack->text + pack->signals[index].name;
    case FEINT_VARIABLES:
        return pack->text + pack->variables[index].name;
    case FEINT_STIMULI:
        return pack->text + pack->stimuli[index].name;
    case FEINT_KINDS:
        return pack->text + pack->kinds[index];
    default:
        return pack_label(pack, index);
    }
}

uint32_t feint_pack_find(const feint_pack *pack, feint_list list, const char *name) {
    for (uint32_t i = 0; name && i < feint_pack_count(pack, list); i++) {
        if (strcmp(feint_pack_name(pack, list, i), name) == 0) {
            return i;
        }
    }
    return FEINT_NONE;
}

feint_type feint_pack_variable_type(const feint_pack *pack, uint32_t variable) {
    return variable < feint_pack_count(pack, FEINT_VARIABLES) ? pack->variables[variable].type : FEINT_NUMBER;
}

feint_time feint_pack_clip_length(const feint_pack *pack, uint32_t clip) {
    return clip < feint_pack_count(pack, FEINT_CLIPS) ? pack->clips[clip].length : 0;
}

uint32_t feint_pack_joint_parent(const feint_pack *pack, uint32_t joint) {
    return joint < feint_pack_count(pack, FEINT_JOINTS) ? rig_joint_parent(&pack->rig, joint) : FEINT_NONE;
}

feint_pack_info feint_pack_describe(const feint_pack *pack) {
    if (!pack) {
        return (feint_pack_info){.name = ""};
    }
    return (feint_pack_info){
        .name = pack->text + pack->head.name,
        .radius = pack->head.radius,
        .height = pack->head.height,
        .state_size = pack->layout.size,
        .clips_size = pack->counts[TABLE_RIG],
        .becomes = pack->becomes,
    };
}
