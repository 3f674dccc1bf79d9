/* Turns what the rays crossed into pieces, and notes which rows show each plane.
 *
 * A window starts as the whole column. At each crossing, the floor and ceiling that it leaves close it from
 * below and above, and so do the bank, wall and lintel that it meets:
 *
 *          over-window   /
 *                       /  #
 *     lintel, 1 to 2   /   #___________ ceiling
 *                     /
 *                eye <  -  -  -  -  -  -  #  wall
 *                     \_______      ______#
 *                       floor |~~~~| bank
 *
 * Under a sky, a lintel splits it in two. Water adds a mirrored one. What is still open after the last
 * crossing shows the outdoors. Windows never overlap, so neither do solid pieces; only sprites, screens and
 * reflections need the order from near to far. */
#include "render/part.h"
#include "render/rays.h"

enum { WINDOW_LIMIT = 2 * CROSSING_LIMIT };

typedef struct {
    Part part;
    const Crossing *crossings;
    int crossing_count;
    int first_sprite; /* of the strip's, in the slice's list */
    int waiting;
    Window windows[WINDOW_LIMIT];
} Describer;

static inline bool is_open(const Window *window) {
    int open = 0;
    LANE_EACH(lane)
    open |= window->low[lane] < window->high[lane];
    return open;
}

static inline void close_below(Window *restrict window, const Face *restrict face, float height) {
    LANE_EACH(lane)
    window->low[lane] =
        within((height - window->eye) * face->scales[lane], window->low[lane], window->high[lane]);
}

static inline void close_above(Window *restrict window, const Face *restrict face, float height) {
    LANE_EACH(lane)
    window->high[lane] =
        within((height - window->eye) * face->scales[lane], window->low[lane], window->high[lane]);
}

static void set_aside(Describer *describer, const Window *window) {
    if (is_open(window) && describer->waiting < WINDOW_LIMIT)
        describer->windows[describer->waiting++] = *window;
}

/* The plane shows between two rises, in the lanes where those differ. */
static inline void extend_plane(const Part *part, int plane, const float *restrict low,
                                const float *restrict high) {
    const float middle = (float)part->scene->horizon + 0.5F;
    const Hull rises = hull_of(low, high);
    const int top = (int)(middle - rises.high), bottom = (int)(middle - rises.low);
    if (top >= bottom)
        return;
    const int horizon = part->scene->horizon;
    Extent *extent = &part->scene->extents[part->x / LANES][plane];
    extent->first = (int16_t)int_min(extent->first, plane == PLANE_FLOOR ? top - horizon : horizon - bottom);
    extent->end = (int16_t)int_max(extent->end, plane == PLANE_FLOOR ? bottom - horizon : horizon - top);
}

static inline void leave_ceiling(const Part *part, Window *window, Face *face) {
    const Profile *from = face->from;
    if (!from->ceiling || from->roof <= window->above)
        return;
    if (from->is_soffit)
        show_soffit(part, window, face);
    float before[LANES];
    memcpy(before, window->high, sizeof before);
    close_above(window, face, from->ceiling);
    if (!from->is_soffit && !window->is_mirrored)
        extend_plane(part, from->ceiling, window->high, before);
}

/* A pit's bottom is drawn with the floor, at the floor's height. Nobody can tell, as it has no features. */
static inline void leave_floor(Describer *describer, Window *window, const Face *face) {
    if (face->from->is_void || window->above)
        return;
    const float depth = (float)TERRAINS[face->from->pit].depth / TEXTURE_SIDE;
    float before[LANES];
    memcpy(before, window->low, sizeof before);
    close_below(window, face, -depth);
    if (window->is_mirrored)
        return;
    extend_plane(&describer->part, PLANE_FLOOR, before, window->low);
    if (!terrain_is(face->from->pit, GROUND_MIRRORS))
        return;

    Window mirrored = {.eye = -EYE_HEIGHT - 2 * depth, .is_mirrored = true, .crossing = window->crossing};
    LANE_EACH(lane) {
        mirrored.low[lane] = -window->low[lane];
        mirrored.high[lane] = -before[lane];
    }
    set_aside(describer, &mirrored);
}

static inline void enter(Describer *describer, Window *window, Face *face) {
    const Part *part = &describer->part;
    const Profile *from = face->from, *to = face->to;
    if (!window->above && !to->is_void && (from->is_void || (from->pit && from->pit != to->pit))) {
        show_bank(part, window, face);
        close_below(window, face, 0);
    }
    if (to->wall > window->above) {
        show_wall(part, window, face, window->above, to->wall);
        close_below(window, face, to->wall);
        window->above = to->wall;
    }
    if (to->screen && to->screen != from->screen && !window->above)
        show_screen(part, window, face);
    if (!to->ceiling || to->roof <= window->above)
        return;

    show_wall(part, window, face, int_max(to->ceiling, window->above), to->roof);
    Window over = *window;
    over.above = to->roof;
    over.crossing++;
    close_below(&over, face, to->roof);
    set_aside(describer, &over);
    close_above(window, face, to->ceiling);
}

static inline void meet(const Part *restrict part, const Crossing *crossing, Face *restrict face) {
    const Scene *scene = part->scene;
    const bool is_across = side_is_across(crossing->side);
    const float ahead = (float)(is_across ? scene->forward.x : scene->forward.y),
                aside = (float)(is_across ? scene->right.x : scene->right.y);
    const float gap = crossing->gap, focal = (float)scene->focal;
    face->crossing = crossing;
    face->is_surveyed = false;
    face->from = &scene->scenery->relief.profiles.items[crossing->from];
    face->to = &scene->scenery->relief.profiles.items[crossing->to];
    LANE_EACH(lane) {
        face->depths[lane] =
            within(fabsf(gap / (ahead + aside * part->offsets[lane])), NEAREST_DEPTH, FARTHEST_DEPTH);
        face->scales[lane] = focal / face->depths[lane];
    }
}

/* Each lane shows the sprites that stand between its two depths. */
static void show_sprites(const Describer *describer, const Window *window, const float *near,
                         const float *far) {
    const Part *part = &describer->part;
    const float nearest = lesser(near[0], near[LANES - 1]), farthest = greater(far[0], far[LANES - 1]);
    for (int i = describer->first_sprite; i < part->slice->sprites.count; i++) {
        const Sprite *sprite = &part->scene->sprites.items[part->slice->sprites.items[i]];
        const float depth = sprite->depth - SPRITE_LEAN;
        if (depth >= farthest)
            return;
        if (depth < nearest)
            continue;
        Window own = *window;
        LANE_EACH(lane) {
            const float column = (float)(part->x + lane) + 0.5F;
            if (depth < near[lane] || depth >= far[lane] || column < sprite->left || column >= sprite->right)
                own.high[lane] = own.low[lane];
        }
        show_sprite(part, &own, sprite);
    }
}

static void follow(Describer *describer, Window *window) {
    const Part *part = &describer->part;
    const bool has_sprites = describer->first_sprite < part->slice->sprites.count;
    float near[LANES] = {};
    Face face;
    if (window->crossing && has_sprites) {
        meet(part, &describer->crossings[window->crossing - 1], &face);
        memcpy(near, face.depths, sizeof near);
    }
    for (; window->crossing < describer->crossing_count; window->crossing++) {
        meet(part, &describer->crossings[window->crossing], &face);
        if (has_sprites) {
            show_sprites(describer, window, near, face.depths);
            memcpy(near, face.depths, sizeof near);
        }
        leave_ceiling(part, window, &face);
        leave_floor(describer, window, &face);
        enter(describer, window, &face);
        if (!is_open(window))
            return;
    }
    float far[LANES];
    LANE_EACH(lane)
    far[lane] = FARTHEST_DEPTH;
    show_sprites(describer, window, near, far);
    show_outdoors(part, window);
}

static void describe_part(Describer *describer, const Run *run) {
    Part *part = &describer->part;
    const Scene *scene = part->scene;
    Window window = {.eye = EYE_HEIGHT};
    const float low = (float)(scene->horizon - scene->frame.height), high = (float)scene->horizon;
    const float *offsets = scene->offsets + part->x;
    const float least = scene->offsets[run->first], most = scene->offsets[run->end - 1];
    LANE_EACH(lane) {
        part->offsets[lane] = within(offsets[lane], least, most);
        window.low[lane] = low;
        window.high[lane] = part->offsets[lane] == offsets[lane] ? high : low;
    }
    describer->crossings = part->slice->crossings.items + run->crossing;
    describer->crossing_count = run->crossing_count;
    follow(describer, &window);
    while (describer->waiting) {
        window = describer->windows[--describer->waiting];
        follow(describer, &window);
    }
}

static bool reaches_into(const Sprite *sprite, int first, int end) {
    return sprite->right > (float)first && sprite->left < (float)end;
}

void describe_slice(const Scene *scene, Slice *slice) {
    Ints *sprites = &slice->sprites;
    slice->pieces.count = sprites->count = 0;
    for (int i = 0; i < scene->sprites.count; i++)
        if (reaches_into(&scene->sprites.items[i], slice->first, slice->end))
            ARRAY_PUSH(*sprites, i);

    /* Not zeroed, for its size. */
    Describer describer;
    describer.first_sprite = sprites->count;
    describer.waiting = 0;
    const Run *run = slice->runs.items, *end = run + slice->runs.count;
    for (int x = slice->first; x < slice->end; x += LANES) {
        describer.part = (Part){.scene = scene, .slice = slice, .x = x};
        for (int plane = 0; plane < PLANE_COUNT; plane++)
            scene->extents[x / LANES][plane] = (Extent){INT16_MAX, 0};
        sprites->count = describer.first_sprite;
        for (int i = 0; i < describer.first_sprite; i++) {
            const int sprite = sprites->items[i];
            if (reaches_into(&scene->sprites.items[sprite], x, x + LANES))
                ARRAY_PUSH(*sprites, sprite);
        }
        for (; run < end && run->first < x + LANES; run++) {
            describe_part(&describer, run);
            if (run->end > x + LANES)
                break;
        }
    }
}
