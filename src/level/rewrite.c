/* Carries the changes to a level back into its text, and leaves every other byte alone.
 *
 * There are three things: the designer's *text*, the level `before` that was read from it, and a changed
 * copy, `after`. The text cannot be compared with a level, as it has comments, its own order and its own
 * spelling. So the two levels are compared instead, by what the plain writer would put for each key:
 *
 *     text --read--> before --write--> "at = hall 2,1" --+
 *       |              | edit                            +-- the same? Its lines are not touched.
 *       |            after  --write--> "at = hall 3,1" --+   Else they get the new value,
 *       v                                                |   and keep their comments.
 *     draft <--------------------------------------------+
 *
 * The *draft* (draft.h) is the text as numbered lines, which keep their numbers until the end. Each item
 * knows the line that it was read from, and so does its copy. That pairs them, however they were renamed or
 * moved: an item with no partner in `after` was removed, and one with no line is new, and goes at the end.
 *
 * The invariant: reading the result gives `after`, and if `after` is `before`, the result is the text. */
#include "level/draft.h"
#include "level/plan_read.h"

typedef struct {
    Draft draft;
    const Level *before, *after;
} Rewriter;

/* Sets `lines` to what a key should now be, which is nothing for its usual value. False if it is unchanged.
 */
static bool field_changed(const Rewriter *rewriter, const Field *field, int section, const void *old,
                          const void *new, Buffer *lines) {
    Buffer was = {}, usual = {};
    buffer_clear(lines);
    field_write(rewriter->before, field, old, &was);
    field_write(rewriter->after, field, new, lines);
    field_write_usual(field, section, &usual);

    const bool changed = !text_equal(buffer_text(&was), buffer_text(lines));
    if (text_equal(buffer_text(&usual), buffer_text(lines)))
        buffer_clear(lines);
    buffer_free(&was);
    buffer_free(&usual);
    return changed;
}

/* A header of NONE is a section that the file lacks. Its changed keys are added to `missing`. */
static void sync_fields(Rewriter *rewriter, int section, int header, const void *old, const void *new,
                        Buffer *missing) {
    Buffer lines = {};
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++) {
        if (!field_is_in(field, section) || !field_changed(rewriter, field, section, old, new, &lines))
            continue;
        if (header == NONE)
            buffer_add(missing, buffer_text(&lines));
        else
            draft_set(&rewriter->draft, header, field->key, buffer_text(&lines), field->type == FIELD_PROSE);
    }
    buffer_free(&lines);
}

static bool is_level_entry(const IniLine *line) {
    return line->kind == INI_ENTRY && field_find(SECTION_LEVEL, line->key);
}

/* The level's keys may also stand above any header, under the draft's line 0. */
static int level_header(const Draft *draft) {
    const int header = draft_find(draft, SECTION_LEVEL, nullptr, 0);
    for (int line = 1, end = draft_section_end(draft, 0); header == NONE && line < end; line++)
        if (is_level_entry(&draft->lines.items[line].ini))
            return 0;
    return header;
}

static void sync_level(Rewriter *rewriter) {
    Buffer missing = {};
    sync_fields(rewriter, SECTION_LEVEL, level_header(&rewriter->draft), rewriter->before, rewriter->after,
                &missing);
    if (missing.length)
        buffer_printf(&rewriter->draft.tail, "\n[level]\n%s", missing.bytes);
    buffer_free(&missing);
}

static bool is_resized(const Plan *old, const Plan *new) {
    return old->width != new->width || old->height != new->height;
}

static bool row_differs(const Plan *old, const Plan *new, int y) {
    if (is_resized(old, new))
        return true;

    /* A row's digits depend only on it and the rows beside it, and most edits touch few. */
    const int first = int_max(0, y - 1), end = int_min(y + 2, new->height);
    const size_t from = (size_t)first * old->width, size = (size_t)(end - first) * old->width;
    if (memcmp(old->cells + from, new->cells + from, size) == 0)
        return false;

    for (int x = 0; x < new->width; x++)
        if (plan_digits(old, (Cell){x, y}) != plan_digits(new, (Cell){x, y}))
            return true;
    return false;
}

static const char *separator_in(Text cells) {
    static const char *const SEPARATORS[] = {",", ";", "\t"};
    for (int i = 0; i < COUNT_OF(SEPARATORS); i++)
        if (text_find(text_trim(cells), SEPARATORS[i][0]) != NONE)
            return SEPARATORS[i];
    return " ";
}

/* A changed row keeps its indentation, its separator and its comment. */
static void write_row_like(Text old, const Plan *plan, int y, Buffer *out) {
    const Text cells = plan_row_cells(old);
    buffer_add(out, text_slice(old, 0, (int)(text_trim(old).bytes - old.bytes)));
    plan_write_row(plan, y, separator_in(cells), out);
    if (cells.length < old.length) {
        buffer_byte(out, ' ');
        buffer_add(out, text_from(old, cells.length));
    }
    buffer_byte(out, '\n');
}

static void sync_rows(Draft *draft, const Room *old, const Room *new) {
    const int first = old->plan_position.line;
    const bool has_header = draft->lines.items[first].ini.kind == INI_SECTION;
    Buffer row = {};
    int y = 0, last = first;

    for (int line = first + has_header, end = draft_section_end(draft, first); line < end; line++) {
        const IniLine *ini = &draft->lines.items[line].ini;
        if (ini->kind == INI_COMMENT || plan_row_is_empty(plan_row_cells(ini->raw)) ||
            (!has_header && is_level_entry(ini)))
            continue;
        if (y >= new->plan.height) {
            draft_replace(draft, line, text_of(""));
        } else if (row_differs(&old->plan, &new->plan, y)) {
            buffer_clear(&row);
            write_row_like(ini->raw, &new->plan, y, &row);
            draft_replace(draft, line, buffer_text(&row));
        }
        y++;
        last = line;
    }

    for (; y < new->plan.height; y++)
        write_row_like(text_of(""), &new->plan, y, &draft->lines.items[last].after);
    buffer_free(&row);
}

/* A room may have several such sections. A kind that changes is gathered in the first. */
static void sync_listing(Draft *draft, int section, const Room *old, const Room *new, Buffer *added) {
    const int header = draft_find(draft, section, old->name.text, 0);
    Buffer was = {}, now = {}, missing = {};
    for (int kind = 0; kind < listing_kinds(section); kind++) {
        buffer_clear(&was);
        buffer_clear(&now);
        listing_write(old, section, kind, &was);
        listing_write(new, section, kind, &now);
        if (text_equal(buffer_text(&was), buffer_text(&now)))
            continue;

        if (header == NONE)
            buffer_add(&missing, buffer_text(&now));
        for (int at = header; at != NONE; at = draft_find(draft, section, old->name.text, at))
            draft_set(draft, at, listing_key(section, kind), at == header ? buffer_text(&now) : text_of(""),
                      false);
    }

    if (missing.length)
        buffer_printf(added, "\n[%s %s]\n%s", section_name(section), new->name.text, missing.bytes);
    buffer_free(&was);
    buffer_free(&now);
    buffer_free(&missing);
}

/* Moves `at` to the next header of the room or of one of its parts. False if there is none. */
static bool find_part(const Draft *draft, const Room *room, int *section, int *at) {
    for (; *section <= SECTION_EDGES; ++*section, *at = 0) {
        *at = draft_find(draft, *section, room->name.text, *at);
        if (*at != NONE)
            return true;
    }
    return false;
}

/* An only room may go unnamed, but not once it is renamed or has company. */
static void name_room(Draft *draft, const Room *old, const Room *new) {
    for (int section = SECTION_ROOM, at = 0; find_part(draft, old, &section, &at);)
        draft_rename_section(draft, at, new->name.text);
    DraftLine *first_row = &draft->lines.items[old->plan_position.line];
    if (old->drawn && first_row->ini.kind != INI_SECTION)
        buffer_printf(&first_row->before, "[plan %s]\n", new->name.text);
}

static void sync_room(Rewriter *rewriter, const Room *old, const Room *new) {
    Draft *draft = &rewriter->draft;
    const int header = old->position.line ? old->position.line : NONE;
    const bool gains_company = rewriter->before->rooms.count == 1 && rewriter->after->rooms.count > 1;
    const bool needs_name = gains_company || strcmp(old->name.text, new->name.text) != 0;
    Buffer missing = {}, added = {};

    sync_fields(rewriter, SECTION_ROOM, header, old, new, &missing);
    if (header == NONE && (missing.length || needs_name))
        buffer_printf(&added, "\n[room %s]\n%s", new->name.text, buffer_string(&missing));
    if (needs_name)
        name_room(draft, old, new);

    if (old->drawn) {
        sync_rows(draft, old, new);
    } else if (new->drawn) {
        buffer_printf(&added, "\n[plan %s]\n", new->name.text);
        plan_write(&new->plan, &added);
    }
    if (header != NONE && old->drawn && is_resized(&old->plan, &new->plan))
        draft_set(draft, header, "size", text_of(""), false);
    sync_listing(draft, SECTION_TERRAIN, old, new, &added);
    sync_listing(draft, SECTION_EDGES, old, new, &added);

    /* New sections stand directly under the room's own. */
    Buffer *under =
        header == NONE ? &draft->tail : &draft->lines.items[draft_section_end(draft, header) - 1].after;
    buffer_add(under, buffer_text(&added));
    buffer_free(&missing);
    buffer_free(&added);
}

/* Items keep their order, so one walk down both lists pairs them. */
static void sync_rooms(Rewriter *rewriter) {
    Draft *draft = &rewriter->draft;
    const Room *rooms = rewriter->after->rooms.items;
    int next = 0;
    ARRAY_EACH(const Room, old, rewriter->before->rooms) {
        if (next < rewriter->after->rooms.count && rooms[next].position.line == old->position.line) {
            sync_room(rewriter, old, &rooms[next]);
            next++;
            continue;
        }
        for (int section = SECTION_ROOM, at = 0; find_part(draft, old, &section, &at);)
            draft_drop_section(draft, at);
    }
    for (; next < rewriter->after->rooms.count; next++)
        room_write(rewriter->after, &rooms[next], &draft->tail);
}

/* A door, a thing or an NPC. It has no item past the end of its list. */
typedef struct {
    const void *item;
    const Name *name;
    int line, section;
} Entry;

typedef Entry EntryAt(const Level *level, int index);

static Entry door_at(const Level *level, int index) {
    if (index == level->doors.count)
        return (Entry){};
    const Door *door = &level->doors.items[index];
    return (Entry){.item = door, .name = &door->name, .line = door->position.line, .section = SECTION_DOOR};
}

static Entry thing_at(const Level *level, int index) {
    if (index == level->things.count)
        return (Entry){};
    const Thing *thing = &level->things.items[index];
    return (Entry){
        .item = thing, .name = &thing->name, .line = thing->position.line, .section = (int)thing->kind};
}

static Entry npc_at(const Level *level, int index) {
    if (index == level->npcs.count)
        return (Entry){};
    const Npc *npc = &level->npcs.items[index];
    return (Entry){.item = npc, .name = &npc->name, .line = npc->position.line, .section = SECTION_NPC};
}

static void sync_list(Rewriter *rewriter, EntryAt *entry_at) {
    int next = 0;
    for (int i = 0; entry_at(rewriter->before, i).item; i++) {
        const Entry old = entry_at(rewriter->before, i), new = entry_at(rewriter->after, next);
        if (!new.item || new.line != old.line) {
            draft_drop_section(&rewriter->draft, old.line);
            continue;
        }
        draft_rename_section(&rewriter->draft, old.line, new.name->text);
        sync_fields(rewriter, old.section, old.line, old.item, new.item, nullptr);
        next++;
    }

    for (; entry_at(rewriter->after, next).item; next++) {
        const Entry new = entry_at(rewriter->after, next);
        section_write(rewriter->after, new.section, new.name->text, new.item, &rewriter->draft.tail);
    }
}

void level_rewrite(Text text, const Level *before, const Level *after, Buffer *out) {
    Rewriter rewriter = {draft_begin(text), before, after};
    sync_level(&rewriter);
    sync_rooms(&rewriter);
    sync_list(&rewriter, door_at);
    sync_list(&rewriter, thing_at);
    sync_list(&rewriter, npc_at);
    draft_finish(&rewriter.draft, out);
}
