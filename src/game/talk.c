/* How the game in words lets time pass, and says what happened. */
#include "game/talk.h"

#include "sim/describe.h"

void talk_say(Talk *talk, const char *format, ...) {
    Buffer words = {};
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

void talk_refuse(Talk *talk, const char *reason) {
    talk_say(talk, "%s", reason);
    talk->stopped = true;
}

static void tell_event(Talk *talk, const Event *event, bool *heard_boots) {
    const State *state = talk_state(talk);
    const World *world = state->world;
    Buffer words = {};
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
    const bool greets = event->kind == EVENT_GREET && state_npc(state, event->subject)->text.length &&
                        hud_greet(&talk->game->hud, event->subject);
    if (greets || event->kind == EVENT_TALK) {
        describe_speaker(state, event->subject, &words);
        buffer_printf(&words, " says: ");
        buffer_add(&words, greets ? buffer_text(&state_npc(state, event->subject)->text)
                                  : words_of_friend(state, event->subject));
    }
    talk_say(talk, "%s", buffer_string(&words));
    buffer_free(&words);
}

/* A bit for each guard that is before the player's eyes. In a crowd, some share one. */
static uint64_t guards_in_view(const State *state) {
    uint64_t seen = 0;
    for (int npc = 0; npc < state->world->npcs.count; npc++)
        if (state_is_watching(state, npc) && is_in_view(state, state->actors[npc].body.position))
            seen |= (uint64_t)1 << npc % 64;
    return seen;
}

static bool is_alarming(const State *state, const Event *event) {
    return event->kind == EVENT_CHASE || event->kind == EVENT_RING || event->kind == EVENT_WAKE ||
           (event->kind == EVENT_SUSPICION &&
            !point_equal(state->actors[event->subject].interest, state->pebble.to));
}

void talk_perform(Talk *talk, uint32_t actions, int least_ticks) {
    Play *play = &talk->game->play;
    const State *state = talk_state(talk);
    const int captures = state->captures, sightings = state->sightings;
    const uint32_t held = actions & (ACTION_BIT(ACTION_RUN) | ACTION_BIT(ACTION_PEEK));
    const uint64_t known = guards_in_view(state);
    bool heard_boots = false;
    for (int tick = 0; !play_is_over(play) &&
                       (tick < least_ticks || state->player.glide != GLIDE_NONE || state->capture_ticks);
         tick++) {
        play_tick(play, &talk->game->home, (Input){tick ? held : actions, 0});
        ARRAY_EACH(const Event, event, play->run.ticker.events) {
            tell_event(talk, event, &heard_boots);
            talk->stopped |= is_alarming(state, event);
        }
    }
    talk->stopped |= state->won || captures != state->captures || sightings != state->sightings;
    if (!talk->stopped && guards_in_view(state) & ~known) {
        talk_say(talk, "A guard comes into view, and you stop.");
        talk->stopped = true;
    }
    talk->game->is_described = false;
}

void talk_face(Talk *talk, Side side) {
    const int quarters = state_quarters_to(talk_state(talk), side);
    if (quarters && !talk->stopped)
        talk_perform(talk, ACTION_BIT(ACTION_QUARTER_RIGHT + quarters - 1), 2);
}

void talk_step(Talk *talk, int action) {
    const Cell from = state_cell(talk_state(talk));
    if (talk->stopped)
        return;
    talk_perform(talk, ACTION_BIT(action) | (action == ACTION_RUN ? ACTION_BIT(ACTION_STEP_FORWARD) : 0), 2);
    talk->is_barred = !talk->stopped && cell_equal(from, state_cell(talk_state(talk)));
    if (talk->is_barred)
        talk_say(talk, "You cannot go that way.");
}
