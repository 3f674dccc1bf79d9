/* The compass and the minimap. */
#include <math.h>

#include "game/hud.h"
#include "ui/map.h"

enum {
    STAMP = 56,
    RIM = 4,
    ZOOM = 5,    /* dots a cell */
    SOURCE = 72, /* dots across the north-up map, which covers the stamp at any angle */
    COMPASS = 72,
};

static void draw_compass(const Canvas *canvas, double heading) {
    const Rect strip = {(canvas->clip.width - COMPASS) / 2, 4, COMPASS, 13};
    const Canvas inside = canvas_within(canvas, strip);
    canvas_tint(canvas, strip, INK, 180);
    for (int mark = 0; mark < 16; mark++) {
        const int x = strip.x + COMPASS / 2 +
                      (int)lround(remainder(mark * M_PI / 8 - heading, 2 * M_PI) * (COMPASS - 12) / M_PI);
        if (mark % 4)
            canvas_fill(&inside, (Rect){x, strip.y + 6 - (mark % 2 == 0), 1, mark % 2 ? 1 : 3}, FADED);
        else
            canvas_centred(&inside, (Cell){x, strip.y + 3}, (Text){&"NESW"[mark / 4], 1},
                           mark ? PAPER : GOLD);
    }
    canvas_fill(canvas, (Rect){strip.x + COMPASS / 2, strip.y + strip.height - 1, 1, 3}, GOLD);
}

static void draw_stamp(const Canvas *canvas, Rect stamp) {
    canvas_fill(canvas, rect_grow(stamp, -1), PAPER);
    for (int i = 1; i < STAMP; i += 4) {
        canvas_fill(canvas, (Rect){stamp.x + i, stamp.y - 1, 2, STAMP + 2}, PAPER);
        canvas_fill(canvas, (Rect){stamp.x - 1, stamp.y + i, STAMP + 2, 2}, PAPER);
    }
}

/* It is drawn north-up in up to three times the HUD's detail, and then turned. */
static void draw_minimap(const Hud *hud, const Canvas *canvas, const Play *play, View view) {
    const int fine = canvas->scale >= 3 ? 3 : canvas->scale, side = SOURCE * fine, zoom = ZOOM * fine;
    const Rect stamp = {canvas->clip.width - STAMP - 5, 5, STAMP, STAMP}, inner = rect_grow(stamp, -RIM + 1);
    const Canvas source = canvas_of((Frame){NEW(Colour, side * side), side, side, side}, 1, canvas->font);
    const Map map = {.state = play->run.state,
                     .seen = play->run.seen,
                     .zoom = zoom,
                     .x = floor(side / 2.0 - view.x * zoom),
                     .y = floor(side / 2.0 - view.y * zoom),
                     .hint = hud->hint.seconds > 0 ? &hud->hint.route : nullptr,
                     .hint_from = hud->hint.from};
    canvas_fill(&source, source.clip, MAP_UNSEEN);
    map_draw(&source, &map);
    draw_stamp(canvas, stamp);
    const Canvas pixels = canvas_of(canvas->frame, 1, canvas->font);
    const Rect area = rect_overlap((Rect){inner.x * canvas->scale, inner.y * canvas->scale,
                                          inner.width * canvas->scale, inner.height * canvas->scale},
                                   pixels.clip);
    const Cell middle = {(2 * inner.x + inner.width) * canvas->scale / 2,
                         (2 * inner.y + inner.height) * canvas->scale / 2};
    const int sine = (int)lround(sin(view.heading) * FIXED_ONE * fine / canvas->scale),
              cosine = (int)lround(cos(view.heading) * FIXED_ONE * fine / canvas->scale),
              centre = side * FIXED_HALF + FIXED_ONE / 4;
    for (int y = area.y; y < area.y + area.height; y++) {
        Colour *row = canvas->frame.pixels + (ptrdiff_t)y * canvas->frame.stride;
        int u = centre + (area.x - middle.x) * cosine - (y - middle.y) * sine,
            v = centre + (area.x - middle.x) * sine + (y - middle.y) * cosine;
        for (int x = area.x; x < area.x + area.width; x++, u += cosine, v += sine)
            row[x] = source.frame.pixels[(v >> 16) * side + (u >> 16)];
    }
    canvas_arrow(&pixels, middle, 3 * canvas->scale, 0, AIRMAIL_BLUE);
    free(source.frame.pixels);
}

void hud_draw_bearings(const Hud *hud, const Canvas *canvas, const Play *play, View view, bool has_map) {
    draw_compass(canvas, view.heading);
    if (has_map)
        draw_minimap(hud, canvas, play, view);
}
