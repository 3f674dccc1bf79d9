/* A guard's mind: from patrol to suspicion, chase and search, and back. */
#include "sim/parts.h"

enum {
    CHASE_SPEED = 2400,
    SEARCH_SPEED = 1300,
    STARE_TICKS = TICKS_A_SECOND,       /* after a glimpse or a noise, before it goes to look */
    GLIMPSE_TICKS = TICKS_A_SECOND / 2, /* any less, and it doubts its eyes */
    SEARCH_TICKS = 5 * TICKS_A_SECOND,
    UNWOUND_TICKS = 14 * TICKS_A_SECOND,
    RING_TICKS = 3 * TICKS_A_SECOND,
    TOUCH_RANGE = FIXED_HALF, /* at which even the blind notice */
    TRAIL_TICKS = 45,         /* for which a chaser still knows where the player went */
    CLOSE_RANGE = FIXED_ONE * 5 / 4,
    CLOSE_HASTE = 4, /* times as quick to make up its mind, so that nobody walks through it */
    CAPTURE_RANGE = FIXED_ONE * 6 / 10,
    LOOK_SPEED = ANGLE_DEGREES(80) / TICKS_A_SECOND,
};

static void become_suspicious(State *state, int npc, Point interest, Ticker *ticker) {
    Actor *actor = &state->actors[npc];
    if (actor->mode != MODE_SUSPICIOUS)
        tick_emit(state, ticker, EVENT_SUSPICION, actor->body.position, npc);
    actor->mode = MODE_SUSPICIOUS;
    actor->timer = STARE_TICKS;
    actor->interest = interest;
}

static void begin_search(Actor *actor) {
    actor->mode = MODE_SEARCH;
    actor->timer = SEARCH_TICKS;
    actor->alarm = 0;
    actor_go_to(actor, point_cell(actor->interest));
}

static void calm_down(Actor *actor, const WorldNpc *post) {
    actor->mode = MODE_PATROL;
    actor->aware = actor->heard = false;
    actor->alarm = 0;
    actor->timer = 0;
    actor_go_to(actor, actor->stop == NONE ? post->cell : post->stops.items[actor->stop].cell);
}

void guard_investigate(State *state, int npc, Point place, Ticker *ticker) {
    state->actors[npc].heard = true;
    become_suspicious(state, npc, place, ticker);
}

static bool is_in_earshot(const State *state, int npc, Point noise, int range, const Ticker *ticker) {
    const Actor *actor = &state->actors[npc];
    if (!npc_is(state_npc(state, npc), NPC_CHASES) || actor->mode == MODE_CHASE ||
        actor->mode == MODE_UNWOUND || !point_is_near(actor->body.position, noise, (range + 1) * FIXED_ONE))
        return false;
    const Cell source = point_cell(noise);
    const Path path =
        path_find(ticker->sound_finder, (PathQuery){MOVER_SOUND, point_cell(actor->body.position), source,
                                                    .within = rect_around(source, range)});
    /* A diagonal is 1.4 cells. */
    return path.found && 10 * path.count + 4 * path.diagonals <= 10 * range;
}

bool guard_would_hear(const State *state, int npc, Point noise, int range, const Ticker *ticker) {
    return state->actors[npc].mode != MODE_ASLEEP &&
           is_in_earshot(state, npc, noise, range + NPC_KINDS[state_npc(state, npc)->kind].keenness, ticker);
}

void guards_hear(State *state, Point noise, int range, Ticker *ticker) {
    for (int npc = 0; npc < state->world->npcs.count; npc++)
        if (guard_would_hear(state, npc, noise, range, ticker))
            guard_investigate(state, npc, noise, ticker);
}

/* The bell wakes sleepers too. All come to where the player was seen. */
static void ring(State *state, int npc, Ticker *ticker) {
    Actor *actor = &state->actors[npc];
    actor->mode = MODE_RINGING;
    actor->timer = RING_TICKS;
    tick_emit(state, ticker, EVENT_RING, actor->body.position, npc);
    for (int other = 0; other < state->world->npcs.count; other++) {
        if (!is_in_earshot(state, other, actor->body.position, HEARD_BELL, ticker))
            continue;
        state->actors[other].heard = true;
        state->actors[other].interest = actor->interest;
        begin_search(&state->actors[other]);
    }
}

void guard_unwind(State *state, int npc, Ticker *ticker) {
    Actor *actor = &state->actors[npc];
    actor->mode = MODE_UNWOUND;
    actor->timer = UNWOUND_TICKS;
    actor->alarm = 0;
    actor->walking = false;
    actor->long_search = 0;
    state->unwound++;
    tick_emit(state, ticker, EVENT_UNWIND, actor->body.position, npc);
    guards_hear(state, actor->body.position, HEARD_UNWINDING, ticker);
}

/* It comes to, and wonders what was behind it. */
static void run_down(State *state, int npc, Ticker *ticker) {
    Actor *actor = &state->actors[npc];
    if (--actor->timer > 0)
        return;
    state->unwound--;
    tick_emit(state, ticker, EVENT_WAKE, actor->body.position, npc);
    actor->interest = actor->body.position;
    begin_search(actor);
    actor->timer = SEARCH_TICKS / 2;
}

static void notice_player(State *state, int npc, Ticker *ticker) {
    Actor *actor = &state->actors[npc];
    state->sightings += !actor->aware;
    /* One that is already looking for the player makes up its mind sooner. */
    if (actor->aware && actor->mode == MODE_SEARCH)
        actor->alarm = SUSPICION_TICKS / 2;
    actor->aware = true;
    if (actor->mode == MODE_CHASE) {
        actor->timer = TRAIL_TICKS;
        return;
    }
    if (actor->mode == MODE_RINGING)
        return;
    become_suspicious(state, npc, state->player.body.position, ticker);
    const bool is_close = point_is_near(actor->body.position, state->player.body.position, CLOSE_RANGE);
    actor->alarm = int_min(SUSPICION_TICKS, actor->alarm + (is_close ? CLOSE_HASTE : 1));
    if (actor->alarm < SUSPICION_TICKS)
        return;
    if (!npc_is(state_npc(state, npc), NPC_CHASES)) {
        ring(state, npc, ticker);
        return;
    }
    actor->mode = MODE_CHASE;
    actor->timer = TRAIL_TICKS;
    actor->walking = false;
    tick_emit(state, ticker, EVENT_CHASE, actor->body.position, npc);
}

static bool can_capture(const State *state, const Actor *actor) {
    const Point player = state->player.body.position;
    return !state->capture_ticks && state->player.glide != GLIDE_LEAP &&
           !(world_tile(state->world, point_cell(player))->marks & MARK_SAFE) &&
           point_is_near(actor->body.position, player, CAPTURE_RANGE) &&
           world_is_clear(state->world, state_openings(state), EDGE_WALKED, actor->body.position, player);
}

static void chase(State *state, int npc, Ticker *ticker) {
    Actor *actor = &state->actors[npc];
    const int speed = int_max(CHASE_SPEED, state->world->npcs.items[npc].source->speed);
    if (actor->timer) {
        actor->timer--;
        actor->interest = state->player.body.position;
    }
    const Cell quarry = point_cell(actor->interest);
    if (cell_equal(quarry, point_cell(actor->body.position))) {
        actor->walking = false;
        actor_face(actor, actor->interest);
        body_move(state, &actor->body, MOVER_GUARD,
                  point_limit(point_subtract(actor->interest, actor->body.position),
                              body_pace(state, &actor->body, speed)),
                  ticker);
    } else {
        if (actor->timer && (!actor->walking || !cell_equal(quarry, actor->goal)))
            actor_go_to(actor, quarry);
        if (actor_walk(state, npc, speed, ticker))
            actor_face(actor, actor->interest);
    }
    if (can_capture(state, actor)) {
        state->captures++;
        state->capture_ticks = CAPTURE_TICKS;
        tick_emit(state, ticker, EVENT_CAPTURE, actor->body.position, npc);
    } else if (!actor->timer && !actor->walking)
        begin_search(actor);
}

/* At the spot it keeps its back turned for a while, which is what a pebble buys, and then looks round. */
static void search(State *state, int npc, Ticker *ticker) {
    Actor *actor = &state->actors[npc];
    if (!actor_walk(state, npc, SEARCH_SPEED, ticker))
        return;
    if (do_chores(state, npc, ticker))
        actor->timer = SEARCH_TICKS / 2;
    if (actor->aware || actor->timer < SEARCH_TICKS / 2)
        actor->body.heading = (Angle)(actor->body.heading + LOOK_SPEED);
    if (--actor->timer == 0)
        calm_down(actor, &state->world->npcs.items[npc]);
}

static void stare(Actor *actor, const WorldNpc *post) {
    actor_face(actor, actor->interest);
    if (--actor->timer)
        return;
    if (npc_is(post->source, NPC_CHASES) && (actor->heard || actor->alarm >= GLIMPSE_TICKS))
        begin_search(actor);
    else
        calm_down(actor, post);
}

bool guard_senses(const State *state, int npc, Point place, bool is_walking) {
    if (!point_is_near(state->actors[npc].body.position, place, FARTHEST_SIGHT * FIXED_ONE))
        return false;
    const Gaze gaze = state_gaze(state, npc);
    if (!gaze.eyes->are_ears)
        return gaze_covers(state->world, state_openings(state), gaze, place);
    return (is_walking && gaze_covers(state->world, state_openings(state), gaze, place)) ||
           (point_is_near(gaze.position, place, TOUCH_RANGE) &&
            world_is_clear(state->world, state_openings(state), EDGE_WALKED, gaze.position, place));
}

bool guard_tick(State *state, int npc, Ticker *ticker) {
    Actor *actor = &state->actors[npc];
    const Player *player = &state->player;
    if (actor->mode == MODE_UNWOUND) {
        run_down(state, npc, ticker);
        return true;
    }

    const bool is_walking =
        player->glide != GLIDE_LEAP && !point_equal(player->body.position, player->body.last_position);
    Point chore;
    if (guard_senses(state, npc, player->body.position, is_walking))
        notice_player(state, npc, ticker);
    else if (actor->mode == MODE_PATROL && find_chore(state, npc, ticker, &chore))
        guard_investigate(state, npc, chore, ticker);
    if (actor->mode == MODE_PATROL)
        return false;

    if (actor->mode == MODE_CHASE)
        chase(state, npc, ticker);
    else if (actor->mode == MODE_SEARCH)
        search(state, npc, ticker);
    else
        stare(actor, &state->world->npcs.items[npc]);
    return true;
}
