#include "formats/erb.h"

#include <ctype.h>

typedef struct {
    Buffer *out;
    bool in_string, after_backslash;
    const char *comment_end; /* nullptr outside one */
    int depth;               /* of blocks */
    int skip_depth;          /* of the block whose later branches are being left out, or 0 */
    bool in_case;            /* before its first `when` */
    int line;
    int owed_lines;   /* that ended in a tag, or in what was left out */
    int comma;        /* the offset of one that nothing has followed yet, or NONE */
    int first_choice; /* the line of the first branch that was left out, but for those in strings */
} Expander;

static void count_lines(Expander *expander, Text text) {
    for (int i = 0; i < text.length; i++) {
        expander->owed_lines += text.bytes[i] == '\n';
        expander->line += text.bytes[i] == '\n';
    }
}

/* A branch that is left out may leave a comma before a closing bracket. */
static void put_byte(Expander *expander, char byte) {
    for (; !expander->in_string && expander->owed_lines; expander->owed_lines--)
        buffer_byte(expander->out, '\n');
    if (!expander->in_string && !isspace((uint8_t)byte)) {
        if (expander->comma != NONE && (byte == ']' || byte == '}'))
            expander->out->bytes[expander->comma] = ' ';
        expander->comma = byte == ',' ? expander->out->length : NONE;
    }
    if (byte == '"' && !expander->after_backslash)
        expander->in_string = !expander->in_string;
    expander->after_backslash = byte == '\\' && !expander->after_backslash;
    expander->line += byte == '\n';
    buffer_byte(expander->out, byte);
}

/* Ruby's reader of JSON takes comments, and one may have tags in it. */
static void put_text(Expander *expander, Text text) {
    for (int at = 0; at < text.length; at++) {
        const Text rest = text_from(text, at);
        const bool may_open =
            rest.bytes[0] == '/' && !expander->in_string && !expander->skip_depth && !expander->comment_end;
        if (may_open && (text_starts(rest, "//") || text_starts(rest, "/*")))
            expander->comment_end = rest.bytes[1] == '/' ? "\n" : "*/";
        if (expander->skip_depth || expander->comment_end)
            count_lines(expander, text_slice(rest, 0, 1));
        else
            put_byte(expander, rest.bytes[0]);
        if (expander->comment_end && text_ends(text_slice(text, 0, at + 1), expander->comment_end))
            expander->comment_end = nullptr;
    }
}

static void put_value(Expander *expander, Text code) {
    if (!expander->in_string)
        put_text(expander, text_of("null"));
    else if (!expander->skip_depth)
        for (int i = 0; i < code.length; i++)
            if ((uint8_t)code.bytes[i] >= ' ' && !strchr("\"\\", code.bytes[i]))
                put_byte(expander, code.bytes[i]);
}

/* Code of several lines is taken to close its own blocks. */
static void follow_code(Expander *expander, Text code) {
    static const char *const OPENERS[] = {"if", "unless", "case", "for", "while"}, *const BRANCHES[] = {
                                                                                       "else", "elsif",
                                                                                       "when"};
    Text rest = code, word;
    if (text_find(code, '\n') != NONE || !text_take_word(&rest, " \t(", &word))
        return;

    if (text_is(word, "end")) {
        expander->skip_depth = expander->skip_depth == expander->depth ? 0 : expander->skip_depth;
        expander->depth = int_max(0, expander->depth - 1);
    } else if (text_choice(word, BRANCHES, COUNT_OF(BRANCHES)) != NONE) {
        if (!expander->in_case && !expander->skip_depth) {
            expander->skip_depth = expander->depth;
            if (!expander->in_string && !expander->first_choice)
                expander->first_choice = expander->line;
        }
        expander->in_case = false;
    } else if (!text_ends(code, " end") && (text_choice(word, OPENERS, COUNT_OF(OPENERS)) != NONE ||
                                            text_ends(code, " do") || text_search(code, " do |") != NONE)) {
        expander->depth++;
        expander->in_case = text_is(word, "case");
    }
}

static void follow_tag(Expander *expander, Text tag) {
    Text code = tag;
    const bool is_value = text_starts(code, "=");
    code = text_from(code, is_value || text_starts(code, "-"));
    code.length -= text_ends(code, "-");
    if (is_value)
        put_value(expander, text_trim(code));
    else
        follow_code(expander, text_trim(code));
    count_lines(expander, tag);
}

void erb_expand(Text template, Buffer *out, Problems *problems) {
    Expander expander = {.out = out, .line = 1, .comma = NONE};
    for (int open; (open = text_search(template, "<%")) != NONE;) {
        const int length = text_search(text_from(template, open + 2), "%>");
        if (length == NONE)
            break;
        put_text(&expander, text_slice(template, 0, open));
        follow_tag(&expander, text_slice(template, open + 2, open + 2 + length));
        template = text_from(template, open + length + 4);
    }
    put_text(&expander, template);
    if (expander.first_choice)
        problems_warn(problems, "not-kept", (Position){expander.first_choice, 1},
                      "the template's conditions are not run; here, and at any later choice, only the first "
                      "branch is read");
}
