#include "view/input.h"

#include "view/detail/memory.h"

#include <SDL.h>
#include <math.h>

#define DEAD_ZONE 0.2F
/// An axis lets go below where it takes hold, so that a trembling finger presses once.
#define AXIS_PRESS 0.5F
#define AXIS_RELEASE 0.35F

/// Every key, button and half of an axis has a number. Each of these is the first of its kind.
enum {
    CONTROL_KEY = 0,
    CONTROL_MOUSE = CONTROL_KEY + SDL_NUM_SCANCODES,
    CONTROL_BUTTON = CONTROL_MOUSE + SDL_BUTTON_X2 + 1,
    CONTROL_AXIS = CONTROL_BUTTON + SDL_CONTROLLER_BUTTON_MAX,
    CONTROL_AXIS_BACK = CONTROL_AXIS + SDL_CONTROLLER_AXIS_MAX,
    CONTROL_COUNT = CONTROL_AXIS_BACK + SDL_CONTROLLER_AXIS_MAX,
    CONTROL_UNKNOWN = -1,
};

struct view_input {
    uint32_t actions[CONTROL_COUNT]; ///< A bit for each action that a control is bound to.
    bool is_down[CONTROL_COUNT];
    float axes[SDL_CONTROLLER_AXIS_MAX];
    view_vec2 pointer;
    bool uses_gamepad;
};

static int pad_control(const char *name) {
    SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name);
    if (button != SDL_CONTROLLER_BUTTON_INVALID) {
        return CONTROL_BUTTON + button;
    }
    bool is_back = *name == '-';
    SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(name + is_back);
    if (axis == SDL_CONTROLLER_AXIS_INVALID) {
        return CONTROL_UNKNOWN;
    }
    return (is_back ? CONTROL_AXIS_BACK : CONTROL_AXIS) + axis;
}

static int control_named(const char *name) {
    static const char *const mouse[] = {[SDL_BUTTON_LEFT] = "mouse left",
                                        [SDL_BUTTON_MIDDLE] = "mouse middle",
                                        [SDL_BUTTON_RIGHT] = "mouse right"};
    for (int button = SDL_BUTTON_LEFT; button <= SDL_BUTTON_RIGHT; button++) {
        if (strcmp(name, mouse[button]) == 0) {
            return CONTROL_MOUSE + button;
        }
    }
    if (strncmp(name, "pad ", 4) == 0) {
        return pad_control(name + 4);
    }
    SDL_Scancode key = SDL_GetScancodeFromName(name);
    return key == SDL_SCANCODE_UNKNOWN ? CONTROL_UNKNOWN : CONTROL_KEY + (int)key;
}

static bool bind_action(view_input *input, uint32_t action, const char *names) {
    while (names && *(names += strspn(names, ", "))) {
        char name[64];
        size_t length = strcspn(names, ",");
        SDL_strlcpy(name, names, SDL_min(length + 1, sizeof name));
        int control = control_named(name);
        if (control == CONTROL_UNKNOWN) {
            SDL_SetError("no key or button is called `%s`", name);
            return false;
        }
        input->actions[control] |= 1U << action;
        names += length;
    }
    return true;
}

view_input *view_input_create(const char *const *bindings, uint32_t action_count) {
    if (action_count > VIEW_MOST_ACTIONS) {
        SDL_SetError("there may be at most %d actions", VIEW_MOST_ACTIONS);
        return NULL;
    }
    view_input *input = view_allocate(1, sizeof *input);
    bool is_bound = input;
    for (uint32_t action = 0; is_bound && action < action_count; action++) {
        is_bound = bind_action(input, action, bindings[action]);
    }
    // An offscreen window never has the focus, without which SDL would drop a gamepad's events.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    if (!is_bound || SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        free(input);
        return NULL;
    }
    return input;
}

void view_input_destroy(view_input *input) {
    if (input) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
        free(input);
    }
}

static void mark_actions(uint32_t actions, bool *marks) {
    for (int action = 0; actions; action++, actions >>= 1) {
        marks[action] |= actions & 1;
    }
}

static void set_control(view_input *input, view_controls *controls, int control, bool is_down) {
    if (is_down && !input->is_down[control]) {
        mark_actions(input->actions[control], controls->pressed);
        input->uses_gamepad = control >= CONTROL_BUTTON;
    }
    input->is_down[control] = is_down;
}

static void set_half_axis(view_input *input, view_controls *controls, int control, float value) {
    set_control(input, controls, control, value > (input->is_down[control] ? AXIS_RELEASE : AXIS_PRESS));
}

static void set_axis(view_input *input, view_controls *controls, int axis, float value) {
    input->axes[axis] = value;
    set_half_axis(input, controls, CONTROL_AXIS + axis, value);
    set_half_axis(input, controls, CONTROL_AXIS_BACK + axis, -value);
}

static void unplug(view_input *input, view_controls *controls, SDL_JoystickID gamepad) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(gamepad));
    memset(&input->is_down[CONTROL_BUTTON], 0, (CONTROL_COUNT - CONTROL_BUTTON) * sizeof(bool));
    memset(input->axes, 0, sizeof input->axes);
    controls->lost_focus |= input->uses_gamepad;
    input->uses_gamepad = false;
}

static void move_mouse(view_input *input, view_controls *controls, const SDL_MouseMotionEvent *motion) {
    SDL_Window *window = SDL_GetWindowFromID(motion->windowID);
    if (SDL_GetRelativeMouseMode()) {
        controls->mouse.x += (float)motion->xrel;
        controls->mouse.y -= (float)motion->yrel;
    } else if (window) {
        SDL_Point size;
        SDL_GetWindowSize(window, &size.x, &size.y);
        input->pointer = (view_vec2){(float)motion->x / (float)size.x, (float)motion->y / (float)size.y};
        // Letting go of the mouse puts it somewhere, without the hand having moved.
        controls->has_pointed |= motion->xrel || motion->yrel;
    }
}

static void type_text(view_controls *controls, const char *text) {
    size_t length = strlen(controls->typed);
    SDL_utf8strlcpy(controls->typed + length, text, sizeof controls->typed - length);
}

static void take_event(view_input *input, view_controls *controls, const SDL_Event *event) {
    switch (event->type) {
    case SDL_TEXTINPUT:
        type_text(controls, event->text.text);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        type_text(controls, event->key.state && event->key.keysym.sym == SDLK_BACKSPACE ? "\b" : "");
        set_control(input, controls, CONTROL_KEY + (int)event->key.keysym.scancode, event->key.state);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button <= SDL_BUTTON_X2) {
            set_control(input, controls, CONTROL_MOUSE + event->button.button, event->button.state);
        }
        break;
    case SDL_MOUSEMOTION:
        move_mouse(input, controls, &event->motion);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX) {
            set_control(input, controls, CONTROL_BUTTON + event->cbutton.button, event->cbutton.state);
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        set_axis(input, controls, event->caxis.axis, (float)event->caxis.value / SDL_JOYSTICK_AXIS_MAX);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug(input, controls, event->cdevice.which);
        break;
    case SDL_WINDOWEVENT:
        controls->lost_focus |= event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
        break;
    case SDL_QUIT:
        controls->quit = true;
        break;
    default:
        break;
    }
}

/// @param keys  Right, left, up and down, which override the stick.
static view_vec2 steer(const view_input *input, SDL_GameControllerAxis x_axis, const SDL_Scancode keys[4]) {
    const bool *is_down = &input->is_down[CONTROL_KEY];
    view_vec2 push = {(float)(is_down[keys[0]] - is_down[keys[1]]),
                      (float)(is_down[keys[2]] - is_down[keys[3]])};
    if (push.x == 0 && push.y == 0) {
        push = (view_vec2){input->axes[x_axis], -input->axes[x_axis + 1]};
    }
    float length = hypotf(push.x, push.y);
    if (length <= DEAD_ZONE) {
        return (view_vec2){0};
    }
    float scale = (fminf(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length;
    return (view_vec2){push.x * scale, push.y * scale};
}

view_controls view_input_poll(view_input *input) {
    static const SDL_Scancode letters[] = {SDL_SCANCODE_D, SDL_SCANCODE_A, SDL_SCANCODE_W, SDL_SCANCODE_S};
    static const SDL_Scancode arrows[] = {SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT, SDL_SCANCODE_UP,
                                          SDL_SCANCODE_DOWN};
    view_controls controls = {0};
    for (SDL_Event event; SDL_PollEvent(&event);) {
        take_event(input, &controls, &event);
    }
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (input->is_down[control]) {
            mark_actions(input->actions[control], controls.held);
        }
    }
    controls.move = steer(input, SDL_CONTROLLER_AXIS_LEFTX, letters);
    controls.look = steer(input, SDL_CONTROLLER_AXIS_RIGHTX, arrows);
    controls.pointer = input->pointer;
    input->uses_gamepad &= controls.mouse.x == 0 && controls.mouse.y == 0;
    controls.uses_gamepad = input->uses_gamepad;
    return controls;
}

void view_capture_mouse(bool is_captured) {
    SDL_SetRelativeMouseMode(is_captured);
}
