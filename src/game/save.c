#include "game/save.h"

#include <inttypes.h>

#include "assets/art.h"
#include "base/file.h"
#include "game/rescue.h"
#include "sim/snapshot.h"

enum { LINE_LIMIT = 10000000 };

static uint64_t fingerprint_of(Text source) {
    return hash_bytes(source.bytes, source.length);
}

void save_write(Text level, const LevelFile *file, const Run *run, Buffer *out) {
    buffer_printf(out, "[save]\nformat = %d\nlevel = %.*s\nfingerprint = %016" PRIx64 "\nticks = %d\n%s",
                  SAVE_FORMAT, level.length, level.bytes, fingerprint_of(buffer_text(&file->source)),
                  run->state->tick, run->carried ? "carried = yes\n" : "");
    snapshot_write(run, out);

    const int without_inputs = out->length;
    if (run->script.ticks == run->state->tick) {
        buffer_printf(out, "\n[script]\n");
        script_write(&run->script, out);
    }
    if (out->length > FILE_SIZE_LIMIT)
        buffer_splice(out, without_inputs, out->length, text_of(""));
}

static bool read_head_entry(const IniLine *line, SaveHead *head, Problems *problems) {
    if (text_is(line->key, "format"))
        return ini_format(line, "save", SAVE_FORMAT, problems) && text_to_int(line->value, &head->format);
    if (text_is(line->key, "ticks"))
        return ini_int(line, 0, INT32_MAX, &head->ticks, problems);
    if (text_is(line->key, "carried"))
        return ini_flag(line, &head->carried, problems);
    if (text_is(line->key, "fingerprint"))
        return text_to_hash(line->value, &head->fingerprint) || ini_bad_value(line, "a hash", problems);
    return true;
}

bool save_read_head(IniReader *ini, SaveHead *head, Problems *problems) {
    IniReader ahead = *ini;
    *head = (SaveHead){.format = 1};
    for (IniLine line; ini_next(&ahead, &line); *ini = ahead) {
        if (line.kind == INI_SECTION && !text_is(line.key, "save"))
            return true;
        if (line.kind == INI_ENTRY && !read_head_entry(&line, head, problems))
            return false;
    }
    return problems_error(problems, "damaged", WHOLE_FILE, "the file ends early");
}

/* The script is to be freed either way. */
static bool read_inputs(IniReader ini, int ticks, Script *script, Problems *problems) {
    *script = (Script){};
    for (IniLine line; ini_next(&ini, &line);)
        if (line.kind == INI_SECTION && text_is(line.key, "script"))
            return script_read(ini.rest, ini.line + 1, script, problems) &&
                   ((script->ticks == ticks && script->marks.count == ticks) ||
                    problems_error(problems, "damaged", WHOLE_FILE, "part of the run is missing"));
    return problems_error(problems, "damaged", WHOLE_FILE, "the file ends early");
}

static bool read_state(IniReader ini, SaveHead head, const LevelFile *file, Run *run, Fit *fit,
                       Problems *problems) {
    const bool changed = head.fingerprint != fingerprint_of(buffer_text(&file->source));
    bool moved;
    if (!snapshot_read(&ini, changed, run, &moved, problems))
        return false;
    if (changed)
        moved |= rescue_player(run->state);
    *fit = changed ? FIT_CARRIED : FIT_EXACT;
    if (moved)
        *fit = FIT_MOVED;

    /* The run goes on without its inputs, so their loss is no error. */
    Problems ignored = {};
    run->carried = head.carried || changed;
    if (!read_inputs(ini, run->state->tick, &run->script, &ignored))
        script_free(&run->script);
    problems_free(&ignored);
    return true;
}

/* The text that a campaign level had when the save was made, if it has changed since. */
static Text released_text(uint64_t fingerprint, const LevelFile *file) {
    for (const Embedded *level = RELEASED_FILES; level->name; level++)
        if (fingerprint_of(level->contents) == fingerprint)
            return level->contents;
    return buffer_text(&file->source);
}

/* A format 1 save is only inputs. They are replayed in the level that they were made in, if it is to be had,
 * and the state that they reach is carried over like any other. */
static bool migrate(IniReader ini, SaveHead head, const LevelFile *file, Run *run, Fit *fit,
                    Problems *problems) {
    Script script;
    LevelFile old = {};
    Problems known = {};
    const bool is_sound = read_inputs(ini, head.ticks, &script, problems) &&
                          level_file_load(&old, "", released_text(head.fingerprint, file), &known);
    if (is_sound) {
        Run replayed = run_begin(old.world);
        Buffer text = {};
        const bool is_true = run_replay_script(&replayed, &script, &known);
        save_write(text_of(""), &old, &replayed, &text);
        save_read(buffer_text(&text), file, run, fit, problems);
        if (!is_true && head.fingerprint != fingerprint_of(buffer_text(&old.source)))
            *fit = FIT_GUESSED;
        buffer_free(&text);
        run_free(&replayed);
    }
    problems_free(&known);
    level_file_close(&old);
    script_free(&script);
    return is_sound;
}

bool save_read(Text text, const LevelFile *file, Run *run, Fit *fit, Problems *problems) {
    IniReader ini = ini_begin(text);
    SaveHead head;
    if (!ini_is_readable(text, LINE_LIMIT, problems) || !save_read_head(&ini, &head, problems))
        return false;
    return head.format == 1 ? migrate(ini, head, file, run, fit, problems)
                            : read_state(ini, head, file, run, fit, problems);
}
