/* Where the eye is, and how its view fits a frame. */
#pragma once

#include "sim/tick.h"
#include "tiles/image.h"

enum { USUAL_FIELD = 72, WIDEST_FIELD = 110 };

typedef struct {
    double x, y;       /* cells */
    double heading;    /* radians, clockwise from north */
    double field;      /* degrees across a 16:10 frame; a wider or a very tall frame shows more */
    double shift;      /* of the horizon, downwards, as a share of the height: up to 1/16 either way */
    double blend;      /* 0 shows actors as they were a tick ago, and 1 as they are */
    bool shows_player; /* as a ghost */
    const Aim *aim;    /* to show, or nullptr */
} View;

/* What the player sees. */
View view_of_player(const State *state, double blend, bool bob);
/* For play on the grid. From the back of the cell, with a wider field, a wall ahead leaves floor and corners
 * in sight. */
View view_set_back(View view, const State *state);

typedef struct {
    Colour *pixels;
    int width, height;
    int stride; /* in pixels */
} Frame;

/* The pixels that a cell spans at a depth of one. */
double view_focal(View view, Frame frame);
/* The first row below the horizon. */
int view_horizon(View view, Frame frame);
