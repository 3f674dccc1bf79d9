#include "ui/canvas.h"

#include <math.h>

Canvas canvas_of(Frame frame, int scale, const Font *font) {
    return (Canvas){
        frame, scale, {0, 0, (frame.width + scale - 1) / scale, (frame.height + scale - 1) / scale}, font};
}

Canvas canvas_within(const Canvas *canvas, Rect area) {
    Canvas inner = *canvas;
    inner.clip = rect_overlap(canvas->clip, area);
    return inner;
}

/* colour_mix along a row, four pixels at a time, as a menu dims the whole frame. */
static void mix_row(Colour *row, int count, Colour colour, int opacity) {
    /* Each has two channels, which are taken by turns so that their products fit. */
    typedef uint16_t Pairs __attribute__((vector_size(16)));
    typedef Colour Four __attribute__((vector_size(16)));
    const Pairs wanted = (Pairs)((Four){} + colour), opaque = (Pairs)((Four){} + OPAQUE(0));
    const uint16_t added = (uint16_t)opacity, kept = (uint16_t)(SOLID - opacity);
    for (; count >= 4; count -= 4, row += 4) {
        Pairs pairs;
        memcpy(&pairs, row, sizeof pairs);
        const Pairs low = (pairs & 0xFF) * kept + (wanted & 0xFF) * added,
                    high = (pairs >> 8) * kept + (wanted >> 8) * added;
        pairs = low >> 8 | (high & 0xFF00) | opaque;
        memcpy(row, &pairs, sizeof pairs);
    }
    for (int x = 0; x < count; x++)
        row[x] = colour_mix(row[x], colour, opacity);
}

void canvas_tint(const Canvas *canvas, Rect area, Colour colour, int opacity) {
    const int scale = canvas->scale;
    const Rect clip = canvas->clip;
    const int left = int_max(area.x, clip.x) * scale,
              right = int_min(int_min(area.x + area.width, clip.x + clip.width) * scale, canvas->frame.width);
    const int top = int_max(area.y, clip.y) * scale,
              bottom =
                  int_min(int_min(area.y + area.height, clip.y + clip.height) * scale, canvas->frame.height);
    for (int y = top; y < bottom && left < right; y++) {
        Colour *row = canvas->frame.pixels + (ptrdiff_t)y * canvas->frame.stride;
        if (opacity < SOLID)
            mix_row(row + left, right - left, colour, opacity);
        else if (y > top && right - left > 16)
            memcpy(row + left, row + left - canvas->frame.stride, (right - left) * sizeof(Colour));
        else
            for (int x = left; x < right; x++)
                row[x] = colour;
    }
}

void canvas_fill(const Canvas *canvas, Rect area, Colour colour) {
    canvas_tint(canvas, area, colour, SOLID);
}

void canvas_outline(const Canvas *canvas, Rect area, int thickness, Colour colour) {
    canvas_fill(canvas, (Rect){area.x, area.y, area.width, thickness}, colour);
    canvas_fill(canvas, (Rect){area.x, area.y + area.height - thickness, area.width, thickness}, colour);
    canvas_fill(canvas, (Rect){area.x, area.y, thickness, area.height}, colour);
    canvas_fill(canvas, (Rect){area.x + area.width - thickness, area.y, thickness, area.height}, colour);
}

void canvas_line(const Canvas *canvas, Cell from, Cell to, int thickness, Colour colour) {
    const Rect box = rect_between(from, to);
    const int steps = int_max(box.width, box.height) - 1;
    if (box.width == 1 || box.height == 1) {
        canvas_fill(canvas,
                    (Rect){box.x - thickness / 2, box.y - thickness / 2, box.width + thickness - 1,
                           box.height + thickness - 1},
                    colour);
        return;
    }
    for (int i = 0; i <= steps && rect_overlap(rect_grow(box, thickness), canvas->clip).width; i++)
        canvas_fill(canvas,
                    (Rect){from.x + (int)((int64_t)(to.x - from.x) * i / steps) - thickness / 2,
                           from.y + (int)((int64_t)(to.y - from.y) * i / steps) - thickness / 2, thickness,
                           thickness},
                    colour);
}

/* x and y run from -1 to 1. */
static bool glyph_covers(int glyph, double x, double y) {
    const double distance = sqrt(x * x + y * y);
    switch (glyph) {
    case SHAPE_RING:
        return distance <= 1 && distance >= 0.45;
    case SHAPE_TRIANGLE:
        return y <= 0.8 && fabs(x) <= (y + 1) * 0.56;
    case SHAPE_SQUARE:
        return fabs(x) <= 0.8 && fabs(y) <= 0.8;
    case SHAPE_STAR:
        return sqrt(fabs(x)) + sqrt(fabs(y)) <= 1.15;
    case SHAPE_LETTER:
        return fabs(y) <= 0.7 && fabs(fabs(x) * 0.8 + y - 0.3) > 0.14;
    case GLYPH_DIAMOND:
        return fabs(x) + fabs(y) <= 1;
    case GLYPH_CROSS:
        return fabs(fabs(x) - fabs(y)) <= 0.3 && distance <= 1.2;
    default:
        return distance <= 1;
    }
}

void canvas_glyph(const Canvas *canvas, int glyph, Cell centre, int radius, Colour colour) {
    const Rect area = rect_overlap(rect_around(centre, radius), canvas->clip);
    RECT_EACH(dot, area)
        if (glyph_covers(glyph, (dot.x - centre.x) / (radius + 0.4), (dot.y - centre.y) / (radius + 0.4)))
            canvas_fill(canvas, (Rect){dot.x, dot.y, 1, 1}, colour);
}

void canvas_arrow(const Canvas *canvas, Cell centre, int radius, double heading, Colour colour) {
    const Rect area = rect_overlap(rect_around(centre, radius + radius / 3), canvas->clip);
    const double sine = sin(heading) / (radius + 0.4), cosine = cos(heading) / (radius + 0.4);
    RECT_EACH(dot, area) {
        const double aside = fabs((dot.x - centre.x) * cosine + (dot.y - centre.y) * sine),
                     ahead = (dot.x - centre.x) * sine - (dot.y - centre.y) * cosine;
        if (aside <= (1.1 - ahead) * 0.45 && ahead >= -0.45 - aside * 0.55)
            canvas_fill(canvas, (Rect){dot.x, dot.y, 1, 1}, colour);
    }
}

void canvas_picture(const Canvas *canvas, const Theme *theme, const Picture *picture, Cell corner) {
    const Rect area = {0, 0, picture->width, picture->height};
    RECT_EACH(dot, area) {
        const uint8_t pixel = picture->pixels[dot.y * picture->width + dot.x];
        if (pixel)
            canvas_fill(canvas, (Rect){corner.x + dot.x, corner.y + dot.y, 1, 1}, theme->colours[pixel]);
    }
}

void canvas_fit_picture(const Canvas *canvas, Figure figure, Rect area) {
    const Picture *picture = figure.picture;
    const int scale = canvas->scale;
    const double zoom =
        fmin((double)area.width / picture->width, (double)area.height / picture->height) * scale;
    const Cell size = {(int)(picture->width * zoom), (int)(picture->height * zoom)};
    const Rect whole = {area.x * scale + (area.width * scale - size.x) / 2,
                        area.y * scale + (area.height * scale - size.y) / 2, size.x, size.y};
    const Rect clip = {canvas->clip.x * scale, canvas->clip.y * scale, canvas->clip.width * scale,
                       canvas->clip.height * scale};
    const Rect shown =
        rect_overlap(rect_overlap(whole, clip), (Rect){0, 0, canvas->frame.width, canvas->frame.height});
    RECT_EACH(pixel, shown) {
        const Cell texel = {(2 * (pixel.x - whole.x) + 1) * picture->width / (2 * size.x),
                            (2 * (pixel.y - whole.y) + 1) * picture->height / (2 * size.y)};
        const uint8_t index = picture->pixels[texel.y * picture->width + texel.x];
        if (index)
            canvas->frame.pixels[(ptrdiff_t)pixel.y * canvas->frame.stride + pixel.x] =
                OPAQUE(figure.theme->colours[index]);
    }
}

void canvas_letter(const Canvas *canvas, Rect area) {
    enum { EDGE = 3, STRIPE = 6 };
    static const Colour STRIPES[] = {AIRMAIL_RED, PAPER, AIRMAIL_BLUE, PAPER};
    const Rect sheet = rect_grow(area, -EDGE);
    canvas_tint(canvas, (Rect){area.x + 2, area.y + area.height, area.width, 2}, OPAQUE(0), 110);
    canvas_tint(canvas, (Rect){area.x + area.width, area.y + 2, 2, area.height - 2}, OPAQUE(0), 110);
    canvas_fill(canvas, sheet, PAPER);
    RECT_EACH(dot, area)
        if (!rect_has(sheet, dot))
            canvas_fill(canvas, (Rect){dot.x, dot.y, 1, 1},
                        STRIPES[(dot.x - area.x + dot.y - area.y) / STRIPE % COUNT_OF(STRIPES)]);
}
