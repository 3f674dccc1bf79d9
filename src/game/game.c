#include "game/game.h"

#include <stdio.h>
#include <time.h>

#include "base/file.h"
#include "game/page.h"
#include "generate/generate.h"
#include "solve/pilot.h"

#define FILE_CHECK_SECONDS 0.25
const char *const SCREEN_NAMES[SCREEN_COUNT] = {"play",   "title",   "levels", "intro", "letter",
                                                "pause",  "options", "keys",   "help",  "outro",
                                                "ending", "map",     "layout"};

Game *game_create(const Art *art, const char *folder, int threads) {
    Game *game = NEW(Game, 1);
    *game = (Game){art, font_measure(art), renderer_create((RenderOptions){.threads = threads}),
                   home_open(folder), .under = SCREEN_PAUSE};
    game_resize(game, LAYOUT_SIZE);
    return game;
}

static bool write_recording(Game *game, const char *path) {
    Problems problems = {0};
    const bool written = play_record(&game->play, path, &problems);
    if (!written)
        home_tell(&game->home, "Not recorded. %s: %s.", path, problems_first_error(&problems));
    problems_free(&problems);
    return written;
}

void game_leave_level(Game *game) {
    automap_close(game);
    if (!game->play.run.state || game->demo.ticks)
        return;
    play_save(&game->play, &game->home);
    if (game->record_path)
        game->failed |= !write_recording(game, game->record_path);
}

void game_free(Game *game) {
    automap_close(game);
    play_free(&game->play);
    hud_free(&game->hud);
    home_free(&game->home);
    script_free(&game->demo);
    buffer_free(&game->letter);
    renderer_free(game->renderer);
    free(game);
}

void game_show(Game *game, Screen screen) {
    automap_close(game);
    /* A player who pauses may be gone for long, and notices no wait for the disk. */
    if (screen == SCREEN_PAUSE && game->screen == SCREEN_PLAY)
        play_save(&game->play, &game->home);
    if (screen == SCREEN_TITLE || screen == SCREEN_PAUSE || screen == SCREEN_PLAY)
        game->under = screen;
    game->screen = screen;
    game->cursor = game->scroll = 0;
    game->rebinding = false;
    game->screen_seconds = 0;
    if (screen == SCREEN_TITLE || screen == SCREEN_LEVELS)
        home_load_progress(&game->home);
    if (screen == SCREEN_LEVELS)
        game->cursor = int_min(campaign_reached(&game->home.progress), int_max(0, campaign_length() - 1));
    if (screen == SCREEN_MAP || screen == SCREEN_LAYOUT)
        automap_open(game);
}

static void begin_demo(Game *game) {
    GenerateOptions options = GENERATE_DEFAULTS;
    Buffer text = {0};
    Problems problems = {0};
    Route route = {0};
    options.seed = 4;
    options.rooms = 4;
    options.difficulty = 1;
    options.size = (Cell){10, 8};
    generate_level(options, &text, &problems);
    play_try(&game->play, game->art, "demo", buffer_text(&text), &problems);
    solve_from(game->play.stage.file.world, standpoint_at_start(game->play.stage.file.world), &route);
    pilot_fly(game->play.stage.file.world, &route, &game->demo);
    game->demo_head = (Playhead){0};
    free(route.items);
    problems_free(&problems);
    buffer_free(&text);
}

void game_show_title(Game *game) {
    if (!game->demo.ticks) {
        game_leave_level(game);
        begin_demo(game);
    }
    game_show(game, SCREEN_TITLE);
}

void game_enter_level(Game *game) {
    script_free(&game->demo);
    hud_free(&game->hud);
    game->controls = (Controls){0};
    game->is_introduced = false;
    game->under = SCREEN_PLAY;
    game_show(game, game->play.resumed || (game->play.stage.file.level->intro.length && !game->trial)
                        ? SCREEN_INTRO
                        : SCREEN_PLAY);
}

void game_start(Game *game, Text name) {
    Problems problems = {0};
    game_leave_level(game);
    if (play_open(&game->play, game->art, &game->home, name, &problems))
        game_enter_level(game);
    else
        home_tell(&game->home, "That level cannot be opened: %s.", problems_first_error(&problems));
    problems_free(&problems);
}

static void save_recording(Game *game) {
    Buffer path = {0};
    for (long long number = time(NULL); !path.length || file_exists(path.bytes); number++) {
        buffer_clear(&path);
        buffer_printf(&path, "%srecording-%lld.script", buffer_string(&game->home.folder), number);
    }
    if (write_recording(game, path.bytes))
        home_tell(&game->home, "Recorded in %s", path.bytes);
    buffer_free(&path);
}

static void play_key(Game *game, Key key) {
    Settings *settings = &game->home.settings;
    const Control control = settings_control(settings, key);
    if (key == KEY_ESCAPE || key == PAD_START)
        game_show(game, SCREEN_PAUSE);
    if (control == CONTROL_MAP)
        game_show(game, SCREEN_MAP);
    if (control == CONTROL_LAYOUT)
        game_show(game, SCREEN_LAYOUT);
    if (control == CONTROL_HELP)
        game_show(game, SCREEN_HELP);
    if (control == CONTROL_HINT)
        hud_show_hint(&game->hud, &game->play);
    if (control == CONTROL_RECORD)
        save_recording(game);
    if (control == CONTROL_CAPTION) {
        settings_step(settings, SETTING_VIEW_CAPTIONS, 1);
        home_save_settings(&game->home);
    }
}

void game_signal(Game *game, const Signal *signal) {
    const bool is_press = signal->kind == SIGNAL_KEY_DOWN && !signal->repeat;
    const Control control = settings_control(&game->home.settings, signal->key);
    /* Setting off closes a page that was only to be read. */
    if (is_press && control == CONTROL_FORWARD &&
        ((game->screen == SCREEN_INTRO && !game->cursor) || game->screen == SCREEN_LETTER) && !game->scroll)
        game_show(game, SCREEN_PLAY);
    if (game->screen == SCREEN_PLAY || signal->kind == SIGNAL_KEY_UP || signal->kind == SIGNAL_FOCUS_LOST)
        controls_signal(&game->controls, &game->home.settings, signal);
    if (signal->kind == SIGNAL_QUIT || signal->kind == SIGNAL_TERMINATE ||
        (game->trial && is_press &&
         (signal->key == KEY_F5 || (signal->key == KEY_ESCAPE && game->screen == SCREEN_PLAY))))
        game->quit = true;
    else if (is_press && signal->key == KEY_F11) {
        settings_step(&game->home.settings, SETTING_FULL_SCREEN, 1);
        home_save_settings(&game->home);
    } else if (game->screen == SCREEN_MAP || game->screen == SCREEN_LAYOUT)
        automap_signal(game, signal);
    else if (game->screen != SCREEN_PLAY)
        page_signal(game, signal);
    else if (signal->kind == SIGNAL_FOCUS_LOST)
        game_show(game, SCREEN_PAUSE);
    else if (is_press)
        play_key(game, signal->key);
}

static void open_letter(Game *game, const char *title, const Buffer *text) {
    game->letter_title = title;
    buffer_set(&game->letter, buffer_text(text));
    game_show(game, SCREEN_LETTER);
}

static void tick(Game *game) {
    const State *state = game->play.run.state;
    play_tick(&game->play, &game->home, controls_take(&game->controls, &game->home.settings, state));
    ARRAY_EACH(const Event, event, game->play.run.ticker.events) {
        hud_event(&game->hud, state, &game->home.settings, event);
        mixer_play(&game->mixer, state, event);
        if (event->kind == EVENT_READ)
            open_letter(game, "A lost letter", &state->world->things.items[event->subject].source->text);
        if (event->kind == EVENT_TALK)
            open_letter(game, "A friend says", &state->world->npcs.items[event->subject].source->text);
    }
    if (state->won)
        game_show(game, SCREEN_OUTRO);
}

static void tick_demo(Game *game) {
    Run *run = &game->play.run;
    if (script_play(&game->demo, &game->demo_head, run->state, &run->ticker, NULL))
        return;
    play_restart(&game->play, &game->home);
    game->demo_head = (Playhead){0};
}

static void follow_files(Game *game, double seconds) {
    game->since_files += seconds;
    if (game->since_files < FILE_CHECK_SECONDS || game->screen == SCREEN_LAYOUT)
        return;
    game->since_files = 0;
    if (!play_follow_files(&game->play, game->art, &game->home))
        return;
    hud_free(&game->hud);
    notice_show(&game->hud.message, text_of("Reloaded."));
}

void game_advance(Game *game, double seconds) {
    const Stage *stage = &game->play.stage;
    game->screen_seconds += seconds;
    follow_files(game, seconds);
    if (game->screen == SCREEN_PLAY || game->demo.ticks)
        for (int due = pace_ticks(&game->blend, seconds); due > 0; due--) {
            if (game->demo.ticks)
                tick_demo(game);
            else if (game->screen == SCREEN_PLAY)
                tick(game);
        }
    hud_advance(&game->hud, seconds);
    if (game->home.news.length) {
        notice_show(&game->hud.message, text_trim(buffer_text(&game->home.news)));
        fputs(game->home.news.bytes, stderr);
        buffer_clear(&game->home.news);
    }
    const WorldRoom *room = world_room_at(stage->file.world, state_cell(game->play.run.state));
    mixer_set_theme(
        &game->mixer,
        themes_of_room(&stage->themes, (int)(room->source - stage->file.level->rooms.items))->name.text);
}

void game_resize(Game *game, Cell window) {
    const int size = settings_pixel_size(&game->home.settings, window);
    const Frame frame =
        renderer_resize(game->renderer, (window.x + size - 1) / size, (window.y + size - 1) / size);
    game->pixel_size = size;
    game->canvas = canvas_of(frame, layout_scale((Cell){frame.width, frame.height}), &game->font);
}

Frame game_draw(Game *game) {
    const Settings *settings = &game->home.settings;
    const Canvas *canvas = &game->canvas;
    View view = view_of_player(game->play.run.state, game->blend, settings->values[SETTING_BOB]);
    view.field = settings->values[SETTING_FIELD];
    if (game->screen == SCREEN_MAP || game->screen == SCREEN_LAYOUT) {
        automap_draw(game, canvas);
        return canvas->frame;
    }
    renderer_draw(game->renderer, game->play.stage.scenery, game->play.run.state, view);
    if (game->screen == SCREEN_PLAY)
        hud_draw(&game->hud, canvas, game->art, &game->play, settings, view);
    else
        page_draw(game, canvas);
    return canvas->frame;
}
