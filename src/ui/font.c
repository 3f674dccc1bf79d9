/* Proportional text from the pipeline's font. */
#include "ui/canvas.h"

enum { CELL_WIDTH = 8, CELL_HEIGHT = 16, CAPITAL_TOP = 3, SPACE_WIDTH = 2, UNKNOWN = 127 };

/* Beyond Latin-1 the sheet has only these. */
static int letter_of(uint32_t character) {
    static const uint32_t EXTRAS[][2] = {{0x2191, 128}, {0x2192, 129},  {0x2193, 130},  {0x2190, 131},
                                         {0x2014, 132}, {0x2026, 133},  {0x2022, 134},  {0x2713, 135},
                                         {0x2013, '-'}, {0x2018, '\''}, {0x2019, '\''}, {0x201C, '"'},
                                         {0x201D, '"'}, {'\t', ' '}};
    if ((character >= ' ' && character < UNKNOWN) || (character >= 0xA0 && character <= 0xFF))
        return (int)character;
    for (int i = 0; i < COUNT_OF(EXTRAS); i++)
        if (EXTRAS[i][0] == character)
            return (int)EXTRAS[i][1];
    return UNKNOWN;
}

static bool is_inked(const Font *font, int letter, Cell dot) {
    const int columns = font->sheet->width / CELL_WIDTH, index = letter - ' ';
    return font->sheet->pixels[(index / columns * CELL_HEIGHT + dot.y) * font->sheet->width +
                               index % columns * CELL_WIDTH + dot.x];
}

Font font_measure(const Art *art) {
    Font font = {.sheet = theme_find(art->font, PICTURE_FONT, "text")};
    const Rect cell = {0, 0, CELL_WIDTH, CELL_HEIGHT};
    for (int letter = ' '; letter < COUNT_OF(font.widths); letter++) {
        int left = CELL_WIDTH, right = 0;
        RECT_EACH(dot, cell)
            if (is_inked(&font, letter, dot)) {
                left = int_min(left, dot.x);
                right = int_max(right, dot.x + 1);
            }
        font.lefts[letter] = (uint8_t)(right ? left : 0);
        font.widths[letter] = (uint8_t)(right ? right - left : SPACE_WIDTH);
    }
    return font;
}

int font_width(const Font *font, Text text) {
    int width = 0;
    while (text.length)
        width += font->widths[letter_of(text_take_character(&text))] + 1;
    return width;
}

bool font_take_line(const Font *font, Text *rest, int width, Text *line) {
    int end = 0, last_space = NONE;
    for (Text scan = *rest; scan.length && scan.bytes[0] != '\n'; end = rest->length - scan.length) {
        if (scan.bytes[0] == ' ')
            last_space = end;
        width -= font->widths[letter_of(text_take_character(&scan))] + 1;
        if (width < 0 && end > 0) {
            end = last_space > 0 ? last_space : end;
            break;
        }
    }
    *line = text_slice(*rest, 0, end);
    const bool had_text = rest->length;
    *rest =
        text_from(*rest, end + (end < rest->length && (rest->bytes[end] == ' ' || rest->bytes[end] == '\n')));
    return had_text;
}

int font_count_lines(const Font *font, Text text, int width) {
    int count = 0;
    for (Text line; font_take_line(font, &text, width, &line);)
        count++;
    return count;
}

int canvas_text(const Canvas *canvas, Cell corner, Text text, Colour colour) {
    const Font *font = canvas->font;
    while (text.length) {
        const int letter = letter_of(text_take_character(&text));
        const Rect cell = {font->lefts[letter], 0, font->widths[letter], CELL_HEIGHT};
        RECT_EACH(dot, cell)
            if (is_inked(font, letter, dot))
                canvas_fill(canvas, (Rect){corner.x + dot.x - cell.x, corner.y + dot.y - CAPITAL_TOP, 1, 1},
                            colour);
        corner.x += cell.width + 1;
    }
    return corner.x;
}

void canvas_centred(const Canvas *canvas, Cell middle_top, Text text, Colour colour) {
    canvas_text(canvas, (Cell){middle_top.x - (font_width(canvas->font, text) - 1) / 2, middle_top.y}, text,
                colour);
}

void canvas_printf(const Canvas *canvas, Cell corner, Colour colour, const char *format, ...) {
    Buffer text = {};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    canvas_text(canvas, corner, buffer_text(&text), colour);
    buffer_free(&text);
}

int canvas_paragraph(const Canvas *canvas, Rect area, Text text, bool centred, Colour colour) {
    int y = area.y;
    for (Text line; font_take_line(canvas->font, &text, area.width, &line); y += LINE_HEIGHT)
        if (centred)
            canvas_centred(canvas, (Cell){area.x + area.width / 2, y}, line, colour);
        else
            canvas_text(canvas, (Cell){area.x, y}, line, colour);
    return y - area.y;
}
