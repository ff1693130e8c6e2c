/// Keyboard, mouse and gamepads, as a game's own actions. Gamepads may come and go at any time.
#ifndef FEINT_VIEW_INPUT_H
#define FEINT_VIEW_INPUT_H

#include "view/camera.h"

#define VIEW_MOST_ACTIONS 32

typedef struct view_input view_input;

/// What the player did since the last poll.
typedef struct view_controls {
    bool held[VIEW_MOST_ACTIONS];
    bool pressed[VIEW_MOST_ACTIONS]; ///< Went down, even if it is up again already.
    view_vec2 move;                  ///< WASD or the left stick: x is right and y is forward. At most 1 long.
    view_vec2 look;    ///< The arrow keys or the right stick, likewise, with y up. A rate: scale it by time.
    view_vec2 mouse;   ///< Pixels that a captured mouse has moved, with y up.
    view_vec2 pointer; ///< Where a free mouse is: 0 to 1 across the window, and down it.
    char typed[128];   ///< UTF-8, in order, with `\b` for each Backspace.
    bool has_pointed;  ///< A free mouse has moved.
    bool uses_gamepad; ///< Whether a gamepad was touched more lately than the keyboard and mouse.
    bool lost_focus;   ///< The window went to the back, or the gamepad in use was unplugged: time to pause.
    bool quit;         ///< The window was closed, or the program was interrupted.
} view_controls;

/// @param bindings  For each action, its controls between commas: "J, mouse left, pad x, pad righttrigger".
///                  Keys have SDL's scancode names, and `pad` takes SDL's names of buttons and axes. An axis
///                  counts when half way along, or with a minus, as in `pad -lefty`, half way back.
view_input *view_input_create(const char *const *bindings, uint32_t action_count);
void view_input_destroy(view_input *input);

/// Takes all of SDL's waiting events. Call it once a frame.
view_controls view_input_poll(view_input *input);

/// Hides the pointer and keeps it in the window, or lets it go. It may be called every frame.
void view_capture_mouse(bool is_captured);

#endif
