/* NPCs at peace: patrols, friends, and keeping out of each other's way. */
#include "sim/parts.h"

enum {
    ELBOW_ROOM = FIXED_HALF,
    GREETING_RANGE = FIXED_ONE * 7 / 4,
    SWEEP_SPEED = 24, /* degrees a second */
    WANDER_REST = 30, /* ticks */
};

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

int sweep_ticks(const Npc *npc) {
    return (npc->sweep == 360 ? 1 : 2) * npc->sweep * TICKS_A_SECOND / SWEEP_SPEED;
}

/* It sets out to its right, from the way that it was placed. */
static void sweep(Actor *actor, const WorldNpc *post) {
    const int lap = int_max(1, sweep_ticks(post->source)), reach = post->source->sweep / 2;
    actor->wander_timer = (actor->wander_timer + 1) % lap;
    int degrees = actor->wander_timer * SWEEP_SPEED; /* times the ticks in a second */
    if (post->source->sweep < 360 && degrees > 3 * reach * TICKS_A_SECOND)
        degrees -= 4 * reach * TICKS_A_SECOND;
    else if (post->source->sweep < 360 && degrees > reach * TICKS_A_SECOND)
        degrees = 2 * reach * TICKS_A_SECOND - degrees;
    const Angle wanted =
        (Angle)(side_angle(post->facing) + (int64_t)degrees * ANGLE_TURN / (360 * TICKS_A_SECOND));
    actor->body.heading = angle_approach(actor->body.heading, wanted, ACTOR_TURN_SPEED);
}

static void patrol(State *state, int npc, Ticker *ticker) {
    Actor *actor = &state->actors[npc];
    const WorldNpc *post = &state->world->npcs.items[npc];
    if (npc_is(post->source, NPC_SWEEPS)) {
        sweep(actor, post);
        return;
    }
    const bool is_timed = post->patrol == PATROL_WANDER && actor->wander_timer;
    actor->wander_timer -= is_timed;
    const bool restless = is_timed && !actor->wander_timer;
    if (!actor->walking && actor->timer && !restless) {
        const Side facing = actor->stop != NONE           ? post->stops.items[actor->stop].facing
                            : post->patrol == PATROL_NONE ? post->facing
                                                          : NO_SIDE;
        if (facing != NO_SIDE)
            actor->body.heading = angle_approach(actor->body.heading, side_angle(facing), ACTOR_TURN_SPEED);
        actor->timer--;
        return;
    }
    if (!actor->walking || restless)
        actor_go_to(actor, next_goal(state, actor, post));
    if (actor_walk(state, npc, post->source->speed, ticker))
        actor->timer = actor->stop != NONE ? ticks_of(post->stops.items[actor->stop].wait) : WANDER_REST;
}

/* Returns true while it attends to the player. */
static bool befriend(State *state, int npc, Ticker *ticker) {
    Actor *actor = &state->actors[npc];
    const Point player = state->player.body.position;
    const bool near = point_is_near(actor->body.position, player, GREETING_RANGE) &&
                      world_sees(state->world, state_openings(state), actor->body.position, player);
    if (near && actor->mode != MODE_TALK)
        tick_emit(state, ticker, EVENT_GREET, actor->body.position, npc);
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
    const int slot = crowd_slot(ticker, cell), other = ticker->crowd[slot];
    ticker->crowd[slot] = npc;
    ARRAY_PUSH(ticker->slots_taken, slot);
    if (other == NONE || !npc_is(post->source, NPC_YIELDS) || actor->mode == MODE_UNWOUND ||
        !point_is_near(position, state->actors[other].body.position, ELBOW_ROOM))
        return;
    const Angle right = (Angle)(actor->body.heading + ANGLE_QUARTER);
    const bool is_on_right = point_dot(point_subtract(state->actors[other].body.position, position),
                                       angle_vector(right, FIXED_ONE)) > 0;
    const Point step = angle_vector((Angle)(right + is_on_right * ANGLE_TURN / 2),
                                    body_pace(state, &actor->body, post->source->speed) / 2);
    if (point_is_near(point_add(position, step), cell_centre(cell), FIXED_HALF - FIXED_ONE / 16) &&
        (!actor->walking || !point_is_near(position, cell_centre(actor->next), 2 * CORNERING))) {
        body_move(state, &actor->body, npc_mover(post), step, ticker);
        ARRAY_PUSH(ticker->nudges, (Nudge){npc, slot});
    }
}

/* Returns true if that takes it off its patrol. */
static bool attend_to_player(State *state, int npc, Ticker *ticker) {
    const Npc *source = state->world->npcs.items[npc].source;
    if (npc_is(source, NPC_HUNTS))
        return guard_tick(state, npc, ticker);
    return npc_is(source, NPC_TALKS) && befriend(state, npc, ticker);
}

void actors_tick(State *state, Ticker *ticker) {
    const int count = state->world->npcs.count, first = state->next_searcher;
    walks_begin_tick(state, true, ticker);
    chores_begin_tick(state, ticker);
    ticker->nudges.count = 0;
    while (ticker->slots_taken.count)
        ticker->crowd[ticker->slots_taken.items[--ticker->slots_taken.count]] = NONE;
    for (int turn = 0; turn < count; turn++) {
        const int npc = npc_in_turn(state, first, turn);
        if (state->actors[npc].mode == MODE_ASLEEP)
            continue;
        if (state->unattended || !attend_to_player(state, npc, ticker))
            patrol(state, npc, ticker);
        keep_apart(state, npc, ticker);
        body_hold_doors(state, &state->actors[npc].body, ticker);
    }
}

void actor_tick_alone(State *state, int npc, Ticker *ticker) {
    ticker->events.count = 0;
    state->long_searcher = npc;
    walks_begin_tick(state, state->actors[npc].long_search, ticker);
    patrol(state, npc, ticker);
    body_hold_doors(state, &state->actors[npc].body, ticker);
}
