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
        world->terrains |= (unsigned)(painted > 0) << patch->terrain;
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

static void add_room(World *world, const PlacedRoom *placed, Problems *problems) {
    const int index = world->rooms.count, added = index + 1 - world->level->rooms.count;
    const Room *source = &world->level->rooms.items[placed->source];
    WorldRoom room = {source->name, placed->area, source, added > 0};
    /* No level can name a room with a dot. */
    if (room.added)
        snprintf(room.name.text, sizeof room.name.text, "corridor.%d", added);
    Plan hall = room.added ? plan_hall(room.area.width, room.area.height) : (Plan){0};
    const Plan *plan = room.added ? &hall : &source->plan;
    const uint8_t marks = !room.added && source->safe ? MARK_SAFE : 0;
    RECT_EACH(cell, plan_bounds(plan)) {
        const uint8_t bits = plan_cell(plan, cell);
        *tile_to_change(world, (Cell){room.area.x + cell.x, room.area.y + cell.y}) =
            (Tile){.open = bits & PLAN_SIDES,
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

static uint8_t blocks_of(const Tile *tile, const Tile *north, const Tile *west, const Tile *north_west) {
    const int plain = tile->open & ~tile->doors, plain_beyond = north_west->open & ~north_west->doors;
    const int post_is_clear =
        plain >> NORTH & plain >> WEST & plain_beyond >> EAST & plain_beyond >> SOUTH & 1;
    const int solid = !post_is_clear << BLOCK_POST | (~tile->open >> NORTH & 1) << BLOCK_NORTH_SLAB |
                      (~tile->open >> WEST & 1) << BLOCK_WEST_SLAB |
                      (tile->terrain == TERRAIN_SOLID) << BLOCK_MIDDLE;
    int moves = (tile->doors >> NORTH & 1) << BLOCK_NORTH_SLAB | (tile->doors >> WEST & 1) << BLOCK_WEST_SLAB;
    moves |= (tile->terrain == TERRAIN_GATE) * 0x0F | (north_west->terrain == TERRAIN_GATE) << BLOCK_POST;
    moves |= (north->terrain == TERRAIN_GATE) * (1 << BLOCK_POST | 1 << BLOCK_NORTH_SLAB) |
             (west->terrain == TERRAIN_GATE) * (1 << BLOCK_POST | 1 << BLOCK_WEST_SLAB);
    return (uint8_t)(solid * BLOCK_SOLID | (moves & ~solid) * BLOCK_MOVES);
}

static void compile_blocks(World *world) {
    static const Tile OUTSIDE = {0};
    const int stride = world->width + 1;
    Tile *tile = world->tiles;
    for (int y = 0; y <= world->height; y++)
        for (int x = 0; x <= world->width; x++, tile++) {
            const Tile *north = y ? tile - stride : &OUTSIDE, *west = x ? tile - 1 : &OUTSIDE;
            const int between_floors = tile->terrain ? (north->terrain != TERRAIN_SOLID) << NORTH |
                                                           (west->terrain != TERRAIN_SOLID) << WEST
                                                     : 0;
            tile->blocks = blocks_of(tile, north, west, x && y ? tile - stride - 1 : &OUTSIDE);
            world->has_thin_walls |= (between_floors & ~(tile->open & ~tile->doors)) != 0;
        }
}

static World *compile(const Level *level, Problems *problems) {
    Layout layout = layout_rooms(level, problems);
    if (!layout.rooms.count)
        return NULL;
    if (is_sound_so_far(level, problems))
        layout_verify(&layout, level, problems);
    World *world = NEW(World, 1);
    *world = (World){level, layout.width, layout.height, .door_edges = TABLE_OF(int),
                     .thing_cells = TABLE_OF(Cell)};
    world->tiles = NEW(Tile, world_tile_count(world));
    for (int i = 0; i < world_tile_count(world); i++)
        world->tiles[i].room = NO_ROOM;
    ARRAY_EACH(const PlacedRoom, room, layout.rooms)
        add_room(world, room, problems);
    compile_things(world, problems);
    compile_doors(world, &layout, problems);
    compile_blocks(world);
    compile_ends(world, problems);
    compile_npcs(world, problems);
    compile_light(world);
    layout_free(&layout);
    return world;
}

World *world_compile(const Level *level, Problems *problems) {
    Problems own = {0};
    World *world = compile(level, &own);
    problems_move(problems, &own);
    return world;
}
