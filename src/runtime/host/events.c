#include "host/events.h"

#include <string.h>

const char *feint_event_type_name(feint_event_type type) {
    static const char *const names[FEINT_EVENT_TYPE_COUNT] = {
        [FEINT_EVENT_MOVE_START] = "move_start",
        [FEINT_EVENT_MOVE_END] = "move_end",
        [FEINT_EVENT_PLAY] = "play",
        [FEINT_EVENT_STOP] = "stop",
        [FEINT_EVENT_TRANSITION] = "transition",
        [FEINT_EVENT_MARKER] = "marker",
        [FEINT_EVENT_HIT_OPEN] = "hit_open",
        [FEINT_EVENT_HIT_CLOSE] = "hit_close",
        [FEINT_EVENT_HIT] = "hit",
        [FEINT_EVENT_EMIT] = "emit",
        [FEINT_EVENT_CALL] = "call",
        [FEINT_EVENT_CALL_END] = "call_end",
        [FEINT_EVENT_BUDGET] = "budget",
        [FEINT_EVENT_NODE_ENTER] = "node_enter",
        [FEINT_EVENT_SHOT] = "shot",
        [FEINT_EVENT_RING] = "ring",
        [FEINT_EVENT_RING_END] = "ring_end",
        [FEINT_EVENT_SEEN] = "seen",
        [FEINT_EVENT_FORGOTTEN] = "forgotten",
        [FEINT_EVENT_FOUND] = "found",
        [FEINT_EVENT_BECOME] = "become",
        [FEINT_EVENT_NODE_LEAVE] = "node_leave",
    };
    return (uint32_t)type < FEINT_EVENT_TYPE_COUNT ? names[type] : "unknown";
}

const char *feint_outcome_name(feint_outcome outcome) {
    static const char *const names[] = {"done", "failed", "interrupted"};
    return (uint32_t)outcome <= FEINT_INTERRUPTED ? names[outcome] : "unknown";
}

// A merge sort, since qsort neither keeps order nor promises not to allocate.
void events_sort(feint_event *events, feint_event *spare, uint32_t count) {
    if (count < 2) {
        return;
    }
    uint32_t half = count / 2;
    events_sort(events, spare, half);
    events_sort(events + half, spare, count - half);
    if (events[half - 1].time <= events[half].time) {
        return;
    }
    memcpy(spare, events, half * sizeof *events);
    const feint_event *left = spare;
    const feint_event *right = events + half;
    for (feint_event *merged = events; left < spare + half; merged++) {
        *merged = right < events + count && right->time < left->time ? *right++ : *left++;
    }
}
