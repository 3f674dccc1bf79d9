#include <inttypes.h>

#include "level/fields.h"
#include "sim/snapshot_parts.h"

/* `unit` is how many steps of x and y make a cell. A place in no room counts from the player's. */
static void write_place(const State *state, Cell place, int unit, Buffer *out) {
    const WorldRoom *room = world_room_at(state->world, (Cell){place.x / unit, place.y / unit});
    if (!room)
        room = world_room_at(state->world, state_cell(state));
    buffer_printf(out, "%s %d,%d", room->name.text, place.x - room->area.x * unit,
                  place.y - room->area.y * unit);
}

static void write_holding(const World *world, const char *key, const Holding *holding, Buffer *out) {
    ARRAY_EACH(const WorldThing, thing, world->things)
        if (holding_has(holding, thing))
            buffer_printf(out, "%s = %s %s\n", key, thing_kind_name(thing->kind), thing->source->name.text);
}

static void write_marks(const State *state, const Member *member, Buffer *out) {
    ARRAY_EACH(const WorldThing, thing, state->world->things)
        if (thing_is(thing, (unsigned)member->low) &&
            (thing_is(thing, IS_LIGHT) ? lamp_is_out(state_openings(state), thing)
                                       : state_has_found(state, thing)))
            buffer_printf(out, "%s = %s %s\n", member->key, thing_kind_name(thing->kind),
                          thing->source->name.text);
}

static void write_value(const State *state, const Member *member, const void *item, Buffer *out) {
    const void *value = (const char *)item + member->offset;
    const int *number = value;
    const Point *point = value;
    const Actor *actor = item;
    switch (member->type) {
    case MEMBER_INT:
        buffer_printf(out, "%d", *number);
        break;
    case MEMBER_CHOICE:
        buffer_printf(out, "%s", member->choices[*number]);
        break;
    case MEMBER_FLAG:
        buffer_printf(out, "%s", *(const bool *)value ? "yes" : "no");
        break;
    case MEMBER_ANGLE:
        buffer_printf(out, "%d", *(const Angle *)value);
        break;
    case MEMBER_RANDOM:
        buffer_printf(out, "%016" PRIx64, ((const Random *)value)->state);
        break;
    case MEMBER_ACTIONS:
        actions_write(*(const uint32_t *)value, out);
        break;
    case MEMBER_VECTOR:
        buffer_printf(out, "%d,%d", point->x, point->y);
        break;
    case MEMBER_POINT:
        if (point->x || point->y)
            write_place(state, (Cell){point->x, point->y}, FIXED_ONE, out);
        break;
    case MEMBER_CELL:
        write_place(state, *(const Cell *)value, 1, out);
        break;
    case MEMBER_BELL:
        if (*number != NONE)
            buffer_printf(out, "%s", world_thing(state->world, *number)->source->name.text);
        break;
    case MEMBER_NPC:
        if (*number)
            buffer_printf(out, "%s", state->world->npcs.items[*number].source->name.text);
        break;
    case MEMBER_WAYS:
        for (int i = 0; i < actor->way_count; i++)
            buffer_byte(out, '0' + actor->ways[i]);
        break;
    case MEMBER_HOLDING:
    case MEMBER_MARKS:
        break;
    }
}

static void write_members(const State *state, Part part, const void *item, Buffer *out) {
    Buffer value = {};
    for (const Member *member = MEMBERS; member < MEMBERS + MEMBER_COUNT; member++) {
        if (member->part != part)
            continue;
        buffer_clear(&value);
        write_value(state, member, item, &value);
        const Text words = text_trim(buffer_text(&value));
        if (words.length)
            buffer_printf(out, "%s = %.*s\n", member->key, words.length, words.bytes);
        if (member->type == MEMBER_MARKS)
            write_marks(state, member, out);
        if (member->type == MEMBER_HOLDING)
            write_holding(state->world, member->key, (const void *)((const char *)item + member->offset),
                          out);
    }
    buffer_free(&value);
}

/* A door goes by its place, since most have no name. */
static void write_doors(const State *state, Buffer *out) {
    for (int i = 0; i < state->world->doors.count; i++) {
        const WorldDoor *door = &state->world->doors.items[i];
        if (!state->door_open[i] && !state->door_hold[i] && !state->door_used[i])
            continue;
        buffer_printf(out, "\n[%s ", PART_NAMES[PART_DOOR]);
        write_place(state, door->cell, 1, out);
        buffer_printf(out, " %s]\nopen = %d\nhold = %d\n", SIDE_NAMES[door->side], state->door_open[i],
                      state->door_hold[i]);
        if (state->door_used[i])
            buffer_printf(out, "used = 1\n");
    }
}

static void write_seen(const Run *run, const WorldRoom *room, Buffer *out) {
    const Rect area = room->area;
    Buffer stretches = {};
    for (int y = 0; y < area.height; y++) {
        const Text row = {
            (const char *)run->seen + world_index(run->state->world, (Cell){area.x, area.y + y}), area.width};
        for (int x = 0, gap; (gap = text_find(text_from(row, x), true)) != NONE;) {
            const int first = x + gap, length = text_find(text_from(row, first), false);
            x = length == NONE ? row.length : first + length;
            rect_write((Rect){first, y, x - first, 1}, &stretches);
            buffer_byte(&stretches, ' ');
        }
    }
    if (stretches.length)
        buffer_printf(out, "\n[%s %s]\n", PART_NAMES[PART_SEEN], room->name.text);
    words_write("cells", buffer_text(&stretches), out);
    buffer_free(&stretches);
}

void snapshot_write(const Run *run, Buffer *out) {
    const State *state = run->state;
    const World *world = state->world;
    for (Part part = PART_RUN; part <= PART_BELL; part++) {
        buffer_printf(out, "\n[%s]\n", PART_NAMES[part]);
        write_members(state, part, state, out);
    }
    for (int i = 0; i < world->npcs.count; i++) {
        buffer_printf(out, "\n[%s %s]\n", PART_NAMES[PART_NPC], world->npcs.items[i].source->name.text);
        write_members(state, PART_NPC, &state->actors[i], out);
    }
    write_doors(state, out);
    ARRAY_EACH(const WorldRoom, room, world->rooms)
        write_seen(run, room, out);
    buffer_printf(out, "\n[%s]\n", PART_NAMES[PART_END]);
}
