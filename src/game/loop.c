/* The game in a window. */
#include "game/game.h"
#include "platform/platform.h"
#include "render/timing.h"

static void feed_speaker(Game *game, Window *window) {
    enum { BATCH = 2048 };
    int16_t samples[2 * BATCH];
    const int count = int_min(BATCH, window_sound_wanted(window));
    mixer_mix(&game->mixer, game->home.settings.values[SETTING_VOLUME], samples, count);
    window_play_sound(window, samples, count);
}

/* The title says where the player is, for window lists and screen readers. */
static void name_window(const Game *game, Window *window) {
    Buffer title = {0};
    buffer_printf(&title, "TRBL");
    if (!game->demo.ticks) {
        buffer_printf(&title, " - ");
        buffer_add_printable(&title, level_file_title(&game->play.stage.file));
    }
    if (game->screen != SCREEN_PLAY)
        buffer_printf(&title, " (%s)", SCREEN_NAMES[game->screen]);
    window_set_title(window, title.bytes);
    buffer_free(&title);
}

void game_run(Game *game, Window *window) {
    const Settings *settings = &game->home.settings;
    for (double last = timing_now(); !game->quit;) {
        for (Signal signal; window_poll(window, &signal);)
            game_signal(game, &signal);
        const double now = timing_now();
        game_advance(game, now - last);
        last = now;
        name_window(game, window);
        window_set_full_screen(window, settings->values[SETTING_FULL_SCREEN] && !game->trial);
        window_grab_mouse(window,
                          game->screen == SCREEN_PLAY && settings->values[SETTING_MOUSE] && !game->quit);
        window_keep_awake(window, game->screen == SCREEN_PLAY && !game->quit);
        game_resize(game, window_size(window));
        window_show(window, game_draw(game), game->pixel_size);
        feed_speaker(game, window);
    }
}
