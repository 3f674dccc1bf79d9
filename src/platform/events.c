/* Turns SDL's events into signals. */
#include "platform/window.h"

enum { STICK_PRESSED = 16000, STICK_RELEASED = 12000 };

static const Key PAD_KEYS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = PAD_A,
    [SDL_CONTROLLER_BUTTON_B] = PAD_B,
    [SDL_CONTROLLER_BUTTON_X] = PAD_X,
    [SDL_CONTROLLER_BUTTON_Y] = PAD_Y,
    [SDL_CONTROLLER_BUTTON_BACK] = PAD_BACK,
    [SDL_CONTROLLER_BUTTON_START] = PAD_START,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = PAD_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = PAD_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = PAD_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = PAD_RIGHT,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = PAD_STRAFE_LEFT,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = PAD_STRAFE_RIGHT};
static const Key STICK_KEYS[SDL_CONTROLLER_AXIS_MAX][2] = {
    [SDL_CONTROLLER_AXIS_LEFTX] = {PAD_STRAFE_LEFT, PAD_STRAFE_RIGHT},
    [SDL_CONTROLLER_AXIS_LEFTY] = {PAD_UP, PAD_DOWN},
    [SDL_CONTROLLER_AXIS_RIGHTX] = {PAD_LEFT, PAD_RIGHT},
    [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = {KEY_NONE, PAD_X}};

const char *key_name(Key key) {
    static const char *const PAD_NAMES[] = {"Pad A",    "Pad B",     "Pad X",  "Pad Y",
                                            "Pad Back", "Pad Start", "Pad Up", "Pad Down",
                                            "Pad Left", "Pad Right", "Pad L",  "Pad R"};
    /* These two would end a value in the settings file. */
    if ((int)key == SDL_SCANCODE_COMMA || (int)key == SDL_SCANCODE_SEMICOLON)
        return (int)key == SDL_SCANCODE_COMMA ? "Comma" : "Semicolon";
    return key >= PAD_A ? PAD_NAMES[key - PAD_A] : SDL_GetScancodeName((SDL_Scancode)key);
}

Key key_named(const char *name) {
    for (Key key = KEY_A; *name && key < KEY_COUNT; key++)
        if (text_is(text_of(name), key_name(key)))
            return key;
    return KEY_NONE;
}

Cell window_point_to_pixel(Cell point, Cell points, Cell pixels) {
    return (Cell){(2 * point.x + 1) * pixels.x / (2 * int_max(1, points.x)),
                  (2 * point.y + 1) * pixels.y / (2 * int_max(1, points.y))};
}

static Cell pixel_at(const Window *window, Cell point) {
    Cell points;
    SDL_GetWindowSize(window->window, &points.x, &points.y);
    return window_point_to_pixel(point, points, window_size(window));
}

/* A stick that is flipped in one event lets go of one key and presses another. */
static bool from_stick(Window *window, const SDL_ControllerAxisEvent *event, Signal *signal) {
    if (event->axis >= SDL_CONTROLLER_AXIS_MAX)
        return false;
    const Key held = window->stick_keys[event->axis], pointed = STICK_KEYS[event->axis][event->value > 0];
    const int threshold = pointed == held ? STICK_RELEASED : STICK_PRESSED;
    const Key wanted = abs(event->value) > threshold ? pointed : KEY_NONE;
    if (wanted == held)
        return false;
    window->stick_keys[event->axis] = wanted;
    window->stick_pressed = wanted;
    signal->kind = SIGNAL_KEY_UP;
    signal->key = held;
    return held != KEY_NONE;
}

static void note_device(Window *window, const SDL_Event *event) {
    if (event->type == SDL_CONTROLLERDEVICEADDED)
        SDL_GameControllerOpen(event->cdevice.which);
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        memset(window->stick_keys, KEY_NONE, sizeof window->stick_keys);
    }
    if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture &&
        event->adevice.which == window->speaker)
        window_lose_speaker(window);
    if (event->type == SDL_AUDIODEVICEADDED && !event->adevice.iscapture)
        window->next_speaker_try = 0;
    if (event->type == SDL_RENDER_DEVICE_RESET)
        window_drop_texture(window);
}

static bool from_key(const SDL_KeyboardEvent *event, Signal *signal) {
    const SDL_Keysym *key = &event->keysym;
    /* On a layout without Latin letters, shortcuts go by position. */
    const bool by_position =
        key->sym > 127 && key->scancode >= SDL_SCANCODE_A && key->scancode <= SDL_SCANCODE_Z;
    *signal = (Signal){event->type == SDL_KEYDOWN ? SIGNAL_KEY_DOWN : SIGNAL_KEY_UP,
                       (Key)key->scancode,
                       by_position ? 'a' + (int)(key->scancode - SDL_SCANCODE_A) : key->sym,
                       event->repeat,
                       key->mod & KMOD_SHIFT,
                       .control = key->mod & (KMOD_CTRL | KMOD_GUI)};
    return signal->key < PAD_A;
}

static bool translate(Window *window, const SDL_Event *event, Signal *signal) {
    *signal = (Signal){.shift = SDL_GetModState() & KMOD_SHIFT,
                       .control = SDL_GetModState() & (KMOD_CTRL | KMOD_GUI)};
    switch (event->type) {
    case SDL_QUIT:
        signal->kind = SIGNAL_QUIT;
        return true;
    case SDL_WINDOWEVENT:
        signal->kind = event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ? SIGNAL_FOCUS_LOST : SIGNAL_REDRAW;
        return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return from_key(&event->key, signal);
    case SDL_TEXTINPUT:
        signal->kind = SIGNAL_TEXT;
        SDL_strlcpy(signal->text, event->text.text, sizeof signal->text);
        return true;
    case SDL_MOUSEMOTION:
        signal->kind = SIGNAL_POINTER;
        signal->pointer = pixel_at(window, (Cell){event->motion.x, event->motion.y});
        signal->motion = (Cell){event->motion.xrel, event->motion.yrel};
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        signal->kind = event->type == SDL_MOUSEBUTTONDOWN ? SIGNAL_BUTTON_DOWN : SIGNAL_BUTTON_UP;
        signal->button = (Button)event->button.button;
        signal->pointer = pixel_at(window, (Cell){event->button.x, event->button.y});
        return true;
    case SDL_DROPFILE:
        SDL_free(window->dropped);
        signal->kind = SIGNAL_DROP;
        signal->path = window->dropped = event->drop.file;
        return true;
    case SDL_MOUSEWHEEL:
        signal->kind = SIGNAL_WHEEL;
        signal->motion = (Cell){event->wheel.x, event->wheel.y};
        return true;

    case SDL_CONTROLLERDEVICEREMOVED:
        signal->kind = SIGNAL_FOCUS_LOST;
        return true;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        signal->kind = event->type == SDL_CONTROLLERBUTTONDOWN ? SIGNAL_KEY_DOWN : SIGNAL_KEY_UP;
        signal->key =
            event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX ? PAD_KEYS[event->cbutton.button] : KEY_NONE;
        return signal->key != KEY_NONE;
    case SDL_CONTROLLERAXISMOTION:
        return from_stick(window, &event->caxis, signal);
    default:
        return false;
    }
}

bool window_poll(Window *window, Signal *signal) {
    if (!window->has_terminated && (platform_must_end() || window->failure.length)) {
        window->has_terminated = true;
        *signal = (Signal){.kind = SIGNAL_TERMINATE};
        return true;
    }
    if (screen_poll(signal))
        return true;
    for (SDL_Event event; !window->stick_pressed && SDL_PollEvent(&event);) {
        note_device(window, &event);
        if (translate(window, &event, signal))
            return true;
    }
    *signal = (Signal){.kind = SIGNAL_KEY_DOWN, .key = window->stick_pressed};
    window->stick_pressed = KEY_NONE;
    return signal->key != KEY_NONE;
}
