#include "actions/actions.h"

const node_kind *const node_kinds[] = {
    &sequence_kind, &fallback_kind, &priority_kind, &parallel_kind, &race_kind, &choose_kind,
    &best_kind,     &play_kind,     &await_kind,    &wait_kind,     &do_kind,   &set_kind,
    &emit_kind,     &call_kind,     &phases_kind,   &go_kind,       &face_kind, &circle_kind,
    &shoot_kind,    &ring_kind,     &find_kind,     &become_kind,
};

const uint32_t node_kind_count = sizeof node_kinds / sizeof(const node_kind *);
