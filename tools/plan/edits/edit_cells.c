/* Edits of cells: painting and moving. */
#include "plan/edits/edits.h"

/* A level's rooms, each with its terrain spread out once it is touched. */
typedef struct {
    Level *level;
    uint8_t **terrains;
} Easel;

static Easel easel_begin(const Document *document) {
    Level *level = document_take(document);
    return (Easel){level, level ? NEW(uint8_t *, level->rooms.count) : nullptr};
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

        plan_settle(&room->plan);
        room->drawn |= !old->plan.cells || memcmp(old->plan.cells, room->plan.cells, size) != 0;
        room_set_terrain(room, easel->terrains[i]);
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

static Cell within(const World *world, int room, Cell cell) {
    return (Cell){cell.x - world->rooms.items[room].area.x, cell.y - world->rooms.items[room].area.y};
}

Swatch edit_lift_cells(const World *world, Rect area) {
    Swatch swatch = swatch_create(area.width, area.height, NO_GROUND);
    for (int i = 0; i < world->level->rooms.count; i++)
        swatch_lift(&swatch, &world->level->rooms.items[i], within(world, i, (Cell){area.x, area.y}));
    return swatch;
}

void edit_lay_cells(Level *level, const World *world, const Swatch *swatch, Cell corner) {
    for (int i = 0; i < world->level->rooms.count; i++)
        swatch_lay(swatch, &level->rooms.items[i], within(world, i, corner));
}
