/* The commands of the game in words. */
#include "game/talk.h"
#include "sim/describe.h"

void talk_say(Talk *talk, const char *format, ...) {
    Buffer words = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&words, format, arguments);
    va_end(arguments);
    for (Text rest = buffer_text(&words), line; text_take_line(&rest, &line);) {
        buffer_add_printable(talk->out, line);
        if (line.length)
            buffer_byte(talk->out, '\n');
    }
    buffer_free(&words);
}

static const State *state_of(const Talk *talk) {
    return talk->game->play.run.state;
}

static void say_and_free(Talk *talk, Buffer *words) {
    talk_say(talk, "%s", buffer_string(words));
    buffer_free(words);
}

static void refuse(Talk *talk, const char *reason) {
    talk_say(talk, "%s", reason);
    talk->stopped = true;
}

static void tell_event(Talk *talk, const Event *event, bool *heard_boots) {
    const State *state = state_of(talk);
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
    say_and_free(talk, &words);
}

/* Plays an action to its end, and any capture that follows. */
static void perform(Talk *talk, uint32_t actions, int least_ticks) {
    Play *play = &talk->game->play;
    const State *state = state_of(talk);
    const int captures = state->captures;
    bool heard_boots = false;
    for (int tick = 0;
         !state->won && (tick < least_ticks || state->player.glide != GLIDE_NONE || state->capture_ticks);
         tick++) {
        play_tick(play, &talk->game->home, (Input){tick ? 0 : actions, 0});
        ARRAY_EACH(const Event, event, play->run.ticker.events)
            tell_event(talk, event, &heard_boots);
    }
    talk->stopped |= state->won || captures != state->captures;
}

static void act(Talk *talk, int action) {
    if (!talk->stopped)
        perform(talk, ACTION_BIT(action), 2);
}

static void step(Talk *talk, int action) {
    const Cell from = state_cell(state_of(talk));
    act(talk, action);
    if (!talk->stopped && cell_equal(from, state_cell(state_of(talk))))
        talk_say(talk, "You cannot go that way.");
}

static void face(Talk *talk, Side side) {
    const int quarters = state_quarters_to(state_of(talk), side);
    if (quarters)
        act(talk, ACTION_QUARTER_RIGHT + quarters - 1);
}

static void head(Talk *talk, int side) {
    face(talk, (Side)side);
    step(talk, ACTION_STEP_FORWARD);
}

static bool is_alarmed(const State *state) {
    for (int i = 0; i < state->world->npcs.count; i++)
        if (state->actors[i].aware)
            return true;
    return false;
}

static void go_on(Talk *talk, int argument) {
    const State *state = state_of(talk);
    const Side facing = angle_side(state->player.body.heading);
    const int sides = 1 << side_turn(facing, 1) | 1 << side_turn(facing, -1);
    (void)argument;
    for (bool goes = true; goes;) {
        const Cell next = cell_step(state_cell(state), facing);
        const int before = tile_sides(world_tile(state->world, state_cell(state)), EDGE_WALKED) & sides;
        const Tile *tile = world_tile(state->world, next);
        step(talk, ACTION_STEP_FORWARD);
        goes = cell_equal(next, state_cell(state)) && !talk->stopped && !is_alarmed(state) &&
               !(tile_sides(tile, EDGE_WALKED) & sides & ~before) && !tile_sides(tile, EDGE_SLIDES) &&
               !(tile->marks & MARK_THING) &&
               world_allows(state->world, MOVER_PLAYER, &state->holding, next, facing);
    }
}

static void use(Talk *talk, int argument) {
    const Offer offer = state_offer(state_of(talk), false);
    (void)argument;
    if (offer.kind == OFFER_THROW)
        talk_say(talk, "There is nothing to use here.");
    else if (!talk->stopped)
        perform(talk, ACTION_BIT(offer_action(offer)), offer.kind == OFFER_OPEN ? DOOR_WIDE_OPEN : 2);
}

/* As in "leap north". A single letter is the next command. */
static Side face_named_side(Talk *talk) {
    Text rest = talk->rest, word;
    if (text_take_word(&rest, " \t", &word) && word.length > 1 && side_named(word) != NO_SIDE) {
        talk->rest = rest;
        face(talk, side_named(word));
    }
    return angle_side(state_of(talk)->player.body.heading);
}

static void leap(Talk *talk, int argument) {
    const State *state = state_of(talk);
    const Side side = face_named_side(talk);
    (void)argument;
    if (world_allows_leap(state->world, state_cell(state), side))
        act(talk, ACTION_LEAP);
    else if (!talk->stopped)
        refuse(talk, "There is nothing to leap that way.");
}

static void open_door(Talk *talk, int argument) {
    const State *state = state_of(talk);
    const int door = world_door_at(state->world, state_cell(state), face_named_side(talk));
    if (state_offer(state, false).kind == OFFER_OPEN)
        use(talk, argument);
    else if (!talk->stopped && (door == NONE || !state->door_hold[door]))
        talk_say(talk, "There is nothing to open here. An ordinary door opens as you walk into it.");
}

/* Takes "KIND NAME" if the phrase goes on so, and finds that thing in the player's cell. A lever also answers
 * to its number. */
static const WorldThing *take_thing_named(Talk *talk, const WorldThing *otherwise) {
    const State *state = state_of(talk);
    Text rest = talk->rest, kind, name;
    int number = 0;
    if (!text_take_word(&rest, " \t", &kind) || verb_named(kind))
        return otherwise;
    const bool is_named = text_take_word(&rest, " \t", &name);
    talk->rest = rest;
    WORLD_EACH_THING(thing, state->world, state_cell(state))
        if (text_is(kind, thing_kind_name(thing->kind)) &&
            (!is_named || text_is(name, thing->source->name.text) ||
             (lever_mask(thing) && text_to_int(name, &number) && number == thing->bit + 1)))
            return thing;
    return NULL;
}

static void pull(Talk *talk, int argument) {
    const State *state = state_of(talk);
    const WorldThing *lever =
        world_thing(state->world, world_find_thing(state->world, state_cell(state), IS_PULLED));
    if (!lever || take_thing_named(talk, lever) != lever) {
        refuse(talk, "That lever is not here.");
        return;
    }
    /* A secret door that the player faces is offered first. */
    if (state_offer(state, false).kind == OFFER_OPEN)
        use(talk, argument);
    use(talk, argument);
}

static void take(Talk *talk, int argument) {
    const WorldThing *thing = take_thing_named(talk, NULL);
    (void)argument;
    if (!thing || !thing_is(thing, IS_CARRIED))
        refuse(talk, "That is not here. Keys and seals are taken by walking onto them.");
}

static void throw_pebble(Talk *talk, int argument) {
    (void)argument;
    if (state_of(talk)->player.pebble_wait)
        talk_say(talk, "You are still looking for another pebble.");
    perform(talk, ACTION_BIT(ACTION_THROW), PEBBLE_TICKS + 1);
}

static void pass_time(Talk *talk, int ticks) {
    perform(talk, 0, ticks);
}

static void hint(Talk *talk, int argument) {
    Buffer words = {0};
    (void)argument;
    hint_ask(&talk->game->hud.hint, state_of(talk));
    while (!hint_advance(&talk->game->hud.hint, state_of(talk), &words))
        continue;
    say_and_free(talk, &words);
}

void talk_status(Talk *talk, int argument) {
    const State *state = state_of(talk);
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
    say_and_free(talk, &words);
}

static void show(Talk *talk, int screen) {
    game_show(talk->game, (Screen)screen);
    talk->stopped = true;
}

void talk_quit(Talk *talk, int argument) {
    (void)argument;
    talk->game->quit = talk->stopped = true;
}

static void help(Talk *talk, int argument);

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
    {"talk", "read", NULL, use, 0},
    {"leap", NULL, "over a chasm, ahead or as in 'leap north'", leap, 0},
    {"open", NULL, "a secret door, ahead or as in 'open north'", open_door, 0},
    {"pull", NULL, "the lever here", pull, 0},
    {"take", NULL, NULL, take, 0},
    {"throw", "t", "a pebble", throw_pebble, 0},
    {"wait", "z", "a second", pass_time, TICKS_A_SECOND},
    {"look", "x", "describe the view again", pass_time, 0},
    {"status", "i", "the goal, and what you hold", talk_status, 0},
    {"hint", "h", "where to go next", hint, 0},
    {"menu", "m", "restart, or choose a level", show, SCREEN_PAUSE},
    {"help", "?", "this list", help, 0},
    {"quit", "q", "save and leave", talk_quit, 0},
};

static void help(Talk *talk, int argument) {
    (void)argument;
    for (const Verb *verb = VERBS; verb < VERBS + COUNT_OF(VERBS); verb++)
        if (verb->help)
            talk_say(talk, "%s%s%s: %s.", verb->word, verb->letter ? " or " : "",
                     verb->letter ? verb->letter : "", verb->help);
}

const Verb *verb_named(Text word) {
    for (const Verb *verb = VERBS; verb < VERBS + COUNT_OF(VERBS); verb++)
        if (text_is(word, verb->word) || (verb->letter && text_is(word, verb->letter)))
            return verb;
    return NULL;
}
