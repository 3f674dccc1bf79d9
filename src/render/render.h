/* Draws the first-person view of a state, and never changes it. */
#pragma once

#include "assets/themes.h"
#include "render/view.h"

enum { FRAME_SIDE_LIMIT = 8192 };

/* The textures and light tables of one world. It borrows all that it is made from. */
typedef struct Scenery Scenery;
Scenery *scenery_create(const World *world, const Art *art, const Themes *themes);
void scenery_free(Scenery *scenery);
/* Lifts every room this part of the way to full light. */
void scenery_brighten(Scenery *scenery, int percent);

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
/* It brings the scenery's lamplight up to date with the state. */
void renderer_draw(Renderer *renderer, Scenery *scenery, const State *state, View view);
/* How far the wall of a column was, along the heading, in cells. */
double renderer_depth(const Renderer *renderer, int column);
