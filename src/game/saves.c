#include "game/saves.h"

#include <inttypes.h>

const Record *progress_find(const Progress *progress, Text level) {
    ARRAY_EACH(const Record, record, progress->records)
        if (text_equal(buffer_text(&record->level), level))
            return record;
    return NULL;
}

void progress_add_win(Progress *progress, Text level, int ticks, bool par, bool unseen) {
    const Record *old = progress_find(progress, level);
    if (!old)
        ARRAY_PUSH(progress->records, (Record){.best = ticks});
    Record *record =
        old ? &progress->records.items[old - progress->records.items] : ARRAY_LAST(progress->records);
    if (!old)
        buffer_add(&record->level, level);
    record->best = int_min(record->best, ticks);
    record->par |= par;
    record->unseen |= unseen;
}

void progress_free(Progress *progress) {
    ARRAY_EACH(Record, record, progress->records)
        buffer_free(&record->level);
    free(progress->records.items);
    buffer_free(&progress->last);
    *progress = (Progress){0};
}

void progress_write(const Progress *progress, Buffer *out) {
    buffer_printf(out, "[progress]\nformat = %d\nlast = %s\nendless = %d\n", SAVE_FORMAT,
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
        return ini_format(line, "save", SAVE_FORMAT, problems);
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
    for (IniReader ini = ini_begin(text); ini_next(&ini, &line);) {
        if (line.kind == INI_SECTION && text_is(line.key, "end"))
            return true;
        if (line.kind == INI_SECTION && text_is(line.key, "record"))
            ARRAY_PUSH(progress->records, (Record){0});
        if ((line.kind == INI_ENTRY && !read_progress_entry(&line, progress, problems)) ||
            (line.kind == INI_OTHER && !ini_bad_line(&line, problems)))
            return false;
    }
    return problems_error(problems, "damaged", WHOLE_FILE, "the file ends early");
}

void save_write(Text level, uint64_t fingerprint, const Script *script, Buffer *out) {
    buffer_printf(out,
                  "[save]\nformat = %d\nlevel = %.*s\nfingerprint = %016" PRIx64 "\nticks = %d\n\n[script]\n",
                  SAVE_FORMAT, level.length, level.bytes, fingerprint, script->ticks);
    script_write(script, out);
}

bool save_read(Text text, uint64_t *fingerprint, Script *script, Problems *problems) {
    IniLine line;
    int ticks = NONE;
    *script = (Script){0};
    *fingerprint = 0;
    for (IniReader ini = ini_begin(text); ini_next(&ini, &line);) {
        if (line.kind == INI_SECTION && text_is(line.key, "script"))
            return script_read(ini.rest, ini.line + 1, script, problems) &&
                   ((script->ticks == ticks && script->marks.count == ticks) ||
                    problems_error(problems, "damaged", WHOLE_FILE, "part of the run is missing"));
        if (line.kind != INI_ENTRY)
            continue;
        if (text_is(line.key, "format") && !ini_format(&line, "save", SAVE_FORMAT, problems))
            return false;
        if (text_is(line.key, "ticks") && !ini_int(&line, 0, SCRIPT_TICK_LIMIT, &ticks, problems))
            return false;
        if (text_is(line.key, "fingerprint"))
            *fingerprint = strtoull(name_of(line.value).text, NULL, 16);
    }
    return problems_error(problems, "damaged", WHOLE_FILE, "the file ends early");
}
