#include "support/source_pose.h"

#include <math.h>

typedef struct value {
    double v[4];
} value;

static double dot(value a, value b) {
    return a.v[0] * b.v[0] + a.v[1] * b.v[1] + a.v[2] * b.v[2] + a.v[3] * b.v[3];
}

static value add_weighed(value sum, value next, double weight, feint_property property) {
    if (property == FEINT_ROTATION) {
        weight = copysign(weight / sqrt(dot(next, next)), dot(sum, next));
    }
    for (int i = 0; i < 4; i++) {
        sum.v[i] += next.v[i] * weight;
    }
    return sum;
}

static value key_value(const feint_channel *channel, size_t key) {
    bool is_rotation = channel->property == FEINT_ROTATION;
    const float *floats = channel->values + key * (is_rotation ? 4 : 3);
    return (value){{floats[0], floats[1], floats[2], is_rotation ? floats[3] : 0}};
}

static value channel_value(const feint_channel *channel, double seconds) {
    uint32_t key = 0;
    while (key + 1 < channel->key_count && channel->times[key + 1] <= seconds) {
        key++;
    }
    if (key + 1 == channel->key_count || seconds <= channel->times[key] ||
        channel->interpolation == FEINT_STEP) {
        return key_value(channel, key);
    }
    double fraction = (seconds - channel->times[key]) / (channel->times[key + 1] - channel->times[key]);
    value from = add_weighed((value){{0}}, key_value(channel, key), 1 - fraction, channel->property);
    return add_weighed(from, key_value(channel, key + 1), fraction, channel->property);
}

static value sample_value(const feint_model *model, source_sample sample, uint32_t node,
                          feint_property property) {
    const feint_take *take = &model->takes[sample.take];
    for (const feint_channel *each = take->channels; each < take->channels + take->channel_count; each++) {
        if (each->node == node && each->property == property) {
            return channel_value(each, sample.seconds);
        }
    }
    const feint_transform *rest = &model->nodes[node].rest;
    if (property == FEINT_ROTATION) {
        return (value){{rest->rotation.x, rest->rotation.y, rest->rotation.z, rest->rotation.w}};
    }
    feint_vec3 v = property == FEINT_SCALE ? rest->scale : rest->translation;
    return (value){{v.x, v.y, v.z, 0}};
}

static source_matrix local_matrix(const value *properties) {
    const double *q = properties[FEINT_ROTATION].v;
    double two = 2 / dot(properties[FEINT_ROTATION], properties[FEINT_ROTATION]);
    source_matrix local;
    for (int i = 0; i < 3; i++) {
        int j = (i + 1) % 3;
        int k = (i + 2) % 3;
        double scale = properties[FEINT_SCALE].v[i];
        local.m[i][i] = scale * (1 - two * (q[j] * q[j] + q[k] * q[k]));
        local.m[j][i] = scale * two * (q[i] * q[j] + q[k] * q[3]);
        local.m[k][i] = scale * two * (q[i] * q[k] - q[j] * q[3]);
        local.m[i][3] = properties[FEINT_TRANSLATION].v[i];
    }
    return local;
}

void source_pose(const feint_model *model, const source_sample *samples, uint32_t count,
                 source_matrix *worlds) {
    for (uint32_t node = 0; node < model->node_count; node++) {
        value properties[3] = {0};
        for (uint32_t i = 0; i < 3 * count; i++) {
            properties[i % 3] =
                add_weighed(properties[i % 3], sample_value(model, samples[i / 3], node, i % 3),
                            samples[i / 3].weight, i % 3);
        }
        source_matrix local = worlds[node] = local_matrix(properties);
        for (int i = 0; node && i < 12; i++) {
            const double *row = worlds[model->nodes[node].parent].m[i / 4];
            worlds[node].m[i / 4][i % 4] = row[0] * local.m[0][i % 4] + row[1] * local.m[1][i % 4] +
                                           row[2] * local.m[2][i % 4] + (i % 4 == 3 ? row[3] : 0);
        }
    }
}

double source_error(const source_matrix *world, const feint_matrix *joint, feint_root_motion motion) {
    double yaw = motion.yaw * M_PI / 180;
    double x = motion.x + cos(yaw) * joint->m[0][3] + sin(yaw) * joint->m[2][3];
    double z = motion.z - sin(yaw) * joint->m[0][3] + cos(yaw) * joint->m[2][3];
    double error = hypot(hypot(x - world->m[0][3], z - world->m[2][3]), joint->m[1][3] - world->m[1][3]);
    return isnan(error) ? INFINITY : error;
}
