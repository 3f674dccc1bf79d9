/* Fits a state that has been read to its world. Whatever still holds is left exactly as it is, so a change to
 * a level that play cannot notice changes nothing. */
#include "sim/parts.h"
#include "sim/snapshot_parts.h"

enum { HOME_SEARCH = 2000 /* cells, to find whether an NPC is walled off from its post */ };

static bool is_in_a_room(const World *world, Point point) {
    return point.x >= 0 && point.y >= 0 && world_room_at(world, point_cell(point));
}

static bool can_stand(const State *state, Point point) {
    return is_in_a_room(state->world, point) &&
           terrain_is(state_ground(state, point_cell(point)), GROUND_WALKED);
}

static bool is_leap_sound(const State *state) {
    const Player *player = &state->player;
    const Side way = angle_side(player->glide_heading);
    const Cell to = state_footing(state), from = cell_move(to, way, -2);
    return world_allows_leap(state->world, from, way) && can_stand(state, cell_centre(from)) &&
           rect_has(rect_between(from, to), state_cell(state)) && player->glide_ticks > 0;
}

static void mend_bell(State *state, bool changed) {
    const World *world = state->world;
    Checkpoint *bell = &state->checkpoint;
    bell->gate_open &= terms_are_met(&world->gate, &bell->holding);
    if (bell->thing != NONE) {
        bell->cell = world_thing(world, bell->thing)->cell;
        if (world_thing(world, bell->thing)->source->face != NONE)
            bell->heading = side_angle((Side)world_thing(world, bell->thing)->source->face);
    } else if (changed || !world_is_passable(world, bell->cell)) {
        bell->cell = world->start;
        bell->heading = side_angle(world->start_facing);
    }
}

static void mend_player(State *state) {
    Player *player = &state->player;
    state->gate_open &= terms_are_met(&state->world->gate, &state->holding);
    player->queued &= GRID_ACTIONS;

    if (player->glide == GLIDE_LEAP && !is_leap_sound(state)) {
        player->body.position = player->glide_target;
        player->glide = GLIDE_NONE;
    }
    if (!point_is_near(player->glide_target, player->body.position, 3 * FIXED_ONE) || !player->glide_ticks)
        player->glide = GLIDE_NONE;
    if (player->glide != GLIDE_LEAP && !can_stand(state, player->body.position))
        *player = (Player){.body = body_at(cell_centre(state->checkpoint.cell), state->checkpoint.heading)};
    if (player->glide != GLIDE_LEAP)
        world_enter(state->world, state_cell(state), &state->holding);
    if (!state_can_peek(state))
        player->peek = 0;
    if (!is_in_a_room(state->world, state->pebble.from) || !is_in_a_room(state->world, state->pebble.to))
        state->pebble.ticks = 0;
}

static bool can_go_on(const State *state, const WorldNpc *post, const Actor *actor) {
    const bool is_alert = actor->mode == MODE_SUSPICIOUS || actor->mode == MODE_CHASE ||
                          actor->mode == MODE_SEARCH || actor->mode == MODE_RINGING;
    return is_in_a_room(state->world, actor->body.position) &&
           world_is_passable(state->world, point_cell(actor->body.position)) &&
           actor->stop < post->stops.count && actor->ways_taken <= actor->way_count &&
           (!is_alert || (npc_is(post->source, NPC_HUNTS) && is_in_a_room(state->world, actor->interest))) &&
           (!is_alert || actor->mode == MODE_SUSPICIOUS ||
            npc_is(post->source, NPC_CHASES) != (actor->mode == MODE_RINGING)) &&
           (actor->mode != MODE_UNWOUND || npc_is(post->source, NPC_WOUND)) &&
           (actor->mode != MODE_TALK || npc_is(post->source, NPC_TALKS));
}

/* A sleeper has not moved, so it takes up whatever the level now says. */
static bool still_belongs(const WorldNpc *post, const Actor *actor, Ticker *ticker) {
    const Path home = path_find(ticker->finder, (PathQuery){npc_mover(post), point_cell(actor->body.position),
                                                            post->cell, .limit = HOME_SEARCH});
    return actor->mode != MODE_ASLEEP && (home.found || home.cut_short);
}

static bool is_way_open(const World *world, const WorldNpc *post, const Actor *actor, Ticker *ticker) {
    const PathQuery query = {npc_mover(post), point_cell(actor->body.position), actor->next,
                             .within = rect_around(actor->next, 1)};
    Cell cell = actor->next;
    for (int i = actor->ways_taken; i < actor->way_count; cell = cell_follow(cell, actor->ways[i++]))
        if (!path_way_is_open(world, npc_mover(post), cell, actor->ways[i]))
            return false;
    return path_find(ticker->finder, query).found;
}

bool snapshot_mend(State *state, bool changed, Ticker *ticker) {
    const Point before = state->player.body.position;
    mend_bell(state, changed);
    mend_player(state);
    body_settle(&state->player.body);

    for (int npc = 0; npc < state->world->npcs.count; npc++) {
        const WorldNpc *post = &state->world->npcs.items[npc];
        Actor *actor = &state->actors[npc];
        if (!can_go_on(state, post, actor) || (changed && !still_belongs(post, actor, ticker)))
            state_reset_actor(state, npc);
        else if (changed && actor->walking && !is_way_open(state->world, post, actor, ticker))
            actor_go_to(actor, actor->goal);
        body_settle(&actor->body);
        state->unwound += actor->mode == MODE_UNWOUND;
    }
    return !point_equal(before, state->player.body.position);
}
