#include <math.h>

#include "render/reference.h"
#include "support.h"

SUITE(reference);

enum {
    WIDTH = 144,
    HEIGHT = 90,
    POSES = 5,
    SHADE_SLACK = 12, /* in a channel: a level or two of light, which the renderer steps along a row */
    STRAY_PIXELS = WIDTH * HEIGHT / 200, /* that fall on the other side of a texel's edge */
};

static bool are_alike(Colour a, Colour b) {
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)) > SHADE_SLACK)
            return false;
    return true;
}

/* Every kind of door, with water, cover, lamps and a guard, in each theme by turns. */
static void dressed_level(int seed, Random *random, Buffer *text) {
    static const char *const THEMES[] = {"counter", "glasshouse", "canal", "tubes", "stacks", "roof"};
    random_level(random, text);
    Trial trial = trial_of("%s", text->bytes);
    buffer_printf(text, "[level]\ntheme = %s\n", THEMES[seed % COUNT_OF(THEMES)]);
    RECT_EACH(cell, world_bounds(trial.world)) {
        const Tile *tile = world_tile(trial.world, cell);
        const int luck = random_below(random, 12);
        if (tile->terrain != TERRAIN_FLOOR || tile->marks || cell_equal(cell, trial.world->start))
            continue;
        if (luck < 4)
            buffer_printf(text, "[terrain]\n%s = %d,%d\n",
                          (const char *[]){"water", "water", "dense", "path"}[luck], cell.x, cell.y);
        else if (luck < 7)
            buffer_printf(text, "[%s n%d-%d]\nat = %d,%d\n", luck == 4 ? "npc" : "lamp", cell.x, cell.y,
                          cell.x, cell.y);
    }
    trial_free(&trial);
}

static View random_view(const World *world, Random *random) {
    Cell cell;
    do
        cell = (Cell){random_below(random, world->width), random_below(random, world->height)};
    while (!world_is_passable(world, cell) || tile_is(world_tile(world, cell), GROUND_HIDES));
    View view = {.x = cell.x + 0.3, .y = cell.y + 0.3, .blend = 1};
    view.x += random_below(random, 400) / 1000.0;
    view.y += random_below(random, 400) / 1000.0;
    view.heading = random_below(random, 3600) * M_PI / 1800 + 0.0001;
    view.field = 60 + random_below(random, 51);
    view.shift = (random_below(random, 9) - 4) / 100.0;
    return view;
}

Test(reference, the_renderer_agrees_with_it_on_seeded_worlds) {
    Renderer *renderer = renderer_create((RenderOptions){});
    const Frame fast = renderer_resize(renderer, WIDTH, HEIGHT);
    const Frame slow = {NEW(Colour, WIDTH * HEIGHT), WIDTH, HEIGHT, WIDTH};
    for (int seed = 0; seed < 40; seed++) {
        Random random = {(uint64_t)seed};
        Buffer text = {};
        Problems problems = {};
        Stage stage;
        if (seed < 12)
            dressed_level(seed, &random, &text);
        else
            lofty_level(&random, &text);
        const bool is_loaded = stage_load(&stage, shared_art(), "a", buffer_text(&text), &problems);
        cr_assert(is_loaded, "%s", problems_first_error(&problems));
        State *state = state_create(stage.file.world);
        state->tick = 7 * seed;
        state->gate_open = seed % 3 == 1;
        for (int door = 0; door < state->world->doors.count; door++)
            state->door_open[door] = (uint8_t)random_below(&random, DOOR_WIDE_OPEN + 1);

        for (int npc = 0; npc < state->world->npcs.count; npc++)
            state->actors[npc].body =
                body_at(state->actors[npc].body.position, (Angle)random_below(&random, ANGLE_TURN));
        if (state->world->lamps.count && seed % 2)
            state_set_lamp(state, &state->world->things.items[state->world->lamps.items[0]], true);

        for (int pose = 0; pose < POSES; pose++) {
            const View view = random_view(state->world, &random);
            int strays = 0;
            renderer_draw(renderer, stage.scenery, state, view);
            reference_draw(stage.scenery, state, view, slow);
            for (int y = 0; y < HEIGHT; y++)
                for (int x = 0; x < WIDTH; x++)
                    strays += !are_alike(fast.pixels[y * fast.stride + x], slow.pixels[y * WIDTH + x]);
            cr_expect_leq(strays, STRAY_PIXELS, "seed %d, pose %d: %d pixels differ", seed, pose, strays);
        }
        state_free(state);
        stage_free(&stage);
        problems_free(&problems);
        buffer_free(&text);
    }
    free(slow.pixels);
    renderer_free(renderer);
}
