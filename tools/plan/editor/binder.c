#include "plan/editor/binder.h"

#include "base/file.h"
#include "formats/archive.h"
#include "formats/link.h"
#include "plan/edits/roster.h"
#include "plan/packing.h"
#include "platform/platform.h"

static const Document *document_of(const Files *files) {
    return &files->desk->document;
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

static void answer_title(void *context, Text title) {
    Files *files = context;
    const char *level = document_of(files)->path.bytes;
    const Text folder = path_folder(level);
    Buffer path = {}, text = {};
    buffer_printf(&path, "%.*s" MANIFEST_NAME, folder.length, folder.bytes);
    buffer_printf(&text, "[campaign]\nformat = %d\ntitle = %.*s\nlevel = %s\n", CAMPAIGN_FORMAT, title.length,
                  title.bytes, path_name(level).bytes);
    if (title.length && !file_exists(path.bytes))
        store(files, &path, text);
    else
        buffer_free(&text);
    buffer_free(&path);
}

/* The same files always give the same archive, so one that another program zipped is told by its bytes. */
static bool is_earlier_export(const Files *files, const char *path, int most_levels) {
    Problems ignored = {};
    Buffer bytes = {}, again = {};
    file_read(path, &bytes, &ignored);
    Campaign *campaign = campaign_unpack(files->shared_art, buffer_text(&bytes), &ignored);
    archive_write(&campaign->bundle, &again);
    const bool is_export =
        text_equal(buffer_text(&bytes), buffer_text(&again)) && campaign->levels.count <= most_levels;
    campaign_free(campaign);
    problems_free(&ignored);
    buffer_free(&bytes);
    buffer_free(&again);
    return is_export;
}

/* The archive is named after the file `namesake`. It replaces only an export of at most so many levels. */
static void hand_over(Files *files, const Campaign *campaign, const char *namesake, int most_levels,
                      Problems *problems) {
    Buffer out = {}, sources = {}, path = {};
    buffer_add(&path, path_folder(namesake));
    buffer_add(&path, path_stem(namesake));
    buffer_printf(&path, ".zip");
    if (!problems->errors && file_exists(path.bytes) && !is_earlier_export(files, path.bytes, most_levels))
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

static void export_campaign(Files *files, const char *manifest) {
    Problems problems = {};
    Campaign *campaign = campaign_open(files->shared_art, manifest, &problems);
    hand_over(files, campaign, manifest, CAMPAIGN_LEVEL_LIMIT, &problems);
    campaign_free(campaign);
}

static void answer_choice(void *context, Text answer) {
    static const char *const CHANGES[] = {[ROSTER_ADD] = "Add this level",
                                          [ROSTER_REMOVE] = "Take this level out",
                                          [ROSTER_EARLIER] = "Play it earlier",
                                          [ROSTER_LATER] = "Play it later"};
    Files *files = context;
    Problems problems = {};
    Roster roster = roster_of(document_of(files)->path.bytes, &problems);
    const int change = text_choice(answer, CHANGES, COUNT_OF(CHANGES));
    int number;
    if (problems.errors) {
        complain(files, roster.path.bytes, &problems);
    } else if (change != NONE) {
        Buffer text = {};
        roster_write(&roster, (RosterChange)change, &text);
        store(files, &roster.path, text);
    } else if (text_starts(answer, "Export")) {
        export_campaign(files, roster.path.bytes);
    } else if (text_starts(answer, "New")) {
        files_set_out(files, ERRAND_NEW);
    } else if (text_take_int(&answer, &number) && number <= roster.levels.count) {
        Buffer path = roster_level_path(&roster, number - 1);
        files_take_drop(files, buffer_string(&path));
        buffer_free(&path);
    }
    roster_free(&roster);
}

/* The commands come first, since a long list of levels runs out of view. */
static void offer_choices(Files *files, const Roster *roster) {
    Buffer choices = {};
    buffer_printf(&choices, "New level…\nExport as campaign.zip\n%s",
                  roster->own == NONE ? "Add this level\n"
                                      : "Play it earlier\nPlay it later\nTake this level out\n");
    for (int i = 0; i < roster->levels.count; i++) {
        const Text name = roster->levels.items[i].value;
        buffer_printf(&choices, "%d%s %.*s\n", i + 1, i == roster->own ? "→" : ".", name.length, name.bytes);
    }
    const Query query = {answer_choice, files, .choices = buffer_text(&choices)};
    if (roster->own == NONE)
        dialog_open(files->dialog, query, "This level is not in the campaign.");
    else
        dialog_open(files->dialog, query, "This is level %d of the campaign's %d.", roster->own + 1,
                    roster->levels.count);
    buffer_free(&choices);
}

void binder_ask(Files *files) {
    const Document *document = document_of(files);
    if (document_is_dirty(document) || !file_exists(document->path.bytes)) {
        desk_say(files->desk, "Save the level first. A campaign is made of the files in its folder.");
        return;
    }
    Problems problems = {};
    Roster roster = roster_of(document->path.bytes, &problems);
    if (problems.errors)
        complain(files, roster.path.bytes, &problems);
    else if (file_exists(roster.path.bytes))
        offer_choices(files, &roster);
    else
        dialog_open(files->dialog, (Query){answer_title, files, .typed = "My Campaign"},
                    "Start a campaign with this level. Its title:");
    roster_free(&roster);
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
    hand_over(files, campaign, document->path.bytes, 1, &problems);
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
    desk_say(files->desk, "Copied a link of %d characters that holds the whole level.%s%s", link->length,
             link->bytes[0] == '#' ? " Put the address of a TRBL page before it." : "",
             document->art->own_count ? " The campaign's own art does not go with it." : "");
    return true;
}
