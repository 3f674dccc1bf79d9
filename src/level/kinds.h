/* The kinds of terrain, edge, thing and NPC. Each is a row of properties, and other code asks for a property,
 * never for a kind by name. So a new kind is a name here, a row in kinds.c, and its art. Only code that makes
 * levels, such as the generator, picks kinds by name. */
#pragma once

#include "base/array.h"

/* Shapes on maps. The first are also those of keys. */
typedef enum { SHAPE_RING, SHAPE_TRIANGLE, SHAPE_SQUARE, SHAPE_STAR, SHAPE_LETTER, SHAPE_COUNT } KeyShape;
typedef enum { GLYPH_DISC = SHAPE_COUNT, GLYPH_DIAMOND, GLYPH_CROSS } Glyph;
extern const char *const SHAPE_NAMES[SHAPE_COUNT];

/* A zeroed cell is solid, and a room's cells are floor until they are painted. */
typedef enum {
    TERRAIN_SOLID,
    TERRAIN_FLOOR,
    TERRAIN_PATH,
    TERRAIN_DENSE,
    TERRAIN_POI,
    TERRAIN_ENCOUNTER,
    TERRAIN_WATER,
    TERRAIN_CHASM,
    TERRAIN_GATE,
    TERRAIN_COUNT,
} Terrain;

typedef enum {
    GROUND_WALKED = 1 << 0,
    GROUND_OPAQUE = 1 << 1, /* it fills its cell, and stops sight */
    GROUND_SEALED = 1 << 2, /* it turns into floor for a player with every seal, but never for NPCs */
    GROUND_LEAPT = 1 << 3,  /* one cell of it can be leapt */
    GROUND_HIDES = 1 << 4,  /* guards cannot see into it; the theme's cover stands on it */
    GROUND_WAKES = 1 << 5,  /* the room's sleepers; the player's map does not give it away */
    GROUND_MIRRORS = 1 << 6,
    GROUND_QUIET = 1 << 7, /* nobody hears a walker on it */
} GroundTrait;

typedef struct {
    const char
        *name; /* its key under [terrain]; in the terrain pack, its floor, and its wall if opaque or sunken */
    unsigned traits;
    int pace;                         /* percent */
    const char *phrase, *leap_phrase; /* in captions; the second where it can be leapt */
    char symbol;                      /* on maps, as the colour is */
    uint32_t rgb;
    int depth; /* texels below the floor, for the eye alone */
} TerrainInfo;

extern const TerrainInfo TERRAINS[TERRAIN_COUNT];

static inline bool terrain_is(Terrain terrain, GroundTrait trait) {
    return TERRAINS[terrain].traits & trait;
}

/* What lies between two cells. A zeroed cell has walls all round. */
typedef enum { EDGE_WALL, EDGE_OPEN, EDGE_DOOR, EDGE_BARS, EDGE_RAIL, EDGE_GLASS, EDGE_KIND_COUNT } EdgeKind;

typedef enum {
    EDGE_WALKED = 1 << 0,
    EDGE_SEEN = 1 << 1,   /* sight and lamplight pass */
    EDGE_HEARD = 1 << 2,  /* sound and pebbles pass */
    EDGE_BUILT = 1 << 3,  /* something stands there */
    EDGE_SLIDES = 1 << 4, /* it has a door, and all the above holds only as far as that allows */
    EDGE_LISTED = 1 << 5, /* a level may name it under [edges] */
    EDGE_LOW = 1 << 6,    /* it has no lintel, even between rooms */
} EdgeTrait;

typedef struct {
    const char
        *name; /* its key under [edges], and its wall in the terrain pack, or its sprite if seen through */
    unsigned traits;
    const char *phrase; /* in captions; nullptr goes without saying */
    char symbols[2];    /* on maps, running east and running south */
    uint32_t rgb;
} EdgeInfo;

extern const EdgeInfo EDGE_KINDS[EDGE_KIND_COUNT];

static inline bool edge_is(EdgeKind kind, EdgeTrait trait) {
    return EDGE_KINDS[kind].traits & trait;
}

typedef enum {
    THING_KEY,
    THING_LEVER,
    THING_SEAL,
    THING_CHECKPOINT,
    THING_LAMP,
    THING_DECOR,
    THING_NOTE,
    THING_STAMP,
    THING_KIND_COUNT,
} ThingKind;

typedef enum {
    IS_CARRIED = 1 << 0,    /* taken on entering its cell, and never put down */
    IS_PULLED = 1 << 1,     /* on and off, from its cell; numbered */
    IS_FOR_DOORS = 1 << 2,  /* doors name it */
    IS_FOR_GATE = 1 << 3,   /* the gate needs all of these */
    IS_BELL = 1 << 4,       /* a caught player comes back to it */
    IS_LIGHT = 1 << 5,      /* has a radius */
    IS_READ = 1 << 6,       /* has a text */
    IS_SHAPED = 1 << 7,     /* has a shape, whose name ends those of its sprites */
    IS_PICTURED = 1 << 8,   /* has art of its own, which hangs on a wall if its place has a side */
    IS_SCENERY = 1 << 9,    /* only looked at, so it may be out of reach */
    IS_COLLECTED = 1 << 10, /* taken on entering its cell, for the album; it opens nothing */
} ThingTrait;

typedef enum { STANCE_STANDING, STANCE_FLOATING, STANCE_BY_WALL } Stance;

typedef struct {
    const char *name; /* of its section, its icon, and for a carried one its "held-" picture in the HUD */
    unsigned traits;
    const char *phrase; /* in captions, unless it goes by its own name, number or art */
    /* In the pack of things: as it is found and once it is used, and both again for a tall or open room. All
     * but the first may be nullptr. */
    const char *sprite, *used_sprite, *outdoor_sprites[2];
    Stance stance;
    char symbol; /* on maps, as the next two are */
    int glyph;
    uint32_t rgb;
    char shortcut; /* of its tool in the editor */
    const char *tip;
    int format; /* the first that has it, if that is not 1 */
} ThingInfo;

extern const ThingInfo THING_KINDS[THING_KIND_COUNT];

static inline bool thing_kind_is(ThingKind kind, unsigned traits) {
    return THING_KINDS[kind].traits & traits;
}

typedef enum { NPC_GUARD, NPC_FRIEND, NPC_DUMMY, NPC_LISTENER, NPC_LANTERN, NPC_KIND_COUNT } NpcKind;

typedef enum {
    NPC_HUNTS = 1 << 0, /* notices the player, and keeps out of safe rooms */
    NPC_TALKS = 1 << 1,
    NPC_YIELDS = 1 << 2, /* steps aside for others */
    NPC_CHASES = 1 << 3, /* and goes to look into noises; a hunter that does not rings instead */
    NPC_SWEEPS = 1 << 4, /* stands still, and turns from side to side */
    NPC_WOUND = 1 << 5,  /* has a key in its back, and sprites that end in -unwound-0 to -7 */
    NPC_TENDS = 1 << 6,  /* relights the lamps and winds up the colleagues that it sees */
} NpcTrait;

typedef enum { EXPOSURE_HIDDEN, EXPOSURE_DARK, EXPOSURE_PLAIN, EXPOSURE_LIT, EXPOSURE_COUNT } Exposure;

/* How it notices the player. Zeroed if it never does. */
typedef struct {
    int half_angle;            /* degrees */
    int reach[EXPOSURE_COUNT]; /* cells; none is more than the last */
    bool are_ears;             /* they go where sound does, and notice only a walker, off quiet ground */
} Eyes;

typedef struct {
    const char *name; /* also of its sprite in the cast, or of eight that end in -0 to -7 */
    unsigned traits;
    const char *phrase; /* in captions */
    char symbol;        /* on maps, as the colour is */
    uint32_t rgb;
    Eyes eyes;
    int keenness; /* the cells farther than usual that it hears a noise from */
    int format;   /* as for a thing */
} NpcInfo;

extern const NpcInfo NPC_KINDS[NPC_KIND_COUNT];
