/* What the player can see, and whether the player is easily seen. */
#include "sim/describe.h"

enum { SIGHT = 10 /* cells */, MOST_NAMED = 6 };

typedef struct {
    const State *state;
    Buffer *out;
    int named;
} Listing;

static bool is_in_sight(const State *state, Point position) {
    const Point eye = cell_centre(state_cell(state)),
                ahead = angle_vector(side_angle(angle_side(state->player.body.heading)), FIXED_ONE);
    return point_is_near(eye, position, SIGHT * FIXED_ONE) &&
           point_dot(point_subtract(position, eye), ahead) >= -(int64_t)FIXED_HALF * FIXED_ONE &&
           world_sees(state->world, state_openings(state), eye, position);
}

static void describe_actor(const State *state, int npc, Buffer *out) {
    static const char *const MOODS[MODE_COUNT] = {[MODE_SUSPICIOUS] = " (suspicious)",
                                                  [MODE_CHASE] = " (chasing)",
                                                  [MODE_SEARCH] = " (searching)",
                                                  [MODE_ASLEEP] = " (asleep)"};
    static const char *const FACINGS[SIDE_COUNT] = {"away", "right", "your way", "left"};
    const Actor *actor = &state->actors[npc];
    const Npc *source = state->world->npcs.items[npc].source;
    buffer_printf(out, "%s%s", NPC_KINDS[source->kind].phrase, MOODS[actor->mode] ? MOODS[actor->mode] : "");
    if (npc_is(source, NPC_HUNTS) && actor->mode != MODE_ASLEEP)
        buffer_printf(out, " facing %s", FACINGS[state_quarters_to(state, angle_side(actor->body.heading))]);
}

static void describe_exit(const State *state, int index, Buffer *out) {
    (void)state;
    (void)index;
    buffer_printf(out, "the exit");
}

static void mention(Listing *listing, Point position, void (*describe)(const State *, int, Buffer *),
                    int index) {
    if (listing->named == MOST_NAMED || !is_in_sight(listing->state, position))
        return;
    buffer_printf(listing->out, listing->named++ ? "; " : " You see ");
    describe(listing->state, index, listing->out);
    buffer_printf(listing->out, ", ");
    describe_whereabouts(listing->state, position, listing->out);
}

void describe_sights(const State *state, Buffer *out) {
    const World *world = state->world;
    const WorldThing *things = world->things.items;
    Listing listing = {state, out, 0};
    for (int i = 0; i < world->npcs.count; i++)
        mention(&listing, state->actors[i].body.position, describe_actor, i);
    for (int i = 0; i < world->exits.count; i++)
        mention(&listing, cell_centre(world->exits.items[i]), describe_exit, i);
    for (int i = 0; i < world->things.count; i++)
        if (!thing_is(&things[i], IS_SCENERY) && !state_has_taken(state, &things[i]))
            mention(&listing, cell_centre(things[i].cell), describe_thing, i);
    for (int i = 0; i < world->things.count; i++)
        if (thing_is(&things[i], IS_PICTURED))
            mention(&listing, cell_centre(things[i].cell), describe_thing, i);
    if (listing.named)
        buffer_byte(out, '.');
}

/* One that is awake and in range, and in the same room or in view. */
static bool is_guard_near(const State *state) {
    const World *world = state->world;
    const Point player = state->player.body.position;
    for (int npc = 0; npc < world->npcs.count; npc++) {
        const Point guard = state->actors[npc].body.position;
        if (state_is_watching(state, npc) &&
            point_is_near(guard, player, state_gaze(state, npc).eyes->reach[EXPOSURE_LIT] * FIXED_ONE) &&
            (world_room_at(world, point_cell(guard)) == world_room_at(world, point_cell(player)) ||
             world_sees(world, state_openings(state), guard, player)))
            return true;
    }
    return false;
}

bool lamplight_exposes_player(const State *state) {
    return state_exposure(state, state_cell(state)) == EXPOSURE_LIT && is_guard_near(state);
}
