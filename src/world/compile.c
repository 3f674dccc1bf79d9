/* Turns a level into a world: the grid here, and what stands on it in the other stages. */
#include <stdio.h>

#include "world/stages.h"

static void paint_terrain(World *world, const WorldRoom *room, Problems *problems) {
    const Plan *plan = &room->source->plan;
    ARRAY_EACH(const Patch, patch, room->source->patches) {
        const Rect inside = rect_overlap(patch->area, plan_bounds(plan));
        int painted = 0;
        RECT_EACH(cell, inside)
            if (plan_is_floor(plan, cell)) {
                tile_to_change(world, (Cell){room->area.x + cell.x, room->area.y + cell.y})->terrain =
                    (uint8_t)patch->terrain;
                painted++;
            }
        if (painted) {
            world->terrains |= 1U << patch->terrain;
            world->grounds |= TERRAINS[patch->terrain].traits;
        }
        if (inside.width != patch->area.width || inside.height != patch->area.height)
            problems_error(problems, "outside-room", patch->position,
                           "the %s at %d,%d reaches outside room %s, whose cells run from 0,0 to %d,%d",
                           TERRAINS[patch->terrain].name, patch->area.x, patch->area.y, room->name.text,
                           plan->width - 1, plan->height - 1);
        else if (!painted)
            problems_warn(problems, "bad-terrain", patch->position,
                          "the %s at %d,%d is on solid cells only; dig them, or remove it",
                          TERRAINS[patch->terrain].name, patch->area.x, patch->area.y);
    }
}

static uint16_t edges_of(uint8_t plan_cell) {
    int edges = 0;
    SIDE_EACH(side)
        edges |= (plan_cell >> side & 1 ? EDGE_OPEN : EDGE_WALL) << EDGE_BITS * side;
    return (uint16_t)edges;
}

static void raise_fence(World *world, const WorldRoom *room, const Fence *fence, Problems *problems) {
    const Rect inside = rect_overlap(fence->area, plan_bounds(&room->source->plan));
    int raised = 0;
    RECT_EACH(own, inside) {
        const Cell cell = {room->area.x + own.x, room->area.y + own.y};
        if (world_tile(world, cell)->terrain || world_tile(world, cell_step(cell, fence->side))->terrain) {
            set_edge(world, cell, fence->side, fence->kind);
            raised++;
        }
    }
    world->edge_kinds |= 1U << fence->kind;
    const char *name = EDGE_KINDS[fence->kind].name;
    if (inside.width != fence->area.width || inside.height != fence->area.height)
        problems_error(problems, "outside-room", fence->position,
                       "the %s at %d,%d reaches outside room %s, whose cells run from 0,0 to %d,%d", name,
                       fence->area.x, fence->area.y, room->name.text, room->area.width - 1,
                       room->area.height - 1);
    else if (!raised)
        problems_warn(problems, "bad-edge", fence->position,
                      "the %s at %d,%d is between solid cells only; dig one, or remove it", name,
                      fence->area.x, fence->area.y);
}

static void add_room(World *world, const PlacedRoom *placed, Problems *problems) {
    const int index = world->rooms.count, added = index + 1 - world->level->rooms.count;
    const Room *source = &world->level->rooms.items[placed->source];
    WorldRoom room = {source->name, placed->area, source, added > 0, added > 0 ? 1 : source->height};
    /* No level can name a room with a dot. */
    if (room.added)
        snprintf(room.name.text, sizeof room.name.text, "corridor.%d", added);
    Plan hall = room.added ? plan_hall(room.area.width, room.area.height) : (Plan){};
    const Plan *plan = room.added ? &hall : &source->plan;
    const uint8_t marks = (!room.added && source->safe) * MARK_SAFE | source->dark * MARK_DARK;
    RECT_EACH(cell, plan_bounds(plan)) {
        const uint8_t bits = plan_cell(plan, cell);
        *tile_to_change(world, (Cell){room.area.x + cell.x, room.area.y + cell.y}) =
            (Tile){.edges = edges_of(bits),
                   .terrain = bits & PLAN_FLOOR ? TERRAIN_FLOOR : TERRAIN_SOLID,
                   .marks = marks,
                   .room = (uint16_t)index};
        world->floor_cells += (bits & PLAN_FLOOR) != 0;
    }
    plan_free(&hall);
    if (!room.added)
        paint_terrain(world, &room, problems);
    ARRAY_PUSH(world->rooms, room);
}

static World *compile(const Level *level, Problems *problems) {
    Layout layout = layout_rooms(level, problems);
    if (!layout.rooms.count)
        return nullptr;
    if (is_sound_so_far(level, problems))
        layout_verify(&layout, level, problems);
    World *world = NEW(World, 1);
    *world = (World){.level = level,
                     .width = layout.width,
                     .height = layout.height,
                     .door_edges = TABLE_OF(int),
                     .thing_cells = TABLE_OF(Cell)};
    world->tiles = NEW(Tile, world_tile_count(world));
    for (int i = 0; i < world_tile_count(world); i++)
        world->tiles[i].room = NO_ROOM;
    ARRAY_EACH(const PlacedRoom, room, layout.rooms)
        add_room(world, room, problems);
    for (int i = 0; i < level->rooms.count; i++)
        ARRAY_EACH(const Fence, fence, level->rooms.items[i].fences)
            raise_fence(world, &world->rooms.items[i], fence, problems);
    compile_things(world, problems);
    compile_doors(world, &layout, problems);

    compile_ends(world, problems);
    compile_npcs(world, problems);
    compile_light(world);
    layout_free(&layout);
    return world;
}

World *world_compile(const Level *level, Problems *problems) {
    Problems own = {};
    World *world = compile(level, &own);
    problems_move(problems, &own);
    return world;
}
