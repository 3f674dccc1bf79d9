/* A world's art, arranged for drawing. Private to the renderer. */
#pragma once

#include "render/lighting.h"
#include "render/relief.h"
#include "render/render.h"

enum {
    SCATTER = 64, /* slots that a theme's variants share out by weight */
    SIDE_SETS = 1 << SIDE_COUNT,
};

typedef struct {
    Shades shades;
    Colour unlit[PALETTE_SIZE]; /* for the sky; the first is the fog */
    Texture walls[SCATTER], floors[SCATTER], ceilings[SCATTER];
    Texture uppers[STOREY_LIMIT]; /* the plain one, and then what alternates with it on each upper storey */
    const Theme *theme;
    const Picture *sky, *vista;
    Figure cover;        /* what stands on ground that hides */
    Texture under_cover; /* no texels for the room's own floor */
} Look;

typedef struct {
    const Look *look;
    Gains gains;
    int ceiling; /* storeys; 0 under a sky */
} RoomLook;

enum { FACINGS = 8 };

/* nullptr where a kind has none. */
typedef struct {
    const Picture *found[SHAPE_COUNT], *used, *outdoors[2];
} ThingSprites;

/* The shared sprites, looked up once. */
typedef struct {
    ThingSprites things[THING_KIND_COUNT];
    Figure npcs[NPC_KIND_COUNT][2][FACINGS]; /* going, and unwound */
    const Picture *signs[MODE_COUNT], *pebble, *exit, *great_gate;
} Wardrobe;

struct Scenery {
    const World *world;
    const Art *art;
    Themes themes; /* borrowed */
    Relief relief;
    Lighting lighting;
    Look *looks;
    RoomLook *rooms;
    int lift;        /* of the light, in percent */
    Ints open_rooms; /* those under a sky */
    Shades depths;   /* the terrain pack's colours, fading to black */
    Texture *doors;  /* two for each: from its own cell, and from beyond */
    Texture *decor;  /* for each thing */
    Texture gate;
    Texture fills[TERRAIN_COUNT], edges[EDGE_KIND_COUNT]; /* walls; no texels for the theme's own */
    Texture grounds[TERRAIN_COUNT][SIDE_SETS];            /* by the sides that have a kerb */
    Wardrobe wardrobe;
    ARRAY(uint8_t *) owned;
};

/* It takes what texels_create made, and adds the coarser copies if there is a palette. */
static inline Texture scenery_keep(Scenery *scenery, uint8_t *texels, int frames, Palette *palette) {
    const Texture texture = {texels, frames - 1, palette ? COARSEST_GRAIN : 0};
    for (int frame = 0; palette && frame < frames; frame++)
        texels_coarsen(texels + frame * (COARSEST_GRAIN + 1) * TEXTURE_BYTES, COARSEST_GRAIN, palette);
    ARRAY_PUSH(scenery->owned, texels);
    return texture;
}

/* It has no texels if there is no picture. */
static inline Texture scenery_texture(Scenery *scenery, const Picture *picture, int offset,
                                      Palette *palette) {
    if (!picture)
        return (Texture){};
    return scenery_keep(scenery, texels_create(picture, offset, palette ? COARSEST_GRAIN : 0),
                        picture->frames, palette);
}

void scenery_add_doors(Scenery *scenery);
void scenery_add_grounds(Scenery *scenery);

/* Mixes a position into 12 bits, to scatter variants by. */
static inline unsigned scatter_hash(Cell cell, unsigned salt) {
    uint32_t hash = (uint32_t)cell.x * 0x9E3779B1U + (uint32_t)cell.y * 0x85EBCA77U + salt * 0xC2B2AE3DU;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    return hash >> 20;
}

static inline const RoomLook *scenery_room(const Scenery *scenery, const Tile *tile) {
    return &scenery->rooms[tile->room == NO_ROOM ? 0 : tile->room];
}

/* Whose sky and outer walls are seen from a cell: the nearest room that has a sky, or else its own. */
const RoomLook *scenery_outdoors(const Scenery *scenery, Cell cell);

/* A bit for each side where a cell meets other ground. */
static inline int kerbed_sides(const World *world, Cell cell) {
    int sides = 0;
    SIDE_EACH(side)
        sides |= (world_tile(world, cell_step(cell, side))->terrain != world_tile(world, cell)->terrain)
                 << side;
    return sides;
}
