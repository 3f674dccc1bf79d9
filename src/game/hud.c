#include "game/hud.h"

#include <math.h>

#include "platform/platform.h"
#include "sim/describe.h"

#define FLIGHT_SECONDS 0.5
enum { MARGIN = 4, SLOT = 17, GOAL_WIDTH = 104, GOAL_BYTES = 120, GREETING_BYTES = 200 };

void notice_show(Notice *notice, Text text) {
    buffer_set(&notice->text, text);
    notice->seconds = 2 + text.length / 18.0;
}

void hud_free(Hud *hud) {
    buffer_free(&hud->room.text);
    buffer_free(&hud->message.text);
    buffer_free(&hud->sound.text);
    hint_free(&hud->hint);
    free(hud->greeted.items);
    *hud = (Hud){0};
}

static void await_hint(Hud *hud, const State *state) {
    Buffer words = {0};
    if (hint_advance(&hud->hint, state, &words))
        notice_show(&hud->message, buffer_text(&words));
    else if (hud->hint.prover)
        notice_show(&hud->message, text_of("Thinking…"));
    buffer_free(&words);
}

void hud_ask_hint(Hud *hud, const State *state) {
    hint_ask(&hud->hint, state);
    await_hint(hud, state);
}

void hud_advance(Hud *hud, const State *state, double seconds) {
    hud->room.seconds -= seconds;
    hud->message.seconds -= seconds;
    hud->sound.seconds -= seconds;
    hud->flight -= seconds;
    hud->hint.seconds -= seconds;
    await_hint(hud, state);
}

static void greet(Hud *hud, const World *world, int npc) {
    const Text words = buffer_text(&world->npcs.items[npc].source->text);
    ARRAY_EACH(const int, earlier, hud->greeted)
        if (*earlier == npc)
            return;
    ARRAY_PUSH(hud->greeted, npc);
    if (words.length && words.length < GREETING_BYTES)
        notice_show(&hud->message, words);
}

void hud_event(Hud *hud, const State *state, const Settings *settings, const Event *event) {
    const World *world = state->world;
    Buffer words = {0};
    describe_event(state, event, false, &words);
    /* A bell often stands beside a key, so it has the line for sounds. */
    if (words.length && event->kind != EVENT_CAPTURE && event->kind != EVENT_WON)
        notice_show(event->kind == EVENT_CHECKPOINT ? &hud->sound : &hud->message, buffer_text(&words));
    if (!words.length && settings->values[SETTING_SOUND_CAPTIONS]) {
        describe_event(state, event, true, &words);
        if (words.length && (event->kind != EVENT_GUARD_STEP || hud->sound.seconds < 2.5))
            notice_show(&hud->sound, buffer_text(&words));
    }
    if (event->kind == EVENT_ROOM && !world->rooms.items[event->subject].added)
        notice_show(&hud->room, text_of(room_title(&world->rooms.items[event->subject])));
    if (event->kind == EVENT_GREET)
        greet(hud, world, event->subject);
    if (event->kind == EVENT_TALK)
        hud->message.seconds = 0;
    if (event->kind == EVENT_PICKUP) {
        hud->flying = event->subject;
        hud->flight = FLIGHT_SECONDS;
    }
    if (event->kind == EVENT_PICKUP || event->kind == EVENT_LEVER || event->kind == EVENT_CAPTURE)
        hint_free(&hud->hint);
    buffer_free(&words);
}

static void draw_holding(const Hud *hud, const Canvas *canvas, const Art *art, const State *state) {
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
}

static bool has_guards(const World *world) {
    ARRAY_EACH(const WorldNpc, npc, world->npcs)
        if (npc_is(npc->source, NPC_HUNTS))
            return true;
    return false;
}

/* Names the one key that matters now, and returns its colour. */
static Colour write_prompt(const State *state, const Settings *settings, Buffer *words) {
    const Offer offer = state_offer(state, false);
    const Actor *worst = most_alarmed(state);
    if (offer.kind == OFFER_THROW && worst && worst->mode == MODE_CHASE && settings->keys[CONTROL_RUN][0]) {
        buffer_printf(words, "%s: Run", key_name(settings->keys[CONTROL_RUN][0]));
        return CORAL;
    }
    /* A pebble is worth naming only where there are guards to hear it. */
    if (offer.kind != OFFER_THROW || has_guards(state->world)) {
        buffer_printf(words, "%s: ", key_name(settings->keys[CONTROL_ACT][0]));
        describe_offer(state, offer, words);
    }
    if (offer.kind != state_offer(state, true).kind)
        buffer_printf(words, "    %s+%s: Leap", key_name(settings->keys[CONTROL_FORWARD][0]),
                      key_name(settings->keys[CONTROL_ACT][0]));
    return offer.kind != OFFER_THROW   ? GOLD
           : state->player.pebble_wait ? OPAQUE(0x5A5263U)
                                       : OPAQUE(0xC6BDB5U);
}

static void draw_words(const Hud *hud, const Canvas *canvas, const State *state, const Settings *settings) {
    const int width = int_min(canvas->clip.width - 24, 300);
    Buffer words = {0};
    const Colour colour = write_prompt(state, settings, &words);
    int foot = -2 * MARGIN - hud_label(canvas, (Cell){NONE, -MARGIN}, width, buffer_text(&words), colour);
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
    if (hud->message.seconds > 0)
        hud_label(canvas, (Cell){NONE, foot}, width - 60, buffer_text(&hud->message.text), PAPER);
    if (hud->room.seconds > 0)
        hud_label(canvas, (Cell){NONE, 42}, 180, buffer_text(&hud->room.text), PAPER);
    buffer_free(&words);
}

static void draw_capture(const Canvas *canvas, const Art *art, const State *state) {
    const Picture *stamp = art_sprite(art->hud, "stamp");
    const int elapsed = CAPTURE_TICKS - state->capture_ticks;
    canvas_tint(canvas, canvas->clip, PAPER, int_min(SOLID, 130 + 3 * elapsed));
    canvas_picture(canvas, art->hud, stamp,
                   (Cell){(canvas->clip.width - stamp->width) / 2,
                          (canvas->clip.height - stamp->height) / 2 - int_max(0, 24 - 6 * elapsed)});
}

void hud_draw(const Hud *hud, const Canvas *canvas, const Art *art, const Play *play,
              const Settings *settings, View view) {
    const State *state = play->run.state;
    const Text goal = text_of(level_goal(play->stage.file.level));
    if (state->capture_ticks) {
        draw_capture(canvas, art, state);
        return;
    }
    hud_label(canvas, (Cell){MARGIN, MARGIN}, GOAL_WIDTH,
              text_slice(goal, 0, int_min(goal.length, GOAL_BYTES)), PAPER);
    hud_draw_bearings(hud, canvas, play, view);
    hud_draw_alarm(canvas, art, state);
    hud_draw_exposure(canvas, state);
    draw_holding(hud, canvas, art, state);
    draw_words(hud, canvas, state, settings);
}
