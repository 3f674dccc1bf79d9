/* How an NPC finds a path and walks it. */
#include "sim/parts.h"

enum {
    SHORT_SEARCH = 1200, /* cells, for a wander or a chase */
    LONG_SEARCH = 10000, /* cells a tick, for one far waypoint at a time */
    STRIDE = FIXED_HALF,
};

void actor_go_to(Actor *actor, Cell goal) {
    actor->walking = true;
    actor->goal = goal;
    actor->next = point_cell(actor->body.position);
    actor->way_count = actor->ways_taken = actor->long_search = 0;
}

void actor_face(Actor *actor, Point target) {
    if (!point_equal(target, actor->body.position))
        actor->body.heading = angle_approach(
            actor->body.heading, point_angle(point_subtract(target, actor->body.position)), ACTOR_TURN_SPEED);
}

static void take_path(Actor *actor, Path path, bool settles) {
    const bool goes = path.found || settles;
    actor->goal = goes ? path.end : actor->next;
    actor->way_count = goes ? int_min(path.count, WAYS_KEPT) : 0;
    actor->ways_taken = actor->long_search = 0;
    if (actor->way_count)
        memcpy(actor->ways, path.ways, actor->way_count);
}

/* A wanderer settles for a cell that it can reach, and an alerted guard gives up. */
static void find_way(State *state, int npc, Ticker *ticker) {
    Actor *actor = &state->actors[npc];
    const WorldNpc *post = &state->world->npcs.items[npc];
    const bool wanders =
        actor->mode == MODE_PATROL && post->patrol == PATROL_WANDER && rect_has(post->bounds, actor->next);
    const Path path = path_find(ticker->finder, (PathQuery){npc_mover(post), actor->next, actor->goal,
                                                            wanders ? post->bounds : (Rect){}, SHORT_SEARCH});
    ticker->search_budget -= path.expanded + 8;
    if (ticker->search_budget <= 0)
        state->next_searcher = (npc + 1) % state->world->npcs.count;
    if (path.cut_short && actor->mode == MODE_PATROL && !wanders)
        actor->long_search = SHORT_SEARCH;
    else
        take_path(actor, path, wanders);
}

/* How far the search has got is part of the state, so the ticker only saves doing it again. */
static void search_far(State *state, Ticker *ticker) {
    const int count = state->world->npcs.count;
    for (int turn = 0; turn < count; turn++) {
        const int npc = npc_in_turn(state, state->long_searcher, turn);
        Actor *actor = &state->actors[npc];
        if (!actor->long_search)
            continue;
        state->long_searcher = npc;
        actor->long_search += LONG_SEARCH;
        const Path path = path_resume(ticker->long_finder,
                                      (PathQuery){npc_mover(&state->world->npcs.items[npc]), actor->next,
                                                  actor->goal, .limit = actor->long_search});
        if (!path.cut_short)
            take_path(actor, path, false);
        return;
    }
}

bool actor_walk(State *state, int npc, int speed, Ticker *ticker) {
    Actor *actor = &state->actors[npc];
    Body *body = &actor->body;
    if (!actor->walking)
        return true;
    /* Jostled off its way, it finds a new one. */
    if (!rect_has(rect_around(actor->next, 1), point_cell(body->position)))
        actor_go_to(actor, actor->goal);
    if (actor->ways_taken == actor->way_count && !cell_equal(actor->next, actor->goal) &&
        !actor->long_search && ticker->search_budget > 0)
        find_way(state, npc, ticker);
    const bool fresh = actor->ways_taken == 0 && actor->way_count && !(actor->ways[0] & 1) &&
                       cell_equal(actor->next, point_cell(body->position));
    const bool there = point_is_near(body->position, cell_centre(actor->next), CORNERING);
    if (actor->ways_taken < actor->way_count && (there || fresh))
        actor->next = cell_follow(actor->next, actor->ways[actor->ways_taken++]);
    const Point target = cell_centre(actor->next);
    const Fixed walked = body->walked, pace = body_pace(state, body, speed);
    actor_face(actor, target);
    body_move(state, body, npc_mover(&state->world->npcs.items[npc]),
              point_limit(point_subtract(target, body->position), pace), ticker);
    if (walked / STRIDE != body->walked / STRIDE && npc_is(state->world->npcs.items[npc].source, NPC_HUNTS))
        tick_emit(state, ticker, EVENT_GUARD_STEP, body->position, npc);
    actor->walking =
        !(cell_equal(actor->next, actor->goal) && point_is_near(body->position, target, FIXED_ONE / 16));
    return !actor->walking;
}

void walks_begin_tick(State *state, bool searches, Ticker *ticker) {
    ticker->search_budget = SEARCH_BUDGET;
    if (searches)
        search_far(state, ticker);
}
