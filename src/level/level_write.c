/* Writes a level that was imported or generated. The editor changes files in place instead. */
#include "level/fields.h"

enum { WRAP_COLUMN = 100 };

static void place_write(const Level *level, Place place, Buffer *out) {
    if (level->rooms.count > 1)
        buffer_printf(out, "%s ", level->rooms.items[place.room].name.text);
    buffer_printf(out, "%d,%d", place.cell.x, place.cell.y);
    if (place.side != NO_SIDE)
        buffer_printf(out, " %s", SIDE_NAMES[place.side]);
}

static void write_place(const Level *level, const char *key, Place place, Buffer *out) {
    if (!place.given)
        return;
    buffer_printf(out, "%s = ", key);
    place_write(level, place, out);
    buffer_byte(out, '\n');
}

/* A line may break at any of the `separators`, which are written as spaces. */
static void write_wrapped(const char *key, Text words, const char *separators, Buffer *out) {
    int column = 0;
    for (Text word; text_take_word(&words, separators, &word);) {
        if (column && column + word.length >= WRAP_COLUMN) {
            buffer_byte(out, '\n');
            column = 0;
        }
        if (!column)
            buffer_printf(out, "%s =", key);
        buffer_byte(out, ' ');
        buffer_add(out, word);
        column += word.length + 1;
    }
    if (column)
        buffer_byte(out, '\n');
}

void words_write(const char *key, Text words, Buffer *out) {
    write_wrapped(key, words, " ", out);
}

static void write_waypoints(const Level *level, const Npc *npc, Buffer *out) {
    ARRAY_EACH(const Waypoint, waypoint, npc->waypoints) {
        const Place at = place_at(waypoint->at.room, waypoint->at.cell, NO_SIDE);
        if (at.room == NONE && !*waypoint->unknown_room.text)
            continue;
        buffer_printf(out, "waypoint = ");
        if (at.room == NONE)
            buffer_printf(out, "%s %d,%d", waypoint->unknown_room.text, at.cell.x, at.cell.y);
        else
            place_write(level, at, out);
        if (waypoint->wait)
            buffer_printf(out, " wait %.8g", waypoint->wait / 1000.0);
        if (waypoint->at.side != NO_SIDE)
            buffer_printf(out, " face %s", SIDE_NAMES[waypoint->at.side]);
        buffer_byte(out, '\n');
    }
}

/* The value of a field that takes one line, or wraps. Nothing, if there is none. */
static void write_words(const Level *level, const Field *field, const void *item, Buffer *words) {
    const void *value = (const char *)item + field->offset;
    const Room *room = item;
    const Door *door = item;
    switch (field->type) {
    case FIELD_FORMAT:
        if (level_format(level) > 1)
            buffer_printf(words, "%d", level_format(level));
        break;
    case FIELD_PROSE:
        buffer_add(words, buffer_text(value));
        break;
    case FIELD_REFERENCE:
        buffer_add(words, buffer_text(&((const Reference *)value)->text));
        break;
    case FIELD_INT:
        if (*(const int *)value != NONE)
            buffer_printf(words, "%d", *(const int *)value);
        break;
    case FIELD_THOUSANDTHS:
        buffer_printf(words, "%.8g", *(const int *)value / 1000.0);
        break;
    case FIELD_FLAG:
        buffer_printf(words, "%s", *(const bool *)value ? "yes" : "no");
        break;
    case FIELD_CHOICE:
        buffer_printf(words, "%s", *(const int *)value == NONE ? "" : field->choice(*(const int *)value));
        break;
    case FIELD_PIN:
        if (room->pin.given)
            buffer_printf(words, "%d,%d", room->pin.cell.x, room->pin.cell.y);
        break;
    case FIELD_SIZE:
        if (!room->drawn && room->plan.cells)
            buffer_printf(words, "%dx%d", room->plan.width, room->plan.height);
        break;
    case FIELD_BOUNDS:
        if (((const Rect *)value)->width)
            rect_write(*(const Rect *)value, words);
        break;
    case FIELD_BETWEEN:
        if (door->between[0] != NONE && door->between[1] != NONE)
            buffer_printf(words, "%s %s", level->rooms.items[door->between[0]].name.text,
                          level->rooms.items[door->between[1]].name.text);
        break;
    case FIELD_LINKS:
        ARRAY_EACH(const Link, link, room->links)
            if ((int)link->side == field->low)
                buffer_printf(words, "%s%s", words->length ? ", " : "",
                              level->rooms.items[link->room].name.text);
        break;
    case FIELD_NEEDS:
        ARRAY_EACH(const Need, need, door->needs)
            if ((int)level->things.items[need->thing].kind == field->low)
                buffer_printf(words, "%s%s%s", words->length ? ", " : "", need->on ? "" : "not ",
                              level->things.items[need->thing].name.text);
        break;
    default:
        break;
    }
}

void field_write(const Level *level, const Field *field, const void *item, Buffer *out) {
    Buffer words = {};
    if (field->type == FIELD_PLACE)
        write_place(level, field->key, *(const Place *)((const char *)item + field->offset), out);
    if (field->type == FIELD_PLACES)
        ARRAY_EACH(const Place, place, ((const Level *)item)->exits)
            write_place(level, field->key, *place, out);
    if (field->type == FIELD_WAYPOINTS)
        write_waypoints(level, item, out);
    write_words(level, field, item, &words);
    words_write(field->key, buffer_text(&words), out);
    buffer_free(&words);
}

void field_write_usual(const Field *field, int section, Buffer *out) {
    static const Level EMPTY = {};
    static const void *const USUAL[SECTION_COUNT] = {[SECTION_LEVEL] = &EMPTY,
                                                     [SECTION_ROOM] = &USUAL_ROOM,
                                                     [SECTION_DOOR] = &USUAL_DOOR,
                                                     [SECTION_NPC] = &USUAL_NPC};
    field_write(&EMPTY, field, section < THING_KIND_COUNT ? &USUAL_THING : USUAL[section], out);
}

bool field_is_usual(const Level *level, const Field *field, int section, const void *item) {
    Buffer lines = {}, usual = {};
    field_write(level, field, item, &lines);
    field_write_usual(field, section, &usual);
    const bool is_usual = text_equal(buffer_text(&lines), buffer_text(&usual));
    buffer_free(&lines);
    buffer_free(&usual);
    return is_usual;
}

void section_write(const Level *level, int section, const char *name, const void *item, Buffer *out) {
    buffer_printf(out, *name ? "\n[%s %s]\n" : "[%s%s]\n", section_name(section), name);
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++)
        if (field_is_in(field, section) && !field_is_usual(level, field, section, item))
            field_write(level, field, item, out);
}

static int item_format(const Level *level, int section, const void *item, int format) {
    format = int_max(format, section_format(section));
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++)
        if (field->format > format && field_is_in(field, section) &&
            !field_is_usual(level, field, section, item))
            format = field->format;
    return format;
}

int level_format(const Level *level) {
    int format = 1;
    ARRAY_EACH(const Room, room, level->rooms)
        format = item_format(level, SECTION_ROOM, room,
                             room->fences.count ? section_format(SECTION_EDGES) : format);
    ARRAY_EACH(const Door, door, level->doors)
        format = item_format(level, SECTION_DOOR, door, format);
    ARRAY_EACH(const Thing, thing, level->things)
        format = item_format(level, (int)thing->kind, thing, format);
    ARRAY_EACH(const Npc, npc, level->npcs)
        format = item_format(level, SECTION_NPC, npc, int_max(format, NPC_KINDS[npc->kind].format));
    return format;
}

void listing_write(const Room *room, int section, int kind, Buffer *out) {
    Buffer places = {};
    ARRAY_EACH(const Patch, patch, room->patches)
        if (section == SECTION_TERRAIN && (int)patch->terrain == kind) {
            rect_write(patch->area, &places);
            buffer_byte(&places, '\n');
        }
    ARRAY_EACH(const Fence, fence, room->fences)
        if (section == SECTION_EDGES && (int)fence->kind == kind) {
            rect_write(fence->area, &places);
            buffer_printf(&places, " %s\n", SIDE_NAMES[fence->side]);
        }
    write_wrapped(listing_key(section, kind), buffer_text(&places), "\n", out);
    buffer_free(&places);
}

void room_write(const Level *level, const Room *room, Buffer *out) {
    section_write(level, SECTION_ROOM, room->name.text, room, out);
    if (room->drawn) {
        buffer_printf(out, "\n[plan %s]\n", room->name.text);
        plan_write(&room->plan, out);
    }
    for (int section = SECTION_TERRAIN; section <= SECTION_EDGES; section++) {
        if (section == SECTION_TERRAIN ? room->patches.count : room->fences.count)
            buffer_printf(out, "\n[%s %s]\n", section_name(section), room->name.text);
        for (int kind = 0; kind < listing_kinds(section); kind++)
            listing_write(room, section, kind, out);
    }
}

void level_write(const Level *level, Buffer *out) {
    section_write(level, SECTION_LEVEL, "", level, out);
    ARRAY_EACH(const Room, room, level->rooms)
        room_write(level, room, out);
    ARRAY_EACH(const Door, door, level->doors)
        section_write(level, SECTION_DOOR, door->name.text, door, out);
    ARRAY_EACH(const Thing, thing, level->things)
        section_write(level, (int)thing->kind, thing->name.text, thing, out);
    ARRAY_EACH(const Npc, npc, level->npcs)
        section_write(level, SECTION_NPC, npc->name.text, npc, out);
}
