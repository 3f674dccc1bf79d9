/* What the player does to the world, and what a cell does on being entered. */
#include "sim/parts.h"

enum { SECRET_STAYS = 240, PEBBLE_RANGE = 4, PEBBLE_WAIT = 3 * TICKS_A_SECOND };

static int friend_ahead(const State *state) {
    const Body *body = &state->player.body;
    for (int npc = 0; npc < state->world->npcs.count; npc++) {
        const Point position = state->actors[npc].body.position;
        if (state->actors[npc].mode == MODE_TALK && state->world->npcs.items[npc].source->text.length &&
            (point_is_near(position, body->position, FIXED_HALF) ||
             abs(angle_between(body->heading, point_angle(point_subtract(position, body->position)))) <=
                 ANGLE_DEGREES(38)))
            return npc;
    }
    return NONE;
}

static Offer offer_of_use(const State *state) {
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
        return (Offer){OFFER_OPEN, door};
    if (lever != NONE)
        return (Offer){OFFER_PULL, lever};
    if (npc != NONE)
        return (Offer){OFFER_TALK, npc};
    return note != NONE ? (Offer){OFFER_READ, note} : (Offer){OFFER_THROW, NONE};
}

Offer state_offer(const State *state, bool advancing) {
    const Offer use = offer_of_use(state);
    const bool can_leap =
        world_allows_leap(state->world, state_cell(state), angle_side(state->player.body.heading));
    return can_leap && (advancing || use.kind == OFFER_THROW) ? (Offer){OFFER_LEAP, NONE} : use;
}

Action offer_action(Offer offer) {
    return offer.kind == OFFER_THROW ? ACTION_THROW : offer.kind == OFFER_LEAP ? ACTION_LEAP : ACTION_USE;
}

static void use(State *state, Ticker *ticker) {
    const Offer offer = offer_of_use(state);
    const Point position = state->player.body.position;
    if (offer.kind == OFFER_OPEN && door_push(state, offer.subject, SECRET_STAYS, ticker))
        guards_hear(state, position, HEARD_DOOR, ticker);
    if (offer.kind == OFFER_TALK)
        tick_emit(state, ticker, EVENT_TALK, position, offer.subject);
    if (offer.kind == OFFER_READ)
        tick_emit(state, ticker, EVENT_READ, position, offer.subject);
    if (offer.kind != OFFER_PULL)
        return;
    world_pull(state->world, state_cell(state), &state->holding);
    tick_emit(state, ticker, EVENT_LEVER, position, offer.subject);
}

static void leap(State *state, Ticker *ticker) {
    Player *player = &state->player;
    const Side facing = angle_side(player->body.heading);
    if (!world_allows_leap(state->world, state_cell(state), facing))
        return;
    player->glide = GLIDE_LEAP;
    player->glide_ticks = LEAP_TICKS;
    player->glide_heading = side_angle(facing);
    player->glide_target = cell_centre(cell_move(state_cell(state), facing, 2));
    player->velocity = (Point){0, 0};
    tick_emit(state, ticker, EVENT_LEAP, player->body.position, NONE);
}

/* It falls on the farthest ground in sight. */
static void throw_pebble(State *state, Ticker *ticker) {
    enum { PARTS = 4 };
    const Body *body = &state->player.body;
    Point landing = body->position;
    for (int part = 1; part <= PEBBLE_RANGE * PARTS; part++) {
        const Point further =
            point_add(body->position, angle_vector(body->heading, part * FIXED_ONE / PARTS));
        if (further.x < 0 || further.y < 0 ||
            !world_is_clear(state->world, state_openings(state), EDGE_HEARD, body->position, further))
            break;
        if (world_is_passable(state->world, point_cell(further)))
            landing = further;
    }
    state->pebble.from = body->position;
    state->pebble.to = landing;
    state->pebble.ticks = PEBBLE_TICKS;
    state->player.pebble_wait = PEBBLE_WAIT;
    tick_emit(state, ticker, EVENT_THROW, body->position, NONE);
}

void pebble_tick(State *state, Ticker *ticker) {
    if (!state->pebble.ticks || --state->pebble.ticks)
        return;
    tick_emit(state, ticker, EVENT_PEBBLE, state->pebble.to, NONE);
    guards_hear(state, state->pebble.to, HEARD_PEBBLE, ticker);
}

void player_act(State *state, uint32_t pressed, Ticker *ticker) {
    if (pressed & ACTION_BIT(ACTION_USE))
        use(state, ticker);
    if (pressed & ACTION_BIT(ACTION_THROW) && !state->player.pebble_wait)
        throw_pebble(state, ticker);
    if (state->player.held & ACTION_BIT(ACTION_LEAP))
        leap(state, ticker);
}

static void ring_checkpoint(State *state, int thing, Ticker *ticker) {
    const Checkpoint *last = &state->checkpoint;
    if (last->thing != thing || !holding_equal(&last->holding, &state->holding))
        tick_emit(state, ticker, EVENT_CHECKPOINT, state->player.body.position, thing);
    state->checkpoint = (Checkpoint){.cell = world_thing(state->world, thing)->cell,
                                     .heading = state->player.body.heading,
                                     .holding = state->holding,
                                     .gate_open = state->gate_open,
                                     .thing = thing};
}

static void wake_room(State *state, int room, Ticker *ticker) {
    for (int npc = 0; npc < state->world->npcs.count; npc++) {
        Actor *actor = &state->actors[npc];
        if (actor->mode != MODE_ASLEEP ||
            world_tile(state->world, point_cell(actor->body.position))->room != room)
            continue;
        actor->mode = MODE_PATROL;
        tick_emit(state, ticker, EVENT_WAKE, actor->body.position, npc);
    }
}

void player_enter_cell(State *state, Cell from, Cell cell, Ticker *ticker) {
    const World *world = state->world;
    const Tile *tile = world_tile(world, cell);
    const Holding before = state->holding;
    world_enter(world, cell, &state->holding);
    WORLD_EACH_THING(thing, world, cell)
        if (holding_has(&state->holding, thing) != holding_has(&before, thing))
            tick_emit(state, ticker, EVENT_PICKUP, cell_centre(cell), (int)(thing - world->things.items));

    const int checkpoint = world_find_thing(world, cell, IS_BELL);
    if (checkpoint != NONE)
        ring_checkpoint(state, checkpoint, ticker);
    if (tile_is(tile, GROUND_WAKES))
        wake_room(state, tile->room, ticker);
    if (tile->room != world_tile(world, from)->room)
        tick_emit(state, ticker, EVENT_ROOM, cell_centre(cell), tile->room);
    state->won |= world_is_exit(world, cell);
}
