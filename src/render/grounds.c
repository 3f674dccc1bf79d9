/* The textures that every theme shares: terrain, banks and edges. */
#include "render/scenery.h"

enum { KERB = TEXTURE_SIDE / 16 /* texels: the part of a slab that lies in the cell */ };

/* Stones along each side where sunken ground meets other ground, so that its edge reads. */
static Texture with_kerbs(Scenery *scenery, const Picture *picture, int sides, Palette *palette) {
    static const Colour STONE[KERB] = {0x7B737B, 0x9C948C, 0x9C948C, 0xBDB5A5};
    uint8_t *texels = texels_create(picture, SHARED_COLOURS, COARSEST_GRAIN);
    for (int at = 0; sides && at < TEXTURE_BYTES; at++) {
        const int x = at / TEXTURE_SIDE, y = at % TEXTURE_SIDE,
                  gaps[SIDE_COUNT] = {y, TEXTURE_SIDE - 1 - x, TEXTURE_SIDE - 1 - y, x};
        int gap = TEXTURE_SIDE, along = 0;
        SIDE_EACH(side)
            if (sides >> side & 1 && gaps[side] < gap) {
                gap = gaps[side];
                along = side_is_across(side) ? y : x;
            }
        for (int frame = 0; gap < KERB && frame < picture->frames; frame++)
            texels[frame * (COARSEST_GRAIN + 1) * TEXTURE_BYTES + at] =
                palette_pick(palette, STONE[along % 16 ? gap : 0], false);
    }
    return scenery_keep(scenery, texels, picture->frames, palette);
}

/* Only the sets of sides that some cell needs. */
static void add_kerbs(Scenery *scenery, Terrain terrain, const Picture *floor, Palette *palette) {
    const World *world = scenery->world;
    RECT_EACH(cell, world_bounds(world)) {
        if (world_tile(world, cell)->terrain != terrain)
            continue;
        const int sides = kerbed_sides(world, cell);
        if (!scenery->grounds[terrain][sides].texels)
            scenery->grounds[terrain][sides] = with_kerbs(scenery, floor, sides, palette);
    }
}

void scenery_add_grounds(Scenery *scenery) {
    const Theme *pack = scenery->art->terrain;
    Palette *palette = palette_create(nullptr, pack);
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        if (!world_has_terrain(scenery->world, terrain))
            continue;
        const Picture *floor = theme_find(pack, PICTURE_FLOOR, TERRAINS[terrain].name);
        scenery->grounds[terrain][0] = scenery_texture(scenery, floor, SHARED_COLOURS, palette);
        if (floor && TERRAINS[terrain].depth)
            add_kerbs(scenery, terrain, floor, palette);
        scenery->fills[terrain] = scenery_texture(
            scenery, theme_find(pack, PICTURE_WALL, TERRAINS[terrain].name), SHARED_COLOURS, palette);
        if (terrain_is(terrain, GROUND_SEALED))
            scenery->gate = scenery->fills[terrain];
    }
    for (EdgeKind kind = 0; kind < EDGE_KIND_COUNT; kind++) {
        const PictureKind look = edge_is(kind, EDGE_SEEN) ? PICTURE_SPRITE : PICTURE_WALL;
        scenery->edges[kind] =
            scenery_texture(scenery, theme_find(pack, look, EDGE_KINDS[kind].name), SHARED_COLOURS, nullptr);
    }
    shades_fill(&scenery->depths, palette, OPAQUE(0x000008U));
    free(palette);
}
