/* Every edit, free of any window. Cells are the world's. */
#pragma once

#include "level/change.h"
#include "level/draft.h"
#include "plan/edits/document.h"

/* A cell, and for walls one of its sides. */
typedef struct {
    Cell cell;
    Side side;
} Spot;

typedef ARRAY(Spot) Spots;

typedef enum { PAINT_DIG, PAINT_FILL, PAINT_WALL, PAINT_UNWALL, PAINT_TERRAIN } Paint;
/* `kind` is the Terrain, or for walls the EdgeKind. */
void edit_paint(Document *document, const Spots *spots, Paint paint, int kind);
/* As TRBL rows. */
void edit_copy(const Document *document, Rect area, Buffer *out);
/* Takes rows, or a maze in any other format. Returns the area that it covered. */
Rect edit_paste(Document *document, Text text, Cell corner, Problems *problems);
/* Moves the cells, their terrain and what stands on them, and leaves solid ones behind. */
void edit_move_area(Document *document, Rect area, Cell by);

typedef enum {
    PICK_NOTHING,
    PICK_ROOM,
    PICK_START,
    PICK_EXIT,
    PICK_DOOR,
    PICK_THING,
    PICK_NPC,
    PICK_WAYPOINT
} PickKind;

/* An item of the level. `part` numbers an NPC's waypoint. */
typedef struct {
    PickKind kind;
    int index, part;
} Pick;

/* The item under a spot, whose side is NO_SIDE unless it is near an edge. */
Pick pick_at(const World *world, Spot spot);
/* The same for doors alone. */
Pick pick_door(const World *world, Spot spot);
/* Whether the level still has it. */
bool pick_exists(const Level *level, Pick pick);
/* NULL if it has none. */
Place *pick_place(Level *level, Pick pick);

int pick_section(const Level *level, Pick pick);
Name *pick_name(Level *level, Pick pick);

/* `index` is the ThingKind of a thing, the NpcKind of an NPC, or the NPC of a waypoint. */
Pick edit_add(Document *document, Pick what, Spot spot);
void edit_move(Document *document, Pick pick, Spot spot);
void edit_turn(Document *document, Pick pick);
void edit_remove(Document *document, Pick pick);
/* Steps a door through needing a key or lever, needing the lever off, and not needing it. */
void edit_link(Document *document, int door, int thing);
bool edit_rename(Document *document, Pick pick, Text name);
/* A key's value as text. Values that repeat are separated by |. */
void edit_get(const Document *document, Pick pick, const Field *field, Buffer *out);
void edit_set(Document *document, Pick pick, const Field *field, Text value);

/* Replaces one line of the text. */
void edit_line(Document *document, int line, Text with);
void edit_wait(Document *document, Pick waypoint, int milliseconds);

Pick edit_add_room(Document *document, int beside, Side side);
/* Rounds to the grid in a level with several rooms. */
void edit_resize_room(Document *document, int room, int width, int height);
/* Connects two rooms, or parts them if they are. */
void edit_join_rooms(Document *document, int from, int to);

static inline Place place_of(const World *world, Spot spot) {
    return world_place_of(world, spot.cell, spot.side);
}
