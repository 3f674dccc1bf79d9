/* One frame while it is described and filled. Private to the renderer. */
#pragma once

#include "render/fill.h"
#include "render/props.h"

/* Cells towards the eye, so that a wide sprite is not cut by the wall beside it. */
#define SPRITE_LEAN 0.15

typedef struct {
    const Picture *picture;
    const Theme *theme;
    int frame;
    int order;               /* settles which of two on one spot is in front */
    double depth, left, top; /* cells; and the corner, in pixels */
    double texel;            /* pixels a texel */
    Colour colours[1 + SET_COLOURS];
} Sprite;

typedef struct {
    const Scenery *scenery;
    const State *state;
    const Fill *fill;
    View view;
    Frame frame;
    Vector forward, right;
    double focal; /* pixels that a cell spans at a depth of one */
    double pixel; /* the inverse of that */
    int horizon, animation, strip_count;
    bool every_ray;
    Strip *strips;
    StripRange *ranges;
    float *depths;   /* for each column */
    float *bearings; /* of each column from the heading, in turns */
    Props props;
    ARRAY(Sprite) sprites;
} Scene;

/* One thread's rows of samples, each wider than the frame. */
typedef struct {
    Colour *ceiling, *floor, *line;
    int16_t *columns;
    const Look *sky; /* seen in this band, or NULL */
} Scratch;

/* What a ray met: a face on the plane x = `plane`, or y = `plane`. */
typedef struct {
    Cell block;
    double plane;
    bool is_across;
    int door; /* or NONE */
    bool is_gate;
} Hit;

static inline Vector scene_ray(const Scene *scene, double column) {
    const double offset = (column + 0.5 - scene->frame.width * 0.5) * scene->pixel;
    return (Vector){scene->forward.x + scene->right.x * offset, scene->forward.y + scene->right.y * offset};
}

Hit ray_cast(const Scene *scene, Vector ray);
/* How far a door has slid, in cells. */
double door_slide(const Scene *scene, int door);
void describe_strips(const Scene *scene, int first, int end);
void draw_planes(const Scene *scene, const Band *band, Scratch *scratch);
void draw_sky(const Scene *scene, const Band *band, Scratch *scratch);
void gather_sprites(Scene *scene);
/* Over a range of strips. */
void draw_sprites(const Scene *scene, int first, int end, Scratch *scratch);
