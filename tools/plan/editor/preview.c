#include "plan/editor/preview.h"

#include <math.h>

#include "game/pace.h"
#include "sim/rounds.h"

constexpr double WALK_SPEED = 3.0; /* cells a second */
constexpr double TURN_SPEED = 2.6; /* radians a second */
constexpr double CLEARANCE = 0.25; /* cells from a wall */

static void drop_world(Preview *preview) {
    state_free(preview->state);
    ticker_free(&preview->ticker);
    map_free_patrols(preview->patrols);
    preview->state = nullptr;
    preview->patrols = nullptr;
    preview->ghost = nullptr;
}

static void rewind_to_start(Preview *preview, const World *world) {
    state_free(preview->state);
    preview->state = state_create(world);
    preview->state->unattended = !preview->ghost;
    preview->head = (Playhead){};
}

int preview_span(const Preview *preview) {
    enum { LOOKING_ON = 60 * TICKS_A_SECOND };
    return preview->ghost ? preview->ghost->ticks : LOOKING_ON;
}

void preview_seek(Preview *preview, int tick) {
    if (tick < preview->state->tick)
        rewind_to_start(preview, preview->state->world);
    for (bool goes_on = true; goes_on && preview->state->tick < tick;) {
        if (preview->ghost)
            goes_on = script_play(preview->ghost, &preview->head, preview->state, &preview->ticker, nullptr);
        else
            state_tick(preview->state, (Input){}, &preview->ticker);
    }
}

void preview_haunt(Preview *preview, const Script *ghost) {
    if (preview->ghost == ghost)
        return;
    const int tick = preview->state->tick;
    preview->ghost = ghost;
    rewind_to_start(preview, preview->state->world);
    preview_seek(preview, tick < preview_span(preview) ? tick : 0);
}

void preview_show(Preview *preview, const World *world, Cell shift, bool reset) {
    View *camera = &preview->camera;
    drop_world(preview);
    preview->timed_npc = NONE;
    if (!world)
        return;
    rewind_to_start(preview, world);
    preview->ticker = ticker_create(world);
    preview->patrols = map_trace_patrols(world);

    camera->x += shift.x;
    camera->y += shift.y;
    if (reset || camera->field == 0 ||
        !world_room_at(world, (Cell){(int)floor(camera->x), (int)floor(camera->y)}))
        *camera = view_of_player(preview->state, 1, false);
}

void preview_time_lap(Preview *preview, int npc) {
    if (npc != preview->timed_npc)
        preview->lap_ticks = npc == NONE ? NONE : round_lap_ticks(preview->state->world, npc);
    preview->timed_npc = npc;
}

void preview_free(Preview *preview) {
    drop_world(preview);
    renderer_free(preview->renderer);
}

/* The camera keeps clear of walls, but passes doors and any terrain. */
static void slide_camera(Preview *preview, double *along, double step, Side side) {
    const Cell cell = {(int)preview->camera.x, (int)preview->camera.y};
    const bool stays = floor(*along + step + copysign(CLEARANCE, step)) == floor(*along);
    if (stays || world_is_open(preview->state->world, cell, step < 0 ? side_opposite(side) : side))
        *along += step;
}

void preview_advance(Preview *preview, int walk, int turn, double seconds) {
    View *camera = &preview->camera;
    if (!preview->state)
        return;
    const double stride = walk * fmin(WALK_SPEED * seconds, CLEARANCE - 0.01);
    camera->heading += turn * TURN_SPEED * seconds;
    slide_camera(preview, &camera->x, stride * sin(camera->heading), EAST);
    slide_camera(preview, &camera->y, -stride * cos(camera->heading), SOUTH);

    if (!preview->is_paused)
        preview_seek(preview,
                     preview->state->won ? 0 : preview->state->tick + pace_ticks(&preview->blend, seconds));
    camera->blend = preview->is_paused ? 1 : preview->blend;
    camera->shows_player = preview->ghost;
}

void preview_draw(Preview *preview, Scenery *scenery, const Canvas *canvas, Rect area) {
    const Frame target = canvas->frame;
    const int scale = canvas->scale;
    const Rect pixels =
        rect_overlap((Rect){area.x * scale, area.y * scale, area.width * scale, area.height * scale},
                     (Rect){0, 0, target.width, target.height});
    if (!preview->state || !pixels.width)
        return;
    if (!preview->renderer)
        preview->renderer = renderer_create((RenderOptions){});

    const Frame view = renderer_resize(preview->renderer, pixels.width, pixels.height);
    renderer_draw(preview->renderer, scenery, preview->state, preview->camera);
    for (int y = 0; y < view.height; y++)
        memcpy(target.pixels + (ptrdiff_t)(pixels.y + y) * target.stride + pixels.x,
               view.pixels + (ptrdiff_t)y * view.stride, view.width * sizeof(Colour));
}
