/* Finds the grid that a picture's walls stand on, one axis at a time. */
#pragma once

#include "formats/ink.h"

/* Along one axis, ink begins at `rise` and ends `ink` pixels later, and may do so again every `period`. */
typedef struct {
    double period, rise, ink;
    int wall; /* as thick as the thinner ones are */
} Lattice;

typedef enum {
    LATTICE_NONE,
    LATTICE_PIXELS, /* single pixels of both wall and floor are common */
    LATTICE_FOUND,
} LatticeFind;

/* Across, and then down. */
LatticeFind lattice_find(const Ink *ink, Lattice axes[2]);
