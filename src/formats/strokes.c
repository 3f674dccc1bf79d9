#include "formats/strokes.h"

#include <ctype.h>

static const struct {
    const char *characters;
    int arms;
} STROKES[] = {
    {"-=", LEVEL},
    {"|", UPRIGHT},
    {"+", POST},
    {"_", UNDERSCORE},
    {"─━═┄┅┈┉╌╍╼╾", BOXED | LEVEL},
    {"│┃║┆┇┊┋╎╏╽╿", BOXED | UPRIGHT},
    {"┌┍┎┏╒╓╔╭", BOXED | ARM_EAST | ARM_SOUTH},
    {"┐┑┒┓╕╖╗╮", BOXED | ARM_SOUTH | ARM_WEST},
    {"└┕┖┗╘╙╚╰", BOXED | ARM_NORTH | ARM_EAST},
    {"┘┙┚┛╛╜╝╯", BOXED | ARM_NORTH | ARM_WEST},
    {"├┝┞┟┠┡┢┣╞╟╠", BOXED | UPRIGHT | ARM_EAST},
    {"┤┥┦┧┨┩┪┫╡╢╣", BOXED | UPRIGHT | ARM_WEST},
    {"┬┭┮┯┰┱┲┳╤╥╦", BOXED | LEVEL | ARM_SOUTH},
    {"┴┵┶┷┸┹┺┻╧╨╩", BOXED | LEVEL | ARM_NORTH},
    {"┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬", BOXED | UPRIGHT | LEVEL},
    {"╴╸", BOXED | ARM_WEST},
    {"╵╹", BOXED | ARM_NORTH},
    {"╶╺", BOXED | ARM_EAST},
    {"╷╻", BOXED | ARM_SOUTH},
};

static int arms_of(Text character) {
    const char first = character.bytes[0];
    char string[8] = {};
    if (first == ' ' || !first)
        return 0;
    if (isalpha((uint8_t)first))
        return strchr("SsAa", first) ? START_MARK : strchr("GgEeFfBX", first) ? EXIT_MARK : 0;
    memcpy(string, character.bytes, character.length);
    for (int i = 0; i < COUNT_OF(STROKES); i++)
        if (character.length == (STROKES[i].arms & BOXED ? 3 : 1) && strstr(STROKES[i].characters, string))
            return STROKES[i].arms;
    return 0;
}

/* PEN_NONE unless it could be a maze's top line. */
static Pen pen_of(Text line) {
    line = text_trim(line);
    const char post = line.length && strchr("+oO*.", line.bytes[0]) ? line.bytes[0] : '+';
    int all_arms = 0, levels = 0, others = 0, pitch = 0;
    for (int column = 0; line.length && others <= 2; column++) {
        const Text character = text_take_glyph(&line);
        const int arms = arms_of(character);
        if (character.bytes[0] == post)
            pitch = int_common_divisor(pitch, column);
        else if (!(arms & LEVEL))
            others += character.bytes[0] != ' ' && !(arms & BOXED);
        levels += (arms & LEVEL) != 0;
        all_arms |= arms & LEVEL ? arms : 0;
    }
    if (others > 2 || levels <= others)
        return PEN_NONE;
    if (all_arms & BOXED)
        return all_arms & ARM_SOUTH ? PEN_BOXES : PEN_NONE;
    if (all_arms == UNDERSCORE)
        return PEN_UNDERSCORES;
    return pitch > 1 ? PEN_POSTS : PEN_NONE;
}

static bool has_upright(Text line) {
    while (line.length)
        if (arms_of(text_take_glyph(&line)) & UPRIGHT)
            return true;
    return false;
}

/* Skips to the top line, which has a wall in one of the next few. Returns how many lines that was, or NONE.
 */
static int find_top(Text *text) {
    enum { LOOK_AHEAD = 3 };
    for (int skipped = 0; skipped < HEAD_LINES; skipped++) {
        Text rest = *text, top, line;
        if (!text_take_line(&rest, &top))
            return NONE;
        Text below = rest;
        const Pen pen = pen_of(top);
        const int reach = pen == PEN_UNDERSCORES ? 1 : LOOK_AHEAD;
        for (int seen = 0; pen && seen < reach && text_take_line(&below, &line);
             seen += text_trim(line).length > 0)
            if (has_upright(line) && (pen != PEN_UNDERSCORES || !text_starts(text_trim(line), "+")))
                return skipped;
        *text = rest;
    }
    return NONE;
}

bool drawing_is_in(Text text) {
    return find_top(&text) != NONE;
}

/* A letter is a mark only by itself. Returns all its arms, or NONE for a line of prose. */
static int add_row(Drawing *drawing, Text line, int number) {
    const Text trimmed = text_trim(line);
    const bool has_posts = drawing->pen == PEN_POSTS && trimmed.length && trimmed.bytes[0] == drawing->post;
    const DrawnRow row = {number, drawing->arms.count, 0};
    int all_arms = 0, letters = 0, longest_word = 0;
    while (line.length) {
        const Text character = text_take_glyph(&line);
        const bool is_post = has_posts && character.bytes[0] == drawing->post;
        int arms = is_post ? POST : arms_of(character);
        letters = isalpha((uint8_t)character.bytes[0]) && !is_post ? letters + 1 : 0;
        longest_word = int_max(longest_word, letters);
        if (letters > 1 || (!is_post && arms == POST) ||
            (arms == UNDERSCORE && drawing->pen != PEN_UNDERSCORES))
            arms = 0;
        if (letters > 1)
            *ARRAY_LAST(drawing->arms) = 0;
        all_arms |= arms & START_MARK ? 0 : arms;
        ARRAY_PUSH(drawing->arms, (uint8_t)arms);
    }
    ARRAY_PUSH(drawing->rows, (DrawnRow){row.line, row.first, drawing->arms.count - row.first});
    return longest_word > 2 && !(all_arms & UPRIGHT) ? NONE : all_arms;
}

/* An empty line is only spacing, unless it is all that lies between two lines of posts. */
static void gather_rows(Drawing *drawing, Text text) {
    int number = find_top(&text), kept = 0, before = 0;
    bool follows_empty = false;
    for (Text line; drawing->rows.count <= 4 * PLAN_SIDE_LIMIT && text_take_line(&text, &line);) {
        number++;
        if (!drawing->pen) {
            drawing->pen = pen_of(line);
            drawing->post = text_trim(line).bytes[0];
        }
        if (!text_trim(line).length) {
            follows_empty = true;
            continue;
        }
        if (follows_empty && before & POST && text_trim(line).bytes[0] == drawing->post)
            add_row(drawing, (Text){"", 0}, number - 1);
        follows_empty = false;
        before = add_row(drawing, line, number);
        if (before == NONE)
            break;
        if (before)
            kept = drawing->rows.count;
    }
    drawing->rows.count = kept;
}

Drawing drawing_read(Text text) {
    Drawing drawing = {};
    gather_rows(&drawing, text);
    return drawing;
}

void drawing_free(Drawing *drawing) {
    free(drawing->rows.items);
    free(drawing->arms.items);
}
