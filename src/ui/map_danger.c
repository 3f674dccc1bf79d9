/* The danger map's colours. They grow darker as well as redder, for those who cannot tell red from green. */
#include "solve/danger.h"
#include "ui/map_parts.h"

static const struct {
    int seconds; /* less than this */
    const char *label;
    Colour colour;
} BANDS[] = {{2, "under 2 s", 0x94183A},
             {5, "5 s", 0xE75239},
             {10, "10 s", 0xF7A54A},
             {DANGER_TICKS / TICKS_A_SECOND, "longer", 0xF7E773},
             {INT16_MAX, "for ever", 0xCEEFD6}};

Colour map_danger_colour(int ticks) {
    int band = 0;
    while (ticks >= BANDS[band].seconds * TICKS_A_SECOND)
        band++;
    return OPAQUE(BANDS[band].colour);
}

int map_draw_danger_key(const Canvas *canvas, Cell at) {
    for (int band = 0; band < COUNT_OF(BANDS); band++) {
        canvas_fill(canvas, (Rect){at.x, at.y, 7, 7}, OPAQUE(BANDS[band].colour));
        at.x = canvas_text(canvas, (Cell){at.x + 10, at.y}, text_of(BANDS[band].label), PAPER) + 6;
    }
    return at.x;
}
