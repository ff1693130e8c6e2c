#include "support/display.h"
#include "support/files.h"
#include "view/view.h"

#include <SDL.h>

enum {
    JUMP,
    STRIKE,
    UP,
    ACTIONS,
};

static const char *const bindings[ACTIONS] = {
    [JUMP] = "Space, pad a",
    [STRIKE] = "Left Shift, mouse left, pad righttrigger",
    [UP] = "pad -lefty",
};

static view_window *window;
static view_input *input;

static void open_on(const char *driver) {
    setenv("SDL_VIDEODRIVER", driver, true);
    window = view_window_open("test", 320, 180);
    input = view_input_create(bindings, ACTIONS);
    cr_assert(window && input, "%s", SDL_GetError());
}

static void close_all(void) {
    view_input_destroy(input);
    view_window_close(window);
    display_stop();
}

TestSuite(input, .fini = close_all, .timeout = 60);

#define AFTER(...) (XDOTOOL(__VA_ARGS__), view_input_poll(input))

Test(input, a_real_window_takes_keys_clicks_and_a_captured_mouse) {
    display_start("640x480x24");
    open_on("x11");
    cr_assert(view_has_display());
    cr_assert_eq(view_default_quality(), VIEW_LOW);
    AFTER("mousemove", "330", "250");
    view_controls controls = AFTER("mousemove", "400", "195");
    cr_assert(controls.mouse.x == 0 && controls.has_pointed);
    cr_assert(controls.pointer.x == 0.75F && controls.pointer.y == 0.25F);

    controls = AFTER("key", "space", "click", "1");
    cr_assert(controls.pressed[JUMP] && !controls.held[JUMP] && controls.pressed[STRIKE]);
    controls = AFTER("keydown", "w", "keydown", "a", "keydown", "space");
    cr_assert(fabsf(controls.move.x + 0.7071F) < 0.001F && fabsf(controls.move.y - 0.7071F) < 0.001F);
    controls = view_input_poll(input);
    cr_assert(controls.held[JUMP] && !controls.pressed[JUMP] && !controls.uses_gamepad);

    view_capture_mouse(true);
    view_input_poll(input);
    for (int i = 0; i < 4; i++) {
        controls = AFTER("mousemove_relative", "100", "20");
        cr_assert(controls.mouse.x == 100 && controls.mouse.y == -20, "%d: %g, %g", i, controls.mouse.x,
                  controls.mouse.y);
    }

    AFTER("getwindowfocus", "windowsize", "500", "300");
    cr_assert_eq(view_window_size(window).width, 500);

    // SDL waits a moment before it believes that the focus has gone.
    for (controls = AFTER("getwindowfocus", "windowunmap"); !controls.lost_focus; SDL_Delay(5)) {
        controls = view_input_poll(input);
    }
    cr_assert(!controls.held[JUMP] && controls.move.y == 0);
}

Test(input, a_virtual_gamepad_is_plugged_in_played_and_unplugged) {
    open_on("offscreen");
    view_input_poll(input);
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                           SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    cr_assert_not(view_input_poll(input).uses_gamepad);
    cr_assert_not(view_input_poll(input).held[STRIKE]);

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 5000);
    view_controls controls = view_input_poll(input);
    cr_assert(controls.pressed[JUMP] && controls.pressed[STRIKE] && controls.pressed[UP] &&
              controls.uses_gamepad);
    cr_assert(fabsf(controls.move.y - 1) < 0.001F && controls.look.x == 0);

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MAX * 6 / 10);
    controls = view_input_poll(input);
    cr_assert(controls.held[JUMP] && !controls.pressed[JUMP] && fabsf(controls.look.x - 0.5F) < 0.001F);

    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
    controls = view_input_poll(input);
    cr_assert(controls.lost_focus && !controls.held[JUMP] && controls.move.y == 0);
}

Test(input, a_request_to_quit_is_passed_on) {
    open_on("offscreen");
    cr_assert_not(view_input_poll(input).quit);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    cr_assert(view_input_poll(input).quit);
}

Test(input, an_unknown_control_is_named) {
    cr_assert_null(view_input_create((const char *[]){"Space, pad z"}, 1));
    cr_assert_str_eq(SDL_GetError(), "no key or button is called `pad z`");
}
