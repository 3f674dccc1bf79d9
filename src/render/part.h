/* What the columns of one run show in one strip, while it is turned into pieces. Private to the renderer.
 *
 * A *rise* is how many pixels above the horizon something shows: its height over the eye, times the *scale*
 * of its depth. A reflection is what an eye as far below the water would see, turned upside down. */
#pragma once

#include "render/scene.h"

/* Compilers turn these loops into two steps of four lanes. */
#define LANE_EACH(lane) _Pragma("GCC unroll 2") for (int lane = 0; lane < LANES; lane++)
constexpr float BOTTOMLESS = 1e6F;

typedef struct {
    const Scene *scene;
    Slice *slice;
    int x;                /* of the strip */
    float offsets[LANES]; /* a lane outside the run repeats the nearest that is in it */
} Part;

/* The rises that nothing nearer has filled. */
typedef struct {
    float low[LANES], high[LANES];
    float eye; /* its height */
    bool is_mirrored;
    int above;    /* it looks over all that has this many storeys */
    int crossing; /* the next that it comes to */
} Window;

/* A crossing, as each lane meets it. */
typedef struct {
    const Crossing *crossing;
    const Profile *from, *to;
    float depths[LANES], scales[LANES];

    bool is_surveyed;     /* the rest is known */
    int32_t cells[LANES]; /* along the face, as the next is within each */
    float shares[LANES];
    int32_t columns[LANES];            /* in a texture */
    float grains[LANES], lefts[LANES]; /* by its depth; the second is the share of light */
} Face;

static inline float least_of(const float *lanes) {
    float halves[LANES / 2];
    for (int i = 0; i < LANES / 2; i++)
        halves[i] = lesser(lanes[i], lanes[i + LANES / 2]);
    return lesser(lesser(halves[0], halves[2]), lesser(halves[1], halves[3]));
}

static inline float most_of(const float *lanes) {
    float halves[LANES / 2];
    for (int i = 0; i < LANES / 2; i++)
        halves[i] = greater(lanes[i], lanes[i + LANES / 2]);
    return greater(greater(halves[0], halves[2]), greater(halves[1], halves[3]));
}

/* From the least to the most, over the lanes in which there is anything between the two. */
typedef struct {
    float low, high;
} Hull;

static inline Hull hull_of(const float *restrict low, const float *restrict high) {
    float lows[LANES], highs[LANES];
    LANE_EACH(lane) {
        const float aside = low[lane] < high[lane] ? 0 : BOTTOMLESS;
        lows[lane] = low[lane] + aside;
        highs[lane] = high[lane] - aside;
    }
    return (Hull){least_of(lows), most_of(highs)};
}

/* Adds a piece for the part of a window between two heights, or returns nullptr if that has no pixel. The
 * caller gives it texels, shades and a place in its picture. */
static inline Piece *piece_open(const Part *part, const Window *restrict window, const float *restrict scales,
                                float foot, float top) {
    const float middle = (float)part->scene->horizon + 0.5F, down = window->is_mirrored ? 1 : -1;
    const float below = foot - window->eye, above = top - window->eye;
    float tops[LANES], bottoms[LANES];
    LANE_EACH(lane) {
        const float a = middle + down * within(below * scales[lane], window->low[lane], window->high[lane]),
                    b = middle + down * within(above * scales[lane], window->low[lane], window->high[lane]);
        tops[lane] = lesser(a, b);
        bottoms[lane] = greater(a, b);
    }
    const Hull rows = hull_of(tops, bottoms);
    if ((int)rows.low >= (int)rows.high)
        return nullptr;

    ARRAY_RESERVE(part->slice->pieces, part->slice->pieces.count + 1);
    Piece *restrict piece = &part->slice->pieces.items[part->slice->pieces.count];
    LANE_EACH(lane) {
        piece->tops[lane] = (int32_t)tops[lane];
        piece->bottoms[lane] = (int32_t)bottoms[lane];
    }
    piece->x = part->x;
    piece->top = (int)rows.low;
    piece->bottom = (int)rows.high;
    piece->first_whole = (int)most_of(tops);
    piece->end_whole = (int)least_of(bottoms);
    piece->manner = window->is_mirrored ? MANNER_FAINT : MANNER_SOLID;
    part->slice->pieces.count++;
    return piece;
}

/* Hangs the picture from a height, with so many texels to a storey. With none, each lane has one colour. */
static inline void piece_hang(Piece *restrict piece, const Window *window, const float *restrict scales,
                              float top, float texels) {
    const float whole = texels * (1 << STEP_BITS), half = window->is_mirrored ? -whole / 2 : whole / 2;
    const float longest = 1 << 28;
    piece->origin = (int32_t)((top - window->eye) * whole);
    LANE_EACH(lane)
    piece->half_steps[lane] = (int32_t)within(half / scales[lane], -longest, longest);
}

/* Each of these adds the pieces for what a window shows of something. */
void show_wall(const Part *part, const Window *window, Face *face, int first_storey, int end_storey);
void show_screen(const Part *part, const Window *window, Face *face);
/* The side of the pit, or of the building, that the ray leaves. */
void show_bank(const Part *part, const Window *window, Face *face);
/* The underside of the lintel that the ray leaves. */
void show_soffit(const Part *part, const Window *window, Face *face);
void show_sprite(const Part *part, const Window *window, const Sprite *sprite);
void show_outdoors(const Part *part, const Window *window);
