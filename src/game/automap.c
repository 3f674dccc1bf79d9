#include "game/automap.h"

#include <math.h>

#include "game/hud.h"
#include "game/pace.h"

constexpr double ZOOM_STEP = 1.5;
enum { PAN_DOTS = 24, FOOT = 44 /* dots under the map, for words */ };

static Rect seen_area(const Run *run) {
    const World *world = run->state->world;
    Rect area = rect_around(state_cell(run->state), 3);
    RECT_EACH(cell, world_bounds(world))
        if (run->seen[world_index(world, cell)])
            area = rect_union(area, rect_around(cell, 1));
    return area;
}

Automap automap_open(const Run *run, bool is_whole, Cell size) {
    const World *world = run->state->world;
    Automap map = {.is_whole = is_whole, .proof.steps = NONE};
    const Rect area = is_whole ? rect_grow(world_bounds(world), 1) : seen_area(run);
    const double fitting = fmin(12, fmin((double)size.x / area.width, (double)(size.y - FOOT) / area.height));
    const Cell player = state_cell(run->state);
    map.zoom = is_whole ? fitting : fmax(3, fitting);
    map.x = map.zoom > fitting ? player.x : area.x + area.width / 2.0;
    map.y = map.zoom > fitting ? player.y : area.y + area.height / 2.0;

    if (is_whole) {
        map.prover = prover_begin(world, (ProofOptions){});
        map.patrols = map_trace_patrols(world);
        automap_advance(&map);
    }
    return map;
}

void automap_close(Automap *map) {
    prover_cancel(map->prover);
    map_free_patrols(map->patrols);
    proof_free(&map->proof);
    problems_free(&map->problems);
    *map = (Automap){};
}

void automap_advance(Automap *map) {
    if (!map->prover || !pace_prover(map->prover))
        return;
    map->proof = prover_finish(map->prover, &map->problems);
    map->prover = nullptr;
}

static void zoom_by(Automap *map, double factor) {
    map->zoom = fmin(40, fmax(0.02, map->zoom * factor));
}

void automap_signal(Automap *map, const World *world, const Signal *signal, Control control) {
    static const Control PANS[SIDE_COUNT] = {CONTROL_FORWARD, CONTROL_TURN_RIGHT, CONTROL_BACK,
                                             CONTROL_TURN_LEFT};
    if (signal->kind == SIGNAL_WHEEL)
        zoom_by(map, pow(ZOOM_STEP, signal->motion.y));
    if (signal->kind != SIGNAL_KEY_DOWN)
        return;

    SIDE_EACH(side)
        if (control == PANS[side]) {
            const Cell way = cell_move((Cell){0, 0}, side, PAN_DOTS);
            map->x = fmin(world->width, fmax(0, map->x + way.x / map->zoom));
            map->y = fmin(world->height, fmax(0, map->y + way.y / map->zoom));
        }
    if (signal->key == KEY_EQUALS || signal->letter == '+' || control == CONTROL_RIGHT)
        zoom_by(map, ZOOM_STEP);
    if (signal->key == KEY_MINUS || signal->letter == '-' || control == CONTROL_LEFT)
        zoom_by(map, 1 / ZOOM_STEP);
}

void automap_draw(const Automap *map, const Run *run, const Hint *hint, const Canvas *canvas) {
    /* Finer dots than the HUD's, so that small cells keep their marks. */
    const Canvas fine = canvas_of(canvas->frame, (canvas->scale + 1) / 2, canvas->font);
    const double exact = map->zoom * canvas->scale / fine.scale, zoom = exact > 3 ? floor(exact) : exact;
    const int foot = FOOT * canvas->scale / fine.scale;
    const Map drawing = {.state = run->state,
                         .seen = map->is_whole ? nullptr : run->seen,
                         .layers = MAP_PLAYER | (map->is_whole ? MAP_DESIGN : MAP_ROOMS),
                         .zoom = zoom,
                         .x = floor(fine.clip.width / 2.0 - map->x * zoom),
                         .y = floor((fine.clip.height - foot) / 2.0 - map->y * zoom),
                         .proof = &map->proof,
                         .problems = &map->problems,
                         .patrols = map->patrols,
                         .hint = hint->seconds > 0 ? &hint->route : nullptr,
                         .hint_from = hint->from};
    canvas_fill(canvas, canvas->clip, map->is_whole ? OPAQUE(0x39314AU) : MAP_UNSEEN);
    const Canvas above_legend =
        canvas_within(&fine, (Rect){0, 0, fine.clip.width, fine.clip.height - foot - 3});
    map_draw(&above_legend, &drawing);

    canvas_fill(&fine, (Rect){0, fine.clip.height - foot - 3, fine.clip.width, foot + 3}, MAP_VOID);
    const int legend_height = map_draw_legend(&fine, run->state->world, map->is_whole,
                                              (Rect){6, fine.clip.height - foot, fine.clip.width - 12, 0});
    hud_label(canvas, (Cell){NONE, 4}, canvas->clip.width - 20,
              text_of(map->prover ? "Proving…" : problems_first_error(&map->problems)), GOLD);
    /* In a small picture, the legend needs the whole foot. */
    const bool is_crowded = legend_height * fine.scale > (FOOT - LINE_HEIGHT - 4) * canvas->scale;
    hud_label(canvas, (Cell){NONE, is_crowded ? -FOOT - 3 : -1}, canvas->clip.width,
              text_of("Arrows: look round    + and -: zoom    Space: back"), PAPER);
}
