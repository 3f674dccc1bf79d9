/* The page that opens campaigns and mazes: the recent ones, and then a folder. */
#include "base/file.h"
#include "game/menus.h"

/* Paths, a line each. Those that end in a slash are to be looked into. */
static Buffer list_paths(const Game *game, int *recent_count) {
    Buffer paths = {}, path = {};
    *recent_count = 0;
    for (Text rest = buffer_text(&game->recent), line;
         !game->folder.length && text_take_line(&rest, &line);) {
        buffer_set(&path, line);
        if (!file_exists(path.bytes))
            continue;
        buffer_printf(&paths, "%s\n", path.bytes);
        (*recent_count)++;
    }
    buffer_add(&paths, buffer_text(&game->folder_paths));
    buffer_free(&path);
    return paths;
}

static void choose(Game *game, int index, int) {
    int recent_count;
    Buffer paths = list_paths(game, &recent_count), path = {}, manifest = {};
    Text rest = buffer_text(&paths), line = text_of("");
    for (int i = 0; i <= index; i++)
        text_take_line(&rest, &line);
    buffer_set(&path, line);
    buffer_printf(&manifest, "%s" MANIFEST_NAME, buffer_string(&path));
    if (text_ends(line, "/") && (text_ends(line, "../") || !file_exists(manifest.bytes))) {
        buffer_set(&game->folder, text_of("./"));
        path_tidy(line, &game->folder);
        buffer_byte(&game->folder, '/');
        game_show(game, SCREEN_OPEN);
    } else {
        game_choose(game, buffer_string(&path));
    }
    buffer_free(&paths);
    buffer_free(&path);
    buffer_free(&manifest);
}

static void leave(Game *game, int argument, int direction) {
    buffer_clear(&game->folder);
    page_go(game, argument, direction);
}

void open_page(const Game *game, Page *page) {
    int recent_count, index = 0;
    Buffer paths = list_paths(game, &recent_count), path = {};
    buffer_printf(&page->title, "Open a campaign or a maze");
    buffer_printf(&page->body, "Or drop one on the window.");
    if (game->folder.length) {
        const Text folder = buffer_text(&game->folder);
        buffer_printf(&page->body, " This is ");
        buffer_add_printable(&page->body, text_from(folder, folder.length > 2 ? 2 : 0)); /* without its ./ */
    }
    if (game->campaign->path.length)
        page_add(page, "The game's own campaign", choose, NONE);
    for (Text rest = buffer_text(&paths), line; text_take_line(&rest, &line); index++) {
        const bool is_folder = text_ends(line, "/");
        Item *item = page_add(page, "", choose, index);
        buffer_set(&path, text_slice(line, 0, line.length - is_folder));
        buffer_add_printable(&item->label, path_name(buffer_string(&path)));
        buffer_printf(&item->value, "%s", index < recent_count ? "recent" : is_folder ? "folder" : "");
    }
    page_add(page, "Back", leave, SCREEN_TITLE);
    buffer_free(&paths);
    buffer_free(&path);
}
