/* Takes signals and time to the screen that is showing, and draws it. */
#include <stdio.h>
#include <time.h>

#include "base/file.h"
#include "game/pace.h"
#include "game/page.h"
#include "sim/describe.h"

constexpr double FILE_CHECK_SECONDS = 0.25;
enum { FOOTPRINT_TICKS = 8 };

static void save_recording(Game *game) {
    Buffer path = {};
    for (long long number = time(nullptr); !path.length || file_exists(path.bytes); number++) {
        buffer_clear(&path);
        buffer_printf(&path, "%srecording-%lld.script", buffer_string(&game->home.folder), number);
    }
    if (game_record(game, path.bytes)) {
        home_tell(&game->home, "Recorded in %s", path.bytes);
        platform_offer_file(path.bytes);
    }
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
        hud_ask_hint(&game->hud, game->play.run.state);
    if (control == CONTROL_RECORD)
        save_recording(game);
    if (control == CONTROL_CAPTION) {
        settings_step(settings, SETTING_VIEW_CAPTIONS, 1);
        home_save_settings(&game->home);
    }
}

static void map_signal(Game *game, const Signal *signal, Control control) {
    automap_signal(&game->map, game->play.stage.file.world, signal, control);
    if (signal->kind != SIGNAL_KEY_DOWN || signal->repeat)
        return;
    if (control == CONTROL_HINT)
        hud_ask_hint(&game->hud, game->play.run.state);
    if (control == CONTROL_MAP || control == CONTROL_LAYOUT || control == CONTROL_ACT ||
        signal->key == KEY_ESCAPE || signal->key == PAD_B)
        game_show(game, game->under);
}

void game_signal(Game *game, const Signal *signal) {
    game->since_signal = 0;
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
    else if (signal->kind == SIGNAL_DROP && !game->trial)
        game_choose(game, signal->path);
    else if (is_press && signal->key == KEY_F11) {
        settings_step(&game->home.settings, SETTING_FULL_SCREEN, 1);
        home_save_settings(&game->home);
    } else if (game->screen == SCREEN_MAP || game->screen == SCREEN_LAYOUT)
        map_signal(game, signal, control);
    else if (game->screen != SCREEN_PLAY)
        page_signal(game, signal);
    else if (signal->kind == SIGNAL_FOCUS_LOST)
        game_show(game, SCREEN_PAUSE);
    else if (is_press)
        play_key(game, signal->key);
}

static void open_letter(Game *game, const Event *event) {
    const State *state = game->play.run.state;
    buffer_clear(&game->letter_title);
    if (event->kind == EVENT_TALK) {
        describe_speaker(state, event->subject, &game->letter_title);
        buffer_printf(&game->letter_title, " says");
    }
    buffer_set(&game->letter, event->kind == EVENT_TALK
                                  ? words_of_friend(state, event->subject)
                                  : buffer_text(&state->world->things.items[event->subject].source->text));
    game_show(game, SCREEN_LETTER);
}

static void tick(Game *game) {
    const State *state = game->play.run.state;
    const int sightings = state->sightings;
    play_tick(&game->play, &game->home, controls_take(&game->controls, &game->home.settings, state));
    if (game->trial && (state->tick % FOOTPRINT_TICKS == 0 || state->sightings != sightings))
        ARRAY_PUSH(game->footprints, (Footprint){state->player.body.position, state->sightings != sightings});
    ARRAY_EACH(const Event, event, game->play.run.ticker.events) {
        hud_event(&game->hud, state, &game->home.settings, event);
        mixer_play(&game->mixer, state, event);
        if (event->kind == EVENT_READ || event->kind == EVENT_TALK)
            open_letter(game, event);
    }
    game->aim = state_offer(state, false).kind == OFFER_THROW && !state->player.peek
                    ? state_aim(state, &game->play.run.ticker)
                    : (Aim){};
    game->controls.has_aim = game->aim.count;
    if (play_is_over(&game->play))
        game_show(game, SCREEN_OUTRO);
}

static void tick_demo(Game *game) {
    Run *run = &game->play.run;
    if (script_play(&game->demo, &game->demo_head, run->state, &run->ticker, nullptr))
        return;
    play_restart(&game->play, &game->home);
    game->demo_head = (Playhead){};
}

static void follow_files(Game *game, double seconds) {
    game->since_files += seconds;
    if (game->since_files < FILE_CHECK_SECONDS || game->screen == SCREEN_LAYOUT)
        return;
    game->since_files = 0;
    if (!play_follow_files(&game->play, game->art, &game->home))
        return;
    hud_free(&game->hud);
    game->aim = (Aim){};
    notice_show(&game->hud.news, text_of("Reloaded."));
}

static void set_the_mood(Game *game) {
    const Stage *stage = &game->play.stage;
    const State *state = game->play.run.state;
    const WorldRoom *room = world_room_at(stage->file.world, state_cell(state));
    const Theme *theme = themes_of_room(&stage->themes, (int)(room->source - stage->file.level->rooms.items));
    const char *occasion = game->screen == SCREEN_ENDING ? "ending" : game->demo.ticks ? "title" : nullptr;
    mixer_set_mood(&game->mixer, &theme->mood);
    music_play(&game->mixer.music,
               occasion ? campaign_tune(game->campaign, occasion) : campaign_tune_of(game->campaign, theme));

    const Actor *worst = game->screen == SCREEN_PLAY ? most_alarmed(state) : nullptr;
    game->mixer.music.tension = worst ? TENSION_SUSPICION : TENSION_CALM;
    if (worst && (worst->mode == MODE_CHASE || worst->mode == MODE_RINGING))
        game->mixer.music.tension = TENSION_CHASE;
}

void game_advance(Game *game, double seconds) {
    game->screen_seconds += seconds;
    game->since_signal += seconds;
    follow_files(game, seconds);
    if (game->screen == SCREEN_PLAY || game->demo.ticks)
        for (int due = pace_ticks(&game->blend, seconds * game->home.settings.values[SETTING_SPEED] / 100);
             due > 0; due--) {
            if (game->demo.ticks)
                tick_demo(game);
            else if (game->screen == SCREEN_PLAY)
                tick(game);
        }
    hud_advance(&game->hud, game->play.run.state, seconds);
    automap_advance(&game->map);
    if (game->home.news.length) {
        notice_show(&game->hud.news, text_trim(buffer_text(&game->home.news)));
        fputs(game->home.news.bytes, stderr);
        buffer_clear(&game->home.news);
    }
    set_the_mood(game);
}

Frame game_draw(Game *game) {
    const Settings *settings = &game->home.settings;
    const Canvas *canvas = &game->canvas;
    View view = view_of_player(game->play.run.state, game->blend, settings->values[SETTING_BOB]);
    view.field = settings->values[SETTING_FIELD];
    view.aim = game->screen == SCREEN_PLAY ? &game->aim : nullptr;
    scenery_brighten(game->play.stage.scenery, settings->values[SETTING_BRIGHTNESS]);
    if (settings->values[SETTING_MOVEMENT] == MOVEMENT_GRID || game->demo.ticks)
        view = view_set_back(view, game->play.run.state);
    if (game->screen == SCREEN_MAP || game->screen == SCREEN_LAYOUT) {
        automap_draw(&game->map, &game->play.run, &game->hud.hint, canvas);
        return canvas->frame;
    }
    renderer_draw(game->renderer, game->play.stage.scenery, game->play.run.state, view);
    if (game->screen == SCREEN_PLAY)
        hud_draw(&game->hud, canvas, game->art, &game->play, settings, view);
    else
        page_draw(game, canvas);
    return canvas->frame;
}
