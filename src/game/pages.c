/* What each page says and does. */
#include "game/menus.h"
#include "platform/platform.h"

static void go_on(Game *game, int, int) {
    Buffer name = {};
    if (play_next(&game->play, &name))
        game_start(game, buffer_text(&name));
    else
        game_show(game, SCREEN_ENDING);
    buffer_free(&name);
}

static void restart(Game *game, int, int) {
    play_restart(&game->play, &game->home);
    game_enter_level(game);
}

static void skip(Game *game, int argument, int direction) {
    play_skip(&game->play, &game->home);
    go_on(game, argument, direction);
}

static void hint(Game *game, int, int) {
    hud_ask_hint(&game->hud, game->play.run.state);
    game_show(game, SCREEN_PLAY);
}

static void turn_setting(Game *game, int setting, int direction) {
    settings_step(&game->home.settings, (Setting)setting, direction ? direction : 1);
    home_save_settings(&game->home);
}

static void rebind(Game *game, int, int) {
    game->rebinding = true;
}

static void reset_keys(Game *game, int, int) {
    const Settings usual = settings_usual();
    memcpy(game->home.settings.keys, usual.keys, sizeof usual.keys);
    home_save_settings(&game->home);
}

static void add_for_window(Page *page, const char *label, ItemAction *action, int argument) {
    page_add(page, label, action, argument)->needs_window = true;
}

static void add_leave(const Game *game, Page *page) {
    if (game->trial)
        page_add(page, "Back to the editor", page_quit, 0);
    else
        page_add(page, "Title screen", page_go, SCREEN_TITLE);
}

static void write_standing(const Game *game, Endless run, Buffer *out) {
    buffer_printf(out, "%sScore %d, and your best is %d. Seed %d, %s.", out->length ? "\n" : "", run.score,
                  game->home.progress.scores[run.grade], run.seed, GRADE_NAMES[run.grade]);
    if (!endless_is_over(run))
        buffer_printf(out, " Captures left: %d.", CAPTURES_ALLOWED - run.captures);
}

static void run_over_page(const Game *game, Page *page, Endless run) {
    page->back = SCREEN_OUTRO;
    buffer_printf(&page->title, "The run ends in round %d", run.round);
    write_standing(game, run, &page->body);
    page_add(page, "Another run", page_go, SCREEN_ENDLESS);
    add_leave(game, page);
}

static void intro_page(const Game *game, Page *page) {
    const Level *level = game->play.stage.file.level;
    page->back = SCREEN_PLAY;
    buffer_add(&page->title, level_file_title(&game->play.stage.file));
    buffer_add(&page->body, buffer_text(&level->intro));
    if (level->goal.length)
        buffer_printf(&page->body, "%s→ %s", level->intro.length ? "\n\n" : "", level->goal.bytes);
    Endless run;
    const bool is_endless = play_endless(&game->play, &run);
    if (is_endless)
        write_standing(game, run, &page->body);
    Item *go = page_add(page, game->play.resumed ? "Carry on" : "Set off", page_go, SCREEN_PLAY);
    if (game->play.resumed)
        time_write(game->play.run.state->tick, &go->value);
    else
        buffer_printf(&go->value, "arrows walk, Space acts");
    if (game->play.resumed && !is_endless)
        page_add(page, "Start again", restart, 0);
}

static void letter_page(const Game *game, Page *page) {
    page->back = SCREEN_PLAY;
    page->width = 200;
    buffer_printf(&page->title, "%s", game->letter_title.length ? game->letter_title.bytes : "A lost letter");
    buffer_add(&page->body, buffer_text(&game->letter));
    page_add(page, "Go on", page_go, SCREEN_PLAY);
}

static void pause_page(const Game *game, Page *page) {
    page->back = SCREEN_PLAY;
    page->width = 170;
    buffer_add(&page->title, level_file_title(&game->play.stage.file));
    time_write(game->play.run.state->tick, &page_add(page, "Carry on", page_go, SCREEN_PLAY)->value);
    add_for_window(page, "Map", page_go, SCREEN_MAP);
    add_for_window(page, "Hint", hint, 0);
    add_for_window(page, "Options", page_go, SCREEN_OPTIONS);
    add_for_window(page, "Help", page_go, SCREEN_HELP);
    if (!play_endless(&game->play, &(Endless){}))
        page_add(page, "Start the level again", restart, 0);
    if (play_may_skip(&game->play))
        page_add(page, "Skip this level", skip, 0);
    add_leave(game, page);
    if (!game->trial && PLATFORM_CAN_QUIT)
        page_add(page, "Save and quit", page_quit, 0);
}

static void options_page(const Game *game, Page *page) {
    buffer_printf(&page->title, "Options");
    for (Setting i = 0; i < SETTING_COUNT; i++) {
        Item *item = page_add(page, SETTING_INFO[i].label, turn_setting, (int)i);
        item->turns = true;
        settings_show(&game->home.settings, i, &item->value);
    }
    page_add(page, "Keys", page_go, SCREEN_KEYS);
    page_add(page, "Back", page_go, (int)page->back);
}

static void add_controls(const Game *game, Page *page, ItemAction *action, int argument) {
    for (int i = 0; i < CONTROL_COUNT; i++) {
        Item *item = page_add(page, CONTROL_INFO[i].label, action, argument == NONE ? i : argument);
        for (int j = 0; j < KEYS_A_CONTROL; j++)
            if (game->home.settings.keys[i][j])
                buffer_printf(&item->value, "%s%s", item->value.length ? ", " : "",
                              key_name(game->home.settings.keys[i][j]));
    }
}

static void keys_page(const Game *game, Page *page) {
    page->back = SCREEN_OPTIONS;
    page->width = 270;
    buffer_printf(&page->title, "Keys");
    add_controls(game, page, rebind, NONE);
    page_add(page, "The usual keys", reset_keys, 0);
    page_add(page, "Back", page_go, SCREEN_OPTIONS);
}

static void help_page(const Game *game, Page *page) {
    page->width = 290;
    buffer_printf(&page->title, "Help");
    buffer_printf(&page->body,
                  "The arrows and Space are all you need. Keep off the red on the floor, and stand still on "
                  "the blue. Hold Space at a door or a corner to peek. Escape pauses.");
    add_controls(game, page, page_go, (int)page->back);
}

static void write_finds(const State *state, Buffer *out) {
    static const char *const NAMES[] = {"Stamps", "Letters", "Secrets"};
    int found[COUNT_OF(NAMES)] = {}, total[COUNT_OF(NAMES)] = {};
    ARRAY_EACH(const WorldThing, thing, state->world->things)
        if (thing_is(thing, IS_COLLECTED | IS_READ)) {
            total[thing_is(thing, IS_READ)]++;
            found[thing_is(thing, IS_READ)] += state_has_found(state, thing);
        }
    for (int door = 0; door < state->world->doors.count; door++) {
        total[2] += state->world->doors.items[door].secret;
        found[2] += state->world->doors.items[door].secret && state->door_used[door];
    }
    for (int i = 0, written = 0; i < COUNT_OF(NAMES); i++)
        if (total[i])
            buffer_printf(out, "%s%s %s %d of %d", written++ ? "  " : "\n", found[i] == total[i] ? "✓" : "•",
                          NAMES[i], found[i], total[i]);
}

static void outro_page(const Game *game, Page *page) {
    const Play *play = &game->play;
    const State *state = play->run.state;
    const Level *level = play->stage.file.level;
    const Record *record = progress_find(&game->home.progress, buffer_text(&play->name));
    Buffer next = {};
    Endless run;
    const bool is_endless = play_endless(play, &run);
    if (is_endless && endless_is_over(run)) {
        run_over_page(game, page, run);
        return;
    }
    *page = (Page){play->campaign ? play->campaign->banners[BANNER_WON]
                                  : (Figure){game->art->hud, art_sprite(game->art->hud, "won")},
                   .width = 270, .back = SCREEN_OUTRO};
    buffer_printf(&page->title, "You got out in ");
    time_write(state->tick, &page->title);
    if (level->outro.length)
        buffer_printf(&page->body, "%s\n", level->outro.bytes);
    if (level->par) {
        buffer_printf(&page->body, "%s Par is ", play_beat_par(play) ? "✓" : "•");
        time_write(level->par / 100 * (TICKS_A_SECOND / 10), &page->body);
        buffer_printf(&page->body, "    ");
    }
    if (state->sightings)
        buffer_printf(&page->body, "• Seen %d, caught %d", state->sightings, state->captures);
    else if (play_went_unseen(play))
        buffer_printf(&page->body, "✓ Never seen");
    if (state->hinted)
        buffer_printf(&page->body, "  • With hints");
    if (record && record->best < state->tick) {
        buffer_printf(&page->body, "    • Best ");
        time_write(record->best, &page->body);
    }
    write_finds(state, &page->body);
    if (is_endless)
        write_standing(game, run, &page->body);
    if (play_next(play, &next) || play->campaign)
        page_add(page, is_endless ? "Next round" : next.length ? "Next level" : "And then…", go_on, 0);
    if (!is_endless)
        page_add(page, "Play it again", restart, 0);
    add_leave(game, page);
    buffer_free(&next);
}

Page page_build(const Game *game) {
    static void (*const BUILDERS[SCREEN_COUNT])(const Game *, Page *) = {
        [SCREEN_TITLE] = title_page,    [SCREEN_LEVELS] = levels_page, [SCREEN_INTRO] = intro_page,
        [SCREEN_LETTER] = letter_page,  [SCREEN_PAUSE] = pause_page,   [SCREEN_OPTIONS] = options_page,
        [SCREEN_KEYS] = keys_page,      [SCREEN_HELP] = help_page,     [SCREEN_OUTRO] = outro_page,
        [SCREEN_ENDING] = ending_page,  [SCREEN_ALBUM] = album_page,   [SCREEN_OPEN] = open_page,
        [SCREEN_ENDLESS] = endless_page};
    Page page = {.width = 240, .back = game->under};
    BUILDERS[game->screen](game, &page);
    return page;
}

void page_free(Page *page) {
    ARRAY_EACH(Item, item, page->items) {
        buffer_free(&item->label);
        buffer_free(&item->value);
        free(item->stamps.items);
    }
    free(page->items.items);
    buffer_free(&page->title);
    buffer_free(&page->body);
}
