/* What the player could do now. */
#include "sim/parts.h"

enum { UNWIND_RANGE = FIXED_ONE * 3 / 2, BEHIND = ANGLE_DEGREES(110), IN_FRONT = ANGLE_DEGREES(50) };

static bool has_words(const Npc *npc) {
    return npc->text.length || npc->hint.length;
}

static int friend_ahead(const State *state) {
    const Body *body = &state->player.body;
    for (int npc = 0; npc < state->world->npcs.count; npc++) {
        const Point position = state->actors[npc].body.position;
        if (state->actors[npc].mode == MODE_TALK && has_words(state_npc(state, npc)) &&
            (point_is_near(position, body->position, FIXED_HALF) ||
             abs(angle_between(body->heading, point_angle(point_subtract(position, body->position)))) <=
                 ANGLE_DEGREES(38)))
            return npc;
    }
    return NONE;
}

Offer offer_of_use(const State *state) {
    const World *world = state->world;
    const Cell cell = state_cell(state);
    const Side facing = angle_side(state->player.body.heading);
    const int door = world_door_at(world, cell, facing), lever = world_find_thing(world, cell, IS_PULLED),
              npc = friend_ahead(state);
    int note = world_find_thing(world, cell, IS_READ);
    if (note == NONE && world_sees_across(world, state_openings(state), cell, facing))
        note = world_find_thing(world, cell_step(cell, facing), IS_READ);
    if (world_has_secret(world, cell, facing) && !state->door_hold[door] &&
        world_allows(world, MOVER_PLAYER, &state->holding, cell, facing))
        return (Offer){OFFER_SECRET, door};
    if (lever != NONE)
        return (Offer){OFFER_PULL, lever};
    if (npc != NONE)
        return (Offer){OFFER_TALK, npc};
    return note != NONE ? (Offer){OFFER_READ, note} : (Offer){OFFER_THROW, NONE};
}

int state_guard_to_unwind(const State *state) {
    const Body *player = &state->player.body;
    for (int npc = 0; npc < state->world->npcs.count; npc++) {
        const Actor *actor = &state->actors[npc];
        if (!point_is_near(actor->body.position, player->position, UNWIND_RANGE) ||
            !npc_is(state_npc(state, npc), NPC_WOUND) || actor->aware || actor->mode == MODE_UNWOUND)
            continue;
        const Angle to_player = point_angle(point_subtract(player->position, actor->body.position));
        if (abs(angle_between(actor->body.heading, to_player)) >= BEHIND &&
            abs(angle_between(player->heading, (Angle)(to_player + ANGLE_TURN / 2))) <= IN_FRONT &&
            world_is_clear(state->world, state_openings(state), EDGE_WALKED, player->position,
                           actor->body.position))
            return npc;
    }
    return NONE;
}

int state_lamp_to_snuff(const State *state) {
    WORLD_EACH_THING(thing, state->world, state_cell(state))
        if (thing_is(thing, IS_LIGHT) && !lamp_is_out(state_openings(state), thing))
            return (int)(thing - state->world->things.items);
    return NONE;
}

int state_shut_door(const State *state) {
    const int door = world_door_at(state->world, state_cell(state), angle_side(state->player.body.heading));
    return door == NONE || state->world->doors.items[door].secret || state->door_hold[door] ? NONE : door;
}

int state_door_to_open(const State *state) {
    const Side facing = angle_side(state->player.body.heading);
    return world_allows(state->world, MOVER_PLAYER, &state->holding, state_cell(state), facing)
               ? state_shut_door(state)
               : NONE;
}

/* The most pressing first. With nobody to hide from, lamps are left alone. */
static Offer offer_at_hand(const State *state) {
    const Offer use = offer_of_use(state);
    if (state_guard_to_unwind(state) != NONE)
        return (Offer){OFFER_UNWIND, state_guard_to_unwind(state)};
    if (use.kind != OFFER_THROW)
        return use;
    if (state_shut_door(state) != NONE)
        return (Offer){state_door_to_open(state) != NONE ? OFFER_OPEN : OFFER_PEEK, state_shut_door(state)};
    if (state->world->has_hunters && state_lamp_to_snuff(state) != NONE)
        return (Offer){OFFER_SNUFF, state_lamp_to_snuff(state)};
    return use;
}

Offer state_offer(const State *state, bool advancing) {
    const Offer offer = offer_at_hand(state);
    const bool can_leap =
        world_allows_leap(state->world, state_cell(state), angle_side(state->player.body.heading));
    return can_leap && (advancing || offer.kind == OFFER_THROW) ? (Offer){OFFER_LEAP, NONE} : offer;
}

const OfferInfo OFFERS[OFFER_KIND_COUNT] = {
    [OFFER_THROW] = {ACTION_THROW, "Throw a pebble"},
    [OFFER_TALK] = {ACTION_USE, "Talk"},
    [OFFER_READ] = {ACTION_USE, "Read"},
    [OFFER_PULL] = {ACTION_USE, "Pull "},
    [OFFER_SECRET] = {ACTION_USE, "Open"},
    [OFFER_OPEN] = {ACTION_OPEN, "Open"},
    [OFFER_LEAP] = {ACTION_LEAP, "Leap"},
    [OFFER_UNWIND] = {ACTION_UNWIND, "Unwind it"},
    [OFFER_SNUFF] = {ACTION_SNUFF, "Snuff the lamp"},
    [OFFER_PEEK] = {ACTION_PEEK, "Peek"},
};
