/* The level alive, with no player in it: its NPCs on their rounds, and a camera that walks among them. */
#pragma once

#include "sim/script.h"
#include "sim/tick.h"
#include "ui/map.h"

/* A zeroed preview shows nothing. */
typedef struct {
    State *state; /* nullptr without a world */
    Ticker ticker;
    Route *patrols;
    View camera;
    double blend;
    Renderer *renderer;
    bool is_paused;
    const Script *ghost; /* the run that is played in it, or nullptr */
    Playhead head;
    int timed_npc, lap_ticks; /* either may be NONE */
} Preview;

/* Starts again in a world, which may be nullptr. Its cells have moved by `shift`, and the camera moves with
 * them. A camera that is left outside, or is to be `reset`, goes to the start. */
void preview_show(Preview *preview, const World *world, Cell shift, bool reset);
void preview_time_lap(Preview *preview, int npc);
/* Plays a run in it from the start, or none. It borrows the script until the next call, or the next world. */
void preview_haunt(Preview *preview, const Script *ghost);
/* The ticks that its timeline spans. */
int preview_span(const Preview *preview);
void preview_seek(Preview *preview, int tick);
void preview_free(Preview *preview);
/* `walk` and `turn` are -1, 0 or 1. */
void preview_advance(Preview *preview, int walk, int turn, double seconds);
/* `area` is in dots. */
void preview_draw(Preview *preview, Scenery *scenery, const Canvas *canvas, Rect area);
