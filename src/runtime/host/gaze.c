#include "host/gaze.h"

bool gaze_covers(const actor *viewer, const upright *shape) {
    if (vec3_dot(viewer->gaze, viewer->gaze) == 0) {
        return false;
    }
    feint_vec3 middle = vec3_add(shape->feet, (feint_vec3){0, shape->height / 2, 0});
    feint_vec3 offset = vec3_subtract(middle, eye_of(viewer->position, viewer->height));
    float bound = vec3_length((feint_vec3){shape->radius, shape->height / 2, 0});
    float distance = vec3_length(offset);
    if (distance > viewer->view_range + bound) {
        return false;
    }
    double off_gaze = angle_of(vec3_length(vec3_cross(viewer->gaze, offset)), vec3_dot(viewer->gaze, offset));
    double spread = distance > bound ? angle_of(bound, sqrtf(distance * distance - bound * bound)) : 90;
    return off_gaze - spread <= viewer->view_angle / 2;
}

feint_vec3 gaze_stop_short(feint_vec3 eye, feint_vec3 end, float radius) {
    float distance = vec3_length((feint_vec3){end.x - eye.x, 0, end.z - eye.z});
    return vec3_mix(eye, end, distance > radius ? 1 - radius / distance : 0);
}
