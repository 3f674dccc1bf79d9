#include "render/relief.h"

typedef struct {
    uint8_t terrain;
    uint8_t storeys; /* 0 between rooms */
    bool is_open_air;
} Plot;

typedef struct {
    uint8_t kind;
    bool is_border; /* of a room */
} Line;

enum { OWN, ABOVE, BEFORE, OPPOSITE, PLOT_COUNT };

/* All that shapes a cell's four blocks: the cells and the edges that meet at its post. Each edge is named for
 * the way that it runs from there. */
typedef struct {
    Plot plots[PLOT_COUNT];
    Line lines[SIDE_COUNT];
} Corner;

static const int FLANKS[SIDE_COUNT][2] = {
    [NORTH] = {OPPOSITE, ABOVE}, [EAST] = {ABOVE, OWN}, [SOUTH] = {BEFORE, OWN}, [WEST] = {OPPOSITE, BEFORE}};

static bool is_filled(Plot plot) {
    return plot.storeys && terrain_is(plot.terrain, GROUND_OPAQUE) &&
           !terrain_is(plot.terrain, GROUND_SEALED);
}

static int gate_height(Plot plot) {
    return terrain_is(plot.terrain, GROUND_SEALED) ? plot.storeys : 0;
}

static Profile middle_profile(Plot plot) {
    if (is_filled(plot))
        return (Profile){.wall = plot.storeys};
    const uint8_t ceiling = plot.is_open_air ? 0 : plot.storeys;
    return (Profile){.is_void = !plot.storeys,
                     .pit = TERRAINS[plot.terrain].depth ? plot.terrain : 0,
                     .ceiling = ceiling,
                     .roof = ceiling};
}

/* Of a block between two that are no walls: the higher floor, under the lower ceiling. */
static Profile join(Profile a, Profile b) {
    return (Profile){.is_void = a.is_void && b.is_void,
                     .pit = a.pit == b.pit ? a.pit : 0,
                     .ceiling = a.ceiling && (!b.ceiling || a.ceiling < b.ceiling) ? a.ceiling : b.ceiling,
                     .roof = (uint8_t)int_max(a.roof, b.roof),
                     .is_soffit = a.is_soffit || b.is_soffit || a.ceiling != b.ceiling,
                     .screen = a.screen ? a.screen : b.screen};
}

static Profile slab_profile(const Corner *corner, Side way) {
    const Plot a = corner->plots[FLANKS[way][0]], b = corner->plots[FLANKS[way][1]];
    const EdgeKind kind = corner->lines[way].kind;
    const uint8_t top = (uint8_t)int_max(a.storeys, b.storeys);
    if (!top)
        return (Profile){.is_void = true};
    if (is_filled(a) || is_filled(b) || !edge_is(kind, EDGE_SEEN))
        return (Profile){.wall = top};

    Profile profile = join(middle_profile(a), middle_profile(b));
    const bool has_lintel =
        edge_is(kind, EDGE_SLIDES) || (corner->lines[way].is_border && !edge_is(kind, EDGE_LOW));
    if (has_lintel && top > 1) {
        profile.ceiling = 1;
        profile.is_soffit = true;
    }
    if (profile.ceiling)
        profile.roof = top;
    if (edge_is(kind, EDGE_BUILT) && !edge_is(kind, EDGE_SLIDES))
        profile.screen = (uint8_t)kind;
    return profile;
}

static Profile post_profile(const Corner *corner) {
    Profile profile = slab_profile(corner, NORTH);
    bool is_solid = false;
    int top = 0;
    SIDE_EACH(way) {
        const Profile slab = slab_profile(corner, way);
        is_solid |= slab.wall || edge_is(corner->lines[way].kind, EDGE_SLIDES);
        top = int_max(top, corner->plots[way].storeys);
        profile = join(profile, slab);
    }
    return is_solid ? (Profile){.wall = (uint8_t)top} : profile;
}

typedef struct {
    Corner corner;
    bool is_known;
    uint16_t kinds[2][2];
} Memo;

enum { MEMO_BITS = 12 };

typedef struct {
    Relief relief;
    Table profiles, kinds;
    Memo memos[1 << MEMO_BITS]; /* few corners differ, even in the largest world */
} Builder;

static uint16_t add_profile(Builder *builder, Profile profile) {
    const int number = table_add(&builder->profiles, &profile);
    if (number == builder->relief.profiles.count)
        ARRAY_PUSH(builder->relief.profiles, profile);
    return (uint16_t)number;
}

static uint16_t add_kind(Builder *builder, Block block) {
    const int number = table_add(&builder->kinds, &block);
    if (number == builder->relief.kinds.count)
        ARRAY_PUSH(builder->relief.kinds, block);
    return (uint16_t)number;
}

/* A gate fills its cell to the far faces of the blocks around it, but stands back behind a door. */
static uint16_t add_block(Builder *builder, Profile profile, int gate, bool has_door) {
    const uint16_t open = add_profile(builder, profile);
    Block block = {{open, open}, has_door && !profile.wall, false};
    if (gate && !profile.wall && !has_door)
        block.profiles[0] = add_profile(
            builder, (Profile){.wall = (uint8_t)int_max(gate, profile.roof), .filling = FILLING_GATE});
    return add_kind(builder, block);
}

static uint16_t add_slab(Builder *builder, const Corner *corner, Side way) {
    const Plot a = corner->plots[FLANKS[way][0]], b = corner->plots[FLANKS[way][1]];
    const Profile profile = slab_profile(corner, way), before = middle_profile(a), after = middle_profile(b);
    const bool has_door = edge_is(corner->lines[way].kind, EDGE_SLIDES);
    builder->relief.has_thin_parts |=
        has_door ||
        (memcmp(&profile, &before, sizeof profile) != 0 && memcmp(&profile, &after, sizeof profile) != 0 &&
         (!before.is_void == !after.is_void || !profile.wall || a.is_open_air || b.is_open_air));
    return add_block(builder, profile, int_max(gate_height(a), gate_height(b)), has_door);
}

static const Memo *shape_corner(Builder *builder, const Corner *corner) {
    uint32_t words[sizeof *corner / sizeof(uint32_t)], hash = 0;
    memcpy(words, corner, sizeof words);
    for (int i = 0; i < COUNT_OF(words); i++)
        hash = ((hash ^ hash >> 15) + words[i]) * 0x9E3779B1U;
    Memo *memo = &builder->memos[hash >> (32 - MEMO_BITS)];
    if (memo->is_known && memcmp(&memo->corner, corner, sizeof *corner) == 0)
        return memo;

    int gate = 0;
    for (int i = 0; i < PLOT_COUNT; i++)
        gate = int_max(gate, gate_height(corner->plots[i]));
    *memo = (Memo){.corner = *corner, .is_known = true};
    memo->kinds[0][0] = add_block(builder, post_profile(corner), gate, false);
    memo->kinds[0][1] = add_slab(builder, corner, EAST);
    memo->kinds[1][0] = add_slab(builder, corner, SOUTH);
    memo->kinds[1][1] =
        add_block(builder, middle_profile(corner->plots[OWN]), gate_height(corner->plots[OWN]), false);
    return memo;
}

static inline Plot plot_of(const World *world, const bool *open_air, const Tile *tile) {
    if (tile->room == NO_ROOM)
        return (Plot){0};
    return (Plot){tile->terrain, (uint8_t)world->rooms.items[tile->room].storeys, open_air[tile->room]};
}

static void shape_row(Builder *builder, const World *world, const bool *open_air, int y) {
    static const Tile OUTSIDE = {.room = NO_ROOM};
    const Tile *before = &OUTSIDE, *opposite = &OUTSIDE;
    uint16_t *blocks = relief_block(&builder->relief, (Cell){0, 2 * y});
    for (int x = 0; x <= world->width; x++, blocks += 2) {
        const Tile *own = &world->tiles[world_index(world, (Cell){x, y})];
        const Tile *above = y ? own - (world->width + 1) : &OUTSIDE;
        const Corner corner = {{plot_of(world, open_air, own), plot_of(world, open_air, above),
                                plot_of(world, open_air, before), plot_of(world, open_air, opposite)},
                               {[NORTH] = {tile_edge(above, WEST), above->room != opposite->room},
                                [EAST] = {tile_edge(own, NORTH), own->room != above->room},
                                [SOUTH] = {tile_edge(own, WEST), own->room != before->room},
                                [WEST] = {tile_edge(before, NORTH), before->room != opposite->room}}};
        const Memo *memo = shape_corner(builder, &corner);
        memcpy(blocks, memo->kinds[0], sizeof memo->kinds[0]);
        memcpy(blocks + builder->relief.stride, memo->kinds[1], sizeof memo->kinds[1]);
        before = own;
        opposite = above;
    }
}

Relief relief_create(const World *world, const bool *open_air) {
    Builder *builder = NEW(Builder, 1);
    Relief *relief = &builder->relief;
    builder->profiles = TABLE_OF(Profile);
    builder->kinds = TABLE_OF(Block);
    relief->stride = 2 * world->width + 4;
    relief->blocks = NEW(uint16_t, relief->stride * (2 * world->height + 4));

    /* The first kind is what zeroed memory holds, so the ring is there already. */
    const uint16_t nothing = add_profile(builder, (Profile){.is_void = true});
    add_kind(builder, (Block){{nothing, nothing}, .is_end = true});
    relief->door = add_profile(builder, (Profile){.wall = 1, .filling = FILLING_DOOR});
    ARRAY_EACH(const WorldRoom, room, world->rooms)
        relief->tallest = int_max(relief->tallest, room->storeys);
    for (int y = 0; y <= world->height; y++)
        shape_row(builder, world, open_air, y);

    const Relief whole = *relief;
    table_free(&builder->profiles);
    table_free(&builder->kinds);
    free(builder);
    return whole;
}

void relief_free(Relief *relief) {
    free(relief->profiles.items);
    free(relief->kinds.items);
    free(relief->blocks);
}
