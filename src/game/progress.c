#include "game/progress.h"

#include "game/catalogue.h"

enum { STAMP_BYTES = 16384 /* of the names in one record */ };

const Record *progress_find(const Progress *progress, Text level) {
    ARRAY_EACH(const Record, record, progress->records)
        if (text_equal(buffer_text(&record->level), level))
            return record;
    return nullptr;
}

bool record_has_stamp(const Record *record, Text name) {
    for (Text rest = buffer_text(&record->stamps), word; text_take_word(&rest, " ", &word);)
        if (text_is(word, name_of(name).text))
            return true;
    return false;
}

void record_free(Record *record) {
    buffer_free(&record->level);
    buffer_free(&record->stamps);
}

static void improve(Record *record, const Record *other) {
    if (other->best < record->best || (other->best == record->best && !other->hinted)) {
        record->best = other->best;
        record->hinted = other->hinted;
    }
    record->par |= other->par;
    record->unseen |= other->unseen;
    for (Text rest = buffer_text(&other->stamps), name;
         record->stamps.length < STAMP_BYTES && text_take_word(&rest, " ", &name);)
        if (!record_has_stamp(record, name))
            buffer_printf(&record->stamps, " %s", name_of(name).text);
}

void progress_add(Progress *progress, const Record *record) {
    const Record *old = progress_find(progress, buffer_text(&record->level));
    if (!old && progress->records.count < RECORD_LIMIT) {
        ARRAY_PUSH(progress->records, (Record){.best = SKIPPED_TIME});
        buffer_add(&ARRAY_LAST(progress->records)->level, buffer_text(&record->level));
        old = ARRAY_LAST(progress->records);
    }
    if (old)
        improve(&progress->records.items[old - progress->records.items], record);
}

void progress_merge(Progress *progress, const Progress *other) {
    progress->endless = int_max(progress->endless, other->endless);
    for (int i = 0; i < GRADE_COUNT; i++)
        progress->scores[i] = int_max(progress->scores[i], other->scores[i]);
    for (int i = 0; i < other->records.count; i++) {
        const Record *record = &other->records.items[i];
        /* Both lists usually come from one file, which saves a search. */
        const bool is_in_step =
            i < progress->records.count &&
            text_equal(buffer_text(&progress->records.items[i].level), buffer_text(&record->level));
        if (is_in_step)
            improve(&progress->records.items[i], record);
        else
            progress_add(progress, record);
    }
}

void progress_free(Progress *progress) {
    ARRAY_EACH(Record, record, progress->records)
        record_free(record);
    free(progress->records.items);
    buffer_free(&progress->last);
    buffer_free(&progress->round);
    *progress = (Progress){};
}

static bool has_waiting_round(const Progress *progress) {
    return progress->round.length && !text_equal(buffer_text(&progress->round), buffer_text(&progress->last));
}

static int format_of(const Progress *progress) {
    if (has_waiting_round(progress))
        return PROGRESS_FORMAT;
    for (int i = 0; i < GRADE_COUNT; i++)
        if (progress->scores[i])
            return PROGRESS_FORMAT;
    ARRAY_EACH(const Record, record, progress->records)
        if (record->hinted || record->stamps.length || record->best == SKIPPED_TIME)
            return PROGRESS_FORMAT;
    return 1;
}

void progress_write(const Progress *progress, Buffer *out) {
    buffer_printf(out, "[progress]\nformat = %d\nlast = %s\nendless = %d\n", format_of(progress),
                  buffer_string(&progress->last), progress->endless);
    if (has_waiting_round(progress))
        buffer_printf(out, "round = %s\n", progress->round.bytes);
    for (int i = 0; i < GRADE_COUNT; i++)
        if (progress->scores[i])
            buffer_printf(out, "%s = %d\n", GRADE_NAMES[i], progress->scores[i]);
    ARRAY_EACH(const Record, record, progress->records) {
        buffer_printf(out, "\n[record]\nlevel = %s\nbest = %d\npar = %s\nunseen = %s\n",
                      buffer_string(&record->level), record->best, record->par ? "yes" : "no",
                      record->unseen ? "yes" : "no");
        if (record->hinted)
            buffer_printf(out, "hinted = yes\n");
        if (record->stamps.length)
            buffer_printf(out, "stamps =%s\n", record->stamps.bytes);
    }
    buffer_printf(out, "\n[end]\n");
}

static bool read_progress_entry(const IniLine *line, Progress *progress, Problems *problems) {
    Record *record = progress->records.count ? ARRAY_LAST(progress->records) : nullptr;
    if (text_is(line->key, "format"))
        return ini_format(line, "save", PROGRESS_FORMAT, problems);
    if (text_is(line->key, "endless"))
        return ini_int(line, 0, 1000000, &progress->endless, problems);
    const int grade = text_choice(line->key, GRADE_NAMES, GRADE_COUNT);
    if (grade != NONE)
        return ini_int(line, 0, INT32_MAX, &progress->scores[grade], problems);
    if (record && text_is(line->key, "best"))
        return ini_int(line, 0, INT32_MAX, &record->best, problems);
    if (record && text_is(line->key, "par"))
        return ini_flag(line, &record->par, problems);
    if (record && text_is(line->key, "unseen"))
        return ini_flag(line, &record->unseen, problems);
    if (record && text_is(line->key, "hinted"))
        return ini_flag(line, &record->hinted, problems);
    if (record && text_is(line->key, "stamps")) {
        buffer_set(&record->stamps, text_of(" "));
        buffer_add(&record->stamps, text_slice(line->value, 0, int_min(line->value.length, 2 * STAMP_BYTES)));
        return true;
    }
    if (!record && text_is(line->key, "round")) {
        buffer_set(&progress->round, line->prose);
        return true;
    }
    if (!text_is(line->key, record ? "level" : "last"))
        return ini_bad_line(line, problems);
    buffer_set(record ? &record->level : &progress->last, line->prose);
    if (!record && level_name_is_endless(line->prose))
        buffer_set(&progress->round, line->prose);
    return true;
}

bool progress_read(Text text, Progress *progress, Problems *problems) {
    IniLine line;
    *progress = (Progress){};
    if (!ini_is_readable(text, 10 * RECORD_LIMIT, problems))
        return false;
    for (IniReader ini = ini_begin(text); ini_next(&ini, &line);) {
        if (line.kind == INI_SECTION && text_is(line.key, "end"))
            return true;
        if (line.kind == INI_SECTION && text_is(line.key, "record")) {
            if (progress->records.count == RECORD_LIMIT)
                return problems_error(problems, "too-large", line.position, "there are more than %d records",
                                      RECORD_LIMIT);
            ARRAY_PUSH(progress->records, (Record){});
        }
        if ((line.kind == INI_ENTRY && !read_progress_entry(&line, progress, problems)) ||
            (line.kind == INI_OTHER && !ini_bad_line(&line, problems)))
            return false;
    }
    return problems_error(problems, "damaged", WHOLE_FILE, "the file ends early");
}
