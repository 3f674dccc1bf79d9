/* The commands of the game in words. */
#include "game/talk.h"
#include "sim/describe.h"

static void say_and_free(Talk *talk, Buffer *words) {
    talk_say(talk, "%s", buffer_string(words));
    buffer_free(words);
}

static void act(Talk *talk, int action) {
    if (!talk->stopped)
        talk_perform(talk, ACTION_BIT(action), 2);
}

static void head(Talk *talk, int side) {
    talk_face(talk, (Side)side);
    talk_step(talk, ACTION_STEP_FORWARD);
}

static void unwind(Talk *talk, int) {
    if (state_guard_to_unwind(talk_state(talk)) == NONE)
        talk_refuse(talk, "No key is in reach. Come close behind a guard that has not noticed you.");
    else
        act(talk, ACTION_UNWIND);
}

static void snuff(Talk *talk, int) {
    if (state_lamp_to_snuff(talk_state(talk)) == NONE)
        talk_refuse(talk, "No lamp burns here.");
    else
        act(talk, ACTION_SNUFF);
}

/* It is described as the player would see it who stood there. */
static void describe_peek(Talk *talk) {
    const State *state = talk_state(talk);
    const int turn = state->player.peek_turn;
    const Body eye = state_eye(state);
    State *there = state_copy(state);
    there->player = (Player){.body = body_at(eye.position, eye.heading)};
    Description view = describe_view(there);
    talk_say(talk, "%s, facing %s: %s",
             !turn      ? "Through the slot"
             : turn < 0 ? "Round the left corner"
                        : "Round the right corner",
             SIDE_NAMES[angle_side(eye.heading)], view.text.bytes);
    description_free(&view);
    state_free(there);
}

static void peek(Talk *talk, int) {
    const State *state = talk_state(talk);
    if (!state_can_peek(state)) {
        talk_refuse(talk, "There is no shut door or corner ahead to peek past.");
        return;
    }
    talk_perform(talk, ACTION_BIT(ACTION_PEEK), PEEK_TICKS);
    const int turn = state->player.peek_turn;
    if (state->player.peek)
        describe_peek(talk);
    if (turn && state->player.peek) {
        const Input other = {
            ACTION_BIT(ACTION_PEEK) | ACTION_BIT(turn < 0 ? ACTION_TURN_RIGHT : ACTION_TURN_LEFT), 0};
        play_tick(&talk->game->play, &talk->game->home, other);
    }
    if (state->player.peek && state->player.peek_turn != turn) {
        talk_perform(talk, ACTION_BIT(ACTION_PEEK), PEEK_TICKS / 2);
        describe_peek(talk);
    }
    talk_perform(talk, 0, PEEK_TICKS / 2);
    talk->game->is_described = !talk->stopped;
}

static void use(Talk *talk, int argument) {
    const Offer offer = state_offer(talk_state(talk), false);
    if (offer.kind == OFFER_THROW)
        talk_say(talk, "There is nothing to use here.");
    else if (offer.kind == OFFER_PEEK)
        peek(talk, argument);
    else if (!talk->stopped)
        talk_perform(talk, ACTION_BIT(OFFERS[offer.kind].action),
                     offer.kind == OFFER_OPEN || offer.kind == OFFER_SECRET ? DOOR_WIDE_OPEN : 2);
}

/* As in "leap north". A single letter is the next command. */
static Side face_named_side(Talk *talk) {
    Text rest = talk->rest, word;
    if (text_take_word(&rest, " \t", &word) && word.length > 1 && side_named(word) != NO_SIDE) {
        talk->rest = rest;
        talk_face(talk, side_named(word));
    }
    return angle_side(talk_state(talk)->player.body.heading);
}

static void leap(Talk *talk, int) {
    const State *state = talk_state(talk);
    const Side side = face_named_side(talk);
    if (world_allows_leap(state->world, state_cell(state), side))
        act(talk, ACTION_LEAP);
    else if (!talk->stopped)
        talk_refuse(talk, "There is nothing to leap that way.");
}

static void open_door(Talk *talk, int argument) {
    const State *state = talk_state(talk);
    const int door = world_door_at(state->world, state_cell(state), face_named_side(talk));
    if (state_door_to_open(state) != NONE && !talk->stopped)
        talk_perform(talk, ACTION_BIT(ACTION_OPEN), DOOR_WIDE_OPEN);
    else if (state_offer(state, false).kind == OFFER_SECRET)
        use(talk, argument);
    else if (!talk->stopped && (door == NONE || !state->door_hold[door]))
        talk_say(talk, "There is nothing here that you can open.");
}

/* Takes "KIND NAME" if the phrase goes on so, and finds that thing in the player's cell. A lever also answers
 * to its number. */
static const WorldThing *take_thing_named(Talk *talk, const WorldThing *otherwise) {
    const State *state = talk_state(talk);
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
    return nullptr;
}

static void pull(Talk *talk, int argument) {
    const State *state = talk_state(talk);
    const WorldThing *lever =
        world_thing(state->world, world_find_thing(state->world, state_cell(state), IS_PULLED));
    if (!lever || take_thing_named(talk, lever) != lever) {
        talk_refuse(talk, "That lever is not here.");
        return;
    }
    /* A secret door that the player faces is offered first. */
    if (state_offer(state, false).kind == OFFER_SECRET)
        use(talk, argument);
    act(talk, ACTION_USE);
}

static void take(Talk *talk, int) {
    const WorldThing *thing = take_thing_named(talk, nullptr);
    if (!thing || !thing_is(thing, IS_CARRIED))
        talk_refuse(talk, "That is not here. Keys and seals are taken by walking onto them.");
}

static void throw_pebble(Talk *talk, int) {
    if (talk_state(talk)->player.pebble_wait)
        talk_say(talk, "You are still looking for another pebble.");
    talk_perform(talk, ACTION_BIT(ACTION_THROW), PEBBLE_TICKS + 1);
}

static void look_again(Talk *talk, int) {
    talk->game->is_described = false;
}

static void hint(Talk *talk, int) {
    Buffer words = {};
    talk->game->play.run.state->hinted = true;
    hint_ask(&talk->game->hud.hint, talk_state(talk));
    while (!hint_advance(&talk->game->hud.hint, talk_state(talk), &words))
        continue;
    say_and_free(talk, &words);
}

void talk_status(Talk *talk, int) {
    const State *state = talk_state(talk);
    Buffer words = {};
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

void talk_quit(Talk *talk, int) {
    talk->game->quit = talk->stopped = true;
}

static void help(Talk *talk, int argument);

static const Verb VERBS[] = {
    {"forward", "f", "one step; 'f 3' takes three", talk_step, ACTION_STEP_FORWARD},
    {"run", nullptr, "a quick step, which is heard", talk_step, ACTION_RUN},
    {"go", "g", "on to the next opening; or 'go to' a room or a thing that you have seen", talk_go, 0},
    {"back", "b", "one step back", talk_step, ACTION_STEP_BACK},
    {"left", "l", "turn left", act, ACTION_QUARTER_LEFT},
    {"right", "r", "turn right", act, ACTION_QUARTER_RIGHT},
    {"around", "a", "turn about", act, ACTION_ABOUT},
    {"north", "n", "face that way and step", head, NORTH},
    {"east", "e", "likewise", head, EAST},
    {"south", "s", "likewise", head, SOUTH},
    {"west", "w", "likewise", head, WEST},
    {"use", "u", "whatever is offered", use, 0},
    {"talk", "read", nullptr, use, 0},
    {"leap", nullptr, "over a chasm, ahead or as in 'leap north'", leap, 0},
    {"open", nullptr, "a door, ahead or as in 'open north'", open_door, 0},
    {"pull", nullptr, "the lever here", pull, 0},
    {"take", nullptr, nullptr, take, 0},
    {"unwind", nullptr, "a guard, from close behind", unwind, 0},
    {"snuff", nullptr, "the lamp here", snuff, 0},
    {"peek", "p", "through a shut door, or round the corner ahead", peek, 0},
    {"throw", "t", "a pebble", throw_pebble, 0},
    {"wait", "z", "a second; or 'wait until it passes'", talk_wait, 0},
    {"look", "x", "describe the view again", look_again, 0},
    {"status", "i", "the goal, and what you hold", talk_status, 0},
    {"hint", "h", "where to go next", hint, 0},
    {"menu", "m", "restart, or choose a level", show, SCREEN_PAUSE},
    {"help", "?", "this list", help, 0},
    {"quit", "q", "save and leave", talk_quit, 0},
};

static void help(Talk *talk, int) {
    for (const Verb *verb = VERBS; verb < VERBS + COUNT_OF(VERBS); verb++)
        if (verb->help)
            talk_say(talk, "%s%s%s: %s.", verb->word, verb->letter ? " or " : "",
                     verb->letter ? verb->letter : "", verb->help);
}

const Verb *verb_named(Text word) {
    for (const Verb *verb = VERBS; verb < VERBS + COUNT_OF(VERBS); verb++)
        if (text_is(word, verb->word) || (verb->letter && text_is(word, verb->letter)))
            return verb;
    return nullptr;
}
