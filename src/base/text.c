#include "base/text.h"

#include <ctype.h>
#include <strings.h>

Text text_of(const char *string) {
    return string ? (Text){string, (int)strlen(string)} : (Text){"", 0};
}

Text text_slice(Text text, int from, int to) {
    return (Text){text.bytes + from, to - from};
}

Text text_from(Text text, int from) {
    return text_slice(text, from, text.length);
}

static Text skip_blanks(Text text) {
    while (text.length && isspace((unsigned char)text.bytes[0]))
        text = text_from(text, 1);
    return text;
}

Text text_trim(Text text) {
    text = skip_blanks(text);
    while (text.length && isspace((unsigned char)text.bytes[text.length - 1]))
        text.length--;
    return text;
}

Text text_skip_bom(Text text) {
    return text_starts(text, "\xEF\xBB\xBF") ? text_from(text, 3) : text;
}

int text_find(Text text, char byte) {
    const char *found = text.length ? memchr(text.bytes, byte, text.length) : nullptr;
    return found ? (int)(found - text.bytes) : NONE;
}

int text_search(Text text, const char *string) {
    const int length = (int)strlen(string);
    for (int at = 0; at + length <= text.length; at++)
        if (text.bytes[at] == string[0] && memcmp(text.bytes + at, string, length) == 0)
            return at;
    return NONE;
}

bool text_equal(Text a, Text b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.bytes, b.bytes, a.length) == 0);
}

bool text_starts(Text text, const char *prefix) {
    const int length = (int)strlen(prefix);
    return text.length >= length && (length == 0 || strncasecmp(text.bytes, prefix, length) == 0);
}

bool text_is(Text text, const char *word) {
    return text.length == (int)strlen(word) && text_starts(text, word);
}

bool text_ends(Text text, const char *suffix) {
    const int from = text.length - (int)strlen(suffix);
    return from >= 0 && text_is(text_from(text, from), suffix);
}

int text_choice(Text text, const char *const *words, int count) {
    for (int i = 0; i < count; i++)
        if (text_is(text, words[i]))
            return i;
    return NONE;
}

bool text_take_line(Text *rest, Text *line) {
    if (rest->length == 0)
        return false;
    /* Searching a block at a time keeps a file with only one of the two endings linear. */
    enum { BLOCK = 256 };
    int end = 0;
    for (bool found = false; !found && end < rest->length;) {
        Text block = text_slice(*rest, end, rest->length - end < BLOCK ? rest->length : end + BLOCK);
        for (const char *ending = "\n\r"; *ending; ending++) {
            const int at = text_find(block, *ending);
            if (at != NONE) {
                block.length = at;
                found = true;
            }
        }
        end += block.length;
    }
    *line = text_slice(*rest, 0, end);
    *rest = text_from(*rest, end);
    *rest = text_from(*rest, text_starts(*rest, "\r\n") ? 2 : rest->length > 0);
    return true;
}

static bool is_one_of(char byte, const char *set) {
    return byte && strchr(set, byte);
}

bool text_take_word(Text *rest, const char *separators, Text *word) {
    int from = 0;
    while (from < rest->length && is_one_of(rest->bytes[from], separators))
        from++;
    int to = from;
    while (to < rest->length && !is_one_of(rest->bytes[to], separators))
        to++;
    *word = text_slice(*rest, from, to);
    *rest = text_from(*rest, to);
    return to > from;
}

bool text_take_char(Text *rest, char wanted) {
    const Text text = skip_blanks(*rest);
    if (!text.length || tolower((unsigned char)text.bytes[0]) != wanted)
        return false;
    *rest = text_from(text, 1);
    return true;
}

bool text_take_int(Text *rest, int *value) {
    /* Larger numbers stop here: past every limit, yet safe to add. */
    enum { LARGEST = 1000000000 };
    Text text = skip_blanks(*rest);
    const bool negative = text_take_char(&text, '-');
    int64_t number = 0;
    int digits = 0;
    for (; digits < text.length && isdigit((unsigned char)text.bytes[digits]); digits++) {
        number = number * 10 + (text.bytes[digits] - '0');
        number = number > LARGEST ? LARGEST : number;
    }
    if (digits == 0)
        return false;
    *value = (int)(negative ? -number : number);
    *rest = text_from(text, digits);
    return true;
}

bool text_take_pair(Text *rest, char between, int *first, int *second) {
    Text text = *rest;
    if (!text_take_int(&text, first) || !text_take_char(&text, between) || !text_take_int(&text, second))
        return false;
    *rest = text;
    return true;
}

bool text_to_int(Text text, int *value) {
    return text_take_int(&text, value) && text_trim(text).length == 0;
}

bool text_to_thousandths(Text text, int *value) {
    enum { LARGEST = 1000000 };
    int whole = 0;
    text = text_trim(text);
    if (text_starts(text, "-") || (!text_take_int(&text, &whole) && text.length < 2) || whole > LARGEST)
        return false;
    *value = whole * 1000;
    if (text.length && !text_take_char(&text, '.') && !text_take_char(&text, ','))
        return false;
    for (int i = 0, unit = 100; i < text.length; i++, unit /= 10) {
        if (!isdigit((unsigned char)text.bytes[i]))
            return false;
        *value += (text.bytes[i] - '0') * unit;
    }
    return true;
}

bool text_to_flag(Text text, bool *value) {
    static const char *const WORDS[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    const int choice = text_choice(text, WORDS, COUNT_OF(WORDS));
    if (choice != NONE)
        *value = choice % 2;
    return choice != NONE;
}

bool text_to_hash(Text text, uint64_t *value) {
    char digits[16 + 1] = {}, *end;
    if (text.length != sizeof digits - 1)
        return false;
    memcpy(digits, text.bytes, text.length);
    *value = strtoull(digits, &end, 16);
    return end == digits + text.length;
}

uint32_t text_take_character(Text *rest) {
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)rest->bytes;
    const int length = bytes[0] < 0xC0 ? 1 : bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    uint32_t code = length == 1 ? bytes[0] : bytes[0] & (0xFFU >> length);
    bool valid = length <= rest->length && (length > 1 || code < 0x80);
    for (int i = 1; valid && i < length; i++) {
        valid = (bytes[i] & 0xC0) == 0x80;
        code = code << 6 | (bytes[i] & 0x3F);
    }
    valid = valid && code >= SMALLEST[length] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    *rest = text_from(*rest, valid ? length : 1);
    return valid ? code : BAD_CHARACTER;
}

Text text_take_glyph(Text *rest) {
    enum { EMOJI_SELECTOR = 0xFE0F };
    const Text all = *rest;
    if ((int8_t)all.bytes[0] >= 0) {
        *rest = (Text){all.bytes + 1, all.length - 1};
        return (Text){all.bytes, 1};
    }
    text_take_character(rest);
    const Text character = text_slice(all, 0, all.length - rest->length);
    Text after = *rest;
    if (after.length && text_take_character(&after) == EMOJI_SELECTOR)
        *rest = after;
    return character;
}

/* Whether eight bytes are all ASCII, and none is zero: only a zero borrows a top bit. */
static bool is_plain_word(const char *bytes) {
    const uint64_t ones = 0x0101010101010101U;
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return !((word | (word - ones)) & 0x80 * ones);
}

int text_find_binary(Text text) {
    for (int at = 0; at < text.length;) {
        if (text.length - at >= 8 && is_plain_word(text.bytes + at)) {
            at += 8;
            continue;
        }
        if ((int8_t)text.bytes[at] > 0) {
            at++;
            continue;
        }
        Text rest = text_from(text, at);
        text_take_character(&rest);
        const int length = text.length - at - rest.length;
        if (length == 1)
            return at;
        at += length;
    }
    return NONE;
}

int text_distance(Text a, Text b) {
    enum { LONGEST = 64 };
    if (a.length > LONGEST || b.length > LONGEST)
        return LONGEST;
    int row[LONGEST + 1];
    for (int j = 0; j <= LONGEST; j++)
        row[j] = j;
    for (int i = 0; i < a.length; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= b.length; j++) {
            const int changed =
                diagonal + (tolower((unsigned char)a.bytes[i]) != tolower((unsigned char)b.bytes[j - 1]));
            const int shifted = 1 + (row[j] < row[j - 1] ? row[j] : row[j - 1]);
            diagonal = row[j];
            row[j] = changed < shifted ? changed : shifted;
        }
    }
    return row[b.length];
}
