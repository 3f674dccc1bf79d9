/* Cuts doors into the grid, and turns their conditions into bits. */
#include "world/passage.h"
#include "world/stages.h"

static void read_conditions(const World *world, WorldDoor *door) {
    const Door *source = door->source;
    door->oneway = source->oneway;
    door->secret = source->secret;
    door->conditional = source->oneway || source->secret || source->needs.count;
    ARRAY_EACH(const Need, need, source->needs) {
        const WorldThing *thing = &world->things.items[need->thing];
        if (thing_is(thing, IS_CARRIED))
            items_add(&door->terms.items, thing->bit);
        else if (need->on)
            door->terms.levers_on |= lever_mask(thing);
        else
            door->terms.levers_off |= lever_mask(thing);
    }
}

static void add_door(World *world, Cell cell, Side side, const Door *source, bool doorway,
                     Problems *problems) {
    const Cell beyond = cell_step(cell, side);
    if (!world_tile(world, cell)->terrain || !world_tile(world, beyond)->terrain)
        return;
    if (!table_insert(&world->door_edges, &(int){world_edge(world, cell, side)})) {
        if (source)
            problems_error(problems, "bad-door", source->position,
                           "door %s is on an edge that has a door already; move it, or name the two rooms "
                           "with 'between'",
                           source->name.text);
        return;
    }
    WorldDoor door = {.cell = cell,
                      .side = side,
                      .rooms = {world_tile(world, cell)->room, world_tile(world, beyond)->room},
                      .source = source,
                      .doorway = doorway};
    if (source)
        read_conditions(world, &door);
    door.doorway |= source && source->open && !door.conditional;
    ARRAY_PUSH(world->doors, door);
    set_edge(world, cell, side, door.doorway ? EDGE_OPEN : EDGE_DOOR);
}

static void add_joint(World *world, const Joint *joint, Problems *problems) {
    const Door *source = joint->door == NONE ? nullptr : &world->level->doors.items[joint->door];
    /* A pinned one-way door opens from its `at` cell, whichever room `between` names first. */
    const bool backwards =
        source && joint->backwards != (source->at.given && source->at.room != source->between[0]);
    add_door(world, backwards ? cell_step(joint->cell, joint->side) : joint->cell,
             backwards ? side_opposite(joint->side) : joint->side, source, joint->doorway, problems);
}

static bool is_fenced(const World *world, Cell cell, Side side) {
    const Place place = world_place_of(world, cell, side);
    if (place.given)
        ARRAY_EACH(const Fence, fence, world->level->rooms.items[place.room].fences)
            if (fence->side == side && rect_has(fence->area, place.cell))
                return true;
    return false;
}

static void add_placed(World *world, const Door *door, Problems *problems) {
    if (!place_is_sound(world, door->at, false, "bad-door", "door", door->name.text, problems))
        return;
    const Cell cell = world_place(world, door->at);
    if (door->at.side == NO_SIDE)
        problems_error(problems, "bad-door", door->at.position,
                       "door %s needs an edge; add north, east, south or west", door->name.text);
    else if (world_tile(world, cell_step(cell, door->at.side))->terrain == TERRAIN_SOLID)
        problems_error(problems, "bad-door", door->at.position,
                       "door %s needs floor on both sides, but the cell to its %s is solid; dig that cell, "
                       "or move the door",
                       door->name.text, SIDE_NAMES[door->at.side]);
    else if (is_fenced(world, cell, door->at.side) ||
             is_fenced(world, cell_step(cell, door->at.side), side_opposite(door->at.side)))
        problems_error(problems, "bad-door", door->at.position,
                       "door %s is on an edge that is listed under [edges]; move one of the two",
                       door->name.text);
    else
        add_door(world, cell, door->at.side, door, false, problems);
}

static void warn_of_idle_things(const World *world, Problems *problems) {
    const Holding useful = world_useful(world);
    ARRAY_EACH(const WorldThing, thing, world->things) {
        const Thing *source = thing->source;
        const char *kind = thing_kind_name(thing->kind);
        if (thing_is(thing, IS_FOR_DOORS) && !holding_has(&useful, thing))
            problems_warn(problems, "unused", source->position,
                          "no door takes %s %s; add '%s = %s' to one, or remove the %s", kind,
                          source->name.text, kind, source->name.text, kind);
        if (thing_is(thing, IS_FOR_GATE) && !holding_has(&useful, thing))
            problems_warn(problems, "unused", source->position,
                          "%s %s has no gate to open; paint one with 'gate = X,Y' under [terrain ROOM]", kind,
                          source->name.text);
        if (thing_is(thing, IS_PICTURED) && thing->placed && thing->side != NO_SIDE &&
            !world_has_wall(world, thing->cell, thing->side))
            problems_warn(problems, "no-wall", source->at.position,
                          "%s %s has no wall to the %s to hang on; name a side that has one", kind,
                          source->name.text, SIDE_NAMES[thing->side]);
    }
}

void compile_doors(World *world, const Layout *layout, Problems *problems) {
    ARRAY_EACH(const Joint, joint, layout->joints)
        add_joint(world, joint, problems);
    ARRAY_EACH(const Door, door, world->level->doors)
        if (door->between[0] == NONE)
            add_placed(world, door, problems);
    if (is_sound_so_far(world->level, problems))
        warn_of_idle_things(world, problems);
}
