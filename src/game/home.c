#include "game/home.h"

#include <stdio.h>

#include "base/file.h"

static const char SETTINGS_FILE[] = "settings.ini", PROGRESS_FILE[] = "progress.ini",
                  RECENT_FILE[] = "recent.txt";

void home_tell(Home *home, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&home->news, format, arguments);
    va_end(arguments);
    buffer_byte(&home->news, '\n');
}

static Buffer path_of(const Home *home, const char *name) {
    Buffer path = {};
    buffer_printf(&path, "%s%s", buffer_string(&home->folder), name);
    return path;
}

static bool may_change(const Home *home, const char *name) {
    return home->folder.length && !strstr(buffer_string(&home->spared), name);
}

bool home_read(Home *home, const char *name, Buffer *out) {
    Buffer path = path_of(home, name);
    Problems problems = {};
    const bool found =
        may_change(home, name) && file_exists(path.bytes) && file_read(path.bytes, out, &problems);
    if (problems.errors) {
        home_tell(home, "%s: %s", path.bytes, problems_first_error(&problems));
        buffer_printf(&home->spared, "%s\n", name);
    }
    problems_free(&problems);
    buffer_free(&path);
    return found;
}

void home_reject(Home *home, const char *name, const Problems *problems) {
    Buffer path = path_of(home, name), aside = {};
    for (int number = 1; !aside.length || file_exists(aside.bytes); number++) {
        buffer_clear(&aside);
        buffer_printf(&aside, "%s.damaged-%d", path.bytes, number);
    }
    if (!problems_find(problems, "newer-format") && file_rename(path.bytes, aside.bytes))
        home_tell(home, "%s is damaged (line %d: %s). It is set aside as %s.", name,
                  problems->list.items[0].position.line, problems_first_error(problems), aside.bytes);
    else {
        home_tell(home, "%s is left as it is: %s.", path.bytes, problems_first_error(problems));
        buffer_printf(&home->spared, "%s\n", name);
    }
    buffer_free(&path);
    buffer_free(&aside);
}

bool home_write(Home *home, const char *name, Text contents) {
    Buffer path = path_of(home, name);
    Problems problems = {};
    const bool written = may_change(home, name) && file_write(path.bytes, contents, &problems);
    if (problems.errors && !home->write_failed)
        home_tell(home, "Not saved. %s: %s.", path.bytes, problems_first_error(&problems));
    home->write_failed = problems.errors;
    problems_free(&problems);
    buffer_free(&path);
    return written;
}

void home_remove(Home *home, const char *name) {
    Buffer path = path_of(home, name);
    if (may_change(home, name))
        remove(path.bytes);
    buffer_free(&path);
}

void home_set_aside(Home *home, const char *name, const char *suffix) {
    Buffer path = path_of(home, name), aside = path_of(home, name);
    buffer_printf(&aside, ".%s", suffix);
    if (may_change(home, name))
        file_rename(path.bytes, aside.bytes);
    buffer_free(&path);
    buffer_free(&aside);
}

uint64_t home_stamp(const Home *home, const char *name) {
    Buffer path = path_of(home, name);
    const uint64_t stamp = home->folder.length ? file_stamp(path.bytes) : 0;
    buffer_free(&path);
    return stamp;
}

/* A folder that cannot be locked cannot be written to either, which the write will say. */
void home_lock(Home *home) {
    Buffer path = path_of(home, "lock");
    if (home->folder.length)
        lock_take(&home->lock, path.bytes, LOCK_WAIT);
    buffer_free(&path);
}

void home_unlock(Home *home) {
    lock_release(&home->lock);
}

/* These two return false for a damaged file. What could be read of it is then to be written again, so that it
 * is not lost with the rest. */
static bool merge_settings(Home *home) {
    Buffer text = {};
    Problems problems = {};
    bool is_sound = true;
    if (home_read(home, SETTINGS_FILE, &text)) {
        Settings found;
        is_sound = settings_read(buffer_text(&text), &found, &problems);
        settings_merge(&home->settings, &home->stored, &found);
        home->stored = found;
    }
    if (!is_sound)
        home_reject(home, SETTINGS_FILE, &problems);
    problems_free(&problems);
    buffer_free(&text);
    return is_sound;
}

static bool merge_progress(Home *home) {
    Buffer text = {};
    Problems problems = {};
    bool is_sound = true;
    if (home_read(home, PROGRESS_FILE, &text)) {
        Progress found;
        is_sound = progress_read(buffer_text(&text), &found, &problems);
        progress_merge(&found, &home->progress);
        progress_free(&home->progress);
        home->progress = found;
    }
    if (!is_sound)
        home_reject(home, PROGRESS_FILE, &problems);
    problems_free(&problems);
    buffer_free(&text);
    return is_sound;
}

void home_save_settings(Home *home) {
    Buffer text = {};
    home_lock(home);
    merge_settings(home);
    settings_write(&home->settings, &text);
    if (home_write(home, SETTINGS_FILE, buffer_text(&text)))
        home->stored = home->settings;
    home_unlock(home);
    buffer_free(&text);
}

void home_save_progress(Home *home, const char *last, bool is_endless) {
    Buffer text = {};
    home_lock(home);
    merge_progress(home);
    if (last)
        buffer_set(&home->progress.last, text_of(last));
    if (is_endless)
        buffer_set(&home->progress.round, text_of(last));
    progress_write(&home->progress, &text);
    home_write(home, PROGRESS_FILE, buffer_text(&text));
    home_unlock(home);
    buffer_free(&text);
}

void home_load_progress(Home *home) {
    if (!merge_progress(home))
        home_save_progress(home, nullptr, false);
}

void home_read_recent(Home *home, Buffer *out) {
    buffer_clear(out);
    home_read(home, RECENT_FILE, out);
}

/* Nothing is lost if this cannot be written, so that is not said. */
void home_add_recent(Home *home, Text path) {
    enum { KEPT = 6 };
    Buffer old = {}, list = {}, file = path_of(home, RECENT_FILE);
    Problems ignored = {};
    home_read_recent(home, &old);
    buffer_printf(&list, "%.*s\n", path.length, path.bytes);
    int count = 1;
    for (Text rest = buffer_text(&old), line; count < KEPT && text_take_line(&rest, &line);)
        if (!text_equal(line, path)) {
            buffer_printf(&list, "%.*s\n", line.length, line.bytes);
            count++;
        }
    if (may_change(home, RECENT_FILE) && text_find(path, '\n') == NONE &&
        !text_equal(buffer_text(&list), buffer_text(&old)))
        file_write(file.bytes, buffer_text(&list), &ignored);
    problems_free(&ignored);
    buffer_free(&old);
    buffer_free(&list);
    buffer_free(&file);
}

Home home_open(const char *folder) {
    Home home = {.settings = settings_usual(), .stored = settings_usual()};
    buffer_add(&home.folder, text_of(folder));
    if (!merge_settings(&home))
        home_save_settings(&home);
    home_load_progress(&home);
    return home;
}

void home_free(Home *home) {
    buffer_free(&home->folder);
    buffer_free(&home->news);
    buffer_free(&home->spared);
    progress_free(&home->progress);
}
