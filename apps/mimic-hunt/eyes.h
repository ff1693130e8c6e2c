/// The first-person camera.
#ifndef MIMIC_HUNT_EYES_H
#define MIMIC_HUNT_EYES_H

#include "game.h"

void eyes_turn(game *self, const view_controls *controls, float seconds);

/// Sets the camera, and the weapon before it.
void eyes_place(game *self, float seconds);

#endif
