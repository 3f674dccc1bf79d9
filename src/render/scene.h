/* One frame while it is described and filled. Private to the renderer. */
#pragma once

#include "render/fill.h"
#include "render/props.h"

/* Cells towards the eye, so that a wide sprite is not cut by the wall beside it. */
constexpr float SPRITE_LEAN = 0.15F;
constexpr float EYE_HEIGHT = 0.5F;
/* Texels for each cell that a ray rises or falls, at a depth of one. */
constexpr float SKY_TEXELS = 142.0F;
constexpr float VISTA_TEXELS = 110.0F;
constexpr float NEAREST_DEPTH = 0.01F;
constexpr float FARTHEST_DEPTH = 2.0F * PLAN_SIDE_LIMIT;

/* Where a ray passes from one profile into another. */
typedef struct {
    float gap; /* from the eye to the face, along the face's normal */
    uint16_t from, to;
    int door;  /* whose panel it is, or NONE */
    Side side; /* the way that the ray was going */
    int block; /* its number along the face */
} Crossing;

/* Neighbouring columns whose rays cross the same faces. */
typedef struct {
    int first, end;
    int crossing, crossing_count; /* in its slice */
} Run;

/* Something upright in one strip: a storey of wall, a bank, a sprite, sky, or the reflection of one. In a
 * lane, row y shows the texel at origin + (2 * (y - horizon) + 1) * half_step. Half steps only rise, or only
 * fall, from the first lane to the last. */
typedef struct {
    int x, top, bottom;         /* the rows of any lane */
    int first_whole, end_whole; /* and of all */
    int32_t tops[LANES], bottoms[LANES];
    int32_t half_steps[LANES];
    const uint8_t *texels[LANES]; /* the top of each lane's column */
    const Colour *shades[LANES];
    int32_t origin;
    int pitch, height; /* of the picture: from a texel to the one below, and how many there are */
    Manner manner;
} Piece;

/* Columns that one job casts and describes. */
typedef struct {
    int first, end;
    ARRAY(Run) runs;
    ARRAY(Crossing) crossings;
    Ints sprites;        /* those that reach into it, and then those of the strip in hand */
    ARRAY(Piece) pieces; /* in any column, from near to far */
} Slice;

/* The floor, and then the ceiling over each number of storeys. */
enum { PLANE_FLOOR, PLANE_COUNT = 1 + STOREY_LIMIT };

/* The rows, counted from the horizon, that include all that a strip shows of a plane. */
typedef struct {
    int16_t first, end;
} Extent;

typedef Extent Extents[PLANE_COUNT];

typedef struct {
    const Picture *picture;
    int frame;
    int order; /* settles which of two on one spot is in front */
    Manner manner;
    float depth, scale; /* cells; pixels a cell */
    float left, right;  /* pixels */
    float top, ceiling; /* heights: of the picture, and of what cuts it off */
    int tint;
} Sprite;

/* A pack's colours in one light. */
typedef struct {
    const Theme *theme;
    Colour fog;
    int level;
    Colour colours[1 + SET_COLOURS];
} Tint;

/* Rows above the horizon and their mirror below, counted from it. */
typedef struct {
    int first, end;
} Band;

/* A straight line down the screen, with one side of it wanted. */
typedef struct {
    double column, slope; /* in the first row below the horizon, and for each row after */
    bool is_first;        /* the columns from there on are wanted, and not those before */
} Bound;

/* A part of a guard's view, between two bearings, that ends at one wall or at none. */
typedef struct {
    double low, high; /* slopes: right over forward */
    Side side;        /* of the wall, or NO_SIDE */
    int line;         /* the x or y that it stands on */
    Bound bounds[3];
} Sector;

enum { FAN_SIDE = 2 * FARTHEST_SIGHT + 1, FARTHEST_FAN = 32 /* cells, past which one is a line */ };

static inline Colour fan_colour(const Eyes *eyes, Mode mode) {
    if (mode == MODE_PATROL)
        return OPAQUE(eyes->are_ears ? 0x7B8CFFU : 0xFF4A4AU);
    return OPAQUE(mode == MODE_CHASE || mode == MODE_RINGING ? 0xFF0000U : 0xFFC600U);
}

typedef struct {
    Vector at, forward;
    Colour colour;
    int first_sector, end_sector;
    int nearest, farthest; /* of its reaches */
    Band rows;
    uint8_t reaches[FAN_SIDE][FAN_SIDE]; /* how far away it sees into each cell around it */
} Fan;

typedef struct {
    const Scenery *scenery;
    const State *state;
    const Fill *fill;
    View view;
    Frame frame;
    Vector forward, right;
    double focal;    /* pixels that a cell spans at a depth of one */
    uint64_t number; /* of the frame, from 1 */
    int horizon, animation, strip_count;
    bool every_ray;
    bool is_past_cache; /* the frame is too large to stay there from one drawing to the next */
    const RoomLook *outdoors;
    float *offsets;   /* for each column: its ray is forward + right * offset */
    float *bearings;  /* of each column from the heading, in turns */
    float *reaches;   /* for each strip: nothing deeper is seen */
    Extents *extents; /* for each strip */
    ARRAY(Slice) slices;
    Props props;
    ARRAY(Sprite) sprites; /* from near to far */
    ARRAY(Tint) tints;
    ARRAY(Fan) fans;
    ARRAY(Sector) sectors;
} Scene;

enum {
    BLOCK_ROWS = 4, /* that share their spans; a band is whole blocks */
    BAND_LIMIT = 544,
    STRIP_WORDS = FRAME_SIDE_LIMIT / LANES / 64 + 1,
    TABLE_ROWS = 2 * BAND_LIMIT + 16
};

/* What a cell's floor and ceiling look like in one frame. */
typedef struct {
    alignas(64) Cell cell;
    uint64_t frame;
    const uint8_t *floor, *ceiling;
    const RoomLook *room;
    const Glow *glow;
    int storeys; /* under its ceiling; 0 if it has none */
} Ground;

enum { GROUNDS_SIDE = 32, SAMPLE_LIMIT = FRAME_SIDE_LIMIT + 4 * LANES };

/* One thread's working memory. */
typedef struct {
    TexelRow tables[2][TABLE_ROWS];
    Ground grounds[GROUNDS_SIDE][GROUNDS_SIDE];                            /* as many rows cross each cell */
    uint64_t turns[BAND_LIMIT / BLOCK_ROWS + 1][PLANE_COUNT][STRIP_WORDS]; /* zero between bands */
    Colour samples[2 * SAMPLE_LIMIT]; /* of one layer, and then the other */
    Colour line[FRAME_SIDE_LIMIT];
} Scratch;

static inline Vector scene_ray(const Scene *scene, double column) {
    const double offset = (column + 0.5 - scene->frame.width * 0.5) / scene->focal;
    return (Vector){scene->forward.x + scene->right.x * offset, scene->forward.y + scene->right.y * offset};
}

/* How far ahead of the eye a point is, and how far to its right. */
static inline double scene_depth(const Scene *scene, Vector at) {
    return (at.x - scene->view.x) * scene->forward.x + (at.y - scene->view.y) * scene->forward.y;
}

static inline double scene_aside(const Scene *scene, Vector at) {
    return (at.x - scene->view.x) * scene->right.x + (at.y - scene->view.y) * scene->right.y;
}

/* Whether walls hide all that is this deep, or deeper, between two columns. */
static inline bool scene_hides(const Scene *scene, double left, double right, double depth) {
    if (right <= 0 || left >= scene->frame.width)
        return true;
    for (int strip = left < 0 ? 0 : (int)left / LANES; strip < scene->strip_count && strip * LANES < right;
         strip++)
        if (depth <= scene->reaches[strip])
            return false;
    return true;
}

/* Rows `first` to `last` of its picture. Past an edge, that edge repeats. */
void light_table(const Piece *piece, int first, int last, TexelRow *table);

/* The steps of a frame, in order. */
void cast_slice(const Scene *scene, Slice *slice);
void gather_sprites(Scene *scene);
void gather_fans(Scene *scene);
void describe_slice(const Scene *scene, Slice *slice);
void draw_planes(const Scene *scene, Band band, Scratch *scratch);
void draw_fans(const Scene *scene, Band band);
/* Between two rows of the frame. */
void draw_pieces(const Scene *scene, int top, int bottom, Scratch *scratch);
