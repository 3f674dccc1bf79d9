#include "sim/state.h"

const char *const MODE_NAMES[MODE_COUNT] = {"patrol", "suspicious", "chase", "search", "asleep", "talk"};

static size_t lamp_bytes(const World *world) {
    return (size_t)(world->lamps.count + 7) / 8;
}

size_t state_size(const World *world) {
    return sizeof(State) + world->npcs.count * sizeof(Actor) + 2 * (size_t)world->doors.count +
           lamp_bytes(world);
}

/* A state is one block, with its arrays at the end. */
static State *point_at_arrays(State *state) {
    state->actors = (Actor *)(state + 1);
    state->door_open = (uint8_t *)(state->actors + state->world->npcs.count);
    state->door_hold = state->door_open + state->world->doors.count;
    state->lamp_bits = state->door_hold + state->world->doors.count;
    return state;
}

State *state_create(const World *world) {
    State *state = memory_new(1, state_size(world));
    state->world = world;
    point_at_arrays(state);
    for (int i = 0; i < world->npcs.count; i++)
        state_reset_actor(state, i);
    state_place_player(state, cell_centre(world->start), side_angle(world->start_facing));
    return state;
}

State *state_copy(const State *state) {
    return point_at_arrays(memory_copy(state, state_size(state->world)));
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

/* Restores only what the prover has seen, so a capture can never strand the player. */
void state_return_to_checkpoint(State *state) {
    const Checkpoint checkpoint = state->checkpoint;
    state->holding = checkpoint.holding;
    state->gate_open = checkpoint.gate_open;
    state->pebble.ticks = 0;
    state_place_player(state, cell_centre(checkpoint.cell), checkpoint.heading);
    state->checkpoint = checkpoint;
    for (int i = 0; i < state->world->npcs.count; i++)
        state_reset_actor(state, i);
    memset(state->door_open, 0, state->world->doors.count);
    memset(state->door_hold, 0, state->world->doors.count);
    memset(state->lamp_bits, 0, lamp_bytes(state->world));
    state->lamps_out = 0;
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
    if (state->lamps_out)
        hash = hash_add(hash, hash_bytes(state->lamp_bits, lamp_bytes(state->world)));
    return hash_add(hash, hash_bytes(state->door_open, state->world->doors.count));
}
