/* A level as its designer states it: rooms, and what is in them. See docs/levels.md. Items refer to each
 * other by index, and remember where in the file they were written. */
#pragma once

#include "base/ini.h"
#include "level/kinds.h"
#include "level/plan.h"

enum {
    LEVEL_FORMAT = 2,
    LEVEL_LINE_LIMIT = 4000000,
    ROOM_LIMIT = 4096,
    NPC_LIMIT = 10000,
    THING_LIMIT = 100000,
    DOOR_LIMIT = 100000,
    LIST_LIMIT =
        1000000, /* of a level's waypoints; likewise its exits, its connections and its doors' needs */
    PATCH_LIMIT = 4000000,
    PROSE_LIMIT = 4096,     /* bytes */
    HEAD_LINES = 64,        /* that a file's format is told by */
    DAY = 86400000,         /* ms: the longest wait, interval or par */
    LONGEST_DELAY = 600000, /* ms */
    DELAY_LIMIT = 10800000, /* of all NPCs together */
    UNIT_WIDTH = 5,         /* of the grid that rooms stand on */
    UNIT_HEIGHT = 4,
    PIN_LIMIT = 20000, /* either way */
};

/* A cell of a room, and perhaps a side. */
typedef struct {
    bool given;
    int room;
    Cell cell;
    Side side;
    Position position;
} Place;

typedef ARRAY(Place) Places;

/* A name that is looked up outside the level: a theme, or a picture. */
typedef struct {
    Buffer text;
    Position position;
} Reference;

typedef struct {
    Terrain terrain;
    Rect area;
    Position position;
} Patch;

/* One side of each cell of an area, as listed under [edges]. */
typedef struct {
    EdgeKind kind;
    Rect area;
    Side side;
    Position position;
} Fence;

typedef struct {
    Side side;
    int room;
    Position position;
} Link;

enum { STOREY_LIMIT = 4 };

/* Where a room's top left stands among the other pinned rooms, in cells. */
typedef struct {
    bool given;
    Cell cell;
    Position position;
} Pin;

typedef struct {
    Name name;
    Position position;
    Pin pin;
    Buffer title;
    Reference theme;
    int light;  /* percent, or NONE for the theme's */
    int height; /* storeys */
    bool safe, dark;

    Plan plan;
    bool drawn; /* it has rows, not just a size */
    Position plan_position;
    ARRAY(Link) links;
    ARRAY(Patch) patches;
    ARRAY(Fence) fences;
} Room;

/* A key that must be held, or a lever that must be on or off. */
typedef struct {
    int thing;
    bool on;
} Need;

typedef struct {
    Name name;
    Position position;
    int between[2]; /* rooms, or NONE */
    Place at;
    ARRAY(Need) needs;
    bool oneway, secret;
    bool open; /* only an opening, unless it has conditions */
} Door;

typedef struct {
    Name name;
    Position position;
    ThingKind kind;
    Place at;
    Buffer text;
    Reference art;
    int shape;  /* a KeyShape, or NONE for the next in turn */
    int radius; /* of a lamp, in cells */
    int face;   /* the Side that a bell sends the player back facing, or NONE */
} Thing;

typedef enum { PATROL_NONE, PATROL_WANDER, PATROL_SEQUENTIAL, PATROL_RANDOM, PATROL_COUNT } Patrol;

typedef struct {
    Place at;          /* its side is the way to face; its room is NONE if unknown */
    int wait;          /* ms */
    Name unknown_room; /* as it was written, so that an edit of the route keeps it */
} Waypoint;

typedef struct {
    Name name;
    Position position;
    int kind; /* an NpcKind */
    Place at;
    int speed;  /* thousandths of a cell a second */
    int patrol; /* a Patrol, or NONE to follow from the waypoints */
    ARRAY(Waypoint) waypoints;
    Rect bounds;  /* no width for the whole room */
    int interval; /* ms, or 0 */
    int delay;    /* ms into its round at the start */
    int sweep;    /* degrees */
    bool asleep;
    Buffer text, hint;
    Reference art;
} Npc;

typedef struct {
    Buffer title, goal, intro, outro;
    Reference theme;
    int par; /* ms, or 0 */
    Place start;
    Places exits;
    ARRAY(Room) rooms;
    ARRAY(Door) doors;
    ARRAY(Thing) things;
    ARRAY(Npc) npcs;
    bool misread; /* its file had errors, which would explain whatever else is amiss */
} Level;

extern const char *const PATROL_NAMES[PATROL_COUNT];
/* What it states, or else the goal of any maze. */
const char *level_goal(const Level *level);

/* Each adds an item with its defaults. The pointer lasts until the next of its kind is added. */
Room *level_add_room(Level *level, const char *name);
Door *level_add_door(Level *level, const char *name);
Thing *level_add_thing(Level *level, ThingKind kind, const char *name);
Npc *level_add_npc(Level *level, const char *name);
/* Adds the only room of a plain maze, and takes the plan. */
Room *level_add_maze(Level *level, Plan plan);
void room_free(Room *room);
void thing_free(Thing *thing);
void npc_free(Npc *npc);

typedef struct {
    char text[2 * sizeof(Name)];
} NpcLabel;

/* For messages: "guard sweep", but only "guard-1" where the name says the kind. */
NpcLabel npc_label(const Npc *npc);
void level_free(Level *level);

/* What a room's size must be a multiple of. */
static inline Cell level_size_unit(const Level *level) {
    return level->rooms.count > 1 ? (Cell){UNIT_WIDTH, UNIT_HEIGHT} : (Cell){1, 1};
}

static inline const char *thing_kind_name(ThingKind kind) {
    return THING_KINDS[kind].name;
}

static inline bool npc_is(const Npc *npc, NpcTrait trait) {
    return NPC_KINDS[npc->kind].traits & trait;
}

/* In either order. */
static inline bool door_is_between(const Door *door, int a, int b) {
    return (door->between[0] == a && door->between[1] == b) ||
           (door->between[0] == b && door->between[1] == a);
}

static inline Place place_at(int room, Cell cell, Side side) {
    return (Place){true, room, cell, side, WHOLE_FILE};
}

/* Whether the text has a section that levels have. */
bool level_has_sections(Text text);
/* Whether it opens with rows of cells, which are a level too. */
bool level_has_rows(Text text);
/* Always yields a level to free, which holds all that could be read. */
Level *level_read(Text text, Problems *problems);
/* The lowest that holds it. */
int level_format(const Level *level);
void level_write(const Level *level, Buffer *out);
