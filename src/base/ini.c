#include "base/ini.h"

#include <ctype.h>
#include <ini.h>

IniReader ini_begin(Text text) {
    return (IniReader){text_skip_bom(text), 0};
}

static Text without_quotes(Text text) {
    return text.length >= 2 && text.bytes[0] == '"' && text_find(text_from(text, 1), '"') == text.length - 2
               ? text_slice(text, 1, text.length - 1)
               : text;
}

/* One line on its way through inih. */
typedef struct {
    Text text;
    bool is_supplied;
    const char *copy; /* inih's buffer, which it parses in place */
    int copied;       /* bytes of the text */
    int key_length, value_from, value_to;
} Parse;

static bool is_no_break_space(Text text, int at) {
    return text_starts(text_from(text, at), "\xC2\xA0");
}

/* inih knows only the ; and only after a space. A # that touches its word is a colour. */
static bool starts_comment(Text value, int at) {
    const bool after_space = at == 0 || isspace((unsigned char)value.bytes[at - 1]);
    return after_space && (value.bytes[at] == ';' || text_starts(text_from(value, at), "# "));
}

/* Gives inih as much of the line as it can take, byte for byte, but in its own spelling. */
static char *supply_line(char *buffer, int size, void *stream) {
    Parse *parse = stream;
    if (parse->is_supplied)
        return nullptr;
    parse->is_supplied = true;
    parse->copy = buffer;
    /* A full buffer would make it ask for the rest of the line. */
    parse->copied = int_min(parse->text.length, size - 2);
    memcpy(buffer, parse->text.bytes, parse->copied);
    buffer[parse->copied] = '\0';

    for (int at = 0; at + 1 < parse->copied; at++) {
        if (buffer[at] == '#' && starts_comment(parse->text, at))
            buffer[at] = ';';
        if (buffer[at] == '\xC2' && is_no_break_space(parse->text, at))
            buffer[at] = buffer[at + 1] = ' ';
    }
    return buffer;
}

static int take_entry(void *user, const char *, const char *key, const char *value) {
    Parse *parse = user;
    parse->key_length = (int)strlen(key);
    parse->value_from = (int)(value - parse->copy);
    parse->value_to = parse->value_from + (int)strlen(value);
    return 1;
}

static Text skip_spaces(Text text) {
    for (text = text_trim(text); is_no_break_space(text, 0);)
        text = text_trim(text_from(text, 2));
    return text;
}

/* Each line is a stream of its own, since inih names only the first bad line of one, and joins indented ones.
 */
static bool split_entry(Text text, IniLine *line) {
    Parse parse = {.text = text};
    if (ini_parse_stream(supply_line, &parse, take_entry, &parse) != 0 || !parse.key_length)
        return false;
    line->key = text_slice(text, 0, parse.key_length);
    line->prose = skip_spaces(text_from(text, parse.value_from));

    /* The value of a long line goes on past what inih saw. */
    const int from = (int)(line->prose.bytes - text.bytes);
    int length = line->prose.length && starts_comment(line->prose, 0) ? 0 : int_max(0, parse.value_to - from);
    while (parse.copied < text.length && length < line->prose.length && !starts_comment(line->prose, length))
        length++;
    line->value = without_quotes(text_trim(text_slice(line->prose, 0, length)));
    return true;
}

static bool split_section(Text text, IniLine *line) {
    const int close = text_find(text, ']');
    if (close < 2 || !isalpha((unsigned char)text_trim(text_from(text, 1)).bytes[0]))
        return false;
    /* A spreadsheet pads every line with empty cells. */
    Text after = text_from(text, close + 1), junk;
    if (!text_starts(text_trim(after), ";") && text_take_word(&after, " \t,", &junk) && junk.bytes[0] != '#')
        return false;
    Text inside = text_slice(text, 1, close);
    text_take_word(&inside, " \t", &line->key);
    line->value = line->prose = text_trim(inside);
    return true;
}

static IniKind classify(Text text, IniLine *line) {
    if (text.length == 0)
        return INI_BLANK;
    if (text.bytes[0] == ';' || text.bytes[0] == '#')
        return INI_COMMENT;
    if (text.bytes[0] == '[')
        return split_section(text, line) ? INI_SECTION : INI_OTHER;
    return isalpha((unsigned char)text.bytes[0]) && split_entry(text, line) ? INI_ENTRY : INI_OTHER;
}

bool ini_next(IniReader *reader, IniLine *line) {
    Text raw;
    if (!text_take_line(&reader->rest, &raw))
        return false;
    const Text text = text_trim(raw), nothing = text_slice(text, 0, 0);
    *line = (IniLine){.raw = raw, .key = nothing, .value = nothing, .prose = nothing};
    line->kind = classify(text, line);
    line->position = (Position){++reader->line, (int)(text.bytes - raw.bytes) + 1};
    line->value_position = (Position){reader->line, (int)(line->value.bytes - raw.bytes) + 1};
    return true;
}

bool text_lines_fit(Text text, int line_limit, Problems *problems) {
    int lines = 0;
    for (Text rest = text, line; text.length > line_limit && text_take_line(&rest, &line);)
        if (++lines > line_limit)
            return problems_error(problems, "too-large", (Position){lines, 1},
                                  "a file of this kind has at most %d lines", line_limit);
    return true;
}

bool ini_is_readable(Text text, int line_limit, Problems *problems) {
    if (!text_lines_fit(text, line_limit, problems))
        return false;
    const int binary = text_find_binary(text);
    return binary == NONE ||
           problems_error(problems, "not-text", position_after((Position){1, 1}, text_slice(text, 0, binary)),
                          "this is not UTF-8 text; save the file as UTF-8");
}

bool ini_bad_value(const IniLine *line, const char *expected, Problems *problems) {
    return problems_error(problems, "bad-value", line->value_position, "%.*s should be %s, not '%.*s'",
                          TEXT_ARGS(line->key), expected, TEXT_ARGS(line->value));
}

bool ini_bad_line(const IniLine *line, Problems *problems) {
    return problems_error(
        problems, "bad-line", line->position,
        "'%.*s' is not a [section], nor a 'key = value' under one; start it with ; if it is a comment",
        TEXT_ARGS(text_trim(line->raw)));
}

bool ini_int(const IniLine *line, int low, int high, int *value, Problems *problems) {
    int number;
    if (text_to_int(line->value, &number) && number >= low && number <= high) {
        *value = number;
        return true;
    }
    Buffer expected = {};
    buffer_printf(&expected, "a whole number from %d to %d", low, high);
    ini_bad_value(line, expected.bytes, problems);
    buffer_free(&expected);
    return false;
}

bool ini_flag(const IniLine *line, bool *value, Problems *problems) {
    return text_to_flag(line->value, value) || ini_bad_value(line, "yes or no", problems);
}

bool ini_choice(const IniLine *line, const char *const *words, int count, int *value, Problems *problems) {
    const int choice = text_choice(line->value, words, count);
    if (choice != NONE) {
        *value = choice;
        return true;
    }
    Buffer expected = {};
    for (int i = 0; i < count; i++)
        buffer_printf(&expected, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " or ", words[i]);
    ini_bad_value(line, expected.bytes, problems);
    buffer_free(&expected);
    return false;
}

bool ini_format(const IniLine *line, const char *what, int newest, Problems *problems) {
    int format;
    if (text_to_int(line->value, &format) && format > newest)
        return problems_error(
            problems, "newer-format", line->value_position,
            "this %s is in format %d, and this release reads up to format %d; install a newer TRBL", what,
            format, newest);
    return ini_int(line, 1, newest, &format, problems);
}

bool name_is_valid(Text text) {
    for (int i = 0; i < text.length; i++)
        if (!isalnum((unsigned char)text.bytes[i]) && text.bytes[i] != '_' && text.bytes[i] != '-')
            return false;
    return text.length > 0 && text.length <= NAME_LIMIT;
}

Name name_of(Text text) {
    Name name = {{}};
    if (text.length)
        memcpy(name.text, text.bytes, int_min(text.length, NAME_LIMIT));
    return name;
}

Name name_folded(Text text) {
    Name name = name_of(text);
    for (char *letter = name.text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return name;
}

bool name_is(const Name *name, const char *other) {
    return text_is(text_of(name->text), other);
}
