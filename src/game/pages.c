/* What each page says and does. */
#include "game/page.h"
#include "platform/platform.h"

static void show(Game *game, int screen, int direction) {
    (void)direction;
    if (screen == SCREEN_TITLE)
        game_show_title(game);
    else
        game_show(game, (Screen)screen);
}

static void quit(Game *game, int argument, int direction) {
    (void)argument;
    (void)direction;
    game->quit = true;
}

/* Beside the campaign's own numbers. */
enum { LEVEL_LAST = -1, LEVEL_NEXT = -2, LEVEL_ENDLESS = -3 };

static void start(Game *game, int level, int direction) {
    Buffer name = {0};
    (void)direction;
    if (level == LEVEL_LAST)
        buffer_add(&name, buffer_text(&game->home.progress.last));
    else if (level == LEVEL_NEXT)
        play_next(&game->play, &game->home, &name);
    else if (level == LEVEL_ENDLESS)
        level_name_of_endless(game->home.progress.endless + 1, &name);
    else
        level_name_of_campaign(level, &name);
    game_start(game, buffer_text(&name));
    buffer_free(&name);
}

static void restart(Game *game, int argument, int direction) {
    (void)argument;
    (void)direction;
    play_restart(&game->play, &game->home);
    game_enter_level(game);
}

static void skip(Game *game, int argument, int direction) {
    Buffer next = {0};
    (void)argument;
    play_skip(&game->play, &game->home);
    if (play_next(&game->play, &game->home, &next))
        start(game, LEVEL_NEXT, direction);
    else
        game_show(game, SCREEN_ENDING);
    buffer_free(&next);
}

static void hint(Game *game, int argument, int direction) {
    (void)argument;
    (void)direction;
    hud_ask_hint(&game->hud, game->play.run.state);
    game_show(game, SCREEN_PLAY);
}

static void turn_setting(Game *game, int setting, int direction) {
    settings_step(&game->home.settings, (Setting)setting, direction ? direction : 1);
    home_save_settings(&game->home);
}

static void rebind(Game *game, int control, int direction) {
    (void)control;
    (void)direction;
    game->rebinding = true;
}

static void reset_keys(Game *game, int argument, int direction) {
    const Settings usual = settings_usual();
    (void)argument;
    (void)direction;
    memcpy(game->home.settings.keys, usual.keys, sizeof usual.keys);
    home_save_settings(&game->home);
}

static Item *add(Page *page, const char *label, ItemAction *action, int argument) {
    ARRAY_PUSH(page->items, (Item){.action = action, .argument = argument});
    buffer_printf(&ARRAY_LAST(page->items)->label, "%s", label);
    return ARRAY_LAST(page->items);
}

static void add_for_window(Page *page, const char *label, ItemAction *action, int argument) {
    add(page, label, action, argument)->needs_window = true;
}

static void add_leave(const Game *game, Page *page) {
    if (game->trial)
        add(page, "Back to the editor", quit, 0);
    else
        add(page, "Title screen", show, SCREEN_TITLE);
}

static void title_page(const Game *game, Page *page) {
    const int reached = campaign_reached(&game->home.progress);
    *page = (Page){art_sprite(game->art->hud, "logo"), .width = 120, .back = SCREEN_TITLE};
    const Text last = buffer_text(&game->home.progress.last);
    if (campaign_index(last) != NONE)
        buffer_printf(&add(page, "Continue", start, LEVEL_LAST)->value, "level %d", campaign_index(last) + 1);
    else if (endless_number(last) != NONE)
        buffer_printf(&add(page, "Continue", start, LEVEL_LAST)->value, "maze %d", endless_number(last));
    else if (reached < campaign_length())
        add(page, reached ? "Continue" : "Begin", start, reached);
    add(page, "Levels", show, SCREEN_LEVELS);
    add(page, "Stamp album", show, SCREEN_ALBUM);
    add(page, "Endless mazes", start, LEVEL_ENDLESS);
    add_for_window(page, "Options", show, SCREEN_OPTIONS);
    add_for_window(page, "Help", show, SCREEN_HELP);
    add(page, "Quit", quit, 0);
}

static void levels_page(const Game *game, Page *page) {
    Buffer name = {0};
    buffer_printf(&page->title, "The Night Post");
    for (int i = 0; i < campaign_length(); i++) {
        Item *item = add(page, "", start, i);
        level_name_of_campaign(i, &name);
        buffer_printf(&item->label, "%d. ", i + 1);
        campaign_title(i, &item->label);
        item->record = progress_find(&game->home.progress, buffer_text(&name));
        item->locked = i > campaign_reached(&game->home.progress);
        if (item->record && item->record->best == SKIPPED_TIME)
            buffer_printf(&item->value, "skipped");
        else if (item->record)
            time_write(item->record->best, &item->value);
        if (item->record && item->record->hinted && item->record->best != SKIPPED_TIME)
            buffer_printf(&item->value, " (hints)");
    }
    add(page, "Back", show, SCREEN_TITLE);
    buffer_free(&name);
}

static void album_page(const Game *game, Page *page) {
    enum { MOST_SHOWN = 5 /* in a row */ };
    Buffer name = {0};
    int found = 0, total = 0;
    for (int i = 0; i < campaign_length(); i++) {
        Names stamps = campaign_stamps(i);
        level_name_of_campaign(i, &name);
        const Record *record = progress_find(&game->home.progress, buffer_text(&name));
        for (int j = 0; j < stamps.count; j++) {
            const Text stamp = text_of(stamps.items[j].text);
            const bool is_found = record && record_has_stamp(record, stamp);
            if (j % MOST_SHOWN == 0)
                campaign_title(i, &add(page, "", show, SCREEN_TITLE)->label);
            ARRAY_PUSH(ARRAY_LAST(page->items)->stamps,
                       is_found ? themes_stamp(game->art, stamp) : (Figure){0});
            found += is_found;
            total++;
        }
        free(stamps.items);
    }
    page->width = 270;
    buffer_printf(&page->title, "Stamp album: %d of %d", found, total);
    add(page, "Back", show, SCREEN_TITLE);
    buffer_free(&name);
}

static void intro_page(const Game *game, Page *page) {
    const Level *level = game->play.stage.file.level;
    page->back = SCREEN_PLAY;
    buffer_add(&page->title, level_file_title(&game->play.stage.file));
    buffer_add(&page->body, buffer_text(&level->intro));
    if (level->goal.length)
        buffer_printf(&page->body, "%s→ %s", level->intro.length ? "\n\n" : "", level->goal.bytes);
    Item *go = add(page, game->play.resumed ? "Carry on" : "Set off", show, SCREEN_PLAY);
    if (game->play.resumed)
        time_write(game->play.run.state->tick, &go->value);
    else
        buffer_printf(&go->value, "arrows walk, Space acts");
    if (game->play.resumed)
        add(page, "Start again", restart, 0);
}

static void letter_page(const Game *game, Page *page) {
    page->back = SCREEN_PLAY;
    page->width = 200;
    buffer_printf(&page->title, "%s", game->letter_title.length ? game->letter_title.bytes : "A lost letter");
    buffer_add(&page->body, buffer_text(&game->letter));
    add(page, "Go on", show, SCREEN_PLAY);
}

static void pause_page(const Game *game, Page *page) {
    page->back = SCREEN_PLAY;
    page->width = 170;
    buffer_add(&page->title, level_file_title(&game->play.stage.file));
    time_write(game->play.run.state->tick, &add(page, "Carry on", show, SCREEN_PLAY)->value);
    add_for_window(page, "Map", show, SCREEN_MAP);
    add_for_window(page, "Hint", hint, 0);
    add_for_window(page, "Options", show, SCREEN_OPTIONS);
    add_for_window(page, "Help", show, SCREEN_HELP);
    add(page, "Start the level again", restart, 0);
    if (play_may_skip(&game->play))
        add(page, "Skip this level", skip, 0);
    add_leave(game, page);
    if (!game->trial)
        add(page, "Save and quit", quit, 0);
}

static void options_page(const Game *game, Page *page) {
    buffer_printf(&page->title, "Options");
    for (Setting i = 0; i < SETTING_COUNT; i++) {
        Item *item = add(page, SETTING_INFO[i].label, turn_setting, (int)i);
        item->turns = true;
        settings_show(&game->home.settings, i, &item->value);
    }
    add(page, "Keys", show, SCREEN_KEYS);
    add(page, "Back", show, (int)page->back);
}

static void add_controls(const Game *game, Page *page, ItemAction *action, int argument) {
    for (int i = 0; i < CONTROL_COUNT; i++) {
        Item *item = add(page, CONTROL_INFO[i].label, action, argument == NONE ? i : argument);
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
    add(page, "The usual keys", reset_keys, 0);
    add(page, "Back", show, SCREEN_OPTIONS);
}

static void help_page(const Game *game, Page *page) {
    page->width = 290;
    buffer_printf(&page->title, "Help");
    buffer_printf(&page->body,
                  "The arrows and Space are all you need. Keep off the red on the floor, and stand still on "
                  "the blue. Hold Space at a door or a corner to peek. Escape pauses.");
    add_controls(game, page, show, (int)page->back);
}

static void write_finds(const State *state, Buffer *out) {
    static const char *const NAMES[] = {"Stamps", "Letters", "Secrets"};
    int found[COUNT_OF(NAMES)] = {0}, total[COUNT_OF(NAMES)] = {0};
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
    Buffer next = {0};
    *page = (Page){art_sprite(game->art->hud, "delivered"), .width = 270, .back = SCREEN_OUTRO};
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
    if (play_next(play, &game->home, &next))
        add(page, "Next level", start, LEVEL_NEXT);
    else if (campaign_index(buffer_text(&play->name)) != NONE)
        add(page, "And then…", show, SCREEN_ENDING);
    add(page, "Play it again", restart, 0);
    add_leave(game, page);
    buffer_free(&next);
}

static void ending_page(const Game *game, Page *page) {
    int medals = 0;
    ARRAY_EACH(const Record, record, game->home.progress.records)
        medals += campaign_index(buffer_text(&record->level)) == NONE ? 0 : record->par + record->unseen;
    *page = (Page){art_sprite(game->art->hud, "ending"), .width = 290, .back = SCREEN_ENDING};
    buffer_printf(&page->title, "The End");
    buffer_printf(&page->body,
                  "Forty years of post goes out with the sunrise. Yours is a bill. On the back, in "
                  "moth-sized writing: 'Do write again.'\nYou hold %d of %d medals.",
                  medals, 2 * campaign_length());
    add(page, "Title screen", show, SCREEN_TITLE);
}

Page page_build(const Game *game) {
    static void (*const BUILDERS[SCREEN_COUNT])(const Game *, Page *) = {
        [SCREEN_TITLE] = title_page,   [SCREEN_LEVELS] = levels_page, [SCREEN_INTRO] = intro_page,
        [SCREEN_LETTER] = letter_page, [SCREEN_PAUSE] = pause_page,   [SCREEN_OPTIONS] = options_page,
        [SCREEN_KEYS] = keys_page,     [SCREEN_HELP] = help_page,     [SCREEN_OUTRO] = outro_page,
        [SCREEN_ENDING] = ending_page, [SCREEN_ALBUM] = album_page};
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
