/* Checks where NPCs start and walk, and falls back to what they can do. */
#include "world/paths.h"
#include "world/stages.h"
#include "world/watch.h"

enum {
    CHECKPOINT_CLEARANCE = 4, /* cells */
    WATCH_BUDGET = 4000000,   /* cells searched in all to find patrols that see checkpoints */
};

typedef struct {
    World *world;
    Problems *problems;
    int *zones[2]; /* for friends and for guards: cells that they can walk between share a number, once asked
                    */
    int zone_count;
    Ints stack;
    PathFinder *finder;
    int watch_budget;
} Checker;

static PathFinder *finder_of(Checker *checker) {
    if (!checker->finder)
        checker->finder = path_finder_create(checker->world);
    return checker->finder;
}

static int zone_of(Checker *checker, Mover mover, Cell start) {
    const World *world = checker->world;
    int **zones = &checker->zones[mover == MOVER_GUARD];
    if (!*zones)
        *zones = NEW(int, world_tile_count(world));
    int *zone = *zones;
    if (mover == MOVER_GUARD && world_tile(world, start)->marks & MARK_SAFE)
        return NONE;
    if (!zone[world_index(world, start)]) {
        zone[world_index(world, start)] = ++checker->zone_count;
        ARRAY_PUSH(checker->stack, world_index(world, start));
    }
    while (checker->stack.count) {
        const Cell cell = world_cell(world, checker->stack.items[--checker->stack.count]);
        SIDE_EACH(side) {
            const int next = world_index(world, cell_step(cell, side));
            if (world_allows(world, mover, nullptr, cell, side) && !zone[next]) {
                zone[next] = checker->zone_count;
                ARRAY_PUSH(checker->stack, next);
            }
        }
    }
    return zone[world_index(world, start)];
}

static bool can_walk_to(Checker *checker, const WorldNpc *npc, Place place) {
    return zone_of(checker, npc_mover(npc), npc->cell) ==
           zone_of(checker, npc_mover(npc), world_place(checker->world, place));
}

static bool waypoints_are_sound(Checker *checker, const WorldNpc *npc) {
    const World *world = checker->world;
    const int warnings = checker->problems->warnings;
    ARRAY_EACH(const Waypoint, waypoint, npc->source->waypoints) {
        const Place at = waypoint->at;
        if (at.room == NONE)
            continue;
        const char *fault =
            !rect_has(world->rooms.items[at.room].area, world_place(world, at)) ? "is outside its room"
            : !world_is_passable(world, world_place(world, at))                 ? "is on an impassable cell"
            : at.room == npc->source->at.room && !can_walk_to(checker, npc, at) ? "cannot be walked to"
                                                                                : nullptr;
        if (fault)
            problems_warn(checker->problems, "bad-waypoint", at.position,
                          "waypoint %d,%d %s, so %s wanders instead; move the waypoint", at.cell.x, at.cell.y,
                          fault, npc->source->name.text);
    }
    return warnings == checker->problems->warnings;
}

static bool route_is_sound(Checker *checker, const WorldNpc *npc) {
    ARRAY_EACH(const Waypoint, waypoint, npc->source->waypoints) {
        /* The reader has warned of an unknown room. */
        if (waypoint->at.room == NONE)
            return false;
        if (can_walk_to(checker, npc, waypoint->at))
            continue;
        problems_warn(checker->problems, "bad-route", waypoint->at.position,
                      "%s cannot walk to room %s, and keeps to its own; NPCs use only doors without "
                      "conditions, and guards enter no safe room",
                      npc->source->name.text, checker->world->rooms.items[waypoint->at.room].name.text);
        return false;
    }
    return true;
}

static void plan_patrol(Checker *checker, WorldNpc *npc) {
    const Npc *source = npc->source;
    npc->patrol = source->patrol != NONE    ? (Patrol)source->patrol
                  : source->waypoints.count ? PATROL_SEQUENTIAL
                  : source->bounds.width    ? PATROL_WANDER
                                            : PATROL_NONE;
    if (npc_is(source, NPC_SWEEPS) && npc->patrol != PATROL_NONE) {
        problems_warn(checker->problems, "bad-waypoint", source->position,
                      "%s is a %s, and stands still; remove its route", source->name.text,
                      NPC_KINDS[source->kind].name);
        npc->patrol = PATROL_NONE;
    }
    if (npc->patrol != PATROL_SEQUENTIAL && npc->patrol != PATROL_RANDOM)
        return;
    if (!source->waypoints.count)
        problems_warn(checker->problems, "bad-waypoint", source->position,
                      "%s has no waypoints, so it wanders; add 'waypoint = ROOM X,Y'", source->name.text);
    if (waypoints_are_sound(checker, npc)) {
        const bool whole = route_is_sound(checker, npc);
        ARRAY_EACH(const Waypoint, waypoint, source->waypoints)
            if (whole || waypoint->at.room == source->at.room)
                ARRAY_PUSH(npc->stops, (Stop){world_place(checker->world, waypoint->at), waypoint->at.side,
                                              waypoint->wait});
    }
    if (!npc->stops.count)
        npc->patrol = PATROL_WANDER;
}

/* In a straight line, or by a short walk. */
static bool is_close_by(Checker *checker, Cell from, Cell to) {
    const Point a = cell_centre(from), b = cell_centre(to);
    if (!point_is_near(a, b, CHECKPOINT_CLEARANCE * FIXED_ONE))
        return false;
    const Path path =
        path_find(finder_of(checker),
                  (PathQuery){MOVER_GUARD, from, to, .within = rect_around(from, CHECKPOINT_CLEARANCE)});
    return world_sees(checker->world, (Openings){}, a, b) ||
           (path.found && 10 * path.count + 4 * path.diagonals <= 10 * CHECKPOINT_CLEARANCE);
}

static void check_spawn(Checker *checker, const WorldNpc *npc) {
    const World *world = checker->world;
    Problems *problems = checker->problems;
    const Npc *source = npc->source;
    if (world_tile(world, npc->cell)->marks & MARK_SAFE)
        problems_error(problems, "bad-spawn", source->at.position, "%s starts in safe room %s; move it out",
                       npc_label(source).text, world_room_at(world, npc->cell)->name.text);
    const Rect near = rect_around(npc->cell, CHECKPOINT_CLEARANCE);
    RECT_EACH(cell, near) {
        const int checkpoint = world_find_thing(world, cell, IS_BELL);
        if (checkpoint != NONE && is_close_by(checker, npc->cell, cell))
            problems_error(problems, "bad-spawn", source->at.position,
                           "%s starts within %d cells of checkpoint %s; move them apart",
                           npc_label(source).text, CHECKPOINT_CLEARANCE,
                           world->things.items[checkpoint].source->name.text);
    }
}

/* Warns, and returns true, if a checkpoint lies in the cone. `facing` is NONE for all round. */
static bool warn_if_watched(Checker *checker, const WorldNpc *npc, Cell from, int facing) {
    const World *world = checker->world;
    const Rect near = rect_around(from, npc_eyes(npc)->reach[EXPOSURE_LIT]);
    checker->watch_budget -= 8;
    RECT_EACH(cell, near) {
        const int checkpoint = world_find_thing(world, cell, IS_BELL);
        if (checkpoint == NONE && !cell_equal(cell, world->start))
            continue;
        const Point eye = cell_centre(from), target = cell_centre(cell);
        const Angle heading = facing == NONE ? point_angle(point_subtract(target, eye)) : (Angle)facing;
        if (!gaze_covers(world, (Openings){}, (Gaze){npc_eyes(npc), eye, heading}, target))
            continue;
        problems_warn(checker->problems, "watched-checkpoint", npc->source->position,
                      "%s can see %s%s on its patrol, so a player may come back in plain "
                      "view; move either, or put a wall between",
                      npc_label(npc->source).text, checkpoint == NONE ? "the start" : "checkpoint ",
                      checkpoint == NONE ? "" : world->things.items[checkpoint].source->name.text);
        return true;
    }
    return false;
}

static bool watch_leg(Checker *checker, const WorldNpc *npc, Cell from, const Stop *to) {

    const Path path = path_find(finder_of(checker),
                                (PathQuery){MOVER_GUARD, from, to->cell, .limit = checker->watch_budget});
    checker->watch_budget -= path.expanded;
    for (int i = 0; i < path.count; i++) {
        from = cell_follow(from, path.ways[i]);
        if (warn_if_watched(checker, npc, from, path.ways[i] * (ANGLE_TURN / WAY_COUNT)))
            return true;
    }
    return to->facing != NO_SIDE && warn_if_watched(checker, npc, to->cell, side_angle(to->facing));
}

static void watch_patrol(Checker *checker, const WorldNpc *npc) {
    const int sweep = npc_is(npc->source, NPC_SWEEPS) ? npc->source->sweep : 0;
    for (int degrees = -sweep / 2; sweep && degrees <= sweep / 2; degrees += 5)
        if (warn_if_watched(checker, npc, npc->cell,
                            (Angle)(side_angle(npc->facing) + ANGLE_DEGREES(degrees))))
            return;
    if (warn_if_watched(checker, npc, npc->cell, side_angle(npc->facing)))
        return;
    for (int i = 0; npc->stops.count && i <= npc->stops.count && checker->watch_budget > 0; i++)
        if (watch_leg(checker, npc, i ? npc->stops.items[i - 1].cell : npc->cell,
                      &npc->stops.items[i % npc->stops.count]))
            return;
    if (npc->patrol != PATROL_WANDER)
        return;
    RECT_EACH(cell, npc->bounds)
        if (--checker->watch_budget <= 0 ||
            (world_is_passable(checker->world, cell) &&
             zone_of(checker, MOVER_GUARD, cell) == zone_of(checker, MOVER_GUARD, npc->cell) &&
             warn_if_watched(checker, npc, cell, NONE)))
            return;
}

static Rect bounds_of(const World *world, const Npc *source, Problems *problems) {
    const Rect room = world->rooms.items[source->at.room].area;
    if (!source->bounds.width)
        return room;
    const Rect inside = rect_overlap((Rect){0, 0, room.width, room.height}, source->bounds);
    if (inside.width != source->bounds.width || inside.height != source->bounds.height)
        problems_warn(problems, "bad-bounds", source->position,
                      "the bounds of %s reach outside its room, whose cells run from 0,0 to %d,%d",
                      source->name.text, room.width - 1, room.height - 1);
    return inside.width ? (Rect){room.x + inside.x, room.y + inside.y, inside.width, inside.height} : room;
}

void compile_npcs(World *world, Problems *problems) {
    Checker checker = {world, problems, .watch_budget = WATCH_BUDGET};
    int64_t delays = 0;
    ARRAY_EACH(const Npc, source, world->level->npcs) {
        if (!place_is_sound(world, source->at, true, "bad-spawn", "npc", source->name.text, problems))
            continue;
        WorldNpc npc = {source, world_place(world, source->at), source->at.side,
                        .bounds = bounds_of(world, source, problems)};
        if (npc.facing == NO_SIDE)
            npc.facing = world_facing_out(world, npc.cell);
        if (npc_is(source, NPC_HUNTS))
            check_spawn(&checker, &npc);
        plan_patrol(&checker, &npc);
        world->has_hunters |= npc_is(source, NPC_HUNTS);
        delays += source->delay;
        if (delays > DELAY_LIMIT && delays - source->delay <= DELAY_LIMIT)
            problems_error(problems, "too-large", source->position,
                           "the delays of a level add up to at most %d hours", DELAY_LIMIT / 3600000);
        /* Nobody who stands still is heard. */
        if (npc_is(source, NPC_HUNTS) && !npc_eyes(&npc)->are_ears && checker.watch_budget > 0 &&
            is_sound_so_far(world->level, problems))
            watch_patrol(&checker, &npc);
        ARRAY_PUSH(world->npcs, npc);
    }
    free(checker.zones[0]);
    free(checker.zones[1]);
    free(checker.stack.items);
    path_finder_free(checker.finder);
}
