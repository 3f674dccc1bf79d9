#include <math.h>
#include <stdio.h>

#include "base/file.h"
#include "game/page.h"
#include "game/player.h"
#include "support.h"
#include "ui/map_parts.h"

SUITE(game);

Test(game, motion_is_even_at_any_refresh_rate_and_does_not_jump_after_a_pause) {
    static const int RATES[] = {60, 144};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Game *game = game_of("[level]\nstart = 0,0 east\n[room a]\nsize = 30x1\n");
        key(game, SIGNAL_KEY_DOWN, KEY_UP);
        pass(game, 20);
        for (int frame = 0; frame < 100; frame++) {
            const double before = view_of_player(game->play.run.state, game->blend, false).x;
            game_advance(game, 1.0 / RATES[i]);
            cr_assert_float_eq(view_of_player(game->play.run.state, game->blend, false).x - before,
                               2.0 / RATES[i], 1e-4);
        }
        const double before = x_of(game);
        game_advance(game, 5);
        cr_expect_lt(x_of(game) - before, 0.1);
        game_free(game);
    }
}

Test(game, losing_focus_pauses_and_lets_go_of_the_keys) {
    Game *game = game_of(LEVEL);
    key(game, SIGNAL_KEY_DOWN, KEY_UP);
    key(game, SIGNAL_FOCUS_LOST, KEY_NONE);
    cr_expect_eq(game->screen, SCREEN_PAUSE);
    tap(game, KEY_SPACE);
    pass(game, 60);
    cr_expect(game->screen == SCREEN_PLAY && x_of(game) == 0.5 && !game->play.run.state->pebble.to.x);
    game_free(game);
}

Test(game, bindings_go_by_position_and_serve_a_controller_too) {
    static const Signal PRESSES[] = {
        {.key = KEY_W, .letter = 'z'}, {.key = KEY_W, .letter = 0x446}, {.key = PAD_UP}};
    for (int i = 0; i < COUNT_OF(PRESSES); i++) {
        Game *game = game_of(LEVEL);
        game_signal(game, &PRESSES[i]);
        pass(game, 30);
        cr_expect_gt(x_of(game), 1.3);
        game_free(game);
    }
}

Test(game, grid_taps_count_however_short_and_shift_strafes_and_turns_about) {
    Game *game = game_of(LEVEL);
    game->home.settings.values[SETTING_MOVEMENT] = MOVEMENT_GRID;
    tap(game, KEY_UP);
    pass(game, 1);
    tap(game, KEY_UP);
    pass(game, 100);
    cr_expect_eq(x_of(game), 2.5);
    key(game, SIGNAL_KEY_DOWN, KEY_LEFT_SHIFT);
    tap(game, KEY_RIGHT);
    pass(game, 60);
    tap(game, KEY_DOWN);
    pass(game, 60);
    cr_expect(state_cell(game->play.run.state).y == 1 &&
              game->play.run.state->player.body.heading == side_angle(WEST));
    game_free(game);
}

Test(game, a_win_is_recorded_and_options_and_keys_are_kept) {
    Game *game = game_of(LEVEL);
    hold(game, KEY_UP, 500);
    cr_expect_eq(game->screen, SCREEN_OUTRO);
    game_show(game, SCREEN_OPTIONS);
    tap(game, KEY_RIGHT);
    game_show(game, SCREEN_KEYS);
    tap(game, KEY_SPACE);
    tap(game, KEY_M);
    quit(game);
    Home home = home_open(scratch(""));
    cr_expect(home.progress.records.count == 1 && home.progress.records.items[0].unseen &&
              home.settings.values[SETTING_MOVEMENT] == MOVEMENT_GRID);
    cr_expect(settings_control(&home.settings, KEY_M) == CONTROL_FORWARD &&
              settings_control(&home.settings, KEY_UP) == CONTROL_MAP);
    home_free(&home);
}

Test(game, a_changed_level_reloads_around_the_player_and_a_broken_one_does_not) {
    Game *game = game_of("[level]\nstart = a 0,0 east\n[room a]\nsize = 10x4\n[key k]\nat = 1,0\n");
    hold(game, KEY_UP, 60);
    pass(game, 10);
    const double x = x_of(game);
    scratch_write("a.trbl", text_of("[level]\nstart = a 0,0 east\n[room a]\nsize = 10x4\nwest = b\n[room "
                                    "b]\nsize = 5x4\n[key k]\nat = a 1,0\n"));
    pass(game, 20);
    cr_expect(x_of(game) == x + 5 && game->play.run.state->holding.items.words[0] == 1);
    scratch_write("a.trbl", text_of("[room a]\nsize = x\n"));
    pass(game, 20);
    cr_expect(game->play.stage.file.world->rooms.count == 2 && strstr(game->hud.news.text.bytes, "Line 2"));
    game_free(game);
}

static Colour wall_colour(Game *game) {
    const Frame frame = game_draw(game);
    return frame.pixels[100 * frame.stride + 100];
}

static void paint_theme(Colour colour) {
    Colour pixels[64 * 64];
    Buffer png = {};
    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = colour;
    pixels_to_png(pixels, 64, 64, 64, &png);
    scratch_write("t.png", buffer_text(&png));
    buffer_free(&png);
}

Test(game, repainted_art_shows_within_a_second) {
    paint_theme(0xFF0000);
    scratch_write(
        "t.ini",
        text_of("[theme]\nglow = FF0000 00FF00\n[wall a]\nimage = t.png 0,0\n[floor "
                "a]\nimage = t.png 0,0\n[ceiling a]\nimage = t.png 0,0\n[door a]\nimage = t.png 0,0\n"));
    Game *game = game_of("[level]\nstart = 0,0 north\n[room a]\nsize = 5x4\ntheme = t.ini\n");
    cr_expect_eq(wall_colour(game), OPAQUE(0xFF0000U));
    paint_theme(0x00FF00);
    pass(game, 30);
    cr_expect_eq(wall_colour(game), OPAQUE(0x00FF00U));
    game_free(game);
}

Test(game, a_theme_and_its_level_may_be_renamed_in_either_order) {
    static const char THEME[] =
        "[wall a]\nimage = t.png\n[floor a]\nimage = t.png\n[ceiling a]\nimage = t.png\n[door "
        "a]\nimage = t.png\n";
    paint_theme(0xFF0000);
    scratch_write("t.ini", text_of(THEME));
    Game *game = game_of("[room a]\nsize = 5x4\ntheme = t.ini\n");
    cr_assert(rename(scratch("t.ini"), scratch("u.ini")) == 0);
    scratch_write("a.trbl", text_of("[room a]\nsize = 6x4\ntheme = u.ini\n"));
    pass(game, 20);
    cr_expect_eq(game->play.stage.file.world->width, 6);
    scratch_write("a.trbl", text_of("[room a]\nsize = 7x4\ntheme = v.ini\n"));
    pass(game, 20);
    cr_assert(rename(scratch("u.ini"), scratch("v.ini")) == 0);
    pass(game, 20);
    cr_expect_eq(game->play.stage.file.world->width, 7);
    game_free(game);
}

Test(game, every_screen_draws_something_of_its_own_at_any_size) {
    static const Cell SIZES[] = {{320, 200}, {1001, 333}, {40, 30}};
    Game *game = game_of(LEVEL);
    Table looks = TABLE_OF(uint64_t);
    tap(game, KEY_H);
    tap(game, KEY_C);
    cr_expect(strstr(game->hud.message.text.bytes, "the exit, 22 m"));
    for (int size = 0; size < COUNT_OF(SIZES); size++)
        for (Screen screen = 0; screen < SCREEN_COUNT; screen++) {
            game_resize(game, SIZES[size]);
            game_show(game, screen);
            const Frame frame = game_draw(game);
            if (!size)
                cr_expect(table_insert(
                    &looks,
                    &(uint64_t){hash_bytes(frame.pixels, sizeof(Colour) * frame.stride * frame.height)}));
        }
    table_free(&looks);
    game_free(game);
}

Test(game, the_title_leads_to_the_campaign_and_to_endless_mazes) {
    Game *game = game_of(LEVEL);
    game_show_title(game);
    pass(game, 200);
    cr_expect_gt(game->play.run.state->player.body.walked, FIXED_ONE);
    tap(game, KEY_SPACE);
    cr_expect(game->screen == SCREEN_INTRO && game->play.campaign && game->play.index == 0);
    game_show_title(game);
    tap(game, KEY_DOWN);
    tap(game, KEY_DOWN);
    tap(game, KEY_ENTER);
    tap(game, KEY_ENTER);
    cr_expect(text_starts(buffer_text(&game->play.name), "run:"));
    game_free(game);
}

Test(game, a_friend_speaks_up_once_and_then_when_asked) {
    Game *game = game_of("[level]\nstart = 0,0 east\n[room a]\nsize = 9x1\n[npc f]\nkind = friend\nat = "
                         "3,0\ntext = Hello.\nhint = Go on.\n[level]\nformat = 2\n");
    hold(game, KEY_UP, 50);
    cr_expect(game->hud.speech.seconds > 0 && strstr(game->hud.speech.text.bytes, "Hello"));
    hold(game, KEY_DOWN, 200);
    hold(game, KEY_UP, 60);
    cr_expect(game->play.run.state->actors->mode == MODE_TALK && game->hud.speech.seconds <= 0);
    tap(game, KEY_SPACE);
    pass(game, 1);
    cr_expect(game->screen == SCREEN_LETTER && strcmp(game->letter.bytes, "Go on.") == 0);
    game_free(game);
}

Test(game, the_open_page_lists_only_what_can_be_opened) {
    Game *game = game_of(LEVEL);
    scratch_write("maze.txt", text_of("S..#\n##.#\n##.E\n"));
    scratch_write("shopping.txt", text_of("Eggs, flour and a stamp.\n"));
    scratch_write("photo.jpg", text_of("\xFF\xD8\xFF"));
    buffer_set(&game->folder, buffer_text(&game->home.folder));
    game_show(game, SCREEN_OPEN);
    const char *paths = buffer_string(&game->folder_paths);
    cr_expect(strstr(paths, "/a.trbl\n") && strstr(paths, "/maze.txt\n"));
    cr_expect(!strstr(paths, "shopping") && !strstr(paths, "photo"));
    game_free(game);
}

static int ways_on_drawn(Game *game) {
    int count = 0;
    game_show(game, SCREEN_MAP);
    const Frame frame = game_draw(game);
    /* Above the legend. */
    for (int y = 0; y < frame.height * 3 / 4; y++)
        for (int x = 0; x < frame.width; x++)
            count += frame.pixels[y * frame.stride + x] == MAP_WAY_ON;
    return count;
}

Test(game, the_map_marks_an_opening_until_it_is_looked_through) {
    Game *game = game_of("S..#\n##.#\n##.E\n");
    cr_expect_gt(ways_on_drawn(game), 0);
    memset(game->play.run.seen, true, world_tile_count(game->play.run.state->world));
    cr_expect_eq(ways_on_drawn(game), 0);
    game_free(game);
}

Test(game, a_guard_on_the_left_is_heard_on_the_left) {
    Trial trial = trial_of("[level]\nstart = 4,4 north\n[room a]\nsize = 9x9\n");
    Mixer mixer = {};
    int16_t samples[2 * 2000];
    double ears[2] = {0, 0};
    mixer_play(&mixer, trial.state, &(Event){EVENT_GUARD_STEP, cell_centre((Cell){1, 4}), 0});
    mixer_mix(&mixer, 70, 0, samples, 2000);
    for (int i = 0; i < COUNT_OF(samples); i++)
        ears[i % 2] += abs(samples[i]);
    cr_expect_gt(ears[0], 2 * ears[1] + 1);
    mixer_set_mood(&mixer, &USUAL_MOOD);
    mixer_mix(&mixer, 0, 0, samples, 2000);
    for (int i = 0; i < COUNT_OF(samples); i++)
        cr_assert_eq(samples[i], 0);
    trial_free(&trial);
}

Test(game, each_key_has_its_own_shape_without_colour) {
    Table outlines = TABLE_OF(uint64_t);

    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const Picture *picture = art_sprite(shared_art()->things, "key-%s", SHAPE_NAMES[shape]);
        uint64_t hash = 0;
        for (int at = 0; at < picture->width * picture->height; at++)
            hash = hash_add(hash, picture->pixels[at] != 0);
        cr_expect(table_insert(&outlines, &hash));
    }
    table_free(&outlines);
}
