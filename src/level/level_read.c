/* Reads a level in two passes: the first declares every name, so that the second can resolve them. */
#include "level/plan_read.h"
#include "level/values.h"

enum { SKIPPED = SECTION_COUNT, PREAMBLE, NEAR_MISS = 2 };

typedef struct {
    int kind; /* a SectionKind, SKIPPED after an error, or PREAMBLE before any header */
    void *item;
    Position position;
    uint64_t seen; /* a bit for each field */
    PlanRows rows;
} Section;

static int section_kind(const IniLine *line) {
    return section_named(line->key);
}

bool level_has_sections(Text text) {
    IniLine line;
    for (IniReader ini = ini_begin(text); ini.line < LEVEL_LINE_LIMIT && ini_next(&ini, &line);)
        if (line.kind == INI_SECTION && section_kind(&line) != NONE)
            return true;
    return false;
}

bool level_has_rows(Text bytes) {
    Text line;
    for (int i = 0; i < HEAD_LINES && text_take_line(&bytes, &line);
         i += !plan_row_is_empty(line) && line.bytes[0] != ';')
        if (plan_row_is_likely(line) && !strchr("#;", text_trim(line).bytes[0]))
            return true;
    return false;
}

static bool is_part_of_room(int kind) {
    return kind > SECTION_ROOM && kind <= SECTION_EDGES;
}

static int count_of_kind(const Level *level, int kind) {
    return kind == SECTION_ROOM   ? level->rooms.count
           : kind == SECTION_DOOR ? level->doors.count
           : kind == SECTION_NPC  ? level->npcs.count
                                  : level->things.count;
}

static void add_item(Level *level, int kind, const char *name, Position position) {
    if (kind == SECTION_ROOM)
        level_add_room(level, name)->position = position;
    else if (kind == SECTION_DOOR)
        level_add_door(level, name)->position = position;
    else if (kind == SECTION_NPC)
        level_add_npc(level, name)->position = position;
    else
        level_add_thing(level, (ThingKind)kind, name)->position = position;
}

/* False if the level is too large to go on with. */
static bool declare(LevelReader *reader, int kind, Text name, Position position) {
    const int limit = kind == SECTION_ROOM   ? ROOM_LIMIT
                      : kind == SECTION_NPC  ? NPC_LIMIT
                      : kind == SECTION_DOOR ? DOOR_LIMIT
                                             : THING_LIMIT;
    const int count = count_of_kind(reader->level, kind);
    if (count == limit)
        return problems_error(reader->problems, "too-large", position, "a level has at most %d %ss", limit,
                              kind < THING_KIND_COUNT ? "thing" : section_name(kind));
    if (!name_is_valid(name))
        problems_error(reader->problems, "bad-name", position,
                       "[%s %.*s] needs a name of up to 40 letters, digits, _ and -", section_name(kind),
                       TEXT_ARGS(name));
    else if (!name_table_add(&reader->names, kind, name, count))
        problems_error(reader->problems, "duplicate-name", position,
                       "there is a [%s %.*s] already; rename one of the two", section_name(kind),
                       TEXT_ARGS(name));
    else
        add_item(reader->level, kind, name_of(name).text, position);
    return true;
}

static bool declare_all(LevelReader *reader, Text text) {
    Text plan_name = text_of("maze");
    int kind = SECTION_LEVEL;
    IniLine line;
    for (IniReader ini = ini_begin(text); ini_next(&ini, &line);) {
        if (!reader_goes_on(reader, line.position))
            return false;
        const bool is_format = line.kind == INI_ENTRY && kind == SECTION_LEVEL && text_is(line.key, "format");
        if (is_format)
            text_to_int(line.value, &reader->format);
        if (is_format && !ini_format(&line, "level", LEVEL_FORMAT, reader->problems))
            return false;
        if (line.kind != INI_SECTION)
            continue;
        kind = section_kind(&line);
        if (kind == SECTION_PLAN && line.value.length)
            plan_name = line.value;
        if (kind == NONE || kind == SECTION_LEVEL || is_part_of_room(kind))
            continue;
        if (!declare(reader, kind, kind == SECTION_ROOM && !line.value.length ? text_of("maze") : line.value,
                     line.position))
            return false;
    }
    return reader->level->rooms.count || declare(reader, SECTION_ROOM, plan_name, WHOLE_FILE);
}

static void *room_of(LevelReader *reader, const IniLine *line) {
    Level *level = reader->level;
    if (!line->value.length && level->rooms.count == 1)
        return level->rooms.items;
    const int room = reader_require(reader, SECTION_ROOM, line->value, line->position);
    return room == NONE ? nullptr : &level->rooms.items[room];
}

/* nullptr for a section that has been refused. */
static void *item_of(LevelReader *reader, int kind, const IniLine *line) {
    Level *level = reader->level;
    if (kind == SECTION_LEVEL)
        return level;
    if (is_part_of_room(kind) || (kind == SECTION_ROOM && !line->value.length))
        return room_of(reader, line);
    const int index = name_table_find(&reader->names, kind, line->value), here = line->position.line;
    if (index == NONE)
        return nullptr;
    if (kind == SECTION_ROOM)
        return level->rooms.items[index].position.line == here ? &level->rooms.items[index] : nullptr;
    if (kind == SECTION_DOOR)
        return level->doors.items[index].position.line == here ? &level->doors.items[index] : nullptr;
    if (kind == SECTION_NPC)
        return level->npcs.items[index].position.line == here ? &level->npcs.items[index] : nullptr;
    return level->things.items[index].position.line == here ? &level->things.items[index] : nullptr;
}

/* A near miss is a slip that would change the level. Anything else may be the designer's own note. */
static void report_unknown(LevelReader *reader, const IniLine *line, const char *what,
                           Suggestion *suggestion) {
    const char *advice = suggestion_advice(suggestion, "remove it");
    if (suggestion->best && suggestion->distance <= NEAR_MISS)
        problems_error(reader->problems, "misspelt", line->position, "'%.*s' is not a %s here; %s",
                       TEXT_ARGS(line->key), what, advice);
    else
        problems_warn(reader->problems, "unknown-entry", line->position,
                      "'%.*s' is not a %s here, and is ignored; %s", TEXT_ARGS(line->key), what, advice);
}

static Section open_section(LevelReader *reader, const IniLine *line) {
    const int kind = section_kind(line);
    if (kind == NONE) {
        Suggestion suggestion = {.wanted = line->key};
        for (int i = 0; i < SECTION_COUNT; i++)
            suggestion_consider(&suggestion, section_name(i));
        /* A designer's own section must not become an error because a later format has a name like it. */
        if (section_format(section_named(text_of(suggestion.best))) > int_max(1, reader->format))
            suggestion.distance += NEAR_MISS;
        report_unknown(reader, line, "section", &suggestion);
    }
    void *item = kind == NONE ? nullptr : item_of(reader, kind, line);
    return (Section){.kind = item ? kind : SKIPPED, .item = item, .position = line->position};
}

static void adopt_plan(LevelReader *reader, Room *room, const Section *section) {
    const Position position = section->position.line ? section->position : section->rows.items[0].position;
    if (room->drawn) {
        problems_error(reader->problems, "duplicate-name", position, "room %s has a plan already; keep one",
                       room->name.text);
        return;
    }
    Plan plan = plan_read(&section->rows, reader->problems);
    if (room->plan.cells && (room->plan.width != plan.width || room->plan.height != plan.height))
        problems_error(reader->problems, "bad-size", room->plan_position,
                       "the plan of room %s is %dx%d; remove this size", room->name.text, plan.width,
                       plan.height);
    reader->cells -= room->plan.width * room->plan.height;
    if (!reader_count_cells(reader, plan.width, plan.height, position))
        plan_free(&plan);
    plan_free(&room->plan);
    room->plan = plan;
    room->drawn = true;
    room->plan_position = position;
}

static void close_section(LevelReader *reader, Section *section) {
    if (section->kind == SECTION_PLAN && section->rows.count)
        adopt_plan(reader, section->item, section);
    else if (section->rows.count && reader->level->rooms.count == 1)
        adopt_plan(reader, reader->level->rooms.items, section);
    else if (section->rows.count)
        problems_error(reader->problems, "bad-line", section->rows.items[0].position,
                       "say which room these rows belong to: put [plan ROOM] above them");
    free(section->rows.items);
}

static void read_listing(LevelReader *reader, const Section *section, const IniLine *line) {
    Suggestion suggestion = {.wanted = line->key};
    for (int kind = 0; kind < listing_kinds(section->kind); kind++) {
        const char *key = listing_key(section->kind, kind);
        if (key && text_is(line->key, key)) {
            reader_read_listing(reader, section->item, section->kind, kind, line);
            return;
        }
        if (key)
            suggestion_consider(&suggestion, key);
    }
    report_unknown(reader, line, section->kind == SECTION_EDGES ? "kind of edge" : "terrain", &suggestion);
}

/* In a file of an earlier format, it may be the designer's own key, and mean something else. */
static void try_later_key(LevelReader *reader, const Field *field, void *item, const IniLine *line) {
    Problems *all = reader->problems, own = {};
    reader->problems = &own;
    reader_read_value(reader, field, item, line);
    reader->problems = all;
    if (own.errors)
        problems_warn(all, "unknown-entry", line->position, "%s; it is ignored", problems_first_error(&own));
    problems_free(&own);
}

static void read_entry(LevelReader *reader, Section *section, int kind, const IniLine *line) {
    const Field *field = field_find(kind, line->key);
    if (!field) {
        Suggestion suggestion = {.wanted = line->key};
        for (int i = 0; i < FIELD_COUNT; i++)
            if (field_is_in(&FIELDS[i], kind))
                suggestion_consider(&suggestion, FIELDS[i].key);
        if (suggestion.best &&
            field_find(kind, text_of(suggestion.best))->format > int_max(1, reader->format))
            suggestion.distance += NEAR_MISS;
        report_unknown(reader, line, "key", &suggestion);
        return;
    }
    const uint64_t bit = (uint64_t)1 << (field - FIELDS);
    if (section->seen & bit && !field_repeats(field))
        problems_error(reader->problems, "duplicate-key", line->position, "%s is given twice; keep one",
                       field->key);
    else if (field->format > reader->format && line->value.length)
        try_later_key(reader, field, section->item, line);
    else if (line->value.length || field->type == FIELD_PROSE)
        reader_read_value(reader, field, section->item, line);
    section->seen |= bit;
}

/* What stands above the first row or header is the title, without a spreadsheet's empty cells. */
static void read_title(Level *level, Text text) {
    while (text.length && plan_row_is_empty(text_slice(text, 0, 1)) && !(text.bytes[0] & 0x80))
        text = text_from(text, 1);
    while (text.length && strchr(" \t,;\"", text.bytes[text.length - 1]))
        text.length--;
    if (!level->title.length && text.length <= 200)
        buffer_add_printable(&level->title, text);
}

static void read_line(LevelReader *reader, Section *section, const IniLine *line) {
    const bool takes_rows = section->kind == SECTION_PLAN || section->kind == PREAMBLE;
    if (section->kind == PREAMBLE && line->kind == INI_ENTRY && field_find(SECTION_LEVEL, line->key))
        read_entry(reader, section, SECTION_LEVEL, line);
    else if (section->kind == PREAMBLE && !section->rows.count && !plan_row_is_likely(line->raw))
        read_title(reader->level, line->raw);
    else if (takes_rows) {
        if (section->rows.count <= PLAN_SIDE_LIMIT)
            ARRAY_PUSH(section->rows, (PlanRow){plan_row_cells(line->raw), {line->position.line, 1}});
    } else if (line->kind != INI_ENTRY)
        ini_bad_line(line, reader->problems);
    else if (section->kind == SECTION_TERRAIN || section->kind == SECTION_EDGES)
        read_listing(reader, section, line);
    else
        read_entry(reader, section, section->kind, line);
}

static void read_sections(LevelReader *reader, Text text) {
    Section section = {.kind = PREAMBLE, .item = reader->level};
    IniLine line;
    for (IniReader ini = ini_begin(text); ini_next(&ini, &line) && reader_goes_on(reader, line.position);) {
        if (line.kind == INI_SECTION) {
            close_section(reader, &section);
            section = open_section(reader, &line);
        } else if (line.kind != INI_COMMENT && section.kind != SKIPPED &&
                   !plan_row_is_empty(plan_row_cells(line.raw)))
            read_line(reader, &section, &line);
    }
    close_section(reader, &section);
}

static void check_complete(const Level *level, Problems *problems) {
    ARRAY_EACH(const Room, room, level->rooms)
        if (!room->plan.cells)
            problems_error(
                problems, "no-plan", room->position,
                "room %s has no cells; give it rows under [plan %s], or a size such as 10x8 under [room %s]",
                room->name.text, room->name.text, room->name.text);
    ARRAY_EACH(const Thing, thing, level->things)
        if (!thing->at.given)
            problems_error(problems, "no-place", thing->position, "%s %s is nowhere; add 'at = ROOM X,Y'",
                           thing_kind_name(thing->kind), thing->name.text);
    ARRAY_EACH(const Npc, npc, level->npcs)
        if (!npc->at.given)
            problems_error(problems, "no-place", npc->position, "npc %s is nowhere; add 'at = ROOM X,Y'",
                           npc->name.text);
    ARRAY_EACH(const Door, door, level->doors)
        if (!door->at.given && door->between[0] == NONE)
            problems_error(problems, "no-place", door->position,
                           "door %s is nowhere; add 'between = ROOM ROOM' or 'at = ROOM X,Y SIDE'",
                           door->name.text);
}

Level *level_read(Text text, Problems *problems) {
    Problems own = {};
    LevelReader reader = {.level = NEW(Level, 1), .problems = &own, .names = name_table()};
    if (ini_is_readable(text, LEVEL_LINE_LIMIT, &own) && declare_all(&reader, text))
        read_sections(&reader, text);
    /* What is missing after an error is most likely that error's doing. */
    if (!own.errors)
        check_complete(reader.level, &own);
    name_table_free(&reader.names);
    problems_move(problems, &own);
    return reader.level;
}
