#include "game/ui/events.h"

#include <stdlib.h>

enum {
    AXIS_ON = 18000,
    AXIS_OFF = 12000,
    REPEAT_FIRST_MS = 380,
    REPEAT_NEXT_MS = 110,
    PAD_IN_USE_MS = 5000,
    POLL_IN_USE_MS = 8,
    POLL_RESTING_MS = 50,
    POLL_ABSENT_MS = 2000,
};

static SDL_Keycode shortcut_key(SDL_Keysym keysym) {
    SDL_Scancode place = keysym.scancode;
    if (keysym.sym == SDLK_KP_ENTER) return SDLK_RETURN;
    if (keysym.sym >= SDLK_a && keysym.sym <= SDLK_z) return keysym.sym;
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9)
        return SDLK_1 + (int)(place - SDL_SCANCODE_1);
    if (place == SDL_SCANCODE_0) return SDLK_0;
    // Punctuation keeps its meaning: AZERTY's comma lies where a US keyboard has M.
    bool other_script = keysym.sym <= 0 || (keysym.sym > 127 && !(keysym.sym & SDLK_SCANCODE_MASK));
    if (other_script && place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) {
        return SDLK_a + (int)(place - SDL_SCANCODE_A);
    }
    return keysym.sym;
}

static Input key_input(const SDL_KeyboardEvent *event) {
    SDL_Keycode key = shortcut_key(event->keysym);
    if (key >= SDLK_LCTRL && key <= SDLK_RGUI) return (Input){0};
    unsigned mods = event->keysym.mod;
    if (mods & KMOD_LALT) return (Input){0}; // the desktop's own, such as Alt+Tab
    return (Input){.kind = INPUT_KEY,
                   .key = key,
                   .shift = mods & KMOD_SHIFT,
                   .command = (mods & (KMOD_CTRL | KMOD_GUI)) && !(mods & KMOD_RALT),
                   .repeat = event->repeat,
                   .dx = (key == SDLK_RIGHT) - (key == SDLK_LEFT),
                   .dy = (key == SDLK_DOWN) - (key == SDLK_UP),
                   .accept = key == SDLK_RETURN && !event->repeat};
}

static Input hold_direction(Pads *pads, int dx, int dy, bool down, int64_t now) {
    if (!down) {
        if (pads->held.dx == dx && pads->held.dy == dy) pads->held = (Input){0};
        return (Input){0};
    }
    pads->held = (Input){.kind = INPUT_PAD, .dx = dx, .dy = dy};
    pads->repeat_at = now + REPEAT_FIRST_MS;
    return pads->held;
}

static Input button_input(const SDL_ControllerButtonEvent *event, Pads *pads, int64_t now) {
    static const PadButton BUTTONS[SDL_CONTROLLER_BUTTON_MAX] = {
        [SDL_CONTROLLER_BUTTON_A] = PAD_A,
        [SDL_CONTROLLER_BUTTON_B] = PAD_B,
        [SDL_CONTROLLER_BUTTON_X] = PAD_X,
        [SDL_CONTROLLER_BUTTON_Y] = PAD_Y,
        [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = PAD_LB,
        [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = PAD_RB,
        [SDL_CONTROLLER_BUTTON_BACK] = PAD_BACK,
        [SDL_CONTROLLER_BUTTON_START] = PAD_START,
    };
    int button = event->button;
    int dx =
        (button == SDL_CONTROLLER_BUTTON_DPAD_RIGHT) - (button == SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    int dy =
        (button == SDL_CONTROLLER_BUTTON_DPAD_DOWN) - (button == SDL_CONTROLLER_BUTTON_DPAD_UP);
    pads->used_at = now;
    if (dx || dy) return hold_direction(pads, dx, dy, event->state == SDL_PRESSED, now);
    if (event->state != SDL_PRESSED || button >= SDL_CONTROLLER_BUTTON_MAX || !BUTTONS[button]) {
        return (Input){0};
    }
    return (Input){.kind = INPUT_PAD, .pad = BUTTONS[button], .accept = BUTTONS[button] == PAD_A};
}

static Input axis_input(const SDL_ControllerAxisEvent *event, Pads *pads, int64_t now) {
    if (event->axis >= SDL_CONTROLLER_AXIS_MAX) return (Input){0};
    int before = pads->axes[event->axis];
    int after =
        abs(event->value) < (before ? AXIS_OFF : AXIS_ON) ? 0 : SDL_clamp(event->value, -1, 1);
    if (after == before) return (Input){0};
    pads->axes[event->axis] = (int8_t)after;
    pads->used_at = now;
    int sign = after ? after : before;
    switch (event->axis) {
    case SDL_CONTROLLER_AXIS_LEFTX: return hold_direction(pads, sign, 0, after, now);
    case SDL_CONTROLLER_AXIS_LEFTY: return hold_direction(pads, 0, sign, after, now);
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
        return (Input){.kind = after > 0 ? INPUT_PAD : INPUT_NONE, .pad = PAD_LT};
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
        return (Input){.kind = after > 0 ? INPUT_PAD : INPUT_NONE, .pad = PAD_RT};
    default: return (Input){0};
    }
}

static Input mouse_input(const SDL_MouseButtonEvent *event) {
    bool down = event->state == SDL_PRESSED;
    if (event->button == SDL_BUTTON_RIGHT && down) return (Input){.kind = INPUT_SECONDARY};
    if (event->button != SDL_BUTTON_LEFT) return (Input){0};
    return (Input){.kind = down ? INPUT_PRESS : INPUT_RELEASE,
                   .clicks = event->clicks,
                   .shift = SDL_GetModState() & KMOD_SHIFT};
}

Input events_translate(const SDL_Event *event, Pads *pads, int64_t now) {
    switch (event->type) {
    case SDL_KEYDOWN: return key_input(&event->key);
    case SDL_TEXTINPUT: return (Input){.kind = INPUT_TEXT, .text = event->text.text};
    case SDL_TEXTEDITING: return (Input){.kind = INPUT_COMPOSITION, .text = event->edit.text};
    case SDL_TEXTEDITING_EXT:
        return (Input){.kind = INPUT_COMPOSITION, .text = event->editExt.text};
    case SDL_DROPFILE: return (Input){.kind = INPUT_FILE, .text = event->drop.file};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return mouse_input(&event->button);
    case SDL_MOUSEWHEEL: return (Input){.kind = INPUT_WHEEL, .wheel = event->wheel.preciseY};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: return button_input(&event->cbutton, pads, now);
    case SDL_CONTROLLERAXISMOTION: return axis_input(&event->caxis, pads, now);
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        pads->held = (Input){0};
        break;
    default: break;
    }
    return (Input){0};
}

void events_poll_pads(Pads *pads) {
    if (!pads->started) {
        // Left to SDL, an attached controller is polled a thousand times a second.
        SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        pads->started = true;
    }
    SDL_GameControllerUpdate();
}

int64_t events_pads_due(const Pads *pads, int64_t now) {
    if (!pads->started) return now;
    if (SDL_NumJoysticks() <= 0) return now + POLL_ABSENT_MS;
    bool in_use = pads->held.kind || (pads->used_at && now - pads->used_at < PAD_IN_USE_MS);
    return now + (in_use ? POLL_IN_USE_MS : POLL_RESTING_MS);
}

Input events_repeat(Pads *pads, int64_t now) {
    if (now < pads->repeat_at) return (Input){0};
    pads->repeat_at = now + REPEAT_NEXT_MS;
    return pads->held;
}
