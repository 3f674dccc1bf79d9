/* A compiled level: one grid of cells with its doors, things and NPCs. Nothing changes it once it is made. */
#pragma once

#include "base/table.h"
#include "world/layout.h"

enum {
    ITEM_LIMIT = 256, /* keys and seals together */
    LEVER_LIMIT = 64,
};

/* The low four bits of `marks` tell the sides with decor. */
enum { MARK_THING = 0x10, MARK_EXIT = 0x20, MARK_SAFE = 0x40, MARK_DARK = 0x80 };
enum { NO_ROOM = UINT16_MAX };

enum { EDGE_BITS = 4 };
static_assert(EDGE_KIND_COUNT <= 1 << EDGE_BITS, "a tile has four bits for the kind of each edge");

typedef struct {
    uint16_t edges; /* an EdgeKind for each side, north in the lowest bits */
    uint16_t room;
    uint8_t terrain, marks;
    uint8_t lamplight; /* 0 to 100 */
} Tile;

static inline EdgeKind tile_edge(const Tile *tile, Side side) {
    return (EdgeKind)(tile->edges >> EDGE_BITS * side & ((1 << EDGE_BITS) - 1));
}

static inline bool tile_edge_is(const Tile *tile, Side side, EdgeTrait trait) {
    return edge_is(tile_edge(tile, side), trait);
}

/* A bit for each side whose edge has the trait. */
static inline int tile_sides(const Tile *tile, EdgeTrait trait) {
    return tile_edge_is(tile, NORTH, trait) << NORTH | tile_edge_is(tile, EAST, trait) << EAST |
           tile_edge_is(tile, SOUTH, trait) << SOUTH | tile_edge_is(tile, WEST, trait) << WEST;
}

static inline bool tile_is(const Tile *tile, GroundTrait trait) {
    return terrain_is((Terrain)tile->terrain, trait);
}

/* Keys and seals, a bit for each. */
typedef struct {
    uint64_t words[ITEM_LIMIT / 64];
} Items;

/* All that decides where the player may go. */
typedef struct {
    Items items;
    uint64_t levers;
} Holding;

/* What a door or the gate asks of the player. */
typedef struct {
    Items items;
    uint64_t levers_on, levers_off;
} Terms;

typedef struct {
    Name name;
    Rect area;
    const Room *source; /* for a corridor, the room it leads from */
    bool added;
    int storeys;
} WorldRoom;

/* On `side` of `cell`. A one-way door opens from `cell` only. */
typedef struct {
    Cell cell;
    Side side;
    int rooms[2];
    const Door *source; /* or nullptr */
    bool doorway;       /* always open, with nothing to draw */
    bool oneway, secret, conditional;
    Terms terms;
} WorldDoor;

typedef struct {
    const Thing *source;
    ThingKind kind;
    Cell cell;
    Side side;
    bool placed; /* false after an error */
    int bit;     /* among items, levers, lamps or finds, or NONE */
    KeyShape shape;
    int next; /* the next thing in its cell, or NONE */
} WorldThing;

/* Whether it has any of the traits. */
static inline bool thing_is(const WorldThing *thing, unsigned traits) {
    return thing_kind_is(thing->kind, traits);
}

typedef struct {
    Cell cell;
    Side facing;
    int wait; /* ms */
} Stop;

/* After any fallback that a warning named. */
typedef struct {
    const Npc *source;
    Cell cell;
    Side facing;
    Patrol patrol;
    Rect bounds;
    ARRAY(Stop) stops;
} WorldNpc;

typedef struct {
    const Level *level;
    int width, height;
    Tile *tiles; /* with one more row and column, for the edges of the rim */
    ARRAY(WorldRoom) rooms;
    ARRAY(WorldDoor) doors;
    ARRAY(WorldThing) things; /* numbered as in the level */
    ARRAY(WorldNpc) npcs;
    ARRAY(Cell) exits;
    Cell start;
    Side start_facing;
    Terms gate; /* of all sealed ground */
    int floor_cells;
    unsigned terrains;   /* a bit for each kind that is painted somewhere */
    unsigned grounds;    /* all their traits */
    unsigned edge_kinds; /* a bit for each kind that is listed somewhere */
    Table door_edges;    /* numbered as the doors are */
    Table thing_cells;
    Ints first_things;
    Ints lamps; /* things */
    int finds;  /* stamps and letters */
    bool has_hunters;
    int widest_lamp; /* its radius */
} World;

/* The world borrows the level. After errors it holds what could be placed, for the editor to show. nullptr if
 * that is nothing. */
World *world_compile(const Level *level, Problems *problems);
void world_free(World *world);

static inline Rect world_bounds(const World *world) {
    return (Rect){0, 0, world->width, world->height};
}

/* For arrays with an entry for each tile. */
static inline int world_index(const World *world, Cell cell) {
    return cell.y * (world->width + 1) + cell.x;
}

static inline int world_tile_count(const World *world) {
    return (world->width + 1) * (world->height + 1);
}

static inline Cell world_cell(const World *world, int index) {
    return (Cell){index % (world->width + 1), index / (world->width + 1)};
}

/* Solid outside the world, so callers need no bounds check. */
static inline const Tile *world_tile(const World *world, Cell cell) {
    return &world->tiles[rect_has(world_bounds(world), cell) ? world_index(world, cell)
                                                             : world_tile_count(world) - 1];
}

static inline bool world_has_terrain(const World *world, Terrain terrain) {
    return world->terrains >> terrain & 1;
}

static inline bool world_has_ground(const World *world, GroundTrait trait) {
    return world->grounds & trait;
}

static inline EdgeKind world_edge_kind(const World *world, Cell cell, Side side) {
    return tile_edge(world_tile(world, cell), side);
}

/* Whether the edge can be walked across, if its door and the ground beyond allow. */
static inline bool world_is_open(const World *world, Cell cell, Side side) {
    return tile_edge_is(world_tile(world, cell), side, EDGE_WALKED);
}

/* One that things can hang on or stand against. */
static inline bool world_has_wall(const World *world, Cell cell, Side side) {
    return world_edge_kind(world, cell, side) == EDGE_WALL;
}

/* Whether something built meets the north-west corner of a cell. */
static inline bool world_has_post(const World *world, Cell cell) {
    const Tile *own = world_tile(world, cell), *opposite = world_tile(world, (Cell){cell.x - 1, cell.y - 1});
    return tile_edge_is(own, NORTH, EDGE_BUILT) || tile_edge_is(own, WEST, EDGE_BUILT) ||
           tile_edge_is(opposite, EAST, EDGE_BUILT) || tile_edge_is(opposite, SOUTH, EDGE_BUILT);
}

static inline bool world_is_passable(const World *world, Cell cell) {
    return tile_is(world_tile(world, cell), GROUND_WALKED);
}

static inline bool world_is_exit(const World *world, Cell cell) {
    return world_tile(world, cell)->marks & MARK_EXIT;
}

/* Whether the edge has a secret door. */
bool world_has_secret(const World *world, Cell cell, Side side);
/* The first thing in a cell, or NONE. */
int world_thing_at(const World *world, Cell cell);
/* The first with a trait, or NONE. */
int world_find_thing(const World *world, Cell cell, ThingTrait trait);
/* The first open side of a cell. */
Side world_facing_out(const World *world, Cell cell);
/* nullptr between rooms. */
const WorldRoom *world_room_at(const World *world, Cell cell);
/* The title, or else the name. */
const char *room_title(const WorldRoom *room);
/* Where a room's cell is in the world. */
Cell world_place(const World *world, Place place);
/* The reverse; not given between rooms or in a corridor. */
Place world_place_of(const World *world, Cell cell, Side side);
/* Finds the cell that a problem is about, by its line. */
bool world_locate(const World *world, Position position, Cell *cell);
/* The whole grid as one plan. With `walkable`, ground that can never be walked is solid. */
Plan world_plan(const World *world, bool walkable);

#define WORLD_EACH_THING(thing, world, cell)                                                                 \
    for (const WorldThing *thing = world_thing(world, world_thing_at(world, cell)); thing;                   \
         thing = world_thing(world, thing->next))
static inline const WorldThing *world_thing(const World *world, int index) {
    return index == NONE ? nullptr : &world->things.items[index];
}

/* The same number from both of its cells. */
static inline int world_edge(const World *world, Cell cell, Side side) {
    return 2 * world_index(world, side == EAST || side == SOUTH ? cell_step(cell, side) : cell) +
           side_is_across(side);
}

/* NONE if the edge has no door, or only a doorway. */
static inline int world_door_at(const World *world, Cell cell, Side side) {
    if (!tile_edge_is(world_tile(world, cell), side, EDGE_SLIDES))
        return NONE;
    return table_find(&world->door_edges, &(int){world_edge(world, cell, side)});
}
