/* Views of bytes that someone else owns, and a buffer to build them in. */
#pragma once

#include <stdarg.h>

#include "base/array.h"

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* Not terminated. Holds binary data as well as prose. */
typedef struct {
    const char *bytes;
    int length;
} Text;

/* The arguments for "%.*s", cut to a length that suits a message. */
#define TEXT_ARGS(text) ((text).length < 60 ? (text).length : 60), (text).bytes

Text text_of(const char *string);
Text text_slice(Text text, int from, int to);
Text text_from(Text text, int from);
Text text_trim(Text text);
Text text_skip_bom(Text text);
/* The offset of the first `byte`, or NONE. */
int text_find(Text text, char byte);
/* The same for a string that is not empty. */
int text_search(Text text, const char *string);
bool text_equal(Text a, Text b);
/* These three ignore the case of ASCII letters. */
bool text_is(Text text, const char *word);
bool text_starts(Text text, const char *prefix);
bool text_ends(Text text, const char *suffix);
/* The index of `text` among `words`, or NONE. */
int text_choice(Text text, const char *const *words, int count);

/* Each takes from the front of `rest`, and is false when nothing is left. Lines end in LF, CRLF or CR. */
bool text_take_line(Text *rest, Text *line);
bool text_take_word(Text *rest, const char *separators, Text *word);
/* Skips blanks, then takes a whole number, which stops at 1,000,000,000. Leaves `rest` alone on failure. */
bool text_take_int(Text *rest, int *value);
/* Takes two whole numbers around `between`, as in 3,4 or 10x8. */
bool text_take_pair(Text *rest, char between, int *first, int *second);
bool text_take_char(Text *rest, char wanted);
/* The whole text as a number. Decimals have a point or a comma, and come back in thousandths. */
bool text_to_int(Text text, int *value);
bool text_to_thousandths(Text text, int *value);
bool text_to_flag(Text text, bool *value);
/* Sixteen hexadecimal digits. */
bool text_to_hash(Text text, uint64_t *value);

enum { BAD_CHARACTER = 0xFFFD };
/* Takes one UTF-8 character from a text that is not empty. */
uint32_t text_take_character(Text *rest);
/* The same as its bytes, with any selector that makes an emoji of it dropped. */
Text text_take_glyph(Text *rest);
/* The offset of the first byte that is not UTF-8 text, or NONE. */
int text_find_binary(Text text);
/* How many letters must be added, dropped or changed to turn one name into the other. */
int text_distance(Text a, Text b);

/* A zeroed buffer is empty. Its bytes are terminated once anything is added. */
typedef struct {
    char *bytes;
    int length, capacity;
} Buffer;

/* Appends `length` bytes for the caller to fill. */
char *buffer_extend(Buffer *buffer, int length);
void buffer_add(Buffer *buffer, Text text);
void buffer_byte(Buffer *buffer, int byte);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
/* Appends with control characters and bad bytes replaced, so that no terminal obeys the text. */
void buffer_add_printable(Buffer *buffer, Text text);
/* Replaces the bytes in [from, to). `text` must not lie in the buffer. */
void buffer_splice(Buffer *buffer, int from, int to, Text text);
void buffer_set(Buffer *buffer, Text text);
void buffer_clear(Buffer *buffer);
Text buffer_text(const Buffer *buffer);
const char *buffer_string(const Buffer *buffer);
void buffer_free(Buffer *buffer);
