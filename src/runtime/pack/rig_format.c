#include "pack/rig_format.h"

_Static_assert(sizeof(rig_header) == 44 && sizeof(rig_joint) == 8 && sizeof(rig_link) == 8 &&
                   sizeof(rig_group) == 4 && sizeof(rig_layer) == 8 && sizeof(rig_clip) == 24 &&
                   sizeof(rig_track) == 16,
               "a rig's records have no padding, and so are the same on every platform");

size_t rig_record_size(rig_section section) {
    static const uint8_t sizes[RIG_SECTION_COUNT] = {
        [RIG_JOINTS] = sizeof(rig_joint), [RIG_LINKS] = sizeof(rig_link), [RIG_GROUPS] = sizeof(rig_group),
        [RIG_LAYERS] = sizeof(rig_layer), [RIG_CLIPS] = sizeof(rig_clip), [RIG_TRACKS] = sizeof(rig_track),
        [RIG_TIMES] = sizeof(feint_time), [RIG_FLOATS] = sizeof(float),   [RIG_KEYS] = sizeof(int16_t),
        [RIG_NAMES] = sizeof(char),
    };
    return sizes[section];
}

uint64_t rig_lay_out(const rig_header *header, uint64_t offsets[RIG_SECTION_COUNT]) {
    uint64_t end = sizeof *header;
    for (rig_section section = 0; section < RIG_SECTION_COUNT; section++) {
        offsets[section] = (end + RIG_ALIGNMENT - 1) / RIG_ALIGNMENT * RIG_ALIGNMENT;
        end = offsets[section] + (uint64_t)header->counts[section] * rig_record_size(section);
    }
    return end;
}
