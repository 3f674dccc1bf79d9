/* A BreakEscape scenario on its way in. Private to its reader. */
#pragma once

#include <jansson.h>

#include "base/table.h"
#include "formats/readers.h"

enum { WALL_ART_ROWS = 2, PIXELS_A_TILE = 32 };

/* Where the keys that a level has no use for are found. */
typedef enum { SCOPE_SCENARIO, SCOPE_ROOM, SCOPE_NPC, SCOPE_COUNT } Scope;

typedef struct {
    Level *level;
    Problems *problems;
    json_t *root;
    Table objects;               /* each of the file's, by its address */
    ARRAY(Position) positions;   /* of those */
    json_t *rooms;               /* the file's, numbered as the level's are */
    json_t *room_numbers;        /* by their names in the file */
    json_t *people;              /* each NPC of the file, as [it, its room, x, y] */
    json_t *unused[SCOPE_COUNT]; /* for each such key, the first object that has it */
    Table names[3];
} Scenario;

typedef enum { NAMES_OF_ROOMS, NAMES_OF_NPCS, NAMES_OF_KEYS } Namespace;

/* Notes where each object of the root stands in its text. */
void scenario_find_positions(Scenario *scenario, Text text);
/* Of an object; the root's for anything else. */
Position scenario_position(const Scenario *scenario, const json_t *object);
/* "" unless the member is a string. */
const char *scenario_string(const json_t *object, const char *key);
/* Scaled, and kept within `highest` either way. */
int scenario_number(const json_t *object, const char *key, double scale, int highest);
/* NONE if that names no room. */
int scenario_room(const Scenario *scenario, const json_t *name);
/* Tiles, or pixels if it says so or is far outside the room. It may be outside even then. */
Cell scenario_cell(const Scenario *scenario, int room, const json_t *point);
Cell scenario_nearest_cell(const Scenario *scenario, int room, Cell cell);
/* A level's name for one of the file's, with a warning if it must differ. */
Name scenario_name(Scenario *scenario, Namespace space, const char *wanted, Position position);
/* Notes the object's keys that are not in `used`, which has spaces between. */
void scenario_note_unused(Scenario *scenario, Scope scope, json_t *object, const char *used);
void scenario_warn_of_unused(const Scenario *scenario);

/* `room` is NONE for those at the top of the file. */
void scenario_add_npcs(Scenario *scenario, const json_t *npcs, int room);
/* Once the start and the NPCs are in. Returns how many doors it locked. */
int scenario_add_locks(Scenario *scenario);
