#include "bench/bench.h"

#include <stdio.h>

void bench_report(const char *name, double ms, double base_ms, const char *base) {
    printf("%-52s %10.4f ms", name, ms);
    if (base_ms > 0)
        printf("  %6.2fx %s", ms / base_ms, base);
    putchar('\n');
    fflush(stdout);
}

Stage bench_stage(const Bench *bench, Buffer text) {
    Stage stage;
    Problems problems = {};
    if (!stage_load(&stage, &bench->art, "bench", buffer_text(&text), &problems)) {
        fprintf(stderr, "%s\n", problems_first_error(&problems));
        exit(1);
    }
    problems_free(&problems);
    buffer_free(&text);
    return stage;
}

static Buffer text_of_plan(Plan plan) {
    Buffer text = {};
    buffer_printf(&text, "[plan]\n");
    plan_write(&plan, &text);
    plan_free(&plan);
    return text;
}

Buffer bench_maze(int side, MazeStyle style) {
    return text_of_plan(maze_generate(side, side, style, 0, &(Random){(uint64_t)side}));
}

Buffer bench_hall(int side) {
    Plan plan = plan_hall(side, side);
    RECT_EACH(cell, plan_bounds(&plan))
        if (cell.x % 4 == 3 && cell.y % 4 == 3)
            plan_fill(&plan, cell);
    return text_of_plan(plan);
}
