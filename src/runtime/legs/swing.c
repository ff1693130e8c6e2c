// The path of a step. Its height is one bell from foothold to foothold, and it crosses the floor only while
// that is above the height that was found clear. On the flat that is all the way; on stairs it climbs first
// or drops last, so it cannot clip an edge wherever the edge may be.
#include "legs/legs.h"

void swing_begin(legs self, foot *which) {
    feint_vec3 from = swing_point(which, which->progress);
    float length = vec3_distance(from, which->sought.point);
    float stride = self.rules->stride;
    which->lift =
        self.rules->lift * which->size * (foot_is_down(which) ? clamp(length / stride, 0.4f, 1) : 0.2f);
    which->from = from;
    which->held = which->sought;
    which->held.clearance = fmaxf(which->held.clearance, from.y);
    which->has_ground = which->found_ground;
    which->stage = SURVEY_NONE;
    which->progress = self.state->is_fresh || length < stride / 100 ? 1 : 0;
}

feint_vec3 swing_point(const foot *which, float progress) {
    if (progress >= 1) {
        return which->held.point;
    }
    float peak = which->held.clearance + which->lift;
    float rising = sqrtf(fmaxf(peak - which->from.y, 0));
    float falling = sqrtf(fmaxf(peak - which->held.point.y, 0));
    float from_peak = (rising + falling) * ease(progress) - rising;
    float clear = sqrtf(which->lift);
    float across = clear > 0 ? clamp(0.5f + 0.5f * from_peak / clear, 0, 1) : 1;
    feint_vec3 point = vec3_mix(which->from, which->held.point, (across + ease(across)) / 2);
    point.y = peak - from_peak * from_peak;
    return point;
}
