/* The game in a terminal, turn by turn, in plain lines for a screen reader. Time passes only while a command
 * is carried out. */
#include <stdio.h>

#include "game/page.h"
#include "sim/describe.h"
#include "solve/pilot.h"

enum { REPEAT_LIMIT = 99 };

typedef struct {
    const char *word, *letter, *help;
    void (*run)(Game *game, int argument);
    int argument;
} Verb;

static void say(Text text) {
    Buffer safe = {0};
    for (Text line; text_take_line(&text, &line);) {
        buffer_clear(&safe);
        buffer_add_printable(&safe, line);
        if (safe.length)
            puts(safe.bytes);
    }
    buffer_free(&safe);
}

static void say_and_free(Buffer *words) {
    say(buffer_text(words));
    buffer_free(words);
}

static void tell_event(const State *state, const Event *event, bool *heard_boots) {
    const World *world = state->world;
    Buffer words = {0};
    if (event->kind != EVENT_GUARD_STEP || !*heard_boots)
        describe_event(state, event,
                       event->kind != EVENT_DOOR ||
                           !point_is_near(event->position, state->player.body.position, FIXED_ONE),
                       &words);
    *heard_boots |= event->kind == EVENT_GUARD_STEP && words.length;
    if (event->kind == EVENT_ROOM)
        buffer_printf(&words, "You enter: %s.", room_title(&world->rooms.items[event->subject]));
    if (event->kind == EVENT_READ)
        buffer_printf(&words, "The letter says: %s",
                      buffer_string(&world->things.items[event->subject].source->text));
    if ((event->kind == EVENT_TALK || event->kind == EVENT_GREET) &&
        world->npcs.items[event->subject].source->text.length)
        buffer_printf(&words, "A friend says: %s", world->npcs.items[event->subject].source->text.bytes);
    say_and_free(&words);
}

/* Plays an action to its end, and any capture that follows. */
static void perform(Game *game, uint32_t actions, int least_ticks) {
    const State *state = game->play.run.state;
    bool heard_boots = false;
    for (int tick = 0;
         !state->won && (tick < least_ticks || state->player.glide != GLIDE_NONE || state->capture_ticks);
         tick++) {
        play_tick(&game->play, &game->home, (Input){tick ? 0 : actions, 0});
        for (int i = 0; i < state->event_count; i++)
            tell_event(state, &state->events[i], &heard_boots);
    }
}

static void act(Game *game, int action) {
    perform(game, ACTION_BIT(action), 2);
}

static void step(Game *game, int action) {
    const State *state = game->play.run.state;
    const Cell from = state_cell(state);
    const int captures = state->captures;
    act(game, action);
    if (cell_equal(from, state_cell(state)) && captures == state->captures)
        puts("You cannot go that way.");
}

static void head(Game *game, int side) {
    const int quarters = state_quarters_to(game->play.run.state, (Side)side);
    if (quarters)
        act(game, ACTION_QUARTER_RIGHT + quarters - 1);
    step(game, ACTION_STEP_FORWARD);
}

static bool is_alarmed(const State *state) {
    for (int i = 0; i < state->world->npcs.count; i++)
        if (state->actors[i].aware)
            return true;
    return false;
}

static void go_on(Game *game, int argument) {
    const State *state = game->play.run.state;
    const Side facing = angle_side(state->player.body.heading);
    const int sides = 1 << side_turn(facing, 1) | 1 << side_turn(facing, -1);
    (void)argument;
    for (bool goes = true; goes;) {
        const Cell next = cell_step(state_cell(state), facing);
        const int before = world_tile(state->world, state_cell(state))->open & sides;
        const Tile *tile = world_tile(state->world, next);
        step(game, ACTION_STEP_FORWARD);
        goes = cell_equal(next, state_cell(state)) && !state->won && !is_alarmed(state) &&
               !(tile->open & sides & ~before) && !tile->doors && !(tile->marks & MARK_THING) &&
               world_allows(state->world, MOVER_PLAYER, &state->holding, next, facing);
    }
}

static void use(Game *game, int argument) {
    (void)argument;
    const Offer offer = state_offer(game->play.run.state);
    if (offer.kind == OFFER_THROW)
        puts("There is nothing to use here.");
    else
        perform(game, ACTION_BIT(offer_action(offer)), offer.kind == OFFER_OPEN ? DOOR_WIDE_OPEN : 2);
}

static void throw_pebble(Game *game, int argument) {
    (void)argument;
    if (game->play.run.state->player.pebble_wait)
        puts("You are still looking for another pebble.");
    perform(game, ACTION_BIT(ACTION_THROW), PEBBLE_TICKS + 1);
}

static void pass_time(Game *game, int ticks) {
    perform(game, 0, ticks);
}

static void hint(Game *game, int argument) {
    Buffer words = {0};
    (void)argument;
    play_hint(&game->play, &game->hud.hint, &words);
    say_and_free(&words);
}

static void status(Game *game, int argument) {
    const State *state = game->play.run.state;

    Buffer words = {0};
    (void)argument;
    buffer_printf(&words, "Goal: %s. You are in: %s. Time: ", level_goal(state->world->level),
                  room_title(world_room_at(state->world, state_cell(state))));
    time_write(state->tick, &words);
    buffer_byte(&words, '.');
    for (int i = 0; i < state->world->things.count; i++)
        if (state_has_taken(state, &state->world->things.items[i])) {
            buffer_printf(&words, " You hold ");
            describe_thing(state, i, &words);
            buffer_byte(&words, '.');
        }
    say_and_free(&words);
}

static void show(Game *game, int screen) {
    game_show(game, (Screen)screen);
}

static void quit(Game *game, int argument) {
    (void)argument;
    game->quit = true;
}

static void help(Game *game, int argument);

static const Verb VERBS[] = {
    {"forward", "f", "one step; 'f 3' takes three", step, ACTION_STEP_FORWARD},
    {"go", "g", "on to the next opening", go_on, 0},
    {"back", "b", "one step back", step, ACTION_STEP_BACK},
    {"left", "l", "turn left", act, ACTION_QUARTER_LEFT},
    {"right", "r", "turn right", act, ACTION_QUARTER_RIGHT},
    {"around", "a", "turn about", act, ACTION_ABOUT},
    {"north", "n", "face that way and step", head, NORTH},
    {"east", "e", "likewise", head, EAST},
    {"south", "s", "likewise", head, SOUTH},
    {"west", "w", "likewise", head, WEST},
    {"use", "u", "talk, read, pull, open or leap, as offered", use, 0},
    {"throw", "t", "a pebble", throw_pebble, 0},
    {"wait", "z", "a second", pass_time, TICKS_A_SECOND},
    {"look", "x", "describe the view again", pass_time, 0},
    {"status", "i", "the goal, and what you hold", status, 0},
    {"hint", "h", "where to go next", hint, 0},
    {"menu", "m", "restart, or choose a level", show, SCREEN_PAUSE},
    {"help", "?", "this list", help, 0},
    {"quit", "q", "save and leave", quit, 0},
};

static void help(Game *game, int argument) {
    (void)game;
    (void)argument;
    for (int i = 0; i < COUNT_OF(VERBS); i++)
        printf("%s or %s: %s.\n", VERBS[i].word, VERBS[i].letter, VERBS[i].help);
}

static void look(const Game *game) {
    const State *state = game->play.run.state;
    Description view = describe_view(state);
    Buffer words = {0};
    buffer_printf(&words, "Facing %s. %s", SIDE_NAMES[angle_side(state->player.body.heading)],
                  view.text.bytes);
    if (state_offer(state).kind != OFFER_THROW) {
        buffer_printf(&words, " Use: ");
        describe_offer(state, state_offer(state), &words);
        buffer_byte(&words, '.');
    }
    say_and_free(&words);
    description_free(&view);
}

static const Verb *verb_named(Text word) {
    static const char *const USES[] = {"talk", "read", "pull", "open", "leap"};
    if (text_choice(word, USES, COUNT_OF(USES)) != NONE)
        word = text_of("use");
    for (int i = 0; i < COUNT_OF(VERBS); i++)
        if (text_is(word, VERBS[i].word) || text_is(word, VERBS[i].letter))
            return &VERBS[i];
    return NULL;
}

static void obey(Game *game, Text line) {
    const State *state = game->play.run.state;
    const int captures = state->captures;
    for (Text word; !game->quit && game->screen == SCREEN_PLAY && !state->won &&
                    captures == state->captures && text_take_word(&line, " \t,.;", &word);) {
        const Verb *verb = verb_named(word);
        int times = 1;
        text_take_int(&line, &times);
        if (!verb) {
            puts("That is not a command. Type help for the list.");
            break;
        }
        for (int i = 0; i < int_min(times, REPEAT_LIMIT) && !state->won && captures == state->captures; i++)
            verb->run(game, verb->argument);
    }
    if (state->won)
        game_show(game, SCREEN_OUTRO);
}

static bool suits_text(const Item *item) {
    return !item->needs_window && !item->locked;
}

static void read_page(const Page *page) {
    say(buffer_text(&page->title));
    say(buffer_text(&page->body));
    int number = 0;
    ARRAY_EACH(const Item, item, page->items) {
        if (!suits_text(item))
            continue;
        printf("%d: %s", ++number, item->label.bytes);
        if (item->record)
            printf(", best %s%s%s", item->value.bytes, item->record->par ? ", under par" : "",
                   item->record->unseen ? ", never seen" : "");
        putchar('\n');
    }
}

static void choose(Game *game, const Page *page, Text line) {
    const Verb *verb = verb_named(text_trim(line));
    int number = 1;
    if (verb && verb->run == quit) {
        game->quit = true;
        return;
    }
    if (!text_trim(line).length || text_to_int(line, &number))
        ARRAY_EACH(const Item, item, page->items)
            if (suits_text(item) && --number == 0) {
                item->action(game, item->argument, 0);
                return;
            }
    puts("Type the number of a choice, or quit.");
}

static void introduce(Game *game) {
    say(level_file_title(&game->play.stage.file));
    say(buffer_text(&game->play.stage.file.level->intro));
    if (game->play.resumed)
        puts("You carry on from your save. The menu can start the level again.");
    status(game, 0);
    puts("Type help for the commands.");
    game_show(game, SCREEN_PLAY);
}

void game_run_in_text(Game *game) {
    char *line = NULL;
    size_t capacity = 0;
    for (const World *introduced = NULL; !game->quit;) {
        say(buffer_text(&game->home.news));
        buffer_clear(&game->home.news);
        if (game->screen == SCREEN_INTRO ||
            (game->screen == SCREEN_PLAY && introduced != game->play.stage.file.world)) {
            introduce(game);
            introduced = game->play.stage.file.world;
        }
        Page page = game->screen == SCREEN_PLAY ? (Page){0} : page_build(game);
        if (game->screen == SCREEN_PLAY)
            look(game);
        else
            read_page(&page);
        fflush(stdout);
        if (getline(&line, &capacity, stdin) < 0)
            game->quit = true;
        else if (game->screen == SCREEN_PLAY)
            obey(game, text_trim(text_of(line)));
        else
            choose(game, &page, text_of(line));
        page_free(&page);
    }
    free(line);
}
