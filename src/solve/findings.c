#include "solve/findings.h"

enum { MOVES_SHOWN = 40 };

void report_unreached(const RegionMap *map, const bool *reached, Problems *problems, Problems *advice) {
    ARRAY_EACH(const WorldThing, thing, map->world->things) {
        const int region = region_at(map, thing->cell);
        Problems *list = thing_is(thing, IS_COLLECTED) ? advice : problems;
        if (list && !thing_is(thing, IS_SCENERY) && (region == NONE || !reached[region]))
            problems_warn(list, "out-of-reach", thing->source->position,
                          "%s %s can never be reached; move it, or open a way to it",
                          thing_kind_name(thing->kind), thing->source->name.text);
    }
}

void report_trap(const World *world, const Arc *arc, Standpoint from, const Proof *proof,
                 Problems *problems) {
    const int index = world_door_at(world, arc->from, arc->side);
    const Door *door = index == NONE ? nullptr : world->doors.items[index].source;
    const Cell cell = proof->trap_cell;
    const WorldRoom *room = world_room_at(world, cell);

    Buffer moves = {};
    route_describe(world, from, &proof->trap, MOVES_SHOWN, &moves);
    problems_error(problems, "trap", door ? door->position : room->source->position,
                   "the player can get stuck at %s %d,%d, by going %s; add a way back, or put what is needed "
                   "beyond that point",
                   room->name.text, cell.x - room->area.x, cell.y - room->area.y, buffer_string(&moves));
    buffer_free(&moves);
}

void report_verdict(const World *world, Verdict verdict, Problems *problems) {
    const Places *exits = &world->level->exits;
    if (verdict == VERDICT_NO_WAY_OUT)
        problems_error(problems, "no-way-out", exits->count ? exits->items[0].position : WHOLE_FILE,
                       "no exit can be reached from the start; open a way, or move any key or lever that "
                       "lies behind its own door");
    if (verdict == VERDICT_UNDECIDED)
        problems_error(problems, "undecided", WHOLE_FILE,
                       "the level has too many states to prove; use fewer levers or one-way doors");
}
