#include "sim/state.h"

const char *const MODE_NAMES[MODE_COUNT] = {"patrol", "suspicious", "chase",   "search",
                                            "asleep", "talk",       "unwound", "ringing"};

static size_t lamp_bytes(const World *world) {
    return (size_t)(world->lamps.count + 7) / 8;
}

/* Of the arrays after the actors. */
static size_t tail_size(const World *world) {
    return 3 * (size_t)world->doors.count + lamp_bytes(world) + (size_t)(world->finds + 7) / 8;
}

size_t state_size(const World *world) {
    return sizeof(State) + world->npcs.count * sizeof(Actor) + tail_size(world);
}

/* A state is one block, with its arrays at the end. */
static State *point_at_arrays(State *state) {
    state->actors = (Actor *)(state + 1);
    state->door_open = (uint8_t *)(state->actors + state->world->npcs.count);
    state->door_hold = state->door_open + state->world->doors.count;
    state->door_used = state->door_hold + state->world->doors.count;
    state->lamp_bits = state->door_used + state->world->doors.count;
    state->find_bits = state->lamp_bits + lamp_bytes(state->world);
    return state;
}

State *state_blank(const World *world) {
    State *state = memory_new(1, state_size(world));
    state->world = world;
    return point_at_arrays(state);
}

State *state_copy(const State *state) {
    return point_at_arrays(memory_copy(state, state_size(state->world)));
}

State *state_recast(const State *state, const World *world) {
    State *copy = memory_new(1, state_size(world));
    *copy = *state;
    copy->world = world;
    point_at_arrays(copy);
    memcpy(copy->door_open, state->door_open, tail_size(world));
    return copy;
}

void state_free(State *state) {
    free(state);
}

void state_place_player(State *state, Point position, Angle heading) {
    state->player = (Player){body_at(position, heading), .held = state->player.held};
    world_enter(state->world, point_cell(position), &state->holding);
    state->checkpoint = (Checkpoint){point_cell(position), heading, state->holding, state->gate_open, NONE};
}

void state_reset_actor(State *state, int npc) {
    const WorldNpc *post = &state->world->npcs.items[npc];
    state->actors[npc] = (Actor){body_at(cell_centre(post->cell), side_angle(post->facing)),
                                 post->source->asleep ? MODE_ASLEEP : MODE_PATROL, .stop = NONE};
}

void state_set_lamp(State *state, const WorldThing *lamp, bool is_out) {
    if (lamp_is_out(state_openings(state), lamp) == is_out)
        return;
    state->lamp_bits[lamp->bit / 8] ^= 1 << lamp->bit % 8;
    state->lamps_out += is_out ? 1 : -1;
}

void state_set_found(State *state, const WorldThing *thing) {
    state->stamps += thing_is(thing, IS_COLLECTED) && !state_has_found(state, thing);
    state->find_bits[thing->bit / 8] |= 1 << thing->bit % 8;
}

static uint64_t hash_body(uint64_t hash, const Body *body) {
    return hash_add(hash_add(hash, (uint64_t)body->position.x << 32 | (uint32_t)body->position.y),
                    body->heading);
}

uint64_t state_hash(const State *state) {
    const int numbers[] = {state->tick,
                           state->gate_open,
                           state->won,
                           state->sightings,
                           state->captures,
                           state->capture_ticks,
                           state->pebble.ticks,
                           state->checkpoint.thing,
                           state->player.velocity.x,
                           state->player.velocity.y,
                           (int)state->player.glide};
    uint64_t hash = hash_body(hash_add(state->random.state, state->holding.levers), &state->player.body);
    for (int i = 0; i < COUNT_OF(numbers); i++)
        hash = hash_add(hash, (uint32_t)numbers[i]);
    for (int i = 0; i < COUNT_OF(state->holding.items.words); i++)
        hash = hash_add(hash, state->holding.items.words[i]);
    for (int i = 0; i < state->world->npcs.count; i++) {
        const Actor *actor = &state->actors[i];
        hash = hash_add(hash_body(hash, &actor->body),
                        (uint64_t)actor->timer << 16 | (unsigned)actor->alarm << 4 | actor->mode);
    }
    if (state->stamps || state->player.peek)
        hash = hash_add(hash, (uint64_t)state->stamps << 8 | (unsigned)state->player.peek);
    if (state->lamps_out)
        hash = hash_add(hash, hash_bytes(state->lamp_bits, lamp_bytes(state->world)));
    return hash_add(hash, hash_bytes(state->door_open, state->world->doors.count));
}
