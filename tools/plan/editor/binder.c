#include "plan/editor/binder.h"

#include "base/file.h"
#include "formats/archive.h"
#include "formats/link.h"
#include "plan/packing.h"
#include "platform/platform.h"

static const Document *document_of(const Files *files) {
    return &files->desk->document;
}

static Buffer path_in_folder(const Files *files, Text name) {
    Buffer path = {};
    buffer_add(&path, path_folder(document_of(files)->path.bytes));
    buffer_add(&path, name);
    return path;
}

static bool names_level(const IniLine *line) {
    return line->kind == INI_ENTRY && text_is(line->key, "level");
}

/* The manifest's lines, and which of them name levels. */
typedef struct {
    Buffer path, text;
    ARRAY(IniLine) lines;
    Ints levels;
    int own; /* among those, or NONE */
} Manifest;

static Manifest manifest_of(const Files *files) {
    Manifest manifest = {.path = path_in_folder(files, text_of(MANIFEST_NAME)), .own = NONE};
    Problems ignored = {};
    IniLine line;
    file_read(manifest.path.bytes, &manifest.text, &ignored);
    for (IniReader ini = ini_begin(buffer_text(&manifest.text)); ini_next(&ini, &line);) {
        if (names_level(&line) && text_equal(line.value, path_name(document_of(files)->path.bytes)))
            manifest.own = manifest.levels.count;
        if (names_level(&line))
            ARRAY_PUSH(manifest.levels, manifest.lines.count);
        ARRAY_PUSH(manifest.lines, line);
    }
    problems_free(&ignored);
    return manifest;
}

static void manifest_free(Manifest *manifest) {
    buffer_free(&manifest->path);
    buffer_free(&manifest->text);
    free(manifest->lines.items);
    free(manifest->levels.items);
}

static void complain(Files *files, const char *what, Problems *problems) {
    dialog_open(files->dialog, (Query){.choices = text_of("OK")}, "%s: %s.", what,
                problems_first_error(problems));
    problems_free(problems);
}

static void store(Files *files, const Buffer *path, Buffer text) {
    Problems problems = {};
    if (file_write(path->bytes, buffer_text(&text), &problems))
        binder_ask(files);
    else
        complain(files, path->bytes, &problems);
    buffer_free(&text);
}

typedef enum { CHANGE_ADD, CHANGE_REMOVE, CHANGE_EARLIER, CHANGE_LATER } Change;

/* Every other line stays as it was written. */
static void change_order(Files *files, Change change) {
    Manifest manifest = manifest_of(files);
    const int other = manifest.own + (change == CHANGE_LATER ? 1 : -1);
    const int own_line = manifest.own == NONE ? NONE : manifest.levels.items[manifest.own];
    const int other_line =
        change >= CHANGE_EARLIER && own_line != NONE && other >= 0 && other < manifest.levels.count
            ? manifest.levels.items[other]
            : own_line;
    const Text name = path_name(document_of(files)->path.bytes);
    Buffer text = {};
    for (int i = 0; i < manifest.lines.count; i++) {
        const Text raw = manifest.lines.items[i == own_line     ? other_line
                                              : i == other_line ? own_line
                                                                : i]
                             .raw;
        if (i != own_line || change != CHANGE_REMOVE)
            buffer_printf(&text, "%.*s\n", raw.length, raw.bytes);
        if (change == CHANGE_ADD && manifest.levels.count && i == *ARRAY_LAST(manifest.levels))
            buffer_printf(&text, "level = %s\n", name.bytes);
    }
    if (change == CHANGE_ADD && !manifest.levels.count)
        buffer_printf(&text, "[campaign]\nlevel = %s\n", name.bytes);
    store(files, &manifest.path, text);
    manifest_free(&manifest);
}

static void answer_title(void *context, Text title) {
    Files *files = context;
    Buffer path = path_in_folder(files, text_of(MANIFEST_NAME)), text = {};
    buffer_printf(&text, "[campaign]\nformat = %d\ntitle = %.*s\nlevel = %s\n", CAMPAIGN_FORMAT, title.length,
                  title.bytes, path_name(document_of(files)->path.bytes).bytes);
    if (title.length && !file_exists(path.bytes))
        store(files, &path, text);
    else
        buffer_free(&text);
    buffer_free(&path);
}

/* It replaces only an earlier archive. */
static void hand_over(Files *files, const Campaign *campaign, Text name, Problems *problems) {
    Buffer out = {}, sources = {}, path = path_in_folder(files, name);
    buffer_printf(&path, ".zip");
    if (!problems->errors && file_exists(path.bytes) && !campaign_is_at(path.bytes))
        problems_error(problems, "file", WHOLE_FILE, "%s is in the way; move it", path.bytes);
    if (!problems->errors && campaign_pack(campaign, &out, &sources, problems) &&
        file_write(path.bytes, buffer_text(&out), problems)) {
        platform_offer_file(path.bytes);
        desk_say(files->desk, "Proven, and written as %s.%s%s", path.bytes,
                 problems->warnings ? " Mind: " : "",
                 problems->warnings ? problems->list.items->message : "");
    } else {
        complain(files, "Nothing is written", problems);
    }
    problems_free(problems);
    buffer_free(&out);
    buffer_free(&sources);
    buffer_free(&path);
}

static void export_campaign(Files *files) {
    Buffer path = path_in_folder(files, text_of(MANIFEST_NAME));
    Problems problems = {};
    Campaign *campaign = campaign_open(files->shared_art, path.bytes, &problems);
    hand_over(files, campaign, text_of("campaign"), &problems);
    campaign_free(campaign);
    buffer_free(&path);
}

static void answer_choice(void *context, Text answer) {
    static const char *const CHANGES[] = {"Add this level", "Take this level out", "Play it earlier",
                                          "Play it later"};
    Files *files = context;
    const int change = text_choice(answer, CHANGES, COUNT_OF(CHANGES));
    if (change != NONE) {
        change_order(files, (Change)change);
    } else if (text_starts(answer, "Export")) {
        export_campaign(files);
    } else if (text_starts(answer, "New")) {
        files_set_out(files, ERRAND_NEW);
    } else if (text_find(answer, ' ') != NONE) {
        Buffer path = path_in_folder(files, text_from(answer, text_find(answer, ' ') + 1));
        files_take_drop(files, path.bytes);
        buffer_free(&path);
    }
}

void binder_ask(Files *files) {
    const Document *document = document_of(files);
    if (document_is_dirty(document) || !file_exists(document->path.bytes)) {
        desk_say(files->desk, "Save the level first. A campaign is made of the files in its folder.");
        return;
    }
    Manifest manifest = manifest_of(files);
    Buffer choices = {};
    for (int i = 0; i < manifest.levels.count; i++) {
        const Text name = manifest.lines.items[manifest.levels.items[i]].value;
        buffer_printf(&choices, "%d%s %.*s\n", i + 1, i == manifest.own ? "→" : ".", name.length, name.bytes);
    }
    buffer_printf(&choices, "%sNew level…\nExport as campaign.zip\n",
                  manifest.own == NONE ? "Add this level\n"
                                       : "Play it earlier\nPlay it later\nTake this level out\n");
    if (file_exists(manifest.path.bytes))
        dialog_open(files->dialog, (Query){answer_choice, files, .choices = buffer_text(&choices)},
                    "The campaign in this folder:");
    else
        dialog_open(files->dialog, (Query){answer_title, files, .typed = "My Campaign"},
                    "Start a campaign with this level. Its title:");
    buffer_free(&choices);
    manifest_free(&manifest);
}

/* A campaign of one level, made in memory from the text as it stands. */
static void export_alone(Files *files) {
    const Document *document = document_of(files);
    const Text name = path_name(document->path.bytes), title = level_file_title(&document->stage.file);
    const int folder = path_folder(document->path.bytes).length;
    Bundle bundle = {};
    Buffer text = {}, path = {};
    Problems problems = {};
    buffer_printf(&text, "[campaign]\nformat = %d\ntitle = %.*s\nlevel = %s\n", CAMPAIGN_FORMAT, title.length,
                  title.bytes, name.bytes);
    bundle_add(&bundle, text_of(MANIFEST_NAME), buffer_text(&text));
    bundle_add(&bundle, name, buffer_text(&document->text));
    for (Text rest = buffer_text(&document->stage.themes.sources), line; text_take_line(&rest, &line);) {
        buffer_set(&path, line);
        buffer_clear(&text);
        if (line.length > folder && file_read(path.bytes, &text, &problems))
            bundle_add(&bundle, text_from(line, folder), buffer_text(&text));
    }
    buffer_clear(&text);
    archive_write(&bundle, &text);
    Campaign *campaign = campaign_unpack(files->shared_art, buffer_text(&text), &problems);
    hand_over(files, campaign, path_stem(document->path.bytes), &problems);
    campaign_free(campaign);
    bundle_free(&bundle);
    buffer_free(&text);
    buffer_free(&path);
}

bool binder_share(Files *files, Buffer *link) {
    const Document *document = document_of(files);
    if (document->problems.errors) {
        desk_say(files->desk, "Fix the errors listed below, and then share.");
        return false;
    }
    if (themes_are_own(desk_level(files->desk))) {
        export_alone(files);
        return false;
    }
    buffer_clear(link);
    platform_page_address(link);
    link_write(buffer_text(&document->text), link);
    desk_say(files->desk, "Copied a link of %d characters that holds the whole level.%s", link->length,
             link->bytes[0] == '#' ? " Put the address of a TRBL page before it." : "");
    return true;
}
