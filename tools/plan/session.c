#include "plan/session.h"

#include <math.h>

#include "base/file.h"

constexpr double RESTING_SECONDS = 2.0;

static void begin_trial(Session *session) {
    Editor *editor = session->editor;
    const Document *document = &editor->desk.document;

    Game *game = game_create(editor->files.shared_art, session->folder, platform_threads());
    Problems problems = {};
    files_copy_work(&editor->files);
    editor_signal(editor, &(Signal){.kind = SIGNAL_FOCUS_LOST});
    editor->wants_play = false;

    game->trial = true;
    if (play_try(&game->play, document->art, document->path.bytes, buffer_text(&document->text), &problems)) {
        editor_place_player(editor, game->play.run.state);
        game->play.run.carried = true;
        game_enter_level(game);
        session->trial = game;
    } else {
        game_free(game);
    }
    problems_free(&problems);
}

static void take_signal(void *self, const Signal *signal) {
    Session *session = self;
    Editor *editor = session->editor;
    session->since_signal = 0;
    if (session->trial)
        game_signal(session->trial, signal);
    if (session->trial && signal->kind != SIGNAL_TERMINATE)
        return;

    const bool may_click_paste =
        signal->kind == SIGNAL_BUTTON_DOWN && !rect_has(editor->desk.view.area, editor->gesture.dot);
    if (may_click_paste || (signal->kind == SIGNAL_KEY_DOWN && signal->control && signal->letter == 'v'))
        clipboard_get(&editor->clipboard);
    editor_signal(editor, signal);
    if (editor->copied)
        clipboard_set(buffer_string(&editor->clipboard));
    editor->copied = false;
    if (editor->wants_play)
        begin_trial(session);
}

static void name_window(const Document *document, Window *window) {
    Buffer title = {};
    buffer_printf(&title, "%s", document_is_dirty(document) ? "*" : "");
    buffer_add_printable(&title, path_name(document->path.bytes));
    buffer_printf(&title, " - trbl-plan");
    window_set_title(window, title.bytes);
    buffer_free(&title);
}

static bool show_frame(void *self, Window *window, double seconds) {
    Session *session = self;
    Editor *editor = session->editor;
    if (session->trial && game_frame(session->trial, window, seconds))
        return true;
    if (session->trial) {
        const Footprints old = editor->desk.lab.trial;
        editor->desk.lab.trial = session->trial->footprints;
        session->trial->footprints = old;
        game_free(session->trial);
    }
    session->trial = nullptr;

    editor_resize(editor, window_size(window), window_density(window));
    editor_advance(editor, seconds);
    name_window(&editor->desk.document, window);
    window_take_text(window, editor->dialog.types);
    /* One slow frame must not use up the time in which an edit is shown. */
    session->since_signal =
        editor_is_busy(editor) ? 0 : session->since_signal + fmin(seconds, RESTING_SECONDS / 4.0);
    if (window_is_hidden(window) || session->since_signal > RESTING_SECONDS)
        window_rest(window);
    else
        window_show(window, editor_draw(editor), 1);
    return !editor->files.quit;
}

App session_app(Session *session) {
    return (App){session, take_signal, show_frame};
}
