/* Words for things, locks and events. */
#include <ctype.h>

#include "sim/describe.h"

void describe_name(Text name, Buffer *out) {
    for (int i = 0; i < int_min(name.length, NAME_LIMIT); i++)
        buffer_byte(out, name.bytes[i] == '-' || name.bytes[i] == '_' ? ' ' : name.bytes[i]);
}

void describe_speaker(const State *state, int npc, Buffer *out) {
    const Npc *source = state_npc(state, npc);
    const Text name = text_of(source->name.text);
    const int start = out->length;
    if (text_starts(name, NPC_KINDS[source->kind].name) || text_starts(name, "npc"))
        buffer_printf(out, "%s", NPC_KINDS[source->kind].phrase);
    else
        describe_name(name, out);
    if (out->length > start)
        out->bytes[start] = (char)toupper((unsigned char)out->bytes[start]);
}

Text words_of_friend(const State *state, int npc) {
    const Npc *source = state_npc(state, npc);
    return buffer_text(source->hint.length ? &source->hint : &source->text);
}

/* Such as "your-letter" and "the-big-key". */
static bool has_article(Text name) {
    static const char *const ARTICLES[] = {"the", "your", "my", "his", "her", "their"};
    Text first;
    text_take_word(&name, "-_", &first);
    return name.length && text_choice(first, ARTICLES, COUNT_OF(ARTICLES)) != NONE;
}

/* Its name, then its kind and shape where the name does not say them. */
static void describe_item(const WorldThing *item, Buffer *out) {
    const Text name = text_of(item->source->name.text);
    const bool is_letter = thing_is(item, IS_SHAPED) && item->shape == SHAPE_LETTER;
    const char *kind = is_letter ? "letter" : thing_kind_name(item->kind);
    if (!has_article(name))
        buffer_printf(out, "the ");
    describe_name(name, out);
    if (!text_ends(name, kind))
        buffer_printf(out, " %s", kind);
    if (thing_is(item, IS_SHAPED) && !is_letter && !text_starts(name, SHAPE_NAMES[item->shape]))
        buffer_printf(out, " (%s)", SHAPE_NAMES[item->shape]);
}

void describe_thing(const State *state, int index, Buffer *out) {
    const WorldThing *thing = world_thing(state->world, index);
    if (thing_is(thing, IS_CARRIED | IS_COLLECTED))
        describe_item(thing, out);
    else if (thing_is(thing, IS_PULLED))
        buffer_printf(out, "%s %d", thing_kind_name(thing->kind), thing->bit + 1);
    else if (thing_is(thing, IS_PICTURED)) {
        buffer_printf(out, "the ");
        describe_name(buffer_text(&thing->source->art.text), out);
    } else
        buffer_printf(out, "%s", THING_KINDS[thing->kind].phrase);
}

static void describe_needs(const State *state, const WorldDoor *door, Buffer *out) {
    const int start = out->length;
    ARRAY_EACH(const Need, need, door->source->needs) {
        const WorldThing *thing = &state->world->things.items[need->thing];
        if (holding_has(&state->holding, thing) == need->on)
            continue;
        buffer_printf(out, out->length == start ? "Needs " : " and ");
        describe_thing(state, need->thing, out);
        if (thing_is(thing, IS_PULLED))
            buffer_printf(out, need->on ? " on" : " off");
    }
    buffer_byte(out, '.');
}

void describe_lock(const State *state, Side side, Buffer *out) {
    const World *world = state->world;
    const Cell cell = state_cell(state);
    const int index = world_door_at(world, cell, side);
    const WorldDoor *door = index == NONE ? nullptr : &world->doors.items[index];
    if (!world_is_open(world, cell, side) || (door && door->secret) ||
        world_allows(world, MOVER_PLAYER, &state->holding, cell, side))
        return;
    int missing = 0;
    ARRAY_EACH(const WorldThing, thing, world->things)
        missing += thing_is(thing, IS_FOR_GATE) && !state_has_taken(state, thing);
    if (door && door->oneway && !cell_equal(door->cell, cell))
        buffer_printf(out, "Opens from the other side.");
    else if (door && !door_admits(door, &state->holding, cell))
        describe_needs(state, door, out);
    else if (tile_is(world_tile(world, cell_step(cell, side)), GROUND_SEALED))
        buffer_printf(out, "The gate needs %d more seal%s.", missing, missing == 1 ? "" : "s");
}

void describe_whereabouts(const State *state, Point position, Buffer *out) {
    const Side facing = angle_side(state->player.body.heading);
    const Cell here = state_cell(state), there = point_cell(position), front = side_vector(facing);
    const int ahead = (there.x - here.x) * front.x + (there.y - here.y) * front.y,
              right = (there.y - here.y) * front.x - (there.x - here.x) * front.y;
    if (ahead)
        buffer_printf(out, "%d m %s", METRES * abs(ahead), ahead > 0 ? "ahead" : "behind");
    if (right)
        buffer_printf(out, "%s%d m %s", ahead ? " and " : "", METRES * abs(right),
                      right > 0 ? "right" : "left");
    if (!ahead && !right)
        buffer_printf(out, "here");
}

void describe_offer(const State *state, Offer offer, Buffer *out) {
    buffer_printf(out, "%s", OFFERS[offer.kind].words);
    if (offer.kind == OFFER_PULL)
        describe_thing(state, offer.subject, out);
}

void describe_event(const State *state, const Event *event, bool sounds, Buffer *out) {
    static const char *const SAID[EVENT_KIND_COUNT] = {[EVENT_GATE] = "The seals melt, and the gate opens.",
                                                       [EVENT_CHECKPOINT] = "Checkpoint.",
                                                       [EVENT_UNWIND] = "It runs down.",
                                                       [EVENT_SNUFF] = "The lamp goes out.",
                                                       [EVENT_CAPTURE] = "Caught, and sent back.",
                                                       [EVENT_WON] = "You got out."};
    static const char *const HEARD[EVENT_KIND_COUNT] = {
        [EVENT_GUARD_STEP] = "Boots",          [EVENT_DOOR] = "A door slides",
        [EVENT_PEBBLE] = "The pebble lands",   [EVENT_SUSPICION] = "A guard grows suspicious",
        [EVENT_CHASE] = "A guard gives chase", [EVENT_WAKE] = "Something wakes",
        [EVENT_RELIGHT] = "A lamp is lit",     [EVENT_RING] = "A lantern rings"};
    if (SAID[event->kind])
        buffer_printf(out, "%s", SAID[event->kind]);
    if (event->kind == EVENT_PICKUP || event->kind == EVENT_STAMP) {
        buffer_printf(out, "You take ");
        describe_thing(state, event->subject, out);
        buffer_byte(out, '.');
    }
    if (event->kind == EVENT_LEVER) {
        const WorldThing *lever = world_thing(state->world, event->subject);
        buffer_printf(out, "Lever %d is %s.", lever->bit + 1, state_has_pulled(state, lever) ? "on" : "off");
    }
    if (!sounds || !HEARD[event->kind] ||
        !point_is_near(event->position, state->player.body.position,
                       (event->kind == EVENT_RING ? FARTHEST_SIGHT + 1 : 7) * FIXED_ONE))
        return;
    buffer_printf(out, "%s, ", HEARD[event->kind]);
    describe_whereabouts(state, event->position, out);
    buffer_byte(out, '.');
}
