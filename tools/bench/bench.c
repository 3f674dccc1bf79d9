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
