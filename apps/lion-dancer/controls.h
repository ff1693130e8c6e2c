/// What each key and button does.
#ifndef LION_DANCER_CONTROLS_H
#define LION_DANCER_CONTROLS_H

#include "view/input.h"

typedef enum control {
    CONTROL_ATTACK,
    CONTROL_THROW,
    CONTROL_JUMP,
    CONTROL_DODGE,
    CONTROL_LOCK,
    CONTROL_PAUSE,
    CONTROL_INSPECT,
    CONTROL_UP,
    CONTROL_DOWN,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_CONFIRM,
    CONTROL_CLICK,
    CONTROL_BACK,
    CONTROL_COUNT,
} control;

view_input *controls_open(void);

typedef struct legend_row {
    const char *deed, *keys, *gamepad;
} legend_row;

/// The controls as the title screen lists them, ending in a row of nulls.
extern const legend_row controls_legend[];

#endif
