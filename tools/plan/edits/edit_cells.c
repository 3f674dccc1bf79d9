/* Edits of cells: painting, pasting and moving. */
#include "plan/edits/edits.h"

/* A level's rooms, each with its terrain spread out once it is touched. */
typedef struct {
    Level *level;
    uint8_t **terrains;
} Easel;

static Easel easel_begin(const Document *document) {
    Level *level = document_take(document);
    return (Easel){level, level ? NEW(uint8_t *, level->rooms.count) : NULL};
}

static uint8_t *terrain_at(Easel *easel, Place place) {
    Room *room = &easel->level->rooms.items[place.room];
    if (!room->plan.cells)
        room->plan = plan_solid(1, 1);
    if (!easel->terrains[place.room])
        easel->terrains[place.room] = room_terrain(room);
    return &easel->terrains[place.room][place.cell.y * room->plan.width + place.cell.x];
}

static void easel_commit(Document *document, Easel *easel) {
    for (int i = 0; i < easel->level->rooms.count; i++) {
        Room *room = &easel->level->rooms.items[i];
        const Room *old = &document->stage.file.level->rooms.items[i];
        if (!easel->terrains[i])
            continue;
        const size_t size = (size_t)room->plan.width * room->plan.height;
        uint8_t *was = room_terrain(room);
        plan_settle(&room->plan);
        room->drawn |= !old->plan.cells || memcmp(old->plan.cells, room->plan.cells, size) != 0;
        /* Rectangles that the designer wrote stay as they are until the terrain changes. */
        if (memcmp(was, easel->terrains[i], size) != 0)
            room_set_terrain(room, easel->terrains[i]);
        free(was);
        free(easel->terrains[i]);
    }
    free(easel->terrains);
    document_commit(document, easel->level);
}

/* The plan holds walls and openings, and other kinds are listed over it. */
static void paint_edge(Level *level, const World *world, Spot spot, EdgeKind kind) {
    const Place near = place_of(world, spot);
    const Place far = place_of(world, (Spot){cell_step(spot.cell, spot.side), side_opposite(spot.side)});
    Room *room = &level->rooms.items[near.room];
    room_clear_fence(room, near.cell, near.side);
    if (far.given)
        room_clear_fence(&level->rooms.items[far.room], far.cell, far.side);
    if (kind == EDGE_WALL || kind == EDGE_OPEN)
        plan_set_open(&room->plan, near.cell, near.side, kind == EDGE_OPEN);
    else
        room_add_fence(room, near.cell, near.side, kind);
}

void edit_paint(Document *document, const Spots *spots, Paint paint, int kind) {
    Easel easel = easel_begin(document);
    if (!easel.level)
        return;
    ARRAY_EACH(const Spot, spot, *spots) {
        const Place place = place_of(document_world(document), *spot);
        if (!place.given)
            continue;
        uint8_t *ground = terrain_at(&easel, place);
        Plan *plan = &easel.level->rooms.items[place.room].plan;
        if (paint == PAINT_DIG || paint == PAINT_TERRAIN)
            plan_dig(plan, place.cell);
        if (paint == PAINT_FILL)
            plan_fill(plan, place.cell);
        if (paint == PAINT_WALL || paint == PAINT_UNWALL)
            paint_edge(easel.level, document_world(document), *spot,
                       paint == PAINT_WALL ? (EdgeKind)kind : EDGE_OPEN);
        if (paint == PAINT_FILL || paint == PAINT_TERRAIN)
            *ground = (uint8_t)(paint == PAINT_FILL ? TERRAIN_FLOOR : kind);
    }
    easel_commit(document, &easel);
}

/* From the rooms' own plans, so that doors leave no gaps. */
static Plan cut_out(const World *world, Rect area) {
    Plan piece = plan_solid(area.width, area.height);
    ARRAY_EACH(const WorldRoom, room, world->rooms)
        if (!room->added)
            plan_paste(&piece, &room->source->plan, (Cell){room->area.x - area.x, room->area.y - area.y});
    plan_settle(&piece);
    return piece;
}

void edit_copy(const Document *document, Rect area, Buffer *out) {
    Plan piece = cut_out(document_world(document), area);
    plan_write(&piece, out);
    plan_free(&piece);
}

static void paste_piece(Easel *easel, const World *world, const Plan *piece, Cell corner) {
    for (int i = 0; i < easel->level->rooms.count; i++) {
        const Rect area = world->rooms.items[i].area,
                   covered = rect_overlap(area, (Rect){corner.x, corner.y, piece->width, piece->height});
        RECT_EACH(cell, covered)
            *terrain_at(easel, place_of(world, (Spot){cell, NO_SIDE})) = TERRAIN_FLOOR;
        plan_paste(&easel->level->rooms.items[i].plan, piece, (Cell){corner.x - area.x, corner.y - area.y});
    }
}

Rect edit_paste(Document *document, Text text, Cell corner, Problems *problems) {
    LevelFile file;
    Easel easel = level_file_load(&file, "clipboard", text, problems) ? easel_begin(document) : (Easel){0};
    Plan piece = easel.level ? world_plan(file.world, false) : (Plan){0};
    const Rect area = {corner.x, corner.y, piece.width, piece.height};
    if (easel.level) {
        paste_piece(&easel, document_world(document), &piece, corner);
        easel_commit(document, &easel);
    }
    plan_free(&piece);
    level_file_close(&file);
    return area;
}

typedef struct {
    const World *world;
    Rect area;
    Cell by;
} Shift;

static void shift_place(Place *place, const void *context) {
    const Shift *shift = context;
    if (place->room == NONE)
        return;
    const Cell cell = world_place(shift->world, *place);
    const Place moved = place_of(shift->world, (Spot){cell_add(cell, shift->by), place->side});
    if (rect_has(shift->area, cell) && moved.given)
        *place = moved;
}

void edit_move_area(Document *document, Rect area, Cell by) {
    const World *world = document_world(document);
    Easel easel = easel_begin(document);
    if (!easel.level)
        return;
    Plan piece = cut_out(world, area), nothing = plan_solid(area.width, area.height);
    paste_piece(&easel, world, &nothing, (Cell){area.x, area.y});
    paste_piece(&easel, world, &piece, (Cell){area.x + by.x, area.y + by.y});
    RECT_EACH(cell, area) {
        const Place to = place_of(world, (Spot){cell_add(cell, by), NO_SIDE});
        if (to.given && world_tile(world, cell)->terrain)
            *terrain_at(&easel, to) = world_tile(world, cell)->terrain;
    }
    level_each_place(easel.level, shift_place, &(Shift){world, area, by});
    plan_free(&piece);
    plan_free(&nothing);
    easel_commit(document, &easel);
}
