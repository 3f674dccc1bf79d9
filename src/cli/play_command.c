/* trbl [LEVEL] */
#include <stdio.h>

#include "cli/game_commands.h"
#include "game/words.h"
#include "level/overwrite.h"

static void print_and_clear(Buffer *words) {
    fputs(buffer_string(words), stdout);
    fflush(stdout);
    buffer_clear(words);
}

/* False at the end of the input. */
static bool read_line(Buffer *line) {
    int letter;
    buffer_set(line, text_of(""));
    while ((letter = getchar()) != EOF && letter != '\n')
        buffer_byte(line, letter);
    return letter != EOF || line->length;
}

/* A request to end closes standard input, so it ends the loop as the player would. */
static void play_in_terminal(Game *game) {
    Buffer words = {};
    Buffer line = {};
    while (!game->quit) {
        words_prompt(game, &words);
        print_and_clear(&words);
        if (ferror(stdout) || !read_line(&line) || platform_must_end())
            break;
        words_obey(game, buffer_text(&line), &words);
    }
    print_and_clear(&words);
    buffer_free(&words);
    buffer_free(&line);
}

static Status run_game(const Arguments *arguments, Game *game) {
    Problems problems = {};
    platform_catch_endings();
    if (option(arguments, "--text")) {
        play_in_terminal(game);
        game_leave_level(game);
    } else {
        Window *window = window_open("TRBL", (Cell){960, 600}, &problems);
        if (window) {
            window_run(window, game_app(game));
            game_leave_level(game);
            window_close(window, &problems);
        }
    }
    fputs(buffer_string(&game->home.news), stderr);
    return report("trbl", &problems) != STATUS_OK || game->failed || game->home.write_failed ? STATUS_FAILED
                                                                                             : STATUS_OK;
}

/* It is refused before the run is played, not after. */
static Status check_record_path(const Game *game) {
    Problems problems = {};
    may_overwrite(game->record_path, OUTPUT_OTHER, buffer_text(&game->play.sources), &problems);
    return report(game->record_path, &problems);
}

Status open_level(Game *game, const char *path) {
    Problems problems = {};
    show_progress_for(path, "Reading the level...");
    const bool is_open = game_open(game, path, &problems);
    show_progress_for(path, "");
    if (is_open)
        tell_understood(&game->play.stage.file);
    return report(path, &problems);
}

Status run_play(const Arguments *arguments) {
    Art art = art_load();
    Buffer folder = {};
    Game *game =
        game_create(&art, platform_user_folder(&folder) ? folder.bytes : nullptr, platform_threads());
    game->record_path = option(arguments, "--record");
    if (!folder.length)
        home_tell(&game->home, "Your own folder cannot be written to, so nothing will be saved. Set "
                               "XDG_DATA_HOME to one that can.");
    Status status = STATUS_OK;
    if (arguments->file_count)
        status = open_level(game, arguments->files[0]);
    else
        game_show_title(game);
    if (status == STATUS_OK && game->record_path)
        status = check_record_path(game);
    if (status == STATUS_OK)
        status = run_game(arguments, game);
    game_free(game);
    buffer_free(&folder);
    art_free(&art);
    return status;
}
