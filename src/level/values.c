#include "level/values.h"

enum { PAINT_LIMIT = 8 * PLAN_CELL_LIMIT };
static const char LIST_SEPARATORS[] = " \t,;\"";

static const char *nearest_name(const LevelReader *reader, int section, Suggestion *suggestion) {
    if (reader->problems->errors < PROBLEMS_KEPT && reader->problems->warnings < PROBLEMS_KEPT)
        name_table_suggest(&reader->names, section, suggestion);
    return suggestion_advice(suggestion, "add a section for it");
}

int reader_require(LevelReader *reader, int section, Text name, Position position) {
    const int item = name_table_find(&reader->names, section, name);
    const char *code = "unknown-room";
    if (section != SECTION_ROOM)
        code = thing_kind_is((ThingKind)section, IS_PULLED) ? "unknown-lever" : "unknown-key";
    if (item == NONE)
        problems_error(reader->problems, code, position, "there is no [%s %.*s]; %s", section_name(section),
                       TEXT_ARGS(name), nearest_name(reader, section, &(Suggestion){.wanted = name}));
    return item;
}

bool reader_count_cells(LevelReader *reader, int width, int height, Position position) {
    if (!plan_size_fits(width, height, position, reader->problems))
        return false;
    reader->cells += width * height;
    return reader->cells <= PLAN_CELL_LIMIT ||
           problems_error(reader->problems, "too-large", position,
                          "the rooms together have more than %dx%d cells", PLAN_SIDE_LIMIT, PLAN_SIDE_LIMIT);
}

bool reader_goes_on(LevelReader *reader, Position position) {
    return !reader->refused && !problems_are_hopeless(reader->problems, position);
}

/* Counts one more entry of a list. False if it is not to be read. */
static bool has_room(LevelReader *reader, int *count, int limit, const char *what, const IniLine *line) {
    if (++*count > limit && !reader->refused) {
        problems_error(reader->problems, "too-large", line->value_position, "a level has at most %d %s",
                       limit, what);
        reader->refused = true;
    }
    return reader_goes_on(reader, line->value_position);
}

static bool take_cell(Text *rest, Cell *cell) {
    return text_take_pair(rest, ',', &cell->x, &cell->y);
}

/* Takes [ROOM] X,Y. `room` is left empty if none is named. */
static bool take_location(Text *rest, Text *room, Cell *cell) {
    *room = text_slice(*rest, 0, 0);
    return take_cell(rest, cell) || (text_take_word(rest, " \t", room) && take_cell(rest, cell));
}

static int only_room(LevelReader *reader, const IniLine *line) {
    if (reader->level->rooms.count == 1)
        return 0;
    if (reader->level->rooms.count)
        problems_error(reader->problems, "unknown-room", line->value_position,
                       "this level has several rooms, so name one before the cell, as in '%s %.*s'",
                       reader->level->rooms.items[0].name.text, TEXT_ARGS(line->value));
    return NONE;
}

static Place read_place(LevelReader *reader, const IniLine *line) {
    Place place = {.side = NO_SIDE, .position = line->value_position};
    Text rest = line->value, room, side;
    bool ok = take_location(&rest, &room, &place.cell);
    if (text_take_word(&rest, LIST_SEPARATORS, &side)) {
        place.side = side_named(side);
        ok &= place.side != NO_SIDE && !text_take_word(&rest, LIST_SEPARATORS, &side);
    }
    if (!ok) {
        ini_bad_value(line, "ROOM X,Y, and then perhaps north, east, south or west", reader->problems);
        return place;
    }
    place.room =
        room.length ? reader_require(reader, SECTION_ROOM, room, place.position) : only_room(reader, line);
    place.given = place.room != NONE;
    return place;
}

static bool take_waypoint_options(Text rest, Waypoint *waypoint) {
    for (Text word, value; text_take_word(&rest, LIST_SEPARATORS, &word);) {
        if (text_is(word, "wait")) {
            if (!text_take_word(&rest, " \t", &value) || !text_to_thousandths(value, &waypoint->wait) ||
                waypoint->wait < 0 || waypoint->wait > DAY)
                return false;
            continue;
        }
        if (text_is(word, "face"))
            text_take_word(&rest, LIST_SEPARATORS, &word);
        waypoint->at.side = side_named(word);
        if (waypoint->at.side == NO_SIDE)
            return false;
    }
    return true;
}

static void read_waypoint(LevelReader *reader, Npc *npc, const IniLine *line) {
    Waypoint waypoint = {{.given = true, .side = NO_SIDE, .position = line->value_position}, .wait = 0};
    Text rest = line->value, room;
    if (!has_room(reader, &reader->waypoints, LIST_LIMIT, "waypoints", line))
        return;
    if (!take_location(&rest, &room, &waypoint.at.cell) || !take_waypoint_options(rest, &waypoint)) {
        ini_bad_value(line, "ROOM X,Y, and then perhaps 'wait SECONDS' and 'face SIDE'", reader->problems);
        return;
    }
    waypoint.at.room =
        room.length ? name_table_find(&reader->names, SECTION_ROOM, room) : only_room(reader, line);
    if (room.length && waypoint.at.room == NONE) {
        waypoint.unknown_room = name_of(room);
        problems_warn(reader->problems, "bad-route", line->value_position,
                      "there is no [room %.*s], so %s keeps to its own room; %s", TEXT_ARGS(room),
                      npc->name.text, nearest_name(reader, SECTION_ROOM, &(Suggestion){.wanted = room}));
    }
    ARRAY_PUSH(npc->waypoints, waypoint);
}

static void read_size(LevelReader *reader, Room *room, const IniLine *line) {
    Text rest = line->value;
    int width, height;
    if (!text_take_pair(&rest, 'x', &width, &height) || text_trim(rest).length || width < 1 || height < 1)
        ini_bad_value(line, "a width and a height, such as 10x8", reader->problems);
    else if (room->plan.cells && (width != room->plan.width || height != room->plan.height))
        problems_error(reader->problems, "bad-size", line->value_position,
                       "the plan of room %s is %dx%d; remove this size", room->name.text, room->plan.width,
                       room->plan.height);
    else if (!room->plan.cells && reader_count_cells(reader, width, height, line->value_position)) {
        room->plan = plan_hall(width, height);
        room->plan_position = line->value_position;
    }
}

static void read_pin(Pin *pin, const IniLine *line, Problems *problems) {
    Text rest = line->value;
    Cell cell;
    if (take_cell(&rest, &cell) && !text_trim(rest).length && cell.x % UNIT_WIDTH == 0 &&
        cell.y % UNIT_HEIGHT == 0 && int_max(abs(cell.x), abs(cell.y)) <= PIN_LIMIT)
        *pin = (Pin){true, cell, line->value_position};
    else
        ini_bad_value(line, "X,Y in multiples of 5 and 4, such as 10,-8, and within 20000", problems);
}

static void read_links(LevelReader *reader, Room *room, Side side, const IniLine *line) {
    for (Text rest = line->value, name; text_take_word(&rest, LIST_SEPARATORS, &name);) {
        if (!has_room(reader, &reader->links, LIST_LIMIT, "connections", line))
            return;
        const int other = reader_require(reader, SECTION_ROOM, name, line->value_position);
        if (other != NONE)
            ARRAY_PUSH(room->links, (Link){side, other, line->value_position});
    }
}

static void read_between(LevelReader *reader, Door *door, const IniLine *line) {
    Text rest = line->value, first, second, third;
    if (!text_take_word(&rest, LIST_SEPARATORS, &first) || !text_take_word(&rest, LIST_SEPARATORS, &second) ||
        text_take_word(&rest, LIST_SEPARATORS, &third)) {
        ini_bad_value(line, "the names of two rooms", reader->problems);
        return;
    }
    door->between[0] = reader_require(reader, SECTION_ROOM, first, line->value_position);
    door->between[1] = reader_require(reader, SECTION_ROOM, second, line->value_position);
}

static void read_needs(LevelReader *reader, Door *door, ThingKind kind, const IniLine *line) {
    for (Text rest = line->value, name; text_take_word(&rest, LIST_SEPARATORS, &name);) {
        if (!has_room(reader, &reader->needs, LIST_LIMIT, "keys and levers named by doors", line))
            return;
        Text negated;
        const bool off = thing_kind_is(kind, IS_PULLED) && text_is(name, "not") &&
                         text_take_word(&rest, LIST_SEPARATORS, &negated);
        const int thing = reader_require(reader, (int)kind, off ? negated : name, line->value_position);
        if (thing != NONE)
            ARRAY_PUSH(door->needs, (Need){thing, !off});
    }
}

static void read_prose(LevelReader *reader, Buffer *prose, const IniLine *line) {
    if (prose->length + line->prose.length > PROSE_LIMIT) {
        problems_error(reader->problems, "too-large", line->value_position,
                       "%.*s is longer than %d bytes; shorten it", TEXT_ARGS(line->key), PROSE_LIMIT);
        return;
    }
    if (prose->length && line->prose.length)
        buffer_byte(prose, ' ');
    buffer_add_printable(prose, line->prose);
}

static void read_thousandths(const Field *field, int *value, const IniLine *line, Problems *problems) {
    int number;
    if (text_to_thousandths(line->value, &number) && number >= field->low && number <= field->high)
        *value = number;
    else
        problems_error(problems, "bad-value", line->value_position,
                       "%s should be a number from %d to %d, not '%.*s'", field->key, field->low / 1000,
                       field->high / 1000, TEXT_ARGS(line->value));
}

static void read_choice(const Field *field, int *value, const IniLine *line, Problems *problems) {
    ARRAY(const char *) words = {};
    for (int i = 0; i < field->high; i++)
        ARRAY_PUSH(words, field->choice(i));
    ini_choice(line, words.items, words.count, value, problems);
    free(words.items);
}

static void read_bounds(Rect *bounds, const IniLine *line, Problems *problems) {
    Text rest = line->value;
    if (!rect_take(&rest, bounds) || text_trim(rest).length)
        ini_bad_value(line, "two corners, such as 0,0-4,3", problems);
}

static void read_reference(Reference *reference, const IniLine *line, Problems *problems) {
    if (line->value.length > PROSE_LIMIT) {
        problems_error(problems, "too-large", line->value_position,
                       "%.*s is longer than %d bytes; shorten it", TEXT_ARGS(line->key), PROSE_LIMIT);
        return;
    }
    buffer_set(&reference->text, line->value);
    reference->position = line->value_position;
}

static void read_exit(LevelReader *reader, Places *exits, const IniLine *line) {
    const Place place = read_place(reader, line);
    if (place.given && has_room(reader, &reader->exits, LIST_LIMIT, "exits", line))
        ARRAY_PUSH(*exits, place);
}

void reader_read_value(LevelReader *reader, const Field *field, void *item, const IniLine *line) {
    void *value = (char *)item + field->offset;
    Problems *problems = reader->problems;
    switch (field->type) {
    case FIELD_FORMAT:
        break; /* judged before anything else is read */
    case FIELD_REFERENCE:
        read_reference(value, line, problems);
        break;
    case FIELD_INT:
        ini_int(line, field->low, field->high, value, problems);
        break;
    case FIELD_THOUSANDTHS:
        read_thousandths(field, value, line, problems);
        break;
    case FIELD_FLAG:
        ini_flag(line, value, problems);
        break;
    case FIELD_CHOICE:
        read_choice(field, value, line, problems);
        break;
    case FIELD_PLACE:
        *(Place *)value = read_place(reader, line);
        break;
    case FIELD_PIN:
        read_pin(value, line, problems);
        break;
    case FIELD_SIZE:
        read_size(reader, item, line);
        break;
    case FIELD_BOUNDS:
        read_bounds(value, line, problems);
        break;
    case FIELD_BETWEEN:
        read_between(reader, item, line);
        break;
    case FIELD_PROSE:
        read_prose(reader, value, line);
        break;
    case FIELD_PLACES:
        read_exit(reader, value, line);
        break;
    case FIELD_LINKS:
        read_links(reader, item, (Side)field->low, line);
        break;
    case FIELD_NEEDS:
        read_needs(reader, item, (ThingKind)field->low, line);
        break;
    case FIELD_WAYPOINTS:
        read_waypoint(reader, item, line);
        break;
    }
}

static bool take_listed(Text *rest, int section, Rect *area, Side *side) {
    Text after = *rest, word;
    if (!rect_take(&after, area))
        return false;
    *side = section == SECTION_EDGES && text_take_word(&after, LIST_SEPARATORS, &word) ? side_named(word)
                                                                                       : NO_SIDE;
    if (section == SECTION_EDGES && *side == NO_SIDE)
        return false;
    *rest = after;
    if (!text_take_char(rest, ','))
        text_take_char(rest, ';');
    return true;
}

void reader_read_listing(LevelReader *reader, Room *room, int section, int kind, const IniLine *line) {
    Text rest = line->value;
    Rect area;
    for (Side side; take_listed(&rest, section, &area, &side);) {
        if (!has_room(reader, &reader->patches, PATCH_LIMIT, "cells and rectangles of terrain and edges",
                      line))
            return;
        reader->painted += (int64_t)area.width * area.height;
        if (reader->painted > PAINT_LIMIT) {
            problems_error(reader->problems, "too-large", line->value_position,
                           "terrain covers more than %d cells in all; use smaller rectangles", PAINT_LIMIT);
            reader->refused = true;
            return;
        }
        if (section == SECTION_EDGES)
            ARRAY_PUSH(room->fences, (Fence){.kind = (EdgeKind)kind,
                                             .area = area,
                                             .side = side,
                                             .position = line->value_position});
        else
            ARRAY_PUSH(room->patches, (Patch){(Terrain)kind, area, line->value_position});
    }
    if (text_trim(rest).length)
        ini_bad_value(line,
                      section == SECTION_EDGES
                          ? "cells or rectangles with a side each, such as 3,2 east 0,5-4,5 south"
                          : "cells and rectangles, such as 1,1 0,3-9,3",
                      reader->problems);
}
