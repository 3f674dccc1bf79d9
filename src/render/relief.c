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

/* A cell's share of a corner, in one word, as a world has millions to compare.
 *
 *     31        24 23        16 15   13   12   11      8 7       0
 *     | west line | north line | spare | sky | storeys | terrain |
 */
typedef uint32_t Site;
enum { STOREYS_SHIFT = 8, SKY_SHIFT = 12, NORTH_SHIFT = 16, WEST_SHIFT = 24, BORDER_BIT = 0x80 };
static const Site PLOT_BITS = 0xFFFF, NORTH_BITS = 0xFFU << NORTH_SHIFT, WEST_BITS = 0xFFU << WEST_SHIFT;

static Line line_of(Site site, int shift) {
    return (Line){site >> shift & (BORDER_BIT - 1), site >> shift & BORDER_BIT};
}

static Corner corner_of(const Site *sites) {
    Corner corner = {.lines = {[NORTH] = line_of(sites[ABOVE], WEST_SHIFT),
                               [EAST] = line_of(sites[OWN], NORTH_SHIFT),
                               [SOUTH] = line_of(sites[OWN], WEST_SHIFT),
                               [WEST] = line_of(sites[BEFORE], NORTH_SHIFT)}};
    for (int i = 0; i < PLOT_COUNT; i++)
        corner.plots[i] =
            (Plot){(uint8_t)sites[i], sites[i] >> STOREYS_SHIFT & 0xF, sites[i] >> SKY_SHIFT & 1};
    return corner;
}

typedef struct {
    Site sites[PLOT_COUNT];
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

static void shape_corner(Builder *builder, Memo *memo) {
    const Corner corner = corner_of(memo->sites);
    int gate = 0;
    for (int i = 0; i < PLOT_COUNT; i++)
        gate = int_max(gate, gate_height(corner.plots[i]));
    memo->kinds[0][0] = add_block(builder, post_profile(&corner), gate, false);
    memo->kinds[0][1] = add_slab(builder, &corner, EAST);
    memo->kinds[1][0] = add_slab(builder, &corner, SOUTH);
    memo->kinds[1][1] =
        add_block(builder, middle_profile(corner.plots[OWN]), gate_height(corner.plots[OWN]), false);
}

static inline const Memo *recall_corner(Builder *builder, Site own, Site above, Site before, Site opposite) {
    const Site hash =
        own * 0x9E3779B1U + (above >> 1) * 0x85EBCA77U + before * 0xC2B2AE3DU + opposite * 0x27D4EB2FU;
    Memo *memo = &builder->memos[hash >> (32 - MEMO_BITS)];
    if (!memo->is_known || memo->sites[OWN] != own || memo->sites[ABOVE] != above ||
        memo->sites[BEFORE] != before || memo->sites[OPPOSITE] != opposite) {
        *memo = (Memo){.sites = {own, above, before, opposite}, .is_known = true};
        shape_corner(builder, memo);
    }
    return memo;
}

static inline Site line_bits(const Tile *tile, Side side, const Tile *beyond) {
    return tile_edge(tile, side) | (tile->room != beyond->room ? BORDER_BIT : 0);
}

/* `sites` holds the row above, and is left holding this one. */
static void shape_row(Builder *builder, const World *world, const bool *open_air, int y, Site *sites) {
    static const Tile OUTSIDE = {.room = NO_ROOM};
    const Tile *tile = &world->tiles[world_index(world, (Cell){0, y})];
    uint16_t *blocks = relief_block(&builder->relief, (Cell){0, 2 * y});
    Site before = 0, opposite = 0;
    for (int x = 0; x <= world->width; x++, tile++, blocks += 2) {
        Site own = line_bits(tile, NORTH, y ? tile - (world->width + 1) : &OUTSIDE) << NORTH_SHIFT |
                   line_bits(tile, WEST, x ? tile - 1 : &OUTSIDE) << WEST_SHIFT;
        if (tile->room != NO_ROOM)
            own |= tile->terrain | (Site)world->rooms.items[tile->room].storeys << STOREYS_SHIFT |
                   (Site)open_air[tile->room] << SKY_SHIFT;
        const Memo *memo =
            recall_corner(builder, own, sites[x] & ~NORTH_BITS, before & ~WEST_BITS, opposite & PLOT_BITS);
        memcpy(blocks, memo->kinds[0], sizeof memo->kinds[0]);
        memcpy(blocks + builder->relief.stride, memo->kinds[1], sizeof memo->kinds[1]);
        opposite = sites[x];
        before = sites[x] = own;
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
    Site *sites = NEW(Site, world->width + 1);
    for (int y = 0; y <= world->height; y++)
        shape_row(builder, world, open_air, y, sites);
    free(sites);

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
