#include "world/world.h"

bool world_has_secret(const World *world, Cell cell, Side side) {
    const int door = world_door_at(world, cell, side);
    return door != NONE && world->doors.items[door].secret;
}

int world_thing_at(const World *world, Cell cell) {
    return world_tile(world, cell)->marks & MARK_THING
               ? world->first_things.items[table_find(&world->thing_cells, &cell)]
               : NONE;
}

int world_find_thing(const World *world, Cell cell, ThingTrait trait) {
    WORLD_EACH_THING(thing, world, cell)
        if (thing_is(thing, trait))
            return (int)(thing - world->things.items);
    return NONE;
}

Side world_facing_out(const World *world, Cell cell) {
    SIDE_EACH(side)
        if (world_is_open(world, cell, side))
            return side;
    return NORTH;
}

const WorldRoom *world_room_at(const World *world, Cell cell) {
    const int room = world_tile(world, cell)->room;
    return room == NO_ROOM ? nullptr : &world->rooms.items[room];
}

const char *room_title(const WorldRoom *room) {
    return room->added                  ? "A corridor"
           : room->source->title.length ? room->source->title.bytes
                                        : room->name.text;
}

Cell world_place(const World *world, Place place) {
    const Rect area = world->rooms.items[place.room].area;
    return (Cell){area.x + place.cell.x, area.y + place.cell.y};
}

Place world_place_of(const World *world, Cell cell, Side side) {
    const WorldRoom *room = world_room_at(world, cell);
    if (!room || room->added)
        return (Place){.side = NO_SIDE};
    return place_at((int)(room - world->rooms.items), (Cell){cell.x - room->area.x, cell.y - room->area.y},
                    side);
}

Plan world_plan(const World *world, bool walkable) {
    Plan plan = plan_solid(world->width, world->height);
    RECT_EACH(cell, world_bounds(world)) {
        const Tile *tile = world_tile(world, cell);
        plan.cells[cell.y * plan.width + cell.x] =
            tile->terrain == TERRAIN_SOLID ? 0 : PLAN_FLOOR | tile_sides(tile, EDGE_WALKED);
    }
    if (walkable && world->terrains)
        RECT_EACH(cell, world_bounds(world))
            if (!tile_is(world_tile(world, cell), GROUND_WALKED | GROUND_SEALED))
                plan_fill(&plan, cell);
    return plan;
}

void world_free(World *world) {
    if (!world)
        return;
    ARRAY_EACH(WorldNpc, npc, world->npcs)
        free(npc->stops.items);
    free(world->tiles);
    free(world->rooms.items);
    free(world->doors.items);
    free(world->things.items);
    free(world->npcs.items);
    free(world->exits.items);
    free(world->first_things.items);
    free(world->lamps.items);
    table_free(&world->door_edges);
    table_free(&world->thing_cells);
    free(world);
}
