/* trbl-plan edit */
#include "plan/commands.h"
#include "plan/session.h"

Status run_edit(const Arguments *arguments) {
    Art art = art_load();
    Buffer folder = {};
    Problems problems = {};
    platform_user_folder(&folder);
    platform_catch_endings();
    Editor *editor = editor_create(&art, arguments->files[0], buffer_string(&folder), &problems);
    Window *window = editor ? window_open("trbl-plan", (Cell){1280, 800}, &problems) : nullptr;
    if (window) {
        if (!folder.length)
            desk_say(&editor->desk,
                     "Your own folder cannot be written to, so there is no recovery after a crash.");
        editor_resize(editor, window_size(window), window_density(window));
        window_run(window, session_app(&(Session){editor, .folder = folder.bytes}));
        window_close(window, &problems);
    }
    if (editor)
        editor_free(editor);
    buffer_free(&folder);
    art_free(&art);
    return report(arguments->files[0], &problems);
}
