#include "plan/editor/files.h"

#include "base/file.h"
#include "plan/edits/belongings.h"
#include "plan/edits/roster.h"
#include "platform/platform.h"

constexpr double LOOK_SECONDS = 0.5;

static void pursue(Files *files);
static void ask_for_name(Files *files, const char *prompt);
static void offer_recovery(Files *files);

static Document *document_of(const Files *files) {
    return &files->desk->document;
}

static Query choice_of(Files *files, void (*answer)(void *, Text), const char *choices) {
    return (Query){answer, files, .choices = text_of(choices)};
}

static void complain(Files *files, const char *path, Problems *problems) {
    dialog_open(files->dialog, choice_of(files, nullptr, "OK"), "%s: %s.", path,
                problems_first_error(problems));
    problems_free(problems);
}

/* Saving */

static void save_to(Files *files, const char *path) {
    Problems problems = {};
    Buffer news = {};
    if (!belongings_bring(document_of(files), path, &news, &problems) ||
        !document_save(document_of(files), path, &problems)) {
        buffer_free(&news);
        complain(files, path, &problems);
        return;
    }
    recovery_discard(&files->recovery);
    desk_say(files->desk, "Saved %s%s", document_of(files)->path.bytes, buffer_string(&news));
    buffer_free(&news);
    platform_offer_file(document_of(files)->path.bytes);
    pursue(files);
}

static void reload(Files *files) {
    Problems problems = {};
    if (document_reload(document_of(files), &problems))
        desk_say(files->desk, "Reloaded from disk. Undo brings back what was here.");
    else
        complain(files, document_of(files)->path.bytes, &problems);
}

static void answer_conflict(void *context, Text answer) {
    Files *files = context;
    if (text_starts(answer, "Load"))
        reload(files);
    else if (text_starts(answer, "Save"))
        ask_for_name(files, "");
    else if (text_starts(answer, "Overwrite"))
        save_to(files, document_of(files)->path.bytes);
}

static void ask_about_conflict(Files *files) {
    dialog_open(
        files->dialog,
        choice_of(
            files, answer_conflict,
            "Save mine under another name\nLoad the file's version\nOverwrite it with mine\nDecide later"),
        "%s has changed on disk, and you have edits too.", document_of(files)->path.bytes);
}

static void save(Files *files) {
    const Document *document = document_of(files);
    if (document_changed_on_disk(document) || (document->is_stale && document_is_dirty(document)))
        ask_about_conflict(files);
    else
        save_to(files, document->path.bytes);
}

/* Typed names are relative to the level's own folder. */
static Buffer path_for(const Files *files, Text name) {
    Buffer path = {};
    buffer_set(&path, text_starts(name, "/") ? text_of("") : path_folder(document_of(files)->path.bytes));
    buffer_add(&path, name);
    if (name.length && !text_ends(name, "/") && text_find(path_name(path.bytes), '.') == NONE &&
        !file_exists(path.bytes))
        buffer_printf(&path, ".trbl");
    return path;
}

static void answer_replace(void *context, Text answer) {
    Files *files = context;
    if (text_starts(answer, "Replace"))
        save_to(files, files->path.bytes);
    else
        ask_for_name(files, "");
}

static void answer_name(void *context, Text answer) {
    Files *files = context;
    buffer_free(&files->path);
    files->path = path_for(files, answer);
    const char *path = files->path.bytes;
    if (strcmp(path, document_of(files)->path.bytes) == 0)
        save(files);
    else if (path_is_foreign(path))
        ask_for_name(files,
                     "A level is saved as a .trbl file; 'trbl-plan convert' writes the other formats. ");
    else if (file_exists(path))
        dialog_open(files->dialog, choice_of(files, answer_replace, "Choose another name\nReplace it"),
                    "%s exists already.", path);
    else
        save_to(files, path);
}

static void ask_for_name(Files *files, const char *prompt) {
    dialog_open(files->dialog,
                (Query){answer_name, files, .typed = path_name(document_of(files)->path.bytes).bytes},
                "%sSave as:", prompt);
}

void files_save(Files *files) {
    files->errand = ERRAND_NONE;
    save(files);
}

void files_save_as(Files *files) {
    files->errand = ERRAND_NONE;
    ask_for_name(files, "");
}

/* Opening */

/* That of a folder, or the one that a file is in. Its faults are for `check` and the export to tell. */
static Campaign *campaign_beside(const Art *art, const char *path) {
    Problems ignored = {};
    Buffer file = {};
    buffer_printf(&file, "%s%s", path, folder_exists(path) ? "/" MANIFEST_NAME : "");
    Roster roster = roster_of(file.bytes, &ignored);
    Campaign *campaign =
        file_exists(roster.path.bytes) ? campaign_open(art, roster.path.bytes, &ignored) : nullptr;
    roster_free(&roster);
    problems_free(&ignored);
    buffer_free(&file);
    return campaign;
}

bool files_open(Files *files, const char *path, Problems *problems) {
    Document document;
    Campaign *campaign = campaign_beside(files->shared_art, path);
    if ((folder_exists(path) || text_is(path_name(path), MANIFEST_NAME)) && campaign &&
        campaign->levels.count)
        path = campaign->levels.items[0].path.bytes;
    if (!document_open(&document, campaign ? &campaign->art : files->shared_art, path, problems)) {
        document_free(&document);
        campaign_free(campaign);
        return false;
    }
    recovery_discard(&files->recovery);
    recovery_release(&files->recovery);
    desk_take(files->desk, document);
    campaign_free(files->campaign);
    files->campaign = campaign;

    offer_recovery(files);
    return true;
}

static void answer_open(void *context, Text answer);

static void browse(Files *files, Text folder) {
    Buffer path = path_for(files, folder), choices = {};
    Buffer names = {};
    buffer_printf(&names, "../\n");
    folder_list(buffer_string(&path), &names);
    for (Text rest = buffer_text(&names), name; text_take_line(&rest, &name);)
        buffer_printf(&choices, "%.*s%.*s\n", folder.length, folder.bytes, name.length, name.bytes);
    buffer_free(&names);
    dialog_open(files->dialog, (Query){answer_open, files, .typed = "", .choices = buffer_text(&choices)},
                "Open a level or any maze:");
    buffer_free(&path);
    buffer_free(&choices);
}

static void open_or_complain(Files *files, const char *path) {
    Problems problems = {};
    if (!files_open(files, path, &problems))
        complain(files, path, &problems);
}

static void answer_open(void *context, Text answer) {
    Files *files = context;
    Buffer path = path_for(files, answer);
    if (text_ends(answer, "/"))
        browse(files, answer);
    else if (answer.length)
        open_or_complain(files, path.bytes);
    buffer_free(&path);
}

static void ask_for_new_name(Files *files) {
    Buffer name = {};
    bool is_taken = true;
    for (int number = 1; is_taken; number++) {
        buffer_clear(&name);
        buffer_printf(&name, "level-%d.trbl", number);
        Buffer path = path_for(files, buffer_text(&name));
        is_taken = file_exists(path.bytes);
        buffer_free(&path);
    }
    dialog_open(files->dialog, (Query){answer_open, files, .typed = name.bytes}, "Name the new level:");
    buffer_free(&name);
}

/* Leaving */

/* The work is saved or given up, so the errand goes ahead. */
static void pursue(Files *files) {
    const Errand errand = files->errand;
    files->errand = ERRAND_NONE;
    if (errand == ERRAND_NEW)
        ask_for_new_name(files);
    if (errand == ERRAND_OPEN)
        browse(files, text_of(""));
    if (errand == ERRAND_DROP)
        open_or_complain(files, files->dropped.bytes);
    if (errand == ERRAND_QUIT) {
        recovery_discard(&files->recovery);
        files->quit = true;
    }
}

static void answer_unsaved(void *files, Text answer) {
    if (text_is(answer, "Save"))
        save(files);
    else if (text_starts(answer, "Discard"))
        pursue(files);
}

void files_set_out(Files *files, Errand errand) {
    files->errand = errand;
    if (document_is_dirty(document_of(files)))
        dialog_open(files->dialog, choice_of(files, answer_unsaved, "Save\nDiscard the changes\nCancel"),
                    "%s has unsaved changes.", document_of(files)->path.bytes);
    else
        pursue(files);
}

void files_take_drop(Files *files, const char *path) {
    buffer_set(&files->dropped, text_of(path));
    dialog_close(files->dialog);
    files_set_out(files, ERRAND_DROP);
}

void files_free(Files *files) {
    recovery_release(&files->recovery);
    buffer_free(&files->recovery.folder);
    campaign_free(files->campaign);
    buffer_free(&files->dropped);
    buffer_free(&files->path);
}

/* Watching */

static void answer_recovery(void *context, Text answer) {
    Files *files = context;
    Problems problems = {};
    if (text_starts(answer, "Recover")) {
        if (!recovery_adopt_orphan(&files->recovery, document_of(files), &problems))
            complain(files, "The unsaved work", &problems);
        return;
    }
    if (text_starts(answer, "Discard"))
        recovery_discard_orphan(&files->recovery);
    offer_recovery(files);
}

/* Only "Discard it" removes a copy. After any other way out of the question, it is offered again next time.
 */
static void offer_recovery(Files *files) {
    bool is_stale;
    if (recovery_find_orphan(&files->recovery, document_of(files), &is_stale))
        dialog_open(files->dialog,
                    choice_of(files, answer_recovery, "Recover it\nKeep it for later\nDiscard it"),
                    "An editor stopped with unsaved work on this level.%s",
                    is_stale ? " The file may have changed since, so saving that work will ask first." : "");
}

void files_copy_work(Files *files) {
    Problems problems = {};
    if (!files->quit && !recovery_update(&files->recovery, document_of(files), &problems))
        desk_say(files->desk, "No copy is kept in case of a crash: %s.", problems_first_error(&problems));
    problems_free(&problems);
}

void files_advance(Files *files, double seconds) {
    const Document *document = document_of(files);
    files->since_look += seconds;
    if (files->since_look < LOOK_SECONDS)
        return;
    files->since_look = 0;
    files_copy_work(files);

    const uint64_t stamp = file_stamp(document->path.bytes);
    if (files->dialog->is_open || !document_changed_on_disk(document) || stamp == files->asked_stamp)
        return;
    files->asked_stamp = stamp;
    files->errand = ERRAND_NONE;
    if (document_is_dirty(document))
        ask_about_conflict(files);
    else
        reload(files);
}
