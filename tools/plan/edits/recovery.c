#include "plan/edits/recovery.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/file.h"

enum { SLOT_LIMIT = 200 };
static const char LOCK_ENDING[] = ".lock";

/* A copy's first line, which ends with the hash of the file that the work began from. */
static const char HEADING[] = "; Unsaved work, on the text ";

/* Named after the level's whole path. The file need not exist yet, but its folder does. */
static void name_slot(const Recovery *recovery, const Document *document, int slot, Buffer *out) {
    const Text name = path_name(document->path.bytes);
    buffer_set(out, path_folder(document->path.bytes));
    buffer_byte(out, '.');
    char *folder = path_resolve(out->bytes);
    const uint64_t hash =
        hash_add(hash_bytes(name.bytes, name.length), folder ? hash_bytes(folder, strlen(folder)) : 0);
    free(folder);
    buffer_clear(out);
    buffer_printf(out, "%srecovery-%016" PRIx64, recovery->folder.bytes, hash);
    buffer_printf(out, slot ? "-%d.trbl" : ".trbl", slot);
}

static Buffer copy_in(const Lock *slot) {
    Buffer path = {};
    buffer_add(&path, text_slice(buffer_text(&slot->path), 0, slot->path.length - (int)strlen(LOCK_ENDING)));
    return path;
}

/* Locks the first slot from `first` on that is full, or that is empty, and returns its number or NONE. */
static int take_slot(const Recovery *recovery, const Document *document, int first, bool full, Lock *lock) {
    Buffer copy = {}, guard = {};
    int found = NONE;
    for (int slot = first; recovery->folder.length && slot < SLOT_LIMIT && found == NONE; slot++) {
        name_slot(recovery, document, slot, &copy);
        buffer_set(&guard, buffer_text(&copy));
        buffer_add(&guard, text_of(LOCK_ENDING));
        if (file_exists(copy.bytes) != full || !lock_take(lock, guard.bytes, LOCK_TRY))
            continue;
        /* Its last holder may have changed it between the look and the lock. */
        if (file_exists(copy.bytes) == full)
            found = slot;
        else
            lock_release(lock);
    }
    buffer_free(&copy);
    buffer_free(&guard);
    return found;
}

static void empty_slot(Lock *slot) {
    if (!slot->path.length)
        return;
    Buffer path = copy_in(slot);
    remove(path.bytes);
    buffer_free(&path);
    lock_release(slot);
}

void recovery_discard(Recovery *recovery) {
    empty_slot(&recovery->own);
    recovery->revision = 0;
}

void recovery_discard_orphan(Recovery *recovery) {
    empty_slot(&recovery->orphan);
}

void recovery_release(Recovery *recovery) {
    lock_release(&recovery->own);
    lock_release(&recovery->orphan);
    recovery->next_slot = recovery->revision = 0;
}

/* A document that is known to be behind its file began from no text that can be named. */
static uint64_t base_of(const Document *document) {
    return document->is_stale ? 0 : hash_bytes(document->saved.bytes, document->saved.length);
}

bool recovery_update(Recovery *recovery, const Document *document, Problems *problems) {
    if (!document_is_dirty(document)) {
        recovery_discard(recovery);
        return true;
    }
    if (!recovery->folder.length || recovery->revision == document->revision)
        return true;
    recovery->revision = document->revision;
    if (!recovery->own.path.length && take_slot(recovery, document, 0, false, &recovery->own) == NONE)
        return problems_error(problems, "file", WHOLE_FILE, "cannot make a file in %s",
                              recovery->folder.bytes);

    Buffer path = copy_in(&recovery->own), text = {};
    buffer_printf(&text, "%s%016" PRIx64 "\n", HEADING, base_of(document));
    buffer_add(&text, buffer_text(&document->text));
    const bool written = file_write(path.bytes, buffer_text(&text), problems);
    buffer_free(&path);
    buffer_free(&text);
    return written;
}

/* Sets `text` to the work in the orphan. One without a heading may be of any age. */
static bool read_orphan(const Recovery *recovery, const Document *document, Buffer *text, bool *is_stale,
                        Problems *problems) {
    Buffer path = copy_in(&recovery->orphan);
    buffer_clear(text);
    const bool is_read = file_read(path.bytes, text, problems);
    buffer_free(&path);

    Text rest = buffer_text(text), first;
    uint64_t base = 0;
    if (text_take_line(&rest, &first) && text_starts(first, HEADING) &&
        text_to_hash(text_from(first, (int)strlen(HEADING)), &base))
        buffer_splice(text, 0, text->length - rest.length, text_of(""));
    *is_stale = base != base_of(document) && file_exists(document->path.bytes);
    return is_read;
}

bool recovery_find_orphan(Recovery *recovery, const Document *document, bool *is_stale) {
    Buffer text = {};
    Problems unreadable = {};
    bool found = false;
    while (!found) {
        lock_release(&recovery->orphan);
        const int slot = take_slot(recovery, document, recovery->next_slot, true, &recovery->orphan);
        if (slot == NONE)
            break;
        recovery->next_slot = slot + 1;
        found = read_orphan(recovery, document, &text, is_stale, &unreadable);
        if (found && text_equal(buffer_text(&text), buffer_text(&document->text))) {
            recovery_discard_orphan(recovery);
            found = false;
        }
    }
    problems_free(&unreadable);
    buffer_free(&text);
    return found;
}

bool recovery_adopt_orphan(Recovery *recovery, Document *document, Problems *problems) {
    Buffer text = {};
    bool is_stale;
    const bool is_read = read_orphan(recovery, document, &text, &is_stale, problems);
    if (is_read) {
        document_set_text(document, buffer_text(&text));
        document->is_stale |= is_stale;
        recovery_discard(recovery);
        recovery->own = recovery->orphan;
        recovery->orphan = (Lock){};
    }
    buffer_free(&text);
    return is_read;
}
