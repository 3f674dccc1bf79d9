/* What is drawn over the view: the goal, compass, minimap, what is held, and words. */
#pragma once

#include "game/hint.h"
#include "game/play.h"
#include "ui/canvas.h"

/* Words that fade. */
typedef struct {
    Buffer text;
    double seconds;
} Notice;

/* Zeroed, it has nothing to say. */
typedef struct {
    Notice room, message, sound, speech;
    Event heard; /* what `sound` tells of */
    Notice news; /* of files. It alone shows over a menu. */
    int speaker; /* the NPC */
    int stamp;   /* the thing that was last collected */
    double stamp_seconds;
    Ints greeted;  /* the friends who have spoken up; after that they wait to be asked */
    int flying;    /* the thing that was just taken */
    double flight; /* seconds left */
    Hint hint;
} Hud;

/* Shows it for as long as it takes to read. */
void notice_show(Notice *notice, Text text);
void hud_event(Hud *hud, const State *state, const Settings *settings, const Event *event);
/* It marks the run. */
void hud_ask_hint(Hud *hud, State *state);
/* True only the first time, after which a friend waits to be asked. */
bool hud_greet(Hud *hud, int npc);
void hud_advance(Hud *hud, const State *state, double seconds);
void hud_draw(const Hud *hud, const Canvas *canvas, const Art *art, const Play *play,
              const Settings *settings, View view);
void hud_free(Hud *hud);
/* The player's own hand at work, and the letter slot round the view. */
void hud_draw_hands(const Canvas *canvas, const Art *art, const State *state);
/* The compass, and a heading-up map on a perforated stamp. */
void hud_draw_bearings(const Hud *hud, const Canvas *canvas, const Play *play, View view, bool has_map);
/* nullptr while all guards are calm. */
const Actor *most_alarmed(const State *state);
/* That guard speaks for all, and a bar shows how near it is to giving chase. */
void hud_draw_alarm(const Canvas *canvas, const Art *art, const State *state);
/* Says "Hidden", "In the dark" or "In lamplight", which the view alone leaves in doubt. */
void hud_draw_exposure(const Canvas *canvas, const State *state, bool has_map);
/* Light text on a dark ground. A negative `anchor.y` is of its foot, from the bottom. Returns its height. */
int hud_label(const Canvas *canvas, Cell anchor, int width, Text text, Colour colour);
