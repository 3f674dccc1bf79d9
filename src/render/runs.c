/* Cuts the columns into runs, casting as few rays as is safe.
 *
 * Take two rays that cross the same faces. Anything else that a ray between them met would have to lie wholly
 * between the two, or be a gap in one of those faces. So while they are closer together than the thinnest
 * thing, and meet each face in blocks that touch, every ray between them crosses the same faces too.
 * Otherwise the middle ray is cast, and each half is tried. */
#include "render/rays.h"

enum { WIDEST_GAP = 16 /* columns */, HALVINGS = 4 };

static bool is_same_face(const Crossing *a, const Crossing *b) {
    return a->gap == b->gap && a->from == b->from && a->to == b->to && a->door == b->door &&
           a->side == b->side;
}

static bool can_skip(const Scene *scene, const Ray *first, const Ray *last, int columns) {
    if (first->count != last->count || scene->every_ray)
        return false;
    for (int i = 0; i < first->count; i++) {
        const Crossing *a = &first->crossings[i], *b = &last->crossings[i];
        /* Two slabs in a line have a post between them, but two posts may have a gap. */
        const bool has_post = scene->scenery->relief.profiles.items[a->to].wall && a->block & 1;
        if (!is_same_face(a, b) || abs(a->block - b->block) > 1 + has_post)
            return false;
    }
    const double farthest = scene->focal / (scene->scenery->relief.has_thin_parts ? 8 * columns : columns);
    return greater_of(first->deepest, last->deepest) < farthest;
}

static bool continues(const Slice *slice, const Ray *ray) {
    const Run *run = slice->runs.count ? ARRAY_LAST(slice->runs) : nullptr;
    if (!run || run->crossing_count != ray->count)
        return false;
    for (int i = 0; i < ray->count; i++)
        if (!is_same_face(&slice->crossings.items[run->crossing + i], &ray->crossings[i]))
            return false;
    return true;
}

static void add_columns(Slice *slice, const Ray *ray, int first, int end) {
    if (continues(slice, ray)) {
        ARRAY_LAST(slice->runs)->end = end;
        return;
    }
    ARRAY_PUSH(slice->runs, (Run){first, end, slice->crossings.count, ray->count});
    ARRAY_RESERVE(slice->crossings, slice->crossings.count + ray->count);
    memcpy(slice->crossings.items + slice->crossings.count, ray->crossings, ray->count * sizeof(Crossing));
    slice->crossings.count += ray->count;
}

static void cast_column(const Scene *scene, int column, Ray *ray) {
    ray->way = scene_ray(scene, column);
    ray_cast(scene, ray);
}

/* The rays that are still to the right wait on a stack, the nearest on top. */
static void find_runs(const Scene *scene, Slice *slice) {
    Ray rays[HALVINGS + 2], *left = &rays[0], *stack[HALVINGS + 1];
    int columns[HALVINGS + 1], count = 0;
    for (int i = 0; i < COUNT_OF(stack); i++)
        stack[i] = &rays[i + 1];

    cast_column(scene, slice->first, left);
    for (int column = slice->first; column < slice->end;) {
        const int gap = count ? columns[count - 1] - column : 0;
        if (gap != 1 && (!gap || !can_skip(scene, left, stack[count - 1], gap))) {
            columns[count] = gap ? column + gap / 2 : int_min(column + WIDEST_GAP, slice->end);
            cast_column(scene, columns[count], stack[count]);
            count++;
            continue;
        }
        add_columns(slice, left, column, column + gap);
        column += gap;
        count--;
        Ray *spare = left;
        left = stack[count];
        stack[count] = spare;
    }
}

void cast_slice(const Scene *scene, Slice *slice) {
    slice->runs.count = slice->crossings.count = 0;
    find_runs(scene, slice);

    for (int x = slice->first; x < slice->end; x += LANES)
        scene->reaches[x / LANES] = 0;
    ARRAY_EACH(const Run, run, slice->runs) {
        const Crossing *last = &slice->crossings.items[run->crossing + run->crossing_count - 1];
        const Profile *profiles = scene->scenery->relief.profiles.items;
        bool is_closed = profiles[last->to].wall;
        for (int i = 0; i < run->crossing_count; i++)
            is_closed &= profiles[last[-i].from].ceiling != 0;
        const float reach = is_closed
                                ? (float)greater_of(crossing_depth(last, scene_ray(scene, run->first)),
                                                    crossing_depth(last, scene_ray(scene, run->end - 1)))
                                : FARTHEST_DEPTH;
        for (int strip = run->first / LANES; strip * LANES < run->end; strip++)
            scene->reaches[strip] = reach > scene->reaches[strip] ? reach : scene->reaches[strip];
    }
}
