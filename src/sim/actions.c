/* What the player does to the world, and what a cell does on being entered. */
#include "sim/parts.h"

enum { OPENED_STAYS = 240 /* ticks, for a door that is opened by hand */ };

static void open_door(State *state, int door, Ticker *ticker) {
    if (door != NONE && door_push(state, door, OPENED_STAYS, ticker))
        guards_hear(state, state->player.body.position, HEARD_DOOR, ticker);
}

/* The price of any work is to stand still for it. */
static void set_to_work(Player *player, GlideKind work, int ticks) {
    player->glide = work;
    player->glide_ticks = ticks;
    player->glide_heading = player->body.heading;
    player->glide_target = player->body.position;
    player->velocity = (Point){0, 0};
}

static void unwind(State *state, int npc, Ticker *ticker) {
    if (npc == NONE)
        return;
    set_to_work(&state->player, GLIDE_UNWIND, UNWIND_TICKS);
    guard_unwind(state, npc, ticker);
}

static void snuff(State *state, int lamp, Ticker *ticker) {
    if (lamp == NONE)
        return;
    set_to_work(&state->player, GLIDE_SNUFF, SNUFF_TICKS);
    state_set_lamp(state, world_thing(state->world, lamp), true);
    tick_emit(state, ticker, EVENT_SNUFF, state->player.body.position, lamp);
}

static void use(State *state, Ticker *ticker) {
    const Offer offer = offer_of_use(state);
    const Point position = state->player.body.position;
    if (offer.kind == OFFER_SECRET) {
        open_door(state, offer.subject, ticker);
        state->door_used[offer.subject] = true;
    }
    if (offer.kind == OFFER_TALK)
        tick_emit(state, ticker, EVENT_TALK, position, offer.subject);
    if (offer.kind == OFFER_READ) {
        state_set_found(state, world_thing(state->world, offer.subject));
        tick_emit(state, ticker, EVENT_READ, position, offer.subject);
    }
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

void player_act(State *state, uint32_t pressed, Ticker *ticker) {
    if (pressed & ACTION_BIT(ACTION_USE))
        use(state, ticker);
    if (pressed & ACTION_BIT(ACTION_THROW) && !state->player.pebble_wait)
        pebble_throw(state, ticker);
    if (pressed & ACTION_BIT(ACTION_OPEN))
        open_door(state, state_door_to_open(state), ticker);
    if (pressed & ACTION_BIT(ACTION_UNWIND))
        unwind(state, state_guard_to_unwind(state), ticker);
    else if (pressed & ACTION_BIT(ACTION_SNUFF))
        snuff(state, state_lamp_to_snuff(state), ticker);
    if (state->player.held & ACTION_BIT(ACTION_LEAP))
        leap(state, ticker);
}

static void ring_checkpoint(State *state, int thing, Ticker *ticker) {
    const Checkpoint *last = &state->checkpoint;
    if (last->thing != thing || !holding_equal(&last->holding, &state->holding))
        tick_emit(state, ticker, EVENT_CHECKPOINT, state->player.body.position, thing);
    const WorldThing *bell = world_thing(state->world, thing);
    state->checkpoint =
        (Checkpoint){.cell = bell->cell,
                     .heading = bell->source->face == NONE ? state->player.body.heading
                                                           : side_angle((Side)bell->source->face),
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

void player_collect(State *state, Cell cell, Ticker *ticker) {
    WORLD_EACH_THING(thing, state->world, cell) {
        if (!thing_is(thing, IS_COLLECTED) || state_has_found(state, thing))
            continue;
        state_set_found(state, thing);
        if (ticker)
            tick_emit(state, ticker, EVENT_STAMP, cell_centre(cell),
                      (int)(thing - state->world->things.items));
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

    player_collect(state, cell, ticker);
    const int checkpoint = world_find_thing(world, cell, IS_BELL);
    if (checkpoint != NONE)
        ring_checkpoint(state, checkpoint, ticker);
    if (tile_is(tile, GROUND_WAKES))
        wake_room(state, tile->room, ticker);
    if (tile->room != world_tile(world, from)->room)
        tick_emit(state, ticker, EVENT_ROOM, cell_centre(cell), tile->room);
    state->won |= world_is_exit(world, cell);
}
