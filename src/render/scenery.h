/* A world's art, arranged for drawing. Private to the renderer. */
#pragma once

#include "render/render.h"

enum {
    TEXTURE_BYTES = TEXTURE_SIDE * TEXTURE_SIDE,
    SCATTER = 64, /* slots that a theme's variants share out by weight */
    FULL_LIGHT = 32,
    LIGHT_LEVELS = 44,
    SHARED_COLOURS = SET_COLOURS, /* added to a pixel of the terrain pack, whose colours follow the theme's */
    SIDE_SETS = 1 << SIDE_COUNT,
};

/* Column by column, one frame after another. */
typedef struct {
    const uint8_t *texels;
    int frame_mask;
} Texture;

typedef struct {
    Colour shades[LIGHT_LEVELS][256]; /* index 0 is 0, which the sky shows through */
    Texture walls[SCATTER], floors[SCATTER], ceilings[SCATTER];
    const Theme *theme;
    const Picture *sky;
    Figure cover;        /* what stands on ground that hides */
    Texture under_cover; /* no texels for the room's own floor */
} Look;

typedef struct {
    const Look *look;
    int light; /* percent */
} RoomLook;

enum { FACINGS = 8 };

/* NULL where a kind has none. */
typedef struct {
    const Picture *found[SHAPE_COUNT], *used, *outdoors;
} ThingSprites;

/* The shared sprites, looked up once. */
typedef struct {
    ThingSprites things[THING_KIND_COUNT];
    const Picture *npcs[NPC_KIND_COUNT][FACINGS], *signs[MODE_COUNT], *pebble, *exit;
} Wardrobe;

struct Scenery {
    const World *world;
    const Art *art;
    Themes themes; /* borrowed */
    Look *looks;
    RoomLook *rooms;
    Texture *doors; /* two for each: from its own cell, and from beyond */
    Texture *decor; /* for each thing */
    Texture gate;
    Texture fills[TERRAIN_COUNT], edges[EDGE_KIND_COUNT]; /* walls; no texels for the theme's own */
    Texture grounds[TERRAIN_COUNT][SIDE_SETS];            /* by the sides that have a kerb */
    Wardrobe wardrobe;
    ARRAY(uint8_t *) owned;
};

/* Takes frames of a picture, turned to columns. The scenery owns the result. */
uint8_t *scenery_add_texels(Scenery *scenery, const Picture *picture, int offset);
void scenery_add_doors(Scenery *scenery);
/* A colour at a level of light, in a theme's fog. */
Colour shade_colour(Colour colour, bool glows, Colour fog, int level);

static inline const uint8_t *texture_frame(Texture texture, int frame) {
    return texture.texels + (frame & texture.frame_mask) * TEXTURE_BYTES;
}

/* Mixes a position into 12 bits, to scatter variants by. */
static inline unsigned scatter_hash(Cell cell, unsigned salt) {
    uint32_t hash = (uint32_t)cell.x * 0x9E3779B1U + (uint32_t)cell.y * 0x85EBCA77U + salt * 0xC2B2AE3DU;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    return hash >> 20;
}

static inline const RoomLook *scenery_room(const Scenery *scenery, const Tile *tile) {
    return &scenery->rooms[tile->room == NO_ROOM ? 0 : tile->room];
}

/* The level of light that each percent of a room's light, and of lamplight, gives at some distance. */
typedef struct {
    float room, lamp;
} Falloff;

static inline Falloff falloff_at(float depth) {
    enum { FADE_CELLS = 10 };
    const float left = 1 - (depth < FADE_CELLS ? depth : FADE_CELLS) * (0.62F / FADE_CELLS);
    return (Falloff){left * (FULL_LIGHT / 76.0F), (0.35F + 0.65F * left) * (FULL_LIGHT / 160.0F)};
}

static inline float light_level(Falloff falloff, int room_light, float lamplight) {
    const float level = falloff.room * (float)room_light + falloff.lamp * lamplight;
    return level < LIGHT_LEVELS - 1 ? level : LIGHT_LEVELS - 1;
}

/* `east` and `south` run from 0 to 1 across the tile. */
static inline float lamplight_at(const Tile *tile, float east, float south) {
    const float top = (float)tile->corners[0] + (float)(tile->corners[1] - tile->corners[0]) * east,
                bottom = (float)tile->corners[2] + (float)(tile->corners[3] - tile->corners[2]) * east;
    return top + (bottom - top) * south;
}

static inline bool tile_is_lamplit(const Tile *tile) {
    return tile->corners[0] | tile->corners[1] | tile->corners[2] | tile->corners[3];
}
