// What hunters can see.
#include "stage/hunt/detail/match.h"

/// Of half HUNTER_VIEW_ANGLE.
#define VIEW_COSINE 0.5735f

#define EARSHOT 3.5f

/// How far an awake mimic's legs lift it.
#define STANCE 0.4f

/// The most that lies between two of the rays that look for a part of something.
#define GRAIN 0.2f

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

/// Tries a grid of points on the face that the shape shows to the hunter.
static bool sees_part(const hunt *match, const hunt_hunter *hunter, bulk shape) {
    feint_vec3 across = floor_left(floor_unit(floor_between(hunter->position, shape.feet), hunter->gaze));
    int columns = (int)ceilf(shape.radius / GRAIN);
    int rows = (int)ceilf(shape.height / GRAIN);
    for (int column = -columns; column <= columns; column++) {
        feint_vec3 foot = floor_along(shape.feet, across, shape.radius * (float)column / (float)columns);
        for (int row = 1; row <= rows; row++) {
            if (sees(match->home, hunter, space_above(foot, shape.height * (float)row / (float)rows))) {
                return true;
            }
        }
    }
    return false;
}

bool bulk_is_watched(const hunt *match, bulk shape) {
    for (uint32_t i = 0; i < match->state.hunter_count; i++) {
        const hunt_hunter *hunter = &match->state.hunters[i];
        if (hunter->health > 0 && sees_part(match, hunter, shape)) {
            return true;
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
