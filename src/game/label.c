#include "game/hud.h"

int hud_label(const Canvas *canvas, Cell anchor, int width, Text text, Colour colour) {
    int widest = 0, lines = 0;
    for (Text rest = text, line; font_take_line(canvas->font, &rest, width, &line); lines++)
        widest = int_max(widest, font_width(canvas->font, line));
    if (!lines)
        return 0;
    const int height = lines * LINE_HEIGHT + 3;
    const Rect box = {anchor.x == NONE ? (canvas->clip.width - widest) / 2 - 3 : anchor.x,
                      anchor.y < 0 ? canvas->clip.height + anchor.y - height : anchor.y, widest + 5, height};
    canvas_tint(canvas, box, INK, 215);
    canvas_paragraph(
        canvas, (Rect){anchor.x == NONE ? (canvas->clip.width - width) / 2 : box.x + 3, box.y + 3, width, 0},
        text, anchor.x == NONE, colour);
    return height + 2;
}
