/* Puts things on the grid, and numbers the keys, seals and levers. */
#include "world/passage.h"
#include "world/stages.h"

bool place_is_sound(const World *world, Place place, bool passable, const char *code, const char *kind,
                    const char *name, Problems *problems) {
    if (!place.given)
        return false;
    const WorldRoom *room = &world->rooms.items[place.room];
    const Cell cell = world_place(world, place);
    if (!rect_has(room->area, cell))
        return problems_error(problems, code ? code : "outside-room", place.position,
                              "%s %s at %d,%d is outside room %s, whose cells run from 0,0 to %d,%d", kind,
                              name, place.cell.x, place.cell.y, room->name.text, room->area.width - 1,
                              room->area.height - 1);
    const Terrain terrain = world_tile(world, cell)->terrain;
    if (passable ? terrain_is(terrain, GROUND_WALKED) : terrain != TERRAIN_SOLID)
        return true;
    return problems_error(problems, code ? code : "impassable", place.position,
                          "%s %s at %d,%d is on a %s cell; move it to open floor", kind, name, place.cell.x,
                          place.cell.y, TERRAINS[terrain].name);
}

static void put_on_grid(World *world, WorldThing *thing, Problems *problems) {
    const Thing *source = thing->source;
    if (!place_is_sound(world, source->at, !thing_is(thing, IS_SCENERY), nullptr,
                        thing_kind_name(thing->kind), source->name.text, problems))
        return;
    thing->cell = world_place(world, source->at);
    const int rival = thing_is(thing, IS_PULLED) ? world_find_thing(world, thing->cell, IS_PULLED) : NONE;
    if (rival != NONE)
        problems_error(problems, "crowded", source->at.position, "%ss %s and %s share a cell; move one",
                       thing_kind_name(thing->kind), world->things.items[rival].source->name.text,
                       source->name.text);
    Tile *tile = tile_to_change(world, thing->cell);
    if (thing_is(thing, IS_PICTURED) && thing->side != NO_SIDE)
        tile->marks |= 1 << thing->side;
    thing->next = world_thing_at(world, thing->cell);
    const int slot = table_add(&world->thing_cells, &thing->cell);
    if (slot == world->first_things.count)
        ARRAY_PUSH(world->first_things, NONE);
    world->first_things.items[slot] = world->things.count;
    tile->marks |= MARK_THING;
    thing->placed = true;
}

static int next_bit(int *count, int limit, const Thing *thing, Problems *problems) {
    if ((*count)++ == limit)
        problems_error(problems, "too-large", thing->position, "a level has at most %d %s", limit,
                       thing_kind_is(thing->kind, IS_PULLED) ? "levers" : "keys and seals");
    return int_min(*count, limit) - 1;
}

static void check_gate(const World *world, Problems *problems) {
    if (!world_has_ground(world, GROUND_SEALED) || !items_are_empty(&world->gate.items))
        return;
    ARRAY_EACH(const Room, room, world->level->rooms)
        ARRAY_EACH(const Patch, patch, room->patches)
            if (terrain_is(patch->terrain, GROUND_SEALED)) {
                problems_error(problems, "no-seals", patch->position,
                               "a gate opens to the level's seals, and there are none; add a [seal NAME], or "
                               "remove the gate");
                return;
            }
}

void compile_things(World *world, Problems *problems) {
    int items = 0, levers = 0, keys = 0;
    ARRAY_EACH(const Thing, source, world->level->things) {
        WorldThing thing = {
            .source = source, .kind = source->kind, .side = source->at.side, .bit = NONE, .next = NONE};
        if (thing_is(&thing, IS_CARRIED))
            thing.bit = next_bit(&items, ITEM_LIMIT, source, problems);
        if (thing_is(&thing, IS_PULLED))
            thing.bit = next_bit(&levers, LEVER_LIMIT, source, problems);
        if (thing_is(&thing, IS_LIGHT)) {
            thing.bit = world->lamps.count;
            ARRAY_PUSH(world->lamps, world->things.count);
        }
        if (thing_is(&thing, IS_COLLECTED | IS_READ))
            thing.bit = world->finds++;
        if (thing_is(&thing, IS_FOR_GATE))
            items_add(&world->gate.items, thing.bit);
        if (thing_is(&thing, IS_SHAPED)) {
            thing.shape = (KeyShape)(source->shape == NONE ? keys % SHAPE_LETTER : source->shape);
            keys++;
        }
        put_on_grid(world, &thing, problems);
        ARRAY_PUSH(world->things, thing);
    }
    check_gate(world, problems);
}
