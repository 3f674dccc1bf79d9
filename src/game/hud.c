#include "game/hud.h"

#include <math.h>

#include "game/controls.h"
#include "platform/platform.h"
#include "sim/describe.h"

constexpr double FLIGHT_SECONDS = 0.5;
constexpr double STAMP_SECONDS = 3.0;
constexpr double BOOTS_SECONDS = 1.5; /* longer than the pause between two steps */
enum { MARGIN = 4, SLOT = 17, GOAL_WIDTH = 104, GOAL_BYTES = 120, GREETING_BYTES = 200 };

void notice_show(Notice *notice, Text text) {
    buffer_set(&notice->text, text);
    notice->seconds = 2 + text.length / 18.0;
}

void hud_free(Hud *hud) {
    buffer_free(&hud->room.text);
    buffer_free(&hud->message.text);
    buffer_free(&hud->sound.text);
    buffer_free(&hud->speech.text);
    buffer_free(&hud->news.text);
    hint_free(&hud->hint);
    free(hud->greeted.items);
    *hud = (Hud){};
}

static void await_hint(Hud *hud, const State *state) {
    Buffer words = {};
    if (hint_advance(&hud->hint, state, &words))
        notice_show(&hud->message, buffer_text(&words));
    else if (hud->hint.prover)
        notice_show(&hud->message, text_of("Thinking…"));
    buffer_free(&words);
}

void hud_ask_hint(Hud *hud, State *state) {
    state->hinted = true;
    hint_ask(&hud->hint, state);
    await_hint(hud, state);
}

/* A friend's words wait while a guard has its eye on the player. A mere search does not hold them up. */
static bool is_too_busy_to_listen(const State *state) {
    const Actor *worst = most_alarmed(state);
    return state->capture_ticks || (worst && worst->aware && worst->mode != MODE_SEARCH);
}

/* A caption says "ahead" and "left", so it is worded afresh as the player moves and turns. */
static void reword_sound(Hud *hud, const State *state) {
    buffer_clear(&hud->sound.text);
    describe_event(state, &hud->heard, true, &hud->sound.text);
    if (!hud->sound.text.length)
        hud->sound.seconds = 0;
}

void hud_advance(Hud *hud, const State *state, double seconds) {
    hud->room.seconds -= seconds;
    hud->message.seconds -= seconds;
    hud->sound.seconds -= seconds;
    if (hud->sound.seconds > 0)
        reword_sound(hud, state);
    if (hud->speech.seconds > 0 && !is_too_busy_to_listen(state))
        hud->speech.seconds -= seconds;
    hud->news.seconds -= seconds;
    hud->stamp_seconds -= seconds;
    hud->flight -= seconds;
    hud->hint.seconds -= seconds;
    await_hint(hud, state);
}

bool hud_greet(Hud *hud, int npc) {
    ARRAY_EACH(const int, earlier, hud->greeted)
        if (*earlier == npc)
            return false;
    ARRAY_PUSH(hud->greeted, npc);
    return true;
}

static void greet(Hud *hud, const World *world, int npc) {
    const Text words = buffer_text(&world->npcs.items[npc].source->text);
    if (!hud_greet(hud, npc) || !words.length || words.length >= GREETING_BYTES)
        return;
    notice_show(&hud->speech, words);
    hud->speaker = npc;
}

/* Boots are heard all the time. They give way to other sounds until those are read, and to nearer boots. */
static bool is_drowned_out(const Hud *hud, const State *state, const Event *event) {
    if (event->kind != EVENT_GUARD_STEP || hud->sound.seconds <= 0)
        return false;
    if (hud->heard.kind != EVENT_GUARD_STEP)
        return hud->sound.seconds > BOOTS_SECONDS;
    const Point gap = point_subtract(event->position, state->player.body.position);
    const Point shown_gap = point_subtract(hud->heard.position, state->player.body.position);
    return event->subject != hud->heard.subject && point_dot(gap, gap) > point_dot(shown_gap, shown_gap);
}

static void caption_sound(Hud *hud, const State *state, const Event *event) {
    Buffer words = {};
    describe_event(state, event, true, &words);
    if (words.length && !is_drowned_out(hud, state, event)) {
        notice_show(&hud->sound, buffer_text(&words));
        hud->heard = *event;
        if (event->kind == EVENT_GUARD_STEP)
            hud->sound.seconds = BOOTS_SECONDS;
    }
    buffer_free(&words);
}

void hud_event(Hud *hud, const State *state, const Settings *settings, const Event *event) {
    const World *world = state->world;
    Buffer words = {};
    describe_event(state, event, false, &words);
    /* A bell often stands beside a key, so it has the line for sounds. */
    if (event->kind == EVENT_CHECKPOINT || (!words.length && settings->values[SETTING_SOUND_CAPTIONS]))
        caption_sound(hud, state, event);
    else if (words.length && event->kind != EVENT_CAPTURE && event->kind != EVENT_WON)
        notice_show(&hud->message, buffer_text(&words));
    if (event->kind == EVENT_CAPTURE)
        hud->sound.seconds = 0;
    if (event->kind == EVENT_ROOM && !world->rooms.items[event->subject].added)
        notice_show(&hud->room, text_of(room_title(&world->rooms.items[event->subject])));
    if (event->kind == EVENT_GREET)
        greet(hud, world, event->subject);
    if (event->kind == EVENT_TALK)
        hud->speech.seconds = 0;
    if (event->kind == EVENT_STAMP) {
        hud->stamp = event->subject;
        hud->stamp_seconds = STAMP_SECONDS;
    }
    if (event->kind == EVENT_PICKUP) {
        hud->flying = event->subject;
        hud->flight = FLIGHT_SECONDS;
    }
    if (event->kind == EVENT_PICKUP || event->kind == EVENT_LEVER || event->kind == EVENT_CAPTURE)
        hint_free(&hud->hint);
    buffer_free(&words);
}

/* Returns how far its lowest row reaches from the left. */
static int draw_holding(const Hud *hud, const Canvas *canvas, const Art *art, const State *state) {
    enum { SLOTS_A_ROW = 6, SLOT_LIMIT = 24 };
    int slot = 0;
    ARRAY_EACH(const WorldThing, thing, state->world->things) {
        const bool held = state_has_taken(state, thing);
        if ((!held && !thing_is(thing, IS_FOR_GATE)) || slot == SLOT_LIMIT)
            continue;
        Cell at = {MARGIN + slot % SLOTS_A_ROW * SLOT,
                   canvas->clip.height - MARGIN - SLOT * (1 + slot / SLOTS_A_ROW)};
        const double left = thing - state->world->things.items == hud->flying && hud->flight > 0
                                ? pow(hud->flight / FLIGHT_SECONDS, 2)
                                : 0;
        canvas_picture(canvas, art->hud, art_sprite(art->hud, "socket"), at);
        at = (Cell){at.x + (int)((canvas->clip.width / 2.0 - at.x) * left),
                    at.y + (int)((canvas->clip.height / 2.0 - at.y) * left)};
        if (held)
            canvas_picture(canvas, art->hud,
                           art_sprite(art->hud, "held-%s",
                                      thing_is(thing, IS_SHAPED) ? SHAPE_NAMES[thing->shape]
                                                                 : thing_kind_name(thing->kind)),
                           at);
        slot++;
    }
    return MARGIN + int_min(slot, SLOTS_A_ROW) * SLOT;
}

/* While the player peeks round one corner, whether there is a second on the other hand. */
static bool has_other_corner(const State *state) {
    const Side facing = angle_side(state->player.body.heading);
    const Side other = side_turn(facing, -state->player.peek_turn);
    const Cell cell = state_cell(state);
    return state->player.peek == PEEK_TICKS && state->player.peek_turn &&
           !world_sees_across(state->world, state_openings(state), cell, other) &&
           world_sees_across(state->world, state_openings(state), cell_step(cell, facing), other);
}

/* Names the one key that matters now, and returns its colour. */
static Colour write_prompt(const State *state, const Settings *settings, const Aim *aim, Buffer *words) {
    const char *key = key_name(settings->keys[CONTROL_ACT][0]);
    const Offer offer = controls_offer(state, aim->count, false);
    const Actor *worst = most_alarmed(state);
    if (has_other_corner(state)) {
        const Control turn = state->player.peek_turn < 0 ? CONTROL_TURN_RIGHT : CONTROL_TURN_LEFT;
        buffer_printf(words, "%s: Look the other way", key_name(settings->keys[turn][0]));
        return GOLD;
    }
    if (state->player.peek || state->player.glide > GLIDE_LEAP)
        return PAPER;
    if (worst && worst->mode == MODE_CHASE && offer.kind != OFFER_LEAP && settings->keys[CONTROL_RUN][0]) {
        buffer_printf(words, "%s: Run", key_name(settings->keys[CONTROL_RUN][0]));
        return CORAL;
    }
    /* Corners and doors go by too quickly to name on the move. */
    const bool is_still = point_equal(state->player.body.position, state->player.body.last_position);
    if ((offer.kind == OFFER_THROW && !aim->count) ||
        (!is_still && (offer.kind == OFFER_PEEK || offer.kind == OFFER_OPEN)))
        return PAPER;

    buffer_printf(words, "%s: ", key);
    describe_offer(state, offer, words);
    if (offer.kind == OFFER_THROW)
        buffer_printf(words, " (%d will hear)", aim->count);
    if (controls_can_hold(state, offer))
        buffer_printf(words, "   Hold: Peek");
    if (offer.kind != OFFER_LEAP && state_offer(state, true).kind == OFFER_LEAP)
        buffer_printf(words, "   %s+%s: Leap", key_name(settings->keys[CONTROL_FORWARD][0]), key);
    return offer.kind == OFFER_THROW || offer.kind == OFFER_PEEK ? OPAQUE(0xC6BDB5U) : GOLD;
}

/* What the compass leaves of the top left corner. */
static int corner_width(const Canvas *canvas) {
    return int_min(GOAL_WIDTH, canvas->clip.width / 2 - 48);
}

/* In the goal's place, and wide rather than deep, so that it covers only ceiling. */
static void draw_speech(const Hud *hud, const Canvas *canvas, const State *state) {
    enum { UNDER_COMPASS = 19, UNDER_ALARM = 38, BESIDE_MINIMAP = 76 };
    Buffer name = {};
    describe_speaker(state, hud->speaker, &name);
    const int under_name = MARGIN - 1 +
                           hud_label(canvas, (Cell){MARGIN, MARGIN}, corner_width(canvas), buffer_text(&name),
                                     OPAQUE(0x8CE7DEU));
    const int top = int_max(under_name, most_alarmed(state) ? UNDER_ALARM : UNDER_COMPASS);
    hud_label(canvas, (Cell){MARGIN, top}, canvas->clip.width - BESIDE_MINIMAP,
              buffer_text(&hud->speech.text), PAPER);
    buffer_free(&name);
}

static void draw_new_stamp(const Hud *hud, const Canvas *canvas, const Art *art, const State *state) {
    const Figure stamp = themes_stamp(art, text_of(world_thing(state->world, hud->stamp)->source->name.text));
    const int sunk = (int)(stamp.picture->height * fmax(0, 4 * fabs(hud->stamp_seconds - STAMP_SECONDS / 2) -
                                                               2 * STAMP_SECONDS + 1.2));
    canvas_picture(canvas, stamp.theme, stamp.picture,
                   (Cell){canvas->clip.width - stamp.picture->width - 2 * MARGIN,
                          canvas->clip.height - stamp.picture->height - MARGIN + sunk});
}

static void draw_words(const Hud *hud, const Canvas *canvas, const State *state, const Settings *settings,
                       const Aim *aim, int held_width) {
    const int width = int_min(canvas->clip.width - 24, 300);
    Buffer words = {};
    const Colour colour = write_prompt(state, settings, aim, &words);
    /* The lowest line stands above what is held, if it is long enough to reach it. */
    const Text lowest = buffer_text(words.length || hud->sound.seconds <= 0 ? &words : &hud->sound.text);
    const int lowest_left = (canvas->clip.width - font_width(canvas->font, lowest)) / 2 - 3;
    int foot = lowest.length && lowest_left < held_width ? -MARGIN - SLOT : -MARGIN;
    foot -= MARGIN + hud_label(canvas, (Cell){NONE, foot}, width, buffer_text(&words), colour);
    buffer_clear(&words);
    describe_lock(state, angle_side(state->player.body.heading), &words);
    if (settings->values[SETTING_VIEW_CAPTIONS]) {
        Description view = describe_view(state);
        foot -= hud_label(canvas, (Cell){NONE, foot}, width, buffer_text(&view.text), PAPER);
        description_free(&view);
    } else
        foot -= hud_label(canvas, (Cell){NONE, foot}, width, buffer_text(&words), GOLD);
    if (hud->sound.seconds > 0)
        foot -=
            hud_label(canvas, (Cell){NONE, foot}, width, buffer_text(&hud->sound.text), OPAQUE(0xA5D6F7U));
    if (hud->news.seconds > 0)
        foot -= hud_label(canvas, (Cell){NONE, foot}, width, buffer_text(&hud->news.text), GOLD);
    if (hud->message.seconds > 0)
        hud_label(canvas, (Cell){NONE, foot}, width - 60, buffer_text(&hud->message.text), PAPER);
    if (hud->room.seconds > 0 && hud->speech.seconds <= 0)
        hud_label(canvas, (Cell){NONE, 42}, 180, buffer_text(&hud->room.text), PAPER);
    buffer_free(&words);
}

static void draw_capture(const Canvas *canvas, Figure figure, const State *state) {
    const Picture *stamp = figure.picture;
    const int elapsed = CAPTURE_TICKS - state->capture_ticks;
    canvas_tint(canvas, canvas->clip, PAPER, int_min(SOLID, 130 + 3 * elapsed));
    canvas_picture(canvas, figure.theme, stamp,
                   (Cell){(canvas->clip.width - stamp->width) / 2,
                          (canvas->clip.height - stamp->height) / 2 - int_max(0, 24 - 6 * elapsed)});
}

void hud_draw(const Hud *hud, const Canvas *canvas, const Art *art, const Play *play,
              const Settings *settings, View view) {
    const State *state = play->run.state;
    const Text goal = text_of(level_goal(play->stage.file.level));
    if (state->capture_ticks) {
        draw_capture(canvas,
                     play->campaign ? play->campaign->banners[BANNER_CAUGHT]
                                    : (Figure){art->hud, art_sprite(art->hud, "stamp")},
                     state);
        Endless run;
        if (play_endless(play, &run))
            hud_label(canvas, (Cell){NONE, -MARGIN}, canvas->clip.width,
                      text_of((const char *[]){
                          "", "Two more are allowed.", "One more is allowed.", "The next ends the run.",
                          "The run is over."}[int_min(run.captures, CAPTURES_ALLOWED + 1)]),
                      PAPER);
        if (play_may_skip(play))
            hud_label(canvas, (Cell){NONE, -MARGIN}, canvas->clip.width,
                      text_of("Stuck? The pause menu can skip this level."), PAPER);
        return;
    }
    hud_draw_hands(canvas, art, state);
    if (hud->speech.seconds > 0 && !is_too_busy_to_listen(state))
        draw_speech(hud, canvas, state);
    else
        hud_label(canvas, (Cell){MARGIN, MARGIN}, corner_width(canvas),
                  text_slice(goal, 0, int_min(goal.length, GOAL_BYTES)), PAPER);
    if (hud->stamp_seconds > 0)
        draw_new_stamp(hud, canvas, play->campaign ? &play->campaign->art : art, state);
    hud_draw_bearings(hud, canvas, play, view, settings->values[SETTING_MINIMAP]);
    hud_draw_alarm(canvas, art, state);
    hud_draw_exposure(canvas, state, settings->values[SETTING_MINIMAP]);
    const int held_width = draw_holding(hud, canvas, art, state);
    draw_words(hud, canvas, state, settings, view.aim ? view.aim : &(Aim){}, held_width);
}
