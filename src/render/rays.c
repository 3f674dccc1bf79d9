/* The DDA. Walls are 1/8 thick, so it steps through blocks that are narrow and wide by turns: even ones lie
 * on the grid lines, and odd ones are the middles of cells. */
#include <math.h>

#include "render/scene.h"

#define HALF_WALL (1.0 / 16)
#define HALF_DOOR (1.0 / 32)
#define FAR 1e30

/* The ray along one axis. */
typedef struct {
    int block, step;
    double eye, inverse, next, /* how far along the ray the next block is */
        span, other_span;      /* how far across that block it is, and across the one after */
} Axis;

static inline double block_start(int block) {
    return (block >> 1) + (block & 1 ? HALF_WALL : -HALF_WALL);
}

static inline Axis axis_begin(double eye, double direction) {
    const int line = (int)(eye + HALF_WALL);
    Axis axis = {2 * line + (eye >= line + HALF_WALL), direction < 0 ? -1 : 1, eye,
                 .inverse = direction != 0 ? 1 / direction : FAR};
    axis.next = (block_start(axis.block + (axis.step > 0)) - eye) * axis.inverse;
    axis.span = fabs(axis.inverse) * (axis.block & 1 ? 2 * HALF_WALL : 1 - 2 * HALF_WALL);
    axis.other_span = fabs(axis.inverse) - axis.span;
    return axis;
}

static inline void axis_advance(Axis *axis) {
    const double span = axis->span;
    axis->block += axis->step;
    axis->next += span;
    axis->span = axis->other_span;
    axis->other_span = span;
}

double door_slide(const Scene *scene, int door) {
    return scene->state->door_open[door] * (1 - 2 * HALF_WALL) / DOOR_WIDE_OPEN;
}

/* The panel is a box that slides from its place into the jamb at its low end. */
static bool meets_door(const Scene *scene, const Axis *through, const Axis *along, Hit *hit) {
    const double half = scene->scenery->world->doors.items[hit->door].secret ? HALF_WALL : HALF_DOOR;
    const double low = block_start(along->block),
                 high = block_start(along->block + 1) - door_slide(scene, hit->door);
    const double face = (through->block >> 1) - through->step * half, end = along->step > 0 ? low : high;
    const double to_face = (face - through->eye) * through->inverse,
                 to_end = (end - along->eye) * along->inverse;
    const double leaves = fmin((face + 2 * through->step * half - through->eye) * through->inverse,
                               (low + high - end - along->eye) * along->inverse);
    if (high <= low || fmax(to_face, to_end) > leaves || fmax(to_face, to_end) <= 0)
        return false;
    hit->plane = to_face >= to_end ? face : end;
    hit->is_across = (hit->block.x % 2 == 0) == (to_face >= to_end);
    return true;
}

/* A block that moves: a door, or part of a gate. */
static bool meets_mover(const Scene *scene, const Axis *x, const Axis *y, bool entered, Hit *hit) {
    const World *world = scene->scenery->world;
    const Cell cell = {x->block >> 1, y->block >> 1};
    const bool is_west = x->block % 2 == 0;
    const int door = x->block % 2 == y->block % 2 ? NONE : world_door_at(world, cell, is_west ? WEST : NORTH);
    Hit panel = *hit;
    panel.door = door;
    if (door != NONE && meets_door(scene, is_west ? x : y, is_west ? y : x, &panel)) {
        *hit = panel;
        return true;
    }
    hit->is_gate = entered && door == NONE && !scene->state->gate_open;
    return hit->is_gate;
}

Hit ray_cast(const Scene *scene, Vector ray) {
    const World *world = scene->scenery->world;
    Axis x = axis_begin(scene->view.x, ray.x), y = axis_begin(scene->view.y, ray.y);
    bool is_across = x.next < y.next;
    /* The rim is solid, so the ray cannot leave the tiles. */
    for (bool entered = false;; entered = true) {
        const int blocks = world->tiles[world_index(world, (Cell){x.block >> 1, y.block >> 1})].blocks >>
                           ((x.block & 1) | (y.block & 1) << 1);
        if (blocks & (BLOCK_SOLID | BLOCK_MOVES)) {
            Hit hit = {{x.block, y.block},
                       block_start(is_across ? x.block + (x.step < 0) : y.block + (y.step < 0)),
                       is_across,
                       NONE,
                       false};
            /* It gets copies, so that the axes can stay in registers. */
            if (blocks & BLOCK_SOLID || meets_mover(scene, (Axis[]){x}, (Axis[]){y}, entered, &hit))
                return hit;
        }
        is_across = x.next < y.next;
        if (is_across)
            axis_advance(&x);
        else
            axis_advance(&y);
    }
}
