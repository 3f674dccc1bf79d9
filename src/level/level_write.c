/* Writes a level that was imported or generated. The editor changes files in place instead. */
#include "level/fields.h"

enum { WRAP_COLUMN = 100 };

void place_write(const Level *level, Place place, Buffer *out) {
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

void words_write(const char *key, Text words, Buffer *out) {
    int column = 0;
    for (Text word; text_take_word(&words, " ", &word);) {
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

static void write_waypoints(const Level *level, const Npc *npc, Buffer *out) {
    ARRAY_EACH(const Waypoint, waypoint, npc->waypoints) {
        if (waypoint->at.room == NONE)
            continue;
        buffer_printf(out, "waypoint = ");
        place_write(level, place_at(waypoint->at.room, waypoint->at.cell, NO_SIDE), out);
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
    case FIELD_PROSE:
        buffer_add(words, buffer_text(value));
        break;
    case FIELD_REFERENCE:
        buffer_add(words, buffer_text(&((const Reference *)value)->text));
        break;
    case FIELD_INT:
        buffer_printf(words, "%d", *(const int *)value);
        break;
    case FIELD_THOUSANDTHS:
        buffer_printf(words, "%.8g", *(const int *)value / 1000.0);
        break;
    case FIELD_FLAG:
        buffer_printf(words, "%s", *(const bool *)value ? "yes" : "no");
        break;
    case FIELD_CHOICE:
        buffer_printf(words, "%s", *(const int *)value == NONE ? "" : field->choices[*(const int *)value]);
        break;
    case FIELD_SIZE:
        if (!room->drawn)
            buffer_printf(words, "%dx%d", room->plan.width, room->plan.height);
        break;
    case FIELD_BOUNDS:
        if (((const Rect *)value)->width)
            rect_write(*(const Rect *)value, words);
        break;
    case FIELD_BETWEEN:
        if (door->between[0] != NONE)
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

/* Leaves out what is the same in `fresh`, an item with its defaults. */
static void write_section(const Level *level, int section, const char *name, const void *item,
                          const void *fresh, Buffer *out) {
    Buffer words = {0}, usual = {0};
    buffer_printf(out, *name ? "\n[%s %s]\n" : "[%s%s]\n", SECTION_NAMES[section], name);
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++) {
        if (!field_is_in(field, section))
            continue;
        if (field->type == FIELD_PLACE)
            write_place(level, field->key, *(const Place *)((const char *)item + field->offset), out);
        if (field->type == FIELD_PLACES)
            ARRAY_EACH(const Place, place, level->exits)
                write_place(level, field->key, *place, out);
        if (field->type == FIELD_WAYPOINTS)
            write_waypoints(level, item, out);
        buffer_clear(&words);
        buffer_clear(&usual);
        write_words(level, field, item, &words);
        write_words(level, field, fresh, &usual);
        if (!text_equal(buffer_text(&words), buffer_text(&usual)))
            words_write(field->key, buffer_text(&words), out);
    }
    buffer_free(&words);
    buffer_free(&usual);
}

static void write_ground(const Room *room, Buffer *out) {
    if (room->drawn) {
        buffer_printf(out, "\n[plan %s]\n", room->name.text);
        plan_write(&room->plan, out);
    }
    if (room->patches.count)
        buffer_printf(out, "\n[terrain %s]\n", room->name.text);
    Buffer words = {0};
    ARRAY_EACH(const Patch, patch, room->patches) {
        rect_write(patch->area, &words);
        buffer_byte(&words, ' ');
        if (patch < ARRAY_LAST(room->patches) && patch[1].terrain == patch->terrain)
            continue;
        words_write(TERRAINS[patch->terrain].name, buffer_text(&words), out);
        buffer_clear(&words);
    }
    buffer_free(&words);
}

void level_write(const Level *level, Buffer *out) {
    Level *fresh = NEW(Level, 1);
    const Room *fresh_room = level_add_room(fresh, "");
    const Door *fresh_door = level_add_door(fresh, "");
    const Thing *fresh_thing = level_add_thing(fresh, THING_KEY, "");
    const Npc *fresh_npc = level_add_npc(fresh, "");
    write_section(level, SECTION_LEVEL, "", level, fresh, out);
    ARRAY_EACH(const Room, room, level->rooms) {
        write_section(level, SECTION_ROOM, room->name.text, room, fresh_room, out);
        write_ground(room, out);
    }
    ARRAY_EACH(const Door, door, level->doors)
        write_section(level, SECTION_DOOR, door->name.text, door, fresh_door, out);
    ARRAY_EACH(const Thing, thing, level->things)
        write_section(level, (int)thing->kind, thing->name.text, thing, fresh_thing, out);
    ARRAY_EACH(const Npc, npc, level->npcs)
        write_section(level, SECTION_NPC, npc->name.text, npc, fresh_npc, out);
    level_free(fresh);
}
