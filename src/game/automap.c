/* The two map screens: what the player has seen, and the designer's whole layout. */
#include <math.h>

#include "game/game.h"

#define ZOOM_STEP 1.5
enum { PAN_DOTS = 24, FOOT = 16 };

static Rect seen_area(const Game *game) {
    const World *world = game->play.stage.file.world;
    Rect area = rect_around(state_cell(game->play.run.state), 3);
    RECT_EACH(cell, world_bounds(world))
        if (game->play.run.seen[world_index(world, cell)])
            area = rect_union(area, rect_around(cell, 1));
    return area;
}

/* The zoom is in dots a cell, and the position is the cell at the middle. */
void automap_open(Game *game) {
    const World *world = game->play.stage.file.world;
    const bool whole = game->screen == SCREEN_LAYOUT;
    const Rect area = whole ? rect_grow(world_bounds(world), 1) : seen_area(game);
    const double fitting =
        fmin(12, fmin((double)game->canvas.clip.width / area.width,
                      (double)(game->canvas.clip.height - FOOT * (whole ? 3 : 1)) / area.height));
    const Cell player = state_cell(game->play.run.state);
    game->map.zoom = whole ? fitting : fmax(3, fitting);
    game->map.x = game->map.zoom > fitting ? player.x : area.x + area.width / 2.0;
    game->map.y = game->map.zoom > fitting ? player.y : area.y + area.height / 2.0;
    if (!whole)
        return;
    game->map.proof = prove(world, (ProofOptions){0}, &game->map.problems);
    game->map.patrols = map_trace_patrols(world);
}

void automap_close(Game *game) {
    map_free_patrols(game->map.patrols);
    game->map.patrols = NULL;
    proof_free(&game->map.proof);
    problems_free(&game->map.problems);
}

static void zoom_by(Game *game, double factor) {
    game->map.zoom = fmin(40, fmax(0.02, game->map.zoom * factor));
}

void automap_signal(Game *game, const Signal *signal) {
    static const Control PANS[SIDE_COUNT] = {CONTROL_FORWARD, CONTROL_TURN_RIGHT, CONTROL_BACK,
                                             CONTROL_TURN_LEFT};
    const Control control = settings_control(&game->home.settings, signal->key);
    const World *world = game->play.stage.file.world;
    if (signal->kind == SIGNAL_WHEEL)
        zoom_by(game, pow(ZOOM_STEP, signal->motion.y));
    if (signal->kind != SIGNAL_KEY_DOWN)
        return;
    SIDE_EACH(side)
        if (control == PANS[side]) {
            const Cell way = cell_move((Cell){0, 0}, side, PAN_DOTS);
            game->map.x = fmin(world->width, fmax(0, game->map.x + way.x / game->map.zoom));
            game->map.y = fmin(world->height, fmax(0, game->map.y + way.y / game->map.zoom));
        }
    if (signal->key == KEY_EQUALS || signal->letter == '+' || control == CONTROL_RIGHT)
        zoom_by(game, ZOOM_STEP);
    if (signal->key == KEY_MINUS || signal->letter == '-' || control == CONTROL_LEFT)
        zoom_by(game, 1 / ZOOM_STEP);
    if (control == CONTROL_HINT)
        hud_show_hint(&game->hud, &game->play);
    if (!signal->repeat && (control == CONTROL_MAP || control == CONTROL_LAYOUT || control == CONTROL_ACT ||
                            signal->key == KEY_ESCAPE || signal->key == PAD_B))
        game_show(game, game->under);
}

void automap_draw(Game *game, const Canvas *canvas) {
    const bool whole = game->screen == SCREEN_LAYOUT;
    /* Finer dots than the HUD's, so that small cells keep their marks. */
    const Canvas fine = canvas_of(canvas->frame, int_max(1, canvas->scale / 2), canvas->font);
    const double exact = game->map.zoom * canvas->scale / fine.scale, zoom = exact > 3 ? floor(exact) : exact;
    const int foot = (whole ? 3 : 1) * FOOT * canvas->scale / fine.scale;
    const Map map = {game->play.run.state,
                     whole ? NULL : game->play.run.seen,
                     MAP_PLAYER | (whole ? MAP_DESIGN : 0),
                     zoom,
                     floor(fine.clip.width / 2.0 - game->map.x * zoom),
                     floor((fine.clip.height - foot) / 2.0 - game->map.y * zoom),
                     whole ? &game->map.proof : NULL,
                     &game->map.problems,
                     game->map.patrols,
                     game->hud.hint_seconds > 0 ? &game->hud.hint : NULL,
                     game->hud.hint_from};
    canvas_fill(canvas, canvas->clip, whole ? OPAQUE(0x39314AU) : MAP_UNSEEN);
    map_draw(&fine, &map);
    if (whole)
        map_draw_legend(&fine, map.state->world, (Rect){6, fine.clip.height - foot, fine.clip.width - 12, 0});
    if (game->map.problems.errors)
        hud_label(canvas, (Cell){NONE, 4}, canvas->clip.width - 20,
                  text_of(problems_first_error(&game->map.problems)), GOLD);
    hud_label(canvas, (Cell){NONE, -1}, canvas->clip.width,
              text_of("Arrows: look round    + and -: zoom    Space: back"), PAPER);
}
