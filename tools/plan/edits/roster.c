#include "plan/edits/roster.h"

#include "base/file.h"
#include "game/campaign.h"

void roster_free(Roster *roster) {
    buffer_free(&roster->path);
    buffer_free(&roster->text);
    buffer_free(&roster->name);
    free(roster->levels.items);
}

Buffer roster_level_path(const Roster *roster, int index) {
    Buffer path = {};
    buffer_add(&path, path_folder(roster->path.bytes));
    path_tidy(roster->levels.items[index].value, &path);
    return path;
}

/* The first `folder` bytes of the level's path are the manifest's folder. */
static Roster roster_in(const char *level_path, int folder, Problems *problems) {
    Roster roster = {.own = NONE};
    buffer_printf(&roster.path, "%.*s" MANIFEST_NAME, folder, level_path);
    buffer_add(&roster.name, text_of(level_path + folder));
    if (!file_exists(roster.path.bytes) || !file_read(roster.path.bytes, &roster.text, problems) ||
        !ini_is_readable(buffer_text(&roster.text), MANIFEST_LINE_LIMIT, problems))
        return roster;

    IniLine line;
    for (IniReader ini = ini_begin(buffer_text(&roster.text)); ini_next(&ini, &line);) {
        if (line.kind != INI_ENTRY || !text_is(line.key, "level") || !line.value.length)
            continue;
        ARRAY_PUSH(roster.levels, line);
        Buffer path = roster_level_path(&roster, roster.levels.count - 1);
        if (file_is_same(buffer_string(&path), level_path))
            roster.own = roster.levels.count - 1;
        buffer_free(&path);
    }
    return roster;
}

static bool lists_a_level_beside(const Roster *roster, const char *level_path) {
    bool lists = false;
    for (int i = 0; i < roster->levels.count && !lists; i++) {
        Buffer path = roster_level_path(roster, i);
        lists = text_equal(path_folder(buffer_string(&path)), path_folder(level_path));
        buffer_free(&path);
    }
    return lists;
}

/* A manifest above that cannot be read may be anybody's, so it is passed over in silence. */
static bool find_above(const char *level_path, Roster *found) {
    Buffer path = {};
    buffer_add(&path, path_folder(level_path));
    char *home = path_resolve(path.length ? path.bytes : ".");
    buffer_clear(&path);
    buffer_printf(&path, "%s/%s", home ? home : "", path_name(level_path).bytes);

    bool is_found = false;
    for (int folder = home ? (int)strlen(home) : 0; folder > 0 && !is_found; folder--) {
        if (path.bytes[folder - 1] != '/')
            continue;
        Problems ignored = {};
        *found = roster_in(path.bytes, folder, &ignored);
        is_found = lists_a_level_beside(found, path.bytes);
        if (!is_found)
            roster_free(found);
        problems_free(&ignored);
    }
    free(home);
    buffer_free(&path);
    return is_found;
}

Roster roster_of(const char *level_path, Problems *problems) {
    Roster roster = roster_in(level_path, path_folder(level_path).length, problems), above;
    if (file_exists(roster.path.bytes) || !find_above(level_path, &above))
        return roster;
    roster_free(&roster);
    return above;
}

void roster_write(const Roster *roster, RosterChange change, Buffer *out) {
    Draft draft = draft_begin(buffer_text(&roster->text));
    const IniLine *levels = roster->levels.items;
    const int own = roster->own, other = own + (change == ROSTER_LATER ? 1 : -1);
    if (change == ROSTER_ADD && roster->levels.count) {
        DraftLine *last = &draft.lines.items[ARRAY_LAST(roster->levels)->position.line];
        buffer_printf(&last->after, "level = %s\n", roster->name.bytes);
    } else if (change == ROSTER_ADD) {
        buffer_printf(&draft.tail, "[campaign]\nlevel = %s\n", roster->name.bytes);
    } else if (change == ROSTER_REMOVE && own != NONE) {
        draft_replace(&draft, levels[own].position.line, text_of(""));
    } else if (own != NONE && other >= 0 && other < roster->levels.count) {
        draft_replace(&draft, levels[own].position.line, levels[other].raw);
        draft_replace(&draft, levels[other].position.line, levels[own].raw);
    }
    draft_finish(&draft, out);
}
