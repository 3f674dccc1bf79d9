#include "sim/script.h"

#include "base/ini.h"

enum { MARKS_A_LINE = 30, MARK_BITS = 5, MARK_VALUES = 1 << 2 * MARK_BITS };
enum { LINE_LIMIT = 6000000 /* one for every tick of the longest script, and some comments */ };
static const char MARK_LETTERS[] = "0123456789abcdefghijklmnopqrstuv";

const char *const ACTION_NAMES[ACTION_COUNT] = {
    "forward",      "back",       "left",      "right",     "turn-left",     "turn-right", "run",
    "use",          "leap",       "throw",     "open",      "unwind",        "snuff",      "peek",
    "step-forward", "step-right", "step-back", "step-left", "quarter-right", "about",      "quarter-left"};

static uint16_t mark_of(const State *state) {
    return (uint16_t)(state_hash(state) % MARK_VALUES);
}

static bool continues(const Script *script, Input input) {
    return script->beats.count && ARRAY_LAST(script->beats)->input.actions == input.actions &&
           ARRAY_LAST(script->beats)->input.turn == input.turn;
}

void script_add(Script *script, Input input, int ticks) {
    if (!continues(script, input) || ARRAY_LAST(script->beats)->first_mark != NONE)
        ARRAY_PUSH(script->beats, (Beat){input, 0, 0, NONE});
    ARRAY_LAST(script->beats)->ticks += ticks;
    script->ticks += ticks;
}

void script_record(Script *script, Input input, const State *after) {
    if (!continues(script, input) || ARRAY_LAST(script->beats)->ticks >= MARKS_A_LINE ||
        ARRAY_LAST(script->beats)->first_mark == NONE)
        ARRAY_PUSH(script->beats, (Beat){input, 0, 0, script->marks.count});
    ARRAY_LAST(script->beats)->ticks++;
    script->ticks++;
    ARRAY_PUSH(script->marks, mark_of(after));
}

void script_free(Script *script) {
    free(script->beats.items);
    free(script->marks.items);
    *script = (Script){};
}

void actions_write(uint32_t actions, Buffer *out) {
    for (int action = 0; action < ACTION_COUNT; action++)
        if (actions & ACTION_BIT(action))
            buffer_printf(out, " %s", ACTION_NAMES[action]);
}

int script_format(const Script *script) {
    ARRAY_EACH(const Beat, beat, script->beats)
        if (beat->input.actions & (ACTION_BIT(ACTION_STEP_FORWARD) - ACTION_BIT(ACTION_OPEN)))
            return 2;
    return 1;
}

void script_write(const Script *script, Buffer *out) {
    ARRAY_EACH(const Beat, beat, script->beats) {
        buffer_printf(out, "%d", beat->ticks);
        actions_write(beat->input.actions, out);
        if (beat->input.turn)
            buffer_printf(out, " mouse:%d", beat->input.turn);
        if (beat->first_mark != NONE)
            buffer_printf(out, " ;= ");
        for (int i = 0; beat->first_mark != NONE && i < beat->ticks; i++) {
            const int mark = script->marks.items[beat->first_mark + i];
            buffer_byte(out, MARK_LETTERS[mark >> MARK_BITS]);
            buffer_byte(out, MARK_LETTERS[mark % (1 << MARK_BITS)]);
        }
        buffer_byte(out, '\n');
    }
}

/* Marks that do not fit their line, as after an edit, are only a comment. */
static void read_marks(Text comment, Script *script, Beat *beat) {
    const Text letters = text_starts(comment, ";=") ? text_trim(text_from(comment, 2)) : text_of("");
    if (!letters.length || letters.length != 2 * beat->ticks)
        return;
    const int first = script->marks.count;
    for (int i = 0; i < letters.length; i += 2) {
        const int high = text_find(text_of(MARK_LETTERS), letters.bytes[i]),
                  low = text_find(text_of(MARK_LETTERS), letters.bytes[i + 1]);
        if (high == NONE || low == NONE)
            return;
        ARRAY_PUSH(script->marks, (uint16_t)(high << MARK_BITS | low));
    }
    beat->first_mark = first;
}

static void read_action(Text word, Position position, Input *input, Problems *problems) {
    const int action = text_choice(word, ACTION_NAMES, ACTION_COUNT);
    int turn;
    if (action != NONE)
        input->actions |= ACTION_BIT(action);
    else if (text_starts(word, "mouse:") && text_to_int(text_from(word, (int)strlen("mouse:")), &turn) &&
             abs(turn) <= INT16_MAX)
        input->turn = (int16_t)turn;
    else {
        Suggestion suggestion = {.wanted = word};
        for (int i = 0; i < ACTION_COUNT; i++)
            suggestion_consider(&suggestion, ACTION_NAMES[i]);
        problems_error(problems, "bad-action", position, "'%.*s' is not an action; %s", TEXT_ARGS(word),
                       suggestion_advice(&suggestion, "remove it"));
    }
}

/* False if the rest is not worth reading. */
static bool read_line(const IniLine *line, Script *script, Problems *problems) {
    if (line->kind == INI_ENTRY && text_is(line->key, "format"))
        return ini_format(line, "script", SCRIPT_FORMAT, problems);
    const int semicolon = text_find(line->raw, ';'), end = semicolon == NONE ? line->raw.length : semicolon;
    Text rest = text_slice(line->raw, 0, end), word;
    Beat beat = {.line = line->position.line, .first_mark = NONE};
    if (line->kind == INI_COMMENT || !text_take_word(&rest, " \t,\"", &word))
        return true;
    if (!text_to_int(word, &beat.ticks) || beat.ticks < 0) {
        problems_error(
            problems, "bad-line", line->position,
            "a line starts with a number of ticks, as in '60 forward'; start it with ; if it is a comment");
        return true;
    }
    if (beat.ticks > SCRIPT_TICK_LIMIT - script->ticks)
        return problems_error(problems, "too-large", line->position,
                              "a script lasts at most 24 hours, which is %d ticks", SCRIPT_TICK_LIMIT);
    while (text_take_word(&rest, " \t,\"", &word) && !problems_are_hopeless(problems, line->position))
        read_action(word, (Position){beat.line, (int)(word.bytes - line->raw.bytes) + 1}, &beat.input,
                    problems);
    read_marks(text_from(line->raw, end), script, &beat);
    if (beat.ticks)
        ARRAY_PUSH(script->beats, beat);
    script->ticks += beat.ticks;
    return true;
}

bool script_read(Text text, int first_line, Script *script, Problems *problems) {
    Problems own = {};
    IniReader ini = ini_begin(text);
    *script = (Script){};
    ini.line = first_line - 1;
    bool goes_on = ini_is_readable(text, LINE_LIMIT, &own);
    for (IniLine line; goes_on && ini_next(&ini, &line);)
        goes_on = read_line(&line, script, &own) && !problems_are_hopeless(&own, line.position);
    return problems_move(problems, &own);
}

bool script_play(const Script *script, Playhead *head, State *state, Ticker *ticker, Problems *problems) {
    const bool beat_is_over =
        head->beat < script->beats.count && head->tick == script->beats.items[head->beat].ticks;
    if (state->won || head->beat + beat_is_over == script->beats.count)
        return false;
    if (beat_is_over) {
        head->beat++;
        head->tick = 0;
    }
    const Beat *beat = &script->beats.items[head->beat];
    state_tick(state, beat->input, ticker);
    if (!head->drifted && beat->first_mark != NONE &&
        script->marks.items[beat->first_mark + head->tick] != mark_of(state)) {
        head->drifted = true;
        problems_error(problems, "drift", (Position){beat->line, 1},
                       "the run differs from its recording at tick %d; the level, the script or the rules "
                       "have changed since",
                       state->tick);
    }
    head->tick++;
    return true;
}

Input script_last_input(const Script *script, Playhead head) {
    return script->beats.items[head.beat].input;
}
