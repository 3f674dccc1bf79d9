/* Draws the first-person view of a state, and never changes it. */
#pragma once

#include "assets/themes.h"
#include "sim/state.h"

enum { FRAME_SIDE_LIMIT = 8192, USUAL_FIELD = 72 };

/* The textures and light tables of one world. It borrows all that it is made from. */
typedef struct Scenery Scenery;
Scenery *scenery_create(const World *world, const Art *art, const Themes *themes);
void scenery_free(Scenery *scenery);

typedef struct {
    double x, y;    /* cells */
    double heading; /* radians, clockwise from north */
    double field;   /* degrees across a 16:10 frame; a wider frame shows more */
    double shift;   /* of the horizon, downwards, as a share of the height: up to 1/16 either way */
    double blend;   /* 0 shows actors as they were a tick ago, and 1 as they are */
} View;

/* What the player sees. */
View view_of_player(const State *state, double blend, bool bob);

typedef struct {
    Colour *pixels;
    int width, height;
    int stride; /* in pixels */
} Frame;

/* No option changes a pixel. */
typedef struct {
    int threads;    /* 0 is 1 */
    bool portable;  /* never use vector instructions */
    bool every_ray; /* cast each column, skipping none */
} RenderOptions;

typedef struct Renderer Renderer;
Renderer *renderer_create(RenderOptions options);
void renderer_free(Renderer *renderer);
/* The frame that the next drawing fills. It is the renderer's, and lasts until the size changes. */
Frame renderer_resize(Renderer *renderer, int width, int height);
void renderer_draw(Renderer *renderer, const Scenery *scenery, const State *state, View view);
/* How far the wall of a column was, along the heading, in cells. */
double renderer_depth(const Renderer *renderer, int column);
