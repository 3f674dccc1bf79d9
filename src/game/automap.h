/* The two map screens: what the player has seen, and the designer's whole layout. */
#pragma once

#include "game/hint.h"
#include "game/settings.h"
#include "sim/run.h"
#include "ui/map.h"

/* A zeroed one is closed. */
typedef struct {
    bool is_whole;
    double x, y; /* the cell at the middle */
    double zoom; /* dots a cell */
    /* Of the whole layout only. */
    Prover *prover; /* until it has the proof */
    Proof proof;
    Problems problems;
    Route *patrols;
} Automap;

/* `size` is the screen's, in dots. */
Automap automap_open(const Run *run, bool is_whole, Cell size);
void automap_close(Automap *map);
/* Pans and zooms. `control` is what the signal's key is bound to. */
void automap_signal(Automap *map, const World *world, const Signal *signal, Control control);
void automap_advance(Automap *map);
void automap_draw(const Automap *map, const Run *run, const Hint *hint, const Canvas *canvas);
