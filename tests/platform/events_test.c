#include <SDL.h>

#include "platform/window.h"
#include "support.h"

SUITE(platform);

static Window *unseen_window(void) {
    Problems problems = {};
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "none", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Window *window = window_open("test", (Cell){320, 200}, &problems);
    cr_assert(window, "%s", problems_first_error(&problems));
    return window;
}

static Signal next_key(Window *window) {
    Signal signal;
    /* SDL first finishes the batch of events that the last call left. */
    for (int batch = 0; batch < 2; batch++)
        while (window_poll(window, &signal))
            if (signal.kind <= SIGNAL_KEY_UP)
                return signal;
    return (Signal){};
}

Test(platform, keys_go_by_position_and_shortcuts_by_letter) {
    static const int LAYOUTS[][2] = {{'z', 'z'}, {0x446, 'w'}};
    Window *window = unseen_window();
    for (int i = 0; i < COUNT_OF(LAYOUTS); i++) {
        SDL_PushEvent(&(SDL_Event){
            .key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_W, .sym = LAYOUTS[i][0]}}});
        const Signal signal = next_key(window);
        cr_expect(signal.key == KEY_W && signal.letter == LAYOUTS[i][1]);
    }
    window_close(window, &(Problems){});
}

Test(platform, a_controllers_buttons_and_sticks_are_keys) {
    Window *window = unseen_window();
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    cr_assert(pad);
    while (next_key(window).key)
        continue;
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    cr_expect_eq(next_key(window).key, PAD_A);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -30000);
    cr_expect_eq(next_key(window).key, PAD_UP);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 30000);
    const Signal up = next_key(window), down = next_key(window);
    cr_expect(up.kind == SIGNAL_KEY_UP && up.key == PAD_UP && down.kind == SIGNAL_KEY_DOWN &&
              down.key == PAD_DOWN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    cr_expect_eq(next_key(window).kind, SIGNAL_KEY_UP);
    window_close(window, &(Problems){});
}

Test(platform, without_a_sound_card_no_sound_is_wanted) {
    Window *window = unseen_window();
    cr_expect_eq(window_sound_wanted(window), 0);
    window_close(window, &(Problems){});
}

Test(platform, sound_returns_after_its_device_is_lost) {
    Window *window = unseen_window();
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    cr_assert_gt(window_sound_wanted(window), 0);
    SDL_PushEvent(&(SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = window->speaker}});
    next_key(window);
    cr_expect_eq(window->speaker, 0);
    cr_expect_gt(window_sound_wanted(window), 0);
    window_close(window, &(Problems){});
}

Test(platform, a_window_takes_text_and_holds_off_the_screensaver_only_when_asked) {
    Window *window = unseen_window();
    cr_expect(!SDL_IsTextInputActive() && SDL_IsScreenSaverEnabled());
    window_take_text(window, true);
    window_keep_awake(window, true);
    cr_expect(SDL_IsTextInputActive() && !SDL_IsScreenSaverEnabled());
    window_close(window, &(Problems){});
}

Test(platform, a_reset_device_gets_a_new_texture_and_one_that_cannot_be_made_ends_the_program) {
    Window *window = unseen_window();
    Problems problems = {};
    Signal signal;
    Colour pixel = 0;
    window->renderer = SDL_CreateRenderer(window->window, -1, SDL_RENDERER_SOFTWARE);
    window_present(window, (Frame){&pixel, 1, 1, 1}, 1);
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    next_key(window);
    cr_expect(!window->texture);
    for (int frame = 0; frame < 1000; frame++)
        window_present(window, (Frame){&pixel, 0, 0, 1}, 1);
    cr_expect(window_poll(window, &signal) && signal.kind == SIGNAL_TERMINATE);
    window_close(window, &problems);
    cr_expect(strstr(problems_first_error(&problems), "dimensions"));
    problems_free(&problems);
}

Test(platform, a_video_error_is_told_as_sdl_reports_it) {
    Problems problems = {};
    setenv("SDL_VIDEODRIVER", "nonsense", 1);
    cr_expect(!window_open("test", (Cell){320, 200}, &problems) &&
              strstr(problems_first_error(&problems), "nonsense"));
    problems_free(&problems);
}
