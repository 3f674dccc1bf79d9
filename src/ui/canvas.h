/* Flat drawing. Positions are in dots, each `scale` pixels square, and everything is clipped. */
#pragma once

#include "assets/art.h"
#include "render/render.h"

constexpr Colour INK = OPAQUE(0x29213AU);
constexpr Colour PAPER = OPAQUE(0xF7EFD6U);
constexpr Colour FADED = OPAQUE(0x948884U);
constexpr Colour AIRMAIL_RED = OPAQUE(0xC6393AU);
constexpr Colour AIRMAIL_BLUE = OPAQUE(0x315AA5U);
constexpr Colour GOLD = OPAQUE(0xFFCE4AU);
constexpr Colour AMBER = OPAQUE(0xFF9410U);
constexpr Colour CORAL = OPAQUE(0xFF8C7BU);
constexpr Colour LEAF = OPAQUE(0x31945AU);

enum { SOLID = 256 /* opacity */, LINE_HEIGHT = 11 };

/* The font's letters, measured. */
typedef struct {
    const Picture *sheet;
    uint8_t lefts[256], widths[256];
} Font;

typedef struct {
    Frame frame;
    int scale;
    Rect clip;
    const Font *font;
} Canvas;

Canvas canvas_of(Frame frame, int scale, const Font *font);
/* The same canvas, clipped to less. */
Canvas canvas_within(const Canvas *canvas, Rect area);
void canvas_fill(const Canvas *canvas, Rect area, Colour colour);
void canvas_tint(const Canvas *canvas, Rect area, Colour colour, int opacity);
void canvas_outline(const Canvas *canvas, Rect area, int thickness, Colour colour);
void canvas_line(const Canvas *canvas, Cell from, Cell to, int thickness, Colour colour);
/* `glyph` is a Glyph or a KeyShape. */
void canvas_glyph(const Canvas *canvas, int glyph, Cell centre, int radius, Colour colour);
void canvas_arrow(const Canvas *canvas, Cell centre, int radius, double heading, Colour colour);
void canvas_picture(const Canvas *canvas, const Theme *theme, const Picture *picture, Cell corner);
/* As large as fits the area, in its middle, by whole pixels rather than dots. */
void canvas_fit_picture(const Canvas *canvas, Figure figure, Rect area);
/* Cream paper with airmail edging. */
void canvas_letter(const Canvas *canvas, Rect area);

Font font_measure(const Art *art);
int font_width(const Font *font, Text text);
/* Takes as many words as fit, up to a newline. */
bool font_take_line(const Font *font, Text *rest, int width, Text *line);
int font_count_lines(const Font *font, Text text, int width);
/* Each draws one line, from the top of its capitals. `canvas_text` returns where it ends. */
int canvas_text(const Canvas *canvas, Cell corner, Text text, Colour colour);
void canvas_centred(const Canvas *canvas, Cell middle_top, Text text, Colour colour);
void canvas_printf(const Canvas *canvas, Cell corner, Colour colour, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* Wraps to the area's width, and returns the height that it took. */
int canvas_paragraph(const Canvas *canvas, Rect area, Text text, bool centred, Colour colour);
