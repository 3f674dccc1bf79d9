/* The game in a window. */
#include <math.h>

#include "game/game.h"
#include "platform/platform.h"

static void feed_speaker(Game *game, Window *window) {
    enum { BATCH = 2048 };
    int16_t samples[2 * BATCH];
    const int count = int_min(BATCH, window_sound_wanted(window));
    mixer_mix(&game->mixer, game->home.settings.values[SETTING_VOLUME],
              game->home.settings.values[SETTING_MUSIC], samples, count);
    window_play_sound(window, samples, count);
}

/* The title says where the player is, for window lists and screen readers. */
static void name_window(const Game *game, Window *window) {
    Buffer title = {};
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

/* A page that nobody has touched for a while, over a world that stands still. */
static bool is_still(const Game *game) {
    const double settled = 0.3; /* seconds */
    return game->screen != SCREEN_PLAY && !game->demo.ticks &&
           fmin(game->since_signal, game->screen_seconds) > settled && game->hud.news.seconds < -settled &&
           game->hud.hint.seconds <= 0 && !game->hud.hint.prover && !game->map.is_whole;
}

bool game_frame(Game *game, Window *window, double seconds) {
    const Settings *settings = &game->home.settings;
    game_advance(game, seconds);

    const bool is_playing = game->screen == SCREEN_PLAY && !game->quit;
    name_window(game, window);
    window_set_full_screen(window, settings->values[SETTING_FULL_SCREEN] && !game->trial);
    window_grab_mouse(window, is_playing && settings->values[SETTING_MOUSE]);
    window_keep_awake(window, is_playing);

    if (window_is_hidden(window) || (is_still(game) && game->is_drawn_still)) {
        window_rest(window);
    } else {
        game_resize(game, window_size(window));
        window_show(window, game_draw(game), game->pixel_size);
        game->is_drawn_still = is_still(game);
    }
    if (!window_is_hidden(window))
        feed_speaker(game, window);
    return !game->quit;
}

static void take_signal(void *game, const Signal *signal) {
    game_signal(game, signal);
}

static bool show_frame(void *game, Window *window, double seconds) {
    return game_frame(game, window, seconds);
}

App game_app(Game *game) {
    return (App){game, take_signal, show_frame};
}
