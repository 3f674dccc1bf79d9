/* Whole frames of the game and the editor, and their way to the screen. */
#include <stdio.h>

#include "base/file.h"
#include "bench/bench.h"
#include "game/game.h"
#include "plan/editor/editor.h"

static void time_game(const Bench *bench) {
    const Cell size = {1920, 1080};
    Game *game = game_create(&bench->art, nullptr, 1);
    Buffer name = {};
    Problems problems = {};
    Frame frame = {};
    double best = 0;
    game_resize(game, size);
    buffer_printf(&name, "campaign:03-under-glass");
    game_start(game, buffer_text(&name));
    game_show(game, SCREEN_PLAY);
    BEST_MS(best, 50, {
        game_advance(game, 1.0 / TICKS_A_SECOND);
        frame = game_draw(game);
    })
    bench_report("a tick, a 1080p view and the HUD", best, timing_memset(size), "memset");
    Window *window = window_open("trbl-bench", size, &problems);
    if (window) {
        BEST_MS(best, 50, window_present(window, frame, game->pixel_size))
        bench_report("that frame through SDL to the window", best, timing_memset(size), "memset");
        window_close(window, &(Problems){});
    } else
        puts("There is no display, so the way to the window is not timed.");
    problems_free(&problems);
    buffer_free(&name);
    game_free(game);
}

static void time_editor(const Bench *bench) {
    Buffer text = bench_maze(512, STYLE_WINDING), path = {};
    Problems problems = {};
    double best = 0;
    buffer_printf(&text, "[level]\nstart = 0,0\nexit = 511,511\n");
    buffer_printf(&path, "%s/large.trbl", bench->scratch);
    file_write(path.bytes, buffer_text(&text), &problems);
    Editor *editor = editor_create(&bench->art, path.bytes, "", &problems);
    editor_resize(editor, (Cell){1280, 800}, 1);
    BEST_MS(best, 20, editor_draw(editor)) bench_report("the editor draws all of 512x512", best, 0, "");
    viewport_look_at(&editor->desk.view, (Cell){256, 256});
    BEST_MS(best, 20, editor_draw(editor)) bench_report("  and a part of it", best, 0, "");
    BEST_MS(best, 10, {
        Spot spot = {{run, 9}, NO_SIDE};
        edit_paint(&editor->desk.document, &(Spots){&spot, 1, 1}, PAINT_FILL, TERRAIN_FLOOR);
        desk_catch_up(&editor->desk);
    })
    bench_report("  and takes an edit", best, 0, "");
    editor_free(editor);
    remove(path.bytes);
    buffer_free(&text);
    buffer_free(&path);
    problems_free(&problems);
}

void bench_windows(const Bench *bench) {
    time_game(bench);
    time_editor(bench);
}
