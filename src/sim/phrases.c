/* Words for things, locks and events. */
#include "sim/describe.h"

static void add_spoken(const Name *name, Buffer *out) {
    for (const char *letter = name->text; *letter; letter++)
        buffer_byte(out, *letter == '-' || *letter == '_' ? ' ' : *letter);
}

void describe_thing(const State *state, int thing, Buffer *out) {
    const WorldThing *it = &state->world->things.items[thing];
    if (it->kind == THING_LEVER) {
        buffer_printf(out, "lever %d", it->bit + 1);
        return;
    }
    if (it->kind == THING_DECOR) {
        buffer_printf(out, "the ");
        add_spoken((Name[]){name_of(buffer_text(&it->source->art.text))}, out);
        return;
    }
    if (!thing_is_item(it)) {
        buffer_printf(out, "%s",
                      it->kind == THING_NOTE   ? "a letter"
                      : it->kind == THING_LAMP ? "a lamp"
                                               : "a checkpoint bell");
        return;
    }
    const bool is_letter = it->kind == THING_KEY && it->shape == SHAPE_LETTER;
    const char *kind = is_letter ? "letter" : thing_kind_name(it->kind);
    if (!text_starts(text_of(it->source->name.text), "your"))
        buffer_printf(out, "the ");
    add_spoken(&it->source->name, out);
    if (!text_ends(text_of(it->source->name.text), kind))
        buffer_printf(out, " %s", kind);
    if (it->kind == THING_KEY && !is_letter &&
        !text_starts(text_of(it->source->name.text), SHAPE_NAMES[it->shape]))
        buffer_printf(out, " (%s)", SHAPE_NAMES[it->shape]);
}

static void describe_needs(const State *state, const WorldDoor *door, Buffer *out) {
    const int start = out->length;
    ARRAY_EACH(const Need, need, door->source->needs) {
        const WorldThing *thing = &state->world->things.items[need->thing];
        if (thing->kind == THING_KEY ? state_has_taken(state, thing)
                                     : (state->holding.levers >> thing->bit & 1) == need->on)
            continue;
        buffer_printf(out, out->length == start ? "Needs " : " and ");
        describe_thing(state, need->thing, out);
        if (thing->kind == THING_LEVER)
            buffer_printf(out, need->on ? " on" : " off");
    }
    buffer_byte(out, '.');
}

void describe_lock(const State *state, Side side, Buffer *out) {
    const World *world = state->world;
    const Cell cell = state_cell(state);
    const int index = world_door_at(world, cell, side);
    const WorldDoor *door = index == NONE ? NULL : &world->doors.items[index];
    if (!world_is_open(world, cell, side) || (door && door->secret) ||
        world_allows(world, MOVER_PLAYER, &state->holding, cell, side))
        return;
    int missing = 0;
    ARRAY_EACH(const WorldThing, thing, world->things)
        missing += thing->kind == THING_SEAL && !state_has_taken(state, thing);
    if (door && door->oneway && !cell_equal(door->cell, cell))
        buffer_printf(out, "Opens from the other side.");
    else if (door && !door_admits(door, &state->holding, cell))
        describe_needs(state, door, out);
    else if (world_tile(world, cell_step(cell, side))->terrain == TERRAIN_GATE)
        buffer_printf(out, "The gate needs %d more seal%s.", missing, missing == 1 ? "" : "s");
}

void describe_whereabouts(const State *state, Point position, Buffer *out) {
    const Side facing = angle_side(state->player.body.heading);
    const Cell here = state_cell(state), there = point_cell(position), front = side_vector(facing);
    const int ahead = (there.x - here.x) * front.x + (there.y - here.y) * front.y,
              right = (there.y - here.y) * front.x - (there.x - here.x) * front.y;
    if (ahead)
        buffer_printf(out, "%d m %s", 2 * abs(ahead), ahead > 0 ? "ahead" : "behind");
    if (right)
        buffer_printf(out, "%s%d m %s", ahead ? " and " : "", 2 * abs(right), right > 0 ? "right" : "left");
    if (!ahead && !right)
        buffer_printf(out, "here");
}

void describe_offer(const State *state, Offer offer, Buffer *out) {
    static const char *const VERBS[] = {
        [OFFER_THROW] = "Throw a pebble", [OFFER_TALK] = "Talk", [OFFER_READ] = "Read",
        [OFFER_PULL] = "Pull ",           [OFFER_OPEN] = "Open", [OFFER_LEAP] = "Leap"};
    buffer_printf(out, "%s", VERBS[offer.kind]);
    if (offer.kind == OFFER_PULL)
        describe_thing(state, offer.subject, out);
}

void describe_event(const State *state, const Event *event, bool sounds, Buffer *out) {
    static const char *const SAID[EVENT_KIND_COUNT] = {[EVENT_GATE] = "The seals melt, and the gate opens.",
                                                       [EVENT_CHECKPOINT] = "Checkpoint.",
                                                       [EVENT_CAPTURE] = "Caught. Return to sender.",
                                                       [EVENT_WON] = "You got out."};
    static const char *const HEARD[EVENT_KIND_COUNT] = {
        [EVENT_GUARD_STEP] = "Boots",          [EVENT_DOOR] = "A door slides",
        [EVENT_PEBBLE] = "The pebble lands",   [EVENT_SUSPICION] = "A guard grows suspicious",
        [EVENT_CHASE] = "A guard gives chase", [EVENT_WAKE] = "Something wakes"};
    if (SAID[event->kind])
        buffer_printf(out, "%s", SAID[event->kind]);
    if (event->kind == EVENT_PICKUP) {
        buffer_printf(out, "You take ");
        describe_thing(state, event->subject, out);
        buffer_byte(out, '.');
    }
    if (event->kind == EVENT_LEVER) {
        const int bit = state->world->things.items[event->subject].bit;
        buffer_printf(out, "Lever %d is %s.", bit + 1, state->holding.levers >> bit & 1 ? "on" : "off");
    }
    if (!sounds || !HEARD[event->kind] ||
        !point_is_near(event->position, state->player.body.position, 7 * FIXED_ONE))
        return;
    buffer_printf(out, "%s, ", HEARD[event->kind]);
    describe_whereabouts(state, event->position, out);
    buffer_byte(out, '.');
}
