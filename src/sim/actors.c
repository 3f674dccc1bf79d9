/* NPCs at peace: patrols, the walk along a path, and friends. */
#include "sim/parts.h"

enum {
    SEARCH_BUDGET = 4000, /* cells a tick, so that searches are spread out */
    SHORT_SEARCH = 1200,  /* cells, for a wander or a chase */
    LONG_SEARCH = 10000,  /* cells a tick, for one far waypoint at a time */
    TURN_SPEED = ANGLE_DEGREES(240) / TICKS_A_SECOND,
    CORNERING = FIXED_ONE / 5, /* how near to a cell's middle it turns for the next */
    ELBOW_ROOM = FIXED_HALF,
    GREETING_RANGE = FIXED_ONE * 7 / 4,
    STRIDE = FIXED_HALF,
    WANDER_REST = 30,
};

static int ticks_of(int milliseconds) {
    return (int)((int64_t)milliseconds * TICKS_A_SECOND / 1000);
}

void actor_go_to(Actor *actor, Cell goal) {
    actor->walking = true;
    actor->goal = goal;
    actor->next = point_cell(actor->body.position);
    actor->way_count = actor->ways_taken = actor->long_search = 0;
}

void actor_face(Actor *actor, Point target) {
    if (!point_equal(target, actor->body.position))
        actor->body.heading = angle_approach(
            actor->body.heading, point_angle(point_subtract(target, actor->body.position)), TURN_SPEED);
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
    const Path path =
        path_find(ticker->finder, (PathQuery){npc_mover(post), actor->next, actor->goal,
                                              wanders ? post->bounds : (Rect){0}, SHORT_SEARCH});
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
    for (int turn = 0; turn < count; turn++, state->long_searcher = (state->long_searcher + 1) % count) {
        Actor *actor = &state->actors[state->long_searcher];
        if (!actor->long_search)
            continue;
        actor->long_search += LONG_SEARCH;
        const Path path = path_resume(ticker->long_finder,
                                      (PathQuery){npc_mover(&state->world->npcs.items[state->long_searcher]),
                                                  actor->next, actor->goal, .limit = actor->long_search});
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
              point_limit(point_subtract(target, body->position), pace));
    if (walked / STRIDE != body->walked / STRIDE && state->world->npcs.items[npc].source->kind == NPC_GUARD)
        state_emit(state, EVENT_GUARD_STEP, body->position, npc);
    actor->walking =
        !(cell_equal(actor->next, actor->goal) && point_is_near(body->position, target, FIXED_ONE / 16));
    return !actor->walking;
}

static Cell random_cell(State *state, const WorldNpc *post, Cell otherwise) {
    for (int tries = 0; tries < 16; tries++) {
        const int x = random_below(&state->random, post->bounds.width),
                  y = random_below(&state->random, post->bounds.height);
        const Cell cell = {post->bounds.x + x, post->bounds.y + y};
        if (world_is_passable(state->world, cell))
            return cell;
    }
    return otherwise;
}

static Cell next_goal(State *state, Actor *actor, const WorldNpc *post) {
    const int count = post->stops.count;
    if (post->patrol == PATROL_WANDER) {
        actor->wander_timer = ticks_of(post->source->interval);
        return random_cell(state, post, post->cell);
    }
    if (!count)
        return post->cell;
    const int skipped = post->patrol == PATROL_RANDOM && count > 1
                            ? random_below(&state->random, actor->stop == NONE ? count : count - 1)
                            : 0;
    actor->stop = (actor->stop + 1 + skipped) % count;
    return post->stops.items[actor->stop].cell;
}

static void patrol(State *state, int npc, Ticker *ticker) {
    Actor *actor = &state->actors[npc];
    const WorldNpc *post = &state->world->npcs.items[npc];
    const bool restless = post->patrol == PATROL_WANDER && actor->wander_timer && --actor->wander_timer == 0;
    if (!actor->walking && actor->timer && !restless) {
        const Side facing = actor->stop != NONE           ? post->stops.items[actor->stop].facing
                            : post->patrol == PATROL_NONE ? post->facing
                                                          : NO_SIDE;
        if (facing != NO_SIDE)
            actor->body.heading = angle_approach(actor->body.heading, side_angle(facing), TURN_SPEED);
        actor->timer--;
        return;
    }
    if (!actor->walking || restless)
        actor_go_to(actor, next_goal(state, actor, post));
    if (actor_walk(state, npc, post->source->speed, ticker))
        actor->timer = actor->stop != NONE ? ticks_of(post->stops.items[actor->stop].wait) : WANDER_REST;
}

/* Returns true while it attends to the player. */
static bool befriend(State *state, int npc) {
    Actor *actor = &state->actors[npc];
    const Point player = state->player.body.position;
    const bool near = point_is_near(actor->body.position, player, GREETING_RANGE) &&
                      world_sees(state->world, state_openings(state), actor->body.position, player);
    if (near && actor->mode != MODE_TALK)
        state_emit(state, EVENT_GREET, actor->body.position, npc);
    actor->mode = near ? MODE_TALK : MODE_PATROL;
    if (near)
        actor_face(actor, player);
    return near;
}

/* Steps aside from the last NPC that was seen in its cell: a walker to its right, so that it loses no ground.
 */
static void keep_apart(State *state, int npc, Ticker *ticker) {
    Actor *actor = &state->actors[npc];
    const WorldNpc *post = &state->world->npcs.items[npc];
    const Point position = actor->body.position;
    const Cell cell = point_cell(position);
    int *slot =
        &ticker->crowd[(unsigned)(cell.x * 7919 + cell.y * 104729) & (unsigned)(ticker->crowd_size - 1)];
    const int other = *slot;
    *slot = npc;
    if (other == NONE || post->source->kind == NPC_DUMMY ||
        !point_is_near(position, state->actors[other].body.position, ELBOW_ROOM))
        return;
    const Angle right = (Angle)(actor->body.heading + ANGLE_QUARTER);
    const bool is_on_right = point_dot(point_subtract(state->actors[other].body.position, position),
                                       angle_vector(right, FIXED_ONE)) > 0;
    const Point step = angle_vector((Angle)(right + is_on_right * ANGLE_TURN / 2),
                                    body_pace(state, &actor->body, post->source->speed) / 2);
    if (point_is_near(point_add(position, step), cell_centre(cell), FIXED_HALF - FIXED_ONE / 16) &&
        (!actor->walking || !point_is_near(position, cell_centre(actor->next), 2 * CORNERING)))
        body_move(state, &actor->body, npc_mover(post), step);
}

void actors_tick(State *state, Ticker *ticker) {
    const int count = state->world->npcs.count, first = state->next_searcher;
    ticker->search_budget = SEARCH_BUDGET;
    search_far(state, ticker);
    memset(ticker->crowd, NONE, sizeof(int) * ticker->crowd_size);
    for (int turn = 0; turn < count; turn++) {
        const int npc = first + turn < count ? first + turn : first + turn - count;
        const NpcKind kind = (NpcKind)state->world->npcs.items[npc].source->kind;
        if (state->actors[npc].mode == MODE_ASLEEP)
            continue;
        const bool busy =
            !state->unattended &&
            (kind == NPC_GUARD ? guard_tick(state, npc, ticker) : kind == NPC_FRIEND && befriend(state, npc));
        if (!busy)
            patrol(state, npc, ticker);
        keep_apart(state, npc, ticker);
        body_hold_doors(state, &state->actors[npc].body);
    }
}
