/* What the player can see, and whether the player is easily seen. */
#include "sim/describe.h"

enum { MOST_NAMED = 6 };

typedef struct {
    const State *state;
    Buffer *out;
    int named;
} Listing;

bool is_in_view(const State *state, Point position) {
    const Body body = state_eye(state);
    const Point eye = cell_centre(point_cell(body.position)),
                ahead = angle_vector(side_angle(angle_side(body.heading)), FIXED_ONE);
    return point_is_near(eye, position, SIGHT * FIXED_ONE) &&
           point_dot(point_subtract(position, eye), ahead) >= -(int64_t)FIXED_HALF * FIXED_ONE &&
           world_sees(state->world, state_openings(state), eye, position);
}

static void describe_actor(const State *state, int npc, Buffer *out) {
    static const char *const MOODS[MODE_COUNT] = {
        [MODE_SUSPICIOUS] = " (suspicious)", [MODE_CHASE] = " (chasing)",   [MODE_SEARCH] = " (searching)",
        [MODE_ASLEEP] = " (asleep)",         [MODE_UNWOUND] = " (unwound)", [MODE_RINGING] = " (ringing)"};
    static const char *const FACINGS[SIDE_COUNT] = {"away", "right", "your way", "left"};
    const Actor *actor = &state->actors[npc];
    const Npc *source = state->world->npcs.items[npc].source;
    buffer_printf(out, "%s%s", NPC_KINDS[source->kind].phrase, MOODS[actor->mode] ? MOODS[actor->mode] : "");
    if (!state_is_watching(state, npc))
        return;
    const bool walks = actor->walking && !npc_is(source, NPC_SWEEPS) &&
                       !cell_equal(actor->goal, point_cell(actor->body.position));
    buffer_printf(out, " %s %s", walks ? "walking" : "facing",
                  FACINGS[state_quarters_to(state, angle_side(actor->body.heading))]);
    if (npc_is(source, NPC_SWEEPS) && actor->body.heading != actor->body.last_heading)
        buffer_printf(out, " and turning to its %s",
                      angle_between(actor->body.last_heading, actor->body.heading) > 0 ? "right" : "left");
    if (walks) {
        buffer_printf(out, " (making for ");
        describe_whereabouts(state, cell_centre(actor->goal), out);
        buffer_byte(out, ')');
    }
}

static void describe_exit(const State *, int, Buffer *out) {
    buffer_printf(out, "the exit");
}

static void mention(Listing *listing, Point position, void (*describe)(const State *, int, Buffer *),
                    int index) {
    if (listing->named == MOST_NAMED || !is_in_view(listing->state, position))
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
        if (!thing_is(&things[i], IS_SCENERY) && !state_has_removed(state, &things[i]))
            mention(&listing, cell_centre(things[i].cell), describe_thing, i);
    for (int i = 0; i < world->things.count; i++)
        if (thing_is(&things[i], IS_PICTURED) || (thing_is(&things[i], IS_LIGHT) && world->has_hunters &&
                                                  !lamp_is_out(state_openings(state), &things[i])))
            mention(&listing, cell_centre(things[i].cell), describe_thing, i);
    if (listing.named)
        buffer_byte(out, '.');
}

bool lamplight_exposes_player(const State *state) {
    return state_exposure(state, state_cell(state)) == EXPOSURE_LIT && state->world->has_hunters;
}
