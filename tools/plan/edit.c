/* The editor in a window. */
#include <math.h>

#include "base/file.h"
#include "game/game.h"
#include "plan/commands.h"
#include "plan/editor/editor.h"
#include "render/timing.h"

static void play_from_camera(Editor *editor, Window *window, const char *folder) {
    const View camera = editor->camera;
    Game *game = game_create(editor->art, folder, platform_threads());
    Problems problems = {0};
    game->trial = true;
    if (play_try(&game->play, editor->art, editor->document.path.bytes, buffer_text(&editor->document.text),
                 &problems)) {
        const Cell cell = {(int)camera.x, (int)camera.y};
        if (world_is_passable(game->play.stage.file.world, cell))
            state_place_player(game->play.run.state, cell_centre(cell),
                               (Angle)lround(camera.heading / (2 * M_PI) * ANGLE_TURN));
        game->play.run.carried = true;
        game_enter_level(game);
        game_run(game, window);
    }
    editor->wants_play = false;
    memset(editor->keys, 0, sizeof editor->keys);
    problems_free(&problems);
    game_free(game);
}

static void take_signals(Editor *editor, Window *window) {
    for (Signal signal; !editor->wants_play && window_poll(window, &signal);) {
        const bool may_click_paste = signal.kind == SIGNAL_BUTTON_DOWN && editor->area.width;
        if (may_click_paste || (signal.kind == SIGNAL_KEY_DOWN && signal.control && signal.letter == 'v'))
            clipboard_get(&editor->clipboard);
        editor_signal(editor, &signal);
        if (editor->copied)
            clipboard_set(buffer_string(&editor->clipboard));
        editor->copied = false;
    }
}

static void edit_in_window(Editor *editor, Window *window, const char *folder) {
    Buffer title = {0};
    for (double last = timing_now(); !editor->quit;) {
        editor_resize(editor, window_size(window), window_density(window));
        take_signals(editor, window);
        const double now = timing_now();
        editor_advance(editor, now - last);
        last = now;
        if (editor->wants_play) {
            editor_copy_work(editor);
            play_from_camera(editor, window, folder);
        }
        buffer_set(&title, text_of(document_is_dirty(&editor->document) ? "*" : ""));
        buffer_add_printable(&title, path_name(editor->document.path.bytes));
        buffer_printf(&title, " - trbl-plan");
        window_set_title(window, title.bytes);
        window_take_text(window, editor->dialog.types);
        window_show(window, editor_draw(editor), 1);
    }
    buffer_free(&title);
}

Status run_edit(const Arguments *arguments) {
    Art art = art_load();
    Buffer folder = {0};
    Problems problems = {0};
    platform_user_folder(&folder);
    platform_catch_endings();
    Editor *editor = editor_create(&art, arguments->files[0], buffer_string(&folder), &problems);
    Window *window = editor ? window_open("trbl-plan", (Cell){1280, 800}, &problems) : NULL;
    if (window) {
        if (!folder.length)
            editor_say(editor,
                       "Your own folder cannot be written to, so there is no recovery after a crash.");
        edit_in_window(editor, window, folder.bytes);
        window_close(window, &problems);
    }
    if (editor)
        editor_free(editor);
    buffer_free(&folder);
    art_free(&art);
    return report(arguments->files[0], &problems);
}
