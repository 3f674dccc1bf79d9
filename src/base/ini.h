/* Walks an INI text a line at a time. inih parses the entries, from lines that this reader supplies. It keeps
 * for itself only what inih cannot give: positions, empty sections, the rows of a plan, and long prose. */
#pragma once

#include "base/problems.h"

typedef enum { INI_BLANK, INI_COMMENT, INI_SECTION, INI_ENTRY, INI_OTHER } IniKind;

typedef struct {
    IniKind kind;
    Text raw;        /* without its line ending */
    Text key, value; /* for `[room lobby]`: room and lobby */
    Text prose;      /* the value with any ; comment left on */
    Position position, value_position;
} IniLine;

typedef struct {
    Text rest;
    int line;
} IniReader;

bool text_lines_fit(Text text, int line_limit, Problems *problems);
/* That, and whether it is UTF-8. */
bool ini_is_readable(Text text, int line_limit, Problems *problems);
IniReader ini_begin(Text text);
bool ini_next(IniReader *reader, IniLine *line);

/* Each adds an error and returns false if the line does not hold what it asks for. */
bool ini_int(const IniLine *line, int low, int high, int *value, Problems *problems);
bool ini_flag(const IniLine *line, bool *value, Problems *problems);
bool ini_choice(const IniLine *line, const char *const *words, int count, int *value, Problems *problems);
/* `format = N`, where files past `newest` are refused by name. */
bool ini_format(const IniLine *line, const char *what, int newest, Problems *problems);
/* Adds "KEY should be EXPECTED". */
bool ini_bad_value(const IniLine *line, const char *expected, Problems *problems);
bool ini_bad_line(const IniLine *line, Problems *problems);

enum { NAME_LIMIT = 40 };
typedef struct {
    char text[NAME_LIMIT + 1];
} Name;

/* Up to 40 letters, digits, _ and -. */
bool name_is_valid(Text text);
/* Cuts it to fit, and zeroes the rest. */
Name name_of(Text text);
/* In lower case: names ignore case, so this is the form to compare. */
Name name_folded(Text text);
bool name_is(const Name *name, const char *other);
