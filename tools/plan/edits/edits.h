/* Every edit, free of any window. Cells are the world's. */
#pragma once

#include "level/change.h"
#include "level/draft.h"
#include "plan/edits/document.h"
#include "plan/edits/swatch.h"

typedef enum { PAINT_DIG, PAINT_FILL, PAINT_WALL, PAINT_UNWALL, PAINT_TERRAIN } Paint;
/* `kind` is the Terrain, or for walls the EdgeKind. */
void edit_paint(Document *document, const Spots *spots, Paint paint, int kind);

typedef enum {
    PICK_NOTHING,
    PICK_ROOM,
    PICK_START,
    PICK_EXIT,
    PICK_JOINT, /* a connection's door that has no section; `index` and `part` are its rooms */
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

typedef ARRAY(Pick) Picks;

/* Cells with all that is on them, or else rooms, or else other items. */
typedef struct {
    Rect area; /* no width for none */
    Picks picks;
} Selection;

static inline bool pick_equal(Pick a, Pick b) {
    return a.kind == b.kind && a.index == b.index && a.part == b.part;
}

/* The item under a spot, whose side is NO_SIDE unless it is near an edge. */
Pick pick_at(const World *world, Spot spot);
/* The same for doors alone. */
Pick pick_door(const World *world, Spot spot);
/* Whether the level still has it. */
bool pick_exists(const Level *level, Pick pick);
/* nullptr if it has none. */
Place *pick_place(Level *level, Pick pick);

/* False if it has no cell. */
bool pick_spot(const World *world, Pick pick, Spot *spot);
/* The two rooms of a joint, or of a connection's door. */
bool pick_rooms(const Level *level, Pick pick, int rooms[2]);
/* The smallest rectangle round its cells. */
Rect selection_bounds(const World *world, const Selection *selection);

int pick_section(const Level *level, Pick pick);
Name *pick_name(Level *level, Pick pick);

/* `index` is the ThingKind of a thing, the NpcKind of an NPC, or the NPC of a waypoint, which goes in at
 * `part`. */
Pick edit_add(Document *document, Pick what, Spot spot);
void edit_move(Document *document, Pick pick, Spot spot);
void edit_turn(Document *document, Pick pick);
/* Gives a joint a section, so that it is a door like any other. Returns any other pick as it is. */
Pick edit_claim(Document *document, Pick pick);
/* Selected cells are filled. */
void edit_remove(Document *document, const Selection *selection);
/* Steps a door through needing a key or lever, needing the lever off, and not needing it. */
void edit_link(Document *document, int door, int thing);
bool edit_rename(Document *document, Pick pick, Text name);
/* A key's value as text. Values that repeat are separated by |. */
void edit_get(const Document *document, Pick pick, const Field *field, Buffer *out);
void edit_set(Document *document, Pick pick, const Field *field, Text value);

/* Replaces one line of the text. */
void edit_line(Document *document, int line, Text with);
void edit_wait(Document *document, Pick waypoint, int milliseconds);

/* Makes it the `to`th of its route. */
Pick edit_reorder(Document *document, Pick waypoint, int to);

/* Areas and distances are whole units, in a level with several rooms. Nothing is done if rooms would overlap.
 */
Pick edit_add_room(Document *document, int beside, Rect area);
void edit_move_room(Document *document, int room, Cell by);
void edit_resize_room(Document *document, int room, Rect area);
void edit_turn_room(Document *document, int room, Turn turn);
/* Connects two rooms, or parts them if they are. */
void edit_join_rooms(Document *document, int from, int to);
/* Pushes `far` away, and keeps their door before it. */
Pick edit_insert_room(Document *document, int near, int far);
/* Removes all pins. */
void edit_arrange(Document *document);

/* Moves or turns cells with all that is on them, leaving solid ones behind; or moves or turns items. False if
 * something would land outside the rooms. */
bool edit_carry(Document *document, const Selection *selection, Motion motion);
Swatch edit_lift_cells(const World *world, Rect area);
void edit_lay_cells(Level *level, const World *world, const Swatch *swatch, Cell corner);

/* As level text, or as bare rows where those hold it all. What is to be cut keeps its links to what stays. */
void edit_copy(Document *document, const Selection *selection, bool is_cut, Buffer *out);
/* Takes that, or any level or maze. Returns what it added, which has no area and no picks if that is nothing.
 */
Selection edit_paste(Document *document, Text text, Cell at);

static inline Place place_of(const World *world, Spot spot) {
    return world_place_of(world, spot.cell, spot.side);
}
