// What hunters can see.
#include "stage/hunt/detail/match.h"

/// Of half HUNTER_VIEW_ANGLE.
#define VIEW_COSINE 0.5735f

#define EARSHOT 3.5f

/// How far an awake mimic's legs lift it.
#define STANCE 0.4f

/// The most that lies between two of the rays that look for a part of something.
#define GRAIN 0.1f

bulk bulk_of_piece(const house *home, uint32_t piece) {
    const house_piece *own = &home->pieces[piece];
    return (bulk){own->spot.position, fmaxf(own->size.x, own->size.z) / 2, own->size.y};
}

bulk bulk_of_mimic(const house *home, const hunt_mimic *mimic) {
    bulk shape = bulk_of_piece(home, mimic->piece);
    shape.feet = mimic->position;
    shape.height += mimic->stage == HUNT_AWAKE ? STANCE : 0;
    return shape;
}

static bool sees(const house *home, const hunt_hunter *hunter, feint_vec3 point) {
    feint_vec3 eyes = hunter_eyes(hunter);
    return space_dot(space_between(eyes, point), hunter->gaze) >= VIEW_COSINE * space_distance(eyes, point) &&
           !feint_level_cast(home->level, eyes, point, NULL);
}

static bool anyone_sees(const hunt *match, feint_vec3 point) {
    for (uint32_t i = 0; i < match->state.hunter_count; i++) {
        const hunt_hunter *hunter = &match->state.hunters[i];
        if (hunter->health > 0 && sees(match->home, hunter, point)) {
            return true;
        }
    }
    return false;
}

static int steps_over(float length) {
    return (int)(length / GRAIN) + 1;
}

// Every side of the box is tried, since a door frame may hide all but one near corner.
bool piece_is_watched(const hunt *match, uint32_t piece, feint_vec3 feet, feint_vec3 facing,
                      bool is_standing) {
    const feint_model *model = match->home->kinds[match->home->pieces[piece].kind].model;
    feint_vec3 size = {model->upper.x - model->lower.x, model->upper.y + (is_standing ? STANCE : 0),
                       model->upper.z - model->lower.z};
    int columns = steps_over(size.x);
    int layers = steps_over(size.z);
    int rows = steps_over(size.y);
    for (int column = 0; column <= columns; column++) {
        feint_vec3 side =
            floor_along(feet, floor_left(facing), model->lower.x + size.x * (float)column / (float)columns);
        for (int layer = 0; layer <= layers; layer++) {
            feint_vec3 foot =
                floor_along(side, facing, model->lower.z + size.z * (float)layer / (float)layers);
            bool is_outside = column == 0 || column == columns || layer == 0 || layer == layers;
            for (int row = is_outside ? 1 : rows; row <= rows; row++) {
                if (anyone_sees(match, space_above(foot, size.y * (float)row / (float)rows))) {
                    return true;
                }
            }
        }
    }
    return false;
}

hunt_view hunt_look(const hunt *match, uint32_t hunter) {
    return hunter_look(match->home, &match->state, hunter);
}

hunt_view hunter_look(const house *home, const hunt_state *state, uint32_t index) {
    const hunt_hunter *self = &state->hunters[index];
    hunt_view view = {.self = index, .hunter_count = state->hunter_count};
    for (uint32_t i = 0; i < state->hunter_count; i++) {
        view.team[i] = state->hunters[i];
    }
    for (uint32_t i = 0; i < state->mimic_count; i++) {
        const hunt_mimic *mimic = &state->mimics[i];
        bool is_up = mimic->stage == HUNT_AWAKE;
        if (!is_up && !mimic->stir_left) {
            continue;
        }
        feint_vec3 middle = space_above(mimic->position, 0.6f * bulk_of_mimic(home, mimic).height);
        if (sees(home, self, middle)) {
            view.signs[view.sign_count++] =
                (hunt_sign){is_up ? HUNT_IN_SIGHT : HUNT_STIRRING, mimic->position, middle};
        } else if (is_up && space_distance(self->position, mimic->position) < EARSHOT) {
            view.signs[view.sign_count++] = (hunt_sign){HUNT_HEARD, mimic->position, middle};
        }
    }
    return view;
}
