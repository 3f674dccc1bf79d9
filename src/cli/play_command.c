/* trbl [LEVEL] */
#include <stdio.h>

#include "base/file.h"
#include "cli/game_commands.h"

static Status run_game(const Arguments *arguments, Game *game) {
    Problems problems = {0};
    Window *window = option(arguments, "--text") ? NULL : window_open("TRBL", (Cell){960, 600}, &problems);
    if (problems.errors)
        return report("trbl", &problems);
    if (window) {
        game_run(game, window);
        window_close(window);
    } else
        game_run_in_text(game);
    game_leave_level(game);
    fputs(buffer_string(&game->home.news), stderr);
    return game->home.news.length ? STATUS_FAILED : STATUS_OK;
}

Status open_level(Game *game, const char *path) {
    Buffer name = {0};
    Problems problems = {0};
    level_name_of_file(path, &name);
    show_progress_for(path, "Reading the level...");
    if (game->record_path && file_is_same(path, game->record_path))
        problems_error(&problems, "file", WHOLE_FILE,
                       "the recording would replace the level; give --record another name");
    else if (play_open(&game->play, game->art, &game->home, buffer_text(&name), &problems))
        game_enter_level(game);
    show_progress_for(path, "");
    buffer_free(&name);
    return report(path, &problems);
}

Status run_play(const Arguments *arguments) {
    Art art = art_load();
    Buffer folder = {0};
    Game *game = game_create(&art, platform_user_folder(&folder) ? folder.bytes : NULL, platform_threads());
    game->record_path = option(arguments, "--record");
    if (!folder.length)
        home_tell(&game->home, "Your own folder cannot be written to, so nothing will be saved. Set "
                               "XDG_DATA_HOME to one that can.");
    Status status = STATUS_OK;
    if (arguments->file_count)
        status = open_level(game, arguments->files[0]);
    else
        game_show_title(game);
    if (status == STATUS_OK)
        status = run_game(arguments, game);
    game_free(game);
    buffer_free(&folder);
    art_free(&art);
    return status;
}
