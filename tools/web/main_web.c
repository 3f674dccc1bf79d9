/* The game and the editor as one program, for a page. web/page.js calls the functions that begin page_. */
#include <emscripten.h>
#include <inttypes.h>
#include <stdio.h>

#include "base/file.h"
#include "cli/timing.h"
#include "formats/link.h"
#include "game/words.h"
#include "plan/session.h"

typedef enum { USE_PLAY, USE_WORDS, USE_EDIT } Use;

static struct {
    Art art;
    Buffer folder, answer;
    Window *window;
    Game *game;
    Session session;
    Use use;
} page;

/* In web/library.js. */
void js_tell_use(Use use, bool is_playing, bool is_file);

void page_use(Use use);
void page_open(const char *path);
const char *page_open_link(const char *link);
const char *page_say(const char *line);
void page_hide(void);
bool page_is_moving(void);
double page_time_frames(bool portable);

static App app_in_use(void) {
    return page.use == USE_EDIT ? session_app(&page.session) : game_app(page.game);
}

static void send(SignalKind kind, const char *path) {
    const App app = app_in_use();
    app.signal(app.self, &(Signal){.kind = kind, .path = path});
}

static bool plays_a_file(void) {
    return level_name_is_file(buffer_text(&page.game->play.name));
}

static Buffer path_of(const char *name) {
    Buffer path = {};
    buffer_printf(&path, "%s%s", buffer_string(&page.folder), name);
    return path;
}

/* It takes up the file in play, or else the level that it had last. Unsaved work is asked about first. */
static bool open_editor(void) {
    Buffer note = path_of("editing.txt"), path = {};
    Problems problems = {};
    if (plays_a_file())
        buffer_add(&path, buffer_text(&page.game->play.stage.file.path));
    else if (!page.session.editor && !file_read(note.bytes, &path, &problems))
        path = path_of("levels/first.trbl");
    if (path.length && page.session.editor &&
        strcmp(path.bytes, page.session.editor->desk.document.path.bytes) != 0)
        files_take_drop(&page.session.editor->files, path.bytes);
    if (!page.session.editor)
        page.session.editor = editor_create(&page.art, path.bytes, buffer_string(&page.folder), &problems);
    if (!page.session.editor)
        remove(note.bytes);
    problems_free(&problems);
    buffer_free(&note);
    buffer_free(&path);
    return page.session.editor;
}

EMSCRIPTEN_KEEPALIVE void page_hide(void) {
    send(SIGNAL_FOCUS_LOST, nullptr);
    if (!page.game->demo.ticks)
        play_save(&page.game->play, &page.game->home);
    if (!page.session.editor)
        return;
    Buffer note = path_of("editing.txt");
    Problems ignored = {};
    files_copy_work(&page.session.editor->files);
    file_write(note.bytes, buffer_text(&page.session.editor->desk.document.path), &ignored);
    problems_free(&ignored);
    buffer_free(&note);
}

EMSCRIPTEN_KEEPALIVE void page_use(Use use) {
    if (use != USE_WORDS)
        page_hide();
    if (use != USE_EDIT || open_editor())
        page.use = use;
    window_take_text(page.window, false);
    send(SIGNAL_REDRAW, nullptr);
}

/* A campaign is played, even from the editor. */
EMSCRIPTEN_KEEPALIVE void page_open(const char *path) {
    if (page.use == USE_EDIT && campaign_is_at(path))
        page_use(USE_PLAY);
    if (page.use == USE_EDIT && text_ends(text_of(path), ".ini"))
        return;
    send(SIGNAL_DROP, path);
}

/* The level goes into a file of its own, named for the link, so it replaces nothing. Returns what is wrong.
 */
EMSCRIPTEN_KEEPALIVE const char *page_open_link(const char *link) {
    Buffer text = {}, path = path_of("levels/");
    Problems problems = {};
    if (!link_is(text_of(link)))
        problems_error(&problems, "bad-link", WHOLE_FILE,
                       "this link is damaged; ask for the whole of it again");
    else if (link_read(text_of(link), &text, &problems)) {
        buffer_printf(&path, "shared-%08" PRIx32 ".trbl", (uint32_t)hash_bytes(text.bytes, text.length));
        if (file_exists(path.bytes) || file_write(path.bytes, buffer_text(&text), &problems))
            game_open(page.game, path.bytes, &problems);
    }
    if (!problems.errors && page.use == USE_EDIT)
        page_use(USE_PLAY);
    buffer_set(&page.answer, text_of(problems_first_error(&problems)));
    problems_free(&problems);
    buffer_free(&text);
    buffer_free(&path);
    return buffer_string(&page.answer);
}

/* With no line, it only says where things stand. */
EMSCRIPTEN_KEEPALIVE const char *page_say(const char *line) {
    Game *game = page.game;
    buffer_clear(&page.answer);
    if (line)
        words_obey(game, text_of(line), &page.answer);
    else
        game->is_described = false;
    if (game->quit)
        game_show_title(game);
    game->quit = false;
    words_prompt(game, &page.answer);
    return buffer_string(&page.answer);
}

/* For the browser tests, which wait for each step to end. */
EMSCRIPTEN_KEEPALIVE bool page_is_moving(void) {
    const Game *game = page.game;
    return game->screen == SCREEN_PLAY &&
           (game->play.run.state->player.glide || game->controls.tapped || game->controls.last);
}

/* For the browser's console: the milliseconds that a 1080p frame of the level in play takes. */
EMSCRIPTEN_KEEPALIVE double page_time_frames(bool portable) {
    const Play *play = &page.game->play;
    return timing_frames(play->stage.scenery, play->run.state, (Cell){1920, 1080},
                         (RenderOptions){.portable = portable});
}

static void take_signal(void *, const Signal *signal) {
    const App app = app_in_use();
    if (page.use != USE_WORDS)
        app.signal(app.self, signal);
}

/* In words, time passes only by command. Nothing ends a page. */
static bool show_frame(void *, Window *window, double seconds) {
    const App app = app_in_use();
    const Game *game = page.use == USE_EDIT ? page.session.trial : page.game;
    js_tell_use(page.use, game && (game->screen == SCREEN_PLAY || game->screen == SCREEN_MAP),
                plays_a_file());
    if (!app.frame(app.self, window, page.use == USE_WORDS ? 0 : seconds) && page.use == USE_EDIT) {
        editor_free(page.session.editor);
        page.session.editor = nullptr;
        page.use = USE_PLAY;
    }
    return true;
}

int main(void) {
    Problems problems = {};
    page.art = art_load();
    platform_user_folder(&page.folder);
    Buffer levels = path_of("levels");
    folder_make(levels.bytes);
    buffer_free(&levels);
    page.session.folder = page.folder.bytes;
    page.game = game_create(&page.art, page.folder.bytes, 1);
    game_show_title(page.game);
    page.window = window_open("TRBL", LAYOUT_SIZE, &problems);
    if (!page.window)
        abort();
    window_run(page.window, (App){nullptr, take_signal, show_frame});
    return 0;
}
