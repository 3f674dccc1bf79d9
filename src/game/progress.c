#include "game/progress.h"

const Record *progress_find(const Progress *progress, Text level) {
    ARRAY_EACH(const Record, record, progress->records)
        if (text_equal(buffer_text(&record->level), level))
            return record;
    return NULL;
}

static void improve(Record *record, int ticks, bool par, bool unseen) {
    record->best = int_min(record->best, ticks);
    record->par |= par;
    record->unseen |= unseen;
}

void progress_add_win(Progress *progress, Text level, int ticks, bool par, bool unseen) {
    const Record *old = progress_find(progress, level);
    if (old) {
        improve(&progress->records.items[old - progress->records.items], ticks, par, unseen);
    } else if (progress->records.count < RECORD_LIMIT) {
        ARRAY_PUSH(progress->records, (Record){.best = ticks, .par = par, .unseen = unseen});
        buffer_add(&ARRAY_LAST(progress->records)->level, level);
    }
}

void progress_merge(Progress *progress, const Progress *other) {
    progress->endless = int_max(progress->endless, other->endless);
    for (int i = 0; i < other->records.count; i++) {
        const Record *record = &other->records.items[i];
        /* Both lists usually come from one file, which saves a search. */
        const bool is_in_step =
            i < progress->records.count &&
            text_equal(buffer_text(&progress->records.items[i].level), buffer_text(&record->level));
        if (is_in_step)
            improve(&progress->records.items[i], record->best, record->par, record->unseen);
        else
            progress_add_win(progress, buffer_text(&record->level), record->best, record->par,
                             record->unseen);
    }
}

void progress_free(Progress *progress) {
    ARRAY_EACH(Record, record, progress->records)
        buffer_free(&record->level);
    free(progress->records.items);
    buffer_free(&progress->last);
    *progress = (Progress){0};
}

void progress_write(const Progress *progress, Buffer *out) {
    buffer_printf(out, "[progress]\nformat = %d\nlast = %s\nendless = %d\n", PROGRESS_FORMAT,
                  buffer_string(&progress->last), progress->endless);
    ARRAY_EACH(const Record, record, progress->records)
        buffer_printf(out, "\n[record]\nlevel = %s\nbest = %d\npar = %s\nunseen = %s\n",
                      buffer_string(&record->level), record->best, record->par ? "yes" : "no",
                      record->unseen ? "yes" : "no");
    buffer_printf(out, "\n[end]\n");
}

static bool read_progress_entry(const IniLine *line, Progress *progress, Problems *problems) {
    Record *record = progress->records.count ? ARRAY_LAST(progress->records) : NULL;
    if (text_is(line->key, "format"))
        return ini_format(line, "save", PROGRESS_FORMAT, problems);
    if (text_is(line->key, "endless"))
        return ini_int(line, 0, 1000000, &progress->endless, problems);
    if (record && text_is(line->key, "best"))
        return ini_int(line, 0, INT32_MAX, &record->best, problems);
    if (record && text_is(line->key, "par"))
        return ini_flag(line, &record->par, problems);
    if (record && text_is(line->key, "unseen"))
        return ini_flag(line, &record->unseen, problems);
    if (!text_is(line->key, record ? "level" : "last"))
        return ini_bad_line(line, problems);
    buffer_set(record ? &record->level : &progress->last, line->prose);
    return true;
}

bool progress_read(Text text, Progress *progress, Problems *problems) {
    IniLine line;
    *progress = (Progress){0};
    if (!ini_is_readable(text, 10 * RECORD_LIMIT, problems))
        return false;
    for (IniReader ini = ini_begin(text); ini_next(&ini, &line);) {
        if (line.kind == INI_SECTION && text_is(line.key, "end"))
            return true;
        if (line.kind == INI_SECTION && text_is(line.key, "record")) {
            if (progress->records.count == RECORD_LIMIT)
                return problems_error(problems, "too-large", line.position, "there are more than %d records",
                                      RECORD_LIMIT);
            ARRAY_PUSH(progress->records, (Record){0});
        }
        if ((line.kind == INI_ENTRY && !read_progress_entry(&line, progress, problems)) ||
            (line.kind == INI_OTHER && !ini_bad_line(&line, problems)))
            return false;
    }
    return problems_error(problems, "damaged", WHOLE_FILE, "the file ends early");
}
