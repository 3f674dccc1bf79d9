/* The renderer, against memset of the same frame. */
#include <stdio.h>

#include "assets/art.h"
#include "bench/bench.h"

static double time_stage(const Stage *stage, Cell size, RenderOptions options) {
    State *state = state_create(stage->file.world);
    for (int door = 0; door < state->world->doors.count; door++)
        state->door_open[door] = (uint8_t)(door * 7 % DOOR_WIDE_OPEN);
    const double ms = timing_frames(stage->scenery, state, size, options);
    state_free(state);
    return ms;
}

/* The hall with doors, lamps, mixed floors, and about twenty sprites in a view. */
static Buffer busy_hall(void) {
    Buffer text = bench_hall(32);
    for (int i = 0; i < 64; i++) {
        const int x = i % 8 * 4, y = i / 8 * 4;
        buffer_printf(&text, "[terrain]\n%s = %d,%d-%d,%d\n", i % 3 ? "path" : "water", x + 1, y + 1, x + 2,
                      y + 1);
        if (i % 2 == i / 8 % 2)
            buffer_printf(&text, "[lamp l%d]\nat = %d,%d\n", i, x, y + 2);
        if (i % 3)
            buffer_printf(&text, "[decor b%d]\nat = %d,%d\nart = barrels\n", i, x + 1, y + 2);
        if (i % 4 == 1)
            buffer_printf(&text, "[door d%d]\nat = %d,%d north\n", i, x + 2, y + 3);
        buffer_printf(&text, "[npc n%d]\nat = %d,%d\n[note m%d]\nat = %d,%d\n", i, x + 2, y, i, x, y + 3);
    }
    return text;
}

/* Three storeys, with a row of water in every four. */
static Buffer tall_hall(void) {
    Buffer text = {}, plan = bench_hall(32);
    buffer_printf(&text, "[level]\nformat = 2\nexit = 1,0\n[room hall]\nheight = 3\n%s[terrain]\n",
                  plan.bytes);
    for (int y = 1; y < 32; y += 4)
        buffer_printf(&text, "water = 0,%d-31,%d\n", y, y);
    buffer_free(&plan);
    return text;
}

static void report_scene(const char *scene, const Stage *stage, Cell size, RenderOptions options) {
    char name[80];
    snprintf(name, sizeof name, "%s, %dx%d", scene, size.x, size.y);
    const double ms = time_stage(stage, size, options);
    bench_report(name, ms, timing_memset(size), "memset");
}

static void report_campaign(const Bench *bench, Cell size) {
    for (const Embedded *file = CAMPAIGN_FILES; text_ends(text_of(file->name), ".trbl"); file++) {
        Buffer text = {};
        buffer_add(&text, file->contents);
        Stage stage = bench_stage(bench, text);
        report_scene(file->name, &stage, size, (RenderOptions){});
        stage_free(&stage);
    }
}

void bench_frames(const Bench *bench) {
    static const Cell SIZES[] = {{320, 200}, {1920, 1080}, {3840, 2160}};
    const RenderOptions plain = {};
    Buffer outdoors = bench_hall(32);
    buffer_printf(&outdoors, "[level]\ntheme = roof\n");
    Stage maze = bench_stage(bench, bench_maze(32, STYLE_WINDING)), hall = bench_stage(bench, bench_hall(32)),
          busy = bench_stage(bench, busy_hall()), roof = bench_stage(bench, outdoors),
          tall = bench_stage(bench, tall_hall()),
          huge = bench_stage(bench, bench_maze(PLAN_SIDE_LIMIT, STYLE_WINDING));
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        report_scene("maze", &maze, SIZES[i], plain);
        report_scene("hall", &hall, SIZES[i], plain);
    }
    report_scene("doors, lamps, floors and sprites", &busy, SIZES[1], plain);
    report_scene("three-storey hall with water", &tall, SIZES[1], plain);
    report_scene("hall under the sky", &roof, SIZES[1], plain);
    report_campaign(bench, SIZES[1]);
    report_scene("maze, portable fill", &maze, SIZES[1], (RenderOptions){.portable = true});
    report_scene("hall, portable fill", &hall, SIZES[1], (RenderOptions){.portable = true});
    bench_report("maze, 3840x2160, two threads", time_stage(&maze, SIZES[2], (RenderOptions){.threads = 2}),
                 time_stage(&maze, SIZES[2], plain), "one thread");
    bench_report("hall, 3840x2160, two threads", time_stage(&hall, SIZES[2], (RenderOptions){.threads = 2}),
                 time_stage(&hall, SIZES[2], plain), "one thread");
    bench_report("4096x4096 maze, 1920x1080", time_stage(&huge, SIZES[1], plain),
                 time_stage(&maze, SIZES[1], plain), "a 32x32 maze");
    Stage *stages[] = {&maze, &hall, &busy, &roof, &tall, &huge};
    for (int i = 0; i < COUNT_OF(stages); i++)
        stage_free(stages[i]);
}
