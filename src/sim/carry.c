/* Carries a player from one version of a level into the next. */
#include "sim/state.h"

static void carry_holding(const State *old, State *state) {
    ARRAY_EACH(const WorldThing, was, old->world->things) {
        if (!state_has_taken(old, was) && !state_has_pulled(old, was))
            continue;
        ARRAY_EACH(const WorldThing, thing, state->world->things) {
            if (thing->kind != was->kind || !name_is(&thing->source->name, was->source->name.text))
                continue;
            state->holding.levers |= lever_mask(thing);
            if (thing_is_item(thing))
                items_add(&state->holding.items, thing->bit);
        }
    }
}

/* The place is kept within its room, which the layout may have moved. */
void state_carry_player(const State *old, State *state) {
    const WorldRoom *was = world_room_at(old->world, state_cell(old));
    Point position = old->player.body.position;
    ARRAY_EACH(const WorldRoom, room, state->world->rooms)
        if (name_is(&room->name, was->name.text))
            position = point_add(position, (Point){(room->area.x - was->area.x) * FIXED_ONE,
                                                   (room->area.y - was->area.y) * FIXED_ONE});
    carry_holding(old, state);
    if (position.x >= 0 && position.y >= 0 && world_is_passable(state->world, point_cell(position)))
        state_place_player(state, position, old->player.body.heading);
}
