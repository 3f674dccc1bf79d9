/* Carries the changes to a level back into its text. */
#include "level/draft.h"
#include "level/plan_read.h"

typedef struct {
    Draft draft;
    const Level *before, *after;
} Rewriter;

/* A header of NONE is a section that the file lacks. Its changed keys are added to `missing`. */
static void sync_fields(Rewriter *rewriter, int section, int header, const void *old, const void *new,
                        Buffer *missing) {
    Buffer was = {0}, now = {0}, usual = {0};
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++) {
        if (!field_is_in(field, section))
            continue;
        buffer_clear(&was);
        buffer_clear(&now);
        buffer_clear(&usual);
        field_write(rewriter->before, field, old, &was);
        field_write(rewriter->after, field, new, &now);
        if (text_equal(buffer_text(&was), buffer_text(&now)))
            continue;
        field_write_usual(field, section, &usual);
        if (text_equal(buffer_text(&usual), buffer_text(&now)))
            buffer_clear(&now);
        if (header == NONE)
            buffer_add(missing, buffer_text(&now));
        else
            draft_set(&rewriter->draft, header, field->key, buffer_text(&now), field->type == FIELD_PROSE);
    }
    buffer_free(&was);
    buffer_free(&now);
    buffer_free(&usual);
}

static void sync_level(Rewriter *rewriter) {
    const int header = draft_find(&rewriter->draft, SECTION_LEVEL, NULL, 0);
    Buffer missing = {0};
    /* Its keys may also stand above any header. */
    bool is_headless = false;
    for (int line = 1, end = draft_section_end(&rewriter->draft, 0); line < end; line++) {
        const IniLine *ini = &rewriter->draft.lines.items[line].ini;
        is_headless |= ini->kind == INI_ENTRY && field_find(SECTION_LEVEL, ini->key);
    }
    sync_fields(rewriter, SECTION_LEVEL, header == NONE && is_headless ? 0 : header, rewriter->before,
                rewriter->after, &missing);
    if (missing.length)
        buffer_printf(&rewriter->draft.tail, "\n[level]\n%s", missing.bytes);
    buffer_free(&missing);
}

static bool row_differs(const Plan *old, const Plan *new, int y) {
    const int first = int_max(0, y - 1), end = int_min(y + 2, new->height);
    if (old->width != new->width || old->height != new->height)
        return true;
    if (memcmp(old->cells + first * old->width, new->cells + first *new->width,
               (size_t)(end - first) * new->width) == 0)
        return false;
    for (int x = 0; x < new->width; x++)
        if (plan_digits(old, (Cell){x, y}) != plan_digits(new, (Cell){x, y}))
            return true;
    return false;
}

/* A changed row keeps its indentation, its separator and its comment. */
static void write_row_like(Text old, const Plan *plan, int y, Buffer *out) {
    const Text cells = plan_row_cells(old);
    const char *separator = text_find(cells, ',') != NONE               ? ","
                            : text_find(cells, ';') != NONE             ? ";"
                            : text_find(text_trim(cells), '\t') != NONE ? "\t"
                                                                        : " ";
    buffer_add(out, text_slice(old, 0, (int)(text_trim(old).bytes - old.bytes)));
    plan_write_row(plan, y, separator, out);
    if (cells.length < old.length) {
        buffer_byte(out, ' ');
        buffer_add(out, text_from(old, cells.length));
    }
    buffer_byte(out, '\n');
}

static void sync_rows(Draft *draft, const Room *old, const Room *new) {
    const int first = old->plan_position.line;
    const bool has_header = draft->lines.items[first].ini.kind == INI_SECTION;
    Buffer row = {0};
    int y = 0, last = first;
    for (int line = first + has_header, end = draft_section_end(draft, first); line < end; line++) {
        const IniLine *ini = &draft->lines.items[line].ini;
        if (ini->kind == INI_COMMENT || plan_row_is_empty(plan_row_cells(ini->raw)) ||
            (!has_header && ini->kind == INI_ENTRY && field_find(SECTION_LEVEL, ini->key)))
            continue;
        buffer_clear(&row);
        const bool is_gone = y >= new->plan.height,
                   differs = !is_gone &&row_differs(&old->plan, &new->plan, y);
        if (differs)
            write_row_like(ini->raw, &new->plan, y, &row);
        if (differs || is_gone)
            draft_replace(draft, line, buffer_text(&row));
        y++;
        last = line;
    }
    for (; y < new->plan.height; y++)
        write_row_like(text_of(""), &new->plan, y, &draft->lines.items[last].after);
    buffer_free(&row);
}

static void sync_patches(Draft *draft, const Room *old, const Room *new, Buffer *sections) {
    const int header = draft_find(draft, SECTION_TERRAIN, old->name.text, 0);
    Buffer was = {0}, now = {0}, missing = {0};
    for (Terrain terrain = TERRAIN_FLOOR; terrain < TERRAIN_COUNT; terrain++) {
        buffer_clear(&was);
        buffer_clear(&now);
        patches_write(old, terrain, &was);
        patches_write(new, terrain, &now);
        if (text_equal(buffer_text(&was), buffer_text(&now)))
            continue;
        if (header == NONE)
            buffer_add(&missing, buffer_text(&now));
        for (int at = header; at != NONE; at = draft_find(draft, SECTION_TERRAIN, old->name.text, at))
            draft_set(draft, at, TERRAINS[terrain].name, at == header ? buffer_text(&now) : text_of(""),
                      false);
    }
    if (missing.length)
        buffer_printf(sections, "\n[terrain %s]\n%s", new->name.text, missing.bytes);
    buffer_free(&was);
    buffer_free(&now);
    buffer_free(&missing);
}

/* An only room may go unnamed, but not once it is renamed or has company. */
static void name_room(Draft *draft, const Room *old, const Room *new) {
    for (int section = SECTION_ROOM; section <= SECTION_TERRAIN; section++)
        for (int at = 0; (at = draft_find(draft, section, old->name.text, at)) != NONE;)
            draft_rename_section(draft, at, new->name.text);
    DraftLine *first_row = &draft->lines.items[old->plan_position.line];
    if (old->drawn && first_row->ini.kind != INI_SECTION)
        buffer_printf(&first_row->before, "[plan %s]\n", new->name.text);
}

static void sync_room(Rewriter *rewriter, const Room *old, const Room *new) {
    Draft *draft = &rewriter->draft;
    const int header = old->position.line ? old->position.line : NONE;
    const bool needs_name = strcmp(old->name.text, new->name.text) != 0 ||
                            (rewriter->before->rooms.count == 1 && rewriter->after->rooms.count > 1);
    Buffer missing = {0}, sections = {0};
    sync_fields(rewriter, SECTION_ROOM, header, old, new, &missing);
    if (header == NONE && (missing.length || needs_name))
        buffer_printf(&sections, "\n[room %s]\n%s", new->name.text, buffer_string(&missing));
    if (needs_name)
        name_room(draft, old, new);
    if (old->drawn)
        sync_rows(draft, old, new);
    else if (new->drawn) {
        buffer_printf(&sections, "\n[plan %s]\n", new->name.text);
        plan_write(&new->plan, &sections);
    }
    if (header != NONE && old->drawn &&
        (old->plan.width != new->plan.width || old->plan.height != new->plan.height))
        draft_set(draft, header, "size", text_of(""), false);
    sync_patches(draft, old, new, &sections);
    buffer_add(header == NONE ? &draft->tail
                              : &draft->lines.items[draft_section_end(draft, header) - 1].after,
               buffer_text(&sections));
    buffer_free(&missing);
    buffer_free(&sections);
}

/* Items keep their order, so one walk down both lists pairs them. */
static void sync_rooms(Rewriter *rewriter) {
    Draft *draft = &rewriter->draft;
    const Room *rooms = rewriter->after->rooms.items;
    int next = 0;
    ARRAY_EACH(const Room, old, rewriter->before->rooms) {
        if (next < rewriter->after->rooms.count && rooms[next].position.line == old->position.line) {
            sync_room(rewriter, old, &rooms[next++]);
            continue;
        }
        for (int section = SECTION_ROOM; section <= SECTION_TERRAIN; section++)
            for (int at = 0; (at = draft_find(draft, section, old->name.text, at)) != NONE;)
                draft_drop_section(draft, at);
    }
    for (; next < rewriter->after->rooms.count; next++)
        room_write(rewriter->after, &rooms[next], &draft->tail);
}

/* Doors, things and NPCs all start with these. */
typedef struct {
    const void *item;
    const Name *name;
    int line, section;
} Entry;

static Entry entry_at(const Level *level, int list, int index) {
    if (list == SECTION_DOOR) {
        const Door *door = &level->doors.items[index];
        return (Entry){door, &door->name, door->position.line, SECTION_DOOR};
    }
    if (list == SECTION_NPC) {
        const Npc *npc = &level->npcs.items[index];
        return (Entry){npc, &npc->name, npc->position.line, SECTION_NPC};
    }
    const Thing *thing = &level->things.items[index];
    return (Entry){thing, &thing->name, thing->position.line, (int)thing->kind};
}

static void sync_list(Rewriter *rewriter, int list, int old_count, int new_count) {
    int next = 0;
    for (int i = 0; i < old_count; i++) {
        const Entry old = entry_at(rewriter->before, list, i),
                    new = next < new_count ? entry_at(rewriter->after, list, next) : (Entry){0};
        if (!new.item || new.line != old.line) {
            draft_drop_section(&rewriter->draft, old.line);
            continue;
        }
        draft_rename_section(&rewriter->draft, old.line, new.name->text);
        sync_fields(rewriter, old.section, old.line, old.item, new.item, NULL);
        next++;
    }
    for (; next < new_count; next++) {
        const Entry new = entry_at(rewriter->after, list, next);
        section_write(rewriter->after, new.section, new.name->text, new.item, &rewriter->draft.tail);
    }
}

void level_rewrite(Text text, const Level *before, const Level *after, Buffer *out) {
    Rewriter rewriter = {draft_begin(text), before, after};
    sync_level(&rewriter);
    sync_rooms(&rewriter);
    sync_list(&rewriter, SECTION_DOOR, before->doors.count, after->doors.count);
    sync_list(&rewriter, THING_KEY, before->things.count, after->things.count);
    sync_list(&rewriter, SECTION_NPC, before->npcs.count, after->npcs.count);
    draft_finish(&rewriter.draft, out);
}
