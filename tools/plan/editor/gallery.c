#include "plan/editor/gallery.h"

#include "base/file.h"

enum { MOST_THEMES = 48 };

static void add(Gallery *gallery, Text name, Figure figure) {
    buffer_printf(&gallery->names, "%.*s\n", name.length, name.bytes);
    ARRAY_PUSH(gallery->figures, figure);
}

/* Unless it is there already, or is no theme. */
static void add_theme(Gallery *gallery, const Document *document, Text name) {
    for (Text rest = buffer_text(&gallery->names), old; text_take_line(&rest, &old);)
        if (text_equal(old, name))
            return;
    if (!name.length || gallery->loaded.count >= MOST_THEMES)
        return;

    Level *level = NEW(Level, 1);
    Problems problems = {};
    buffer_add(&level->theme.text, name);
    ARRAY_PUSH(gallery->loaded, themes_load(document->art, level, document->path.bytes, &problems));
    const Theme *theme = ARRAY_LAST(gallery->loaded)->themes.items[0];
    ARRAY_EACH(const Picture, picture, theme->pictures)
        if (picture->kind == PICTURE_WALL && !problems.errors) {
            add(gallery, name, (Figure){theme, picture});
            break;
        }
    problems_free(&problems);
    level_free(level);
}

/* NAME/NAME.ini, as `trbl-tiles new` leaves it. `folder` ends in its slash. */
static void add_theme_in(Gallery *gallery, const Document *document, Text folder) {
    const Text home = path_folder(document->path.bytes);
    Buffer path = {};
    buffer_add(&path, home);
    buffer_printf(&path, "%.*s%.*s.ini", folder.length, folder.bytes, folder.length - 1, folder.bytes);
    if (file_exists(path.bytes))
        add_theme(gallery, document, text_from(buffer_text(&path), home.length));
    buffer_free(&path);
}

void gallery_show_themes(Gallery *gallery, const Desk *desk) {
    const Document *document = &desk->document;
    Buffer folder = {}, files = {};
    Names built_in = art_theme_names();
    add_theme(gallery, document, buffer_text(&desk_level(desk)->theme.text));
    ARRAY_EACH(const Room, room, desk_level(desk)->rooms)
        add_theme(gallery, document, buffer_text(&room->theme.text));
    ARRAY_EACH(const Name, name, built_in)
        add_theme(gallery, document, text_of(name->text));

    buffer_add(&folder, path_folder(document->path.bytes));
    folder_list(buffer_string(&folder), &files);
    for (Text rest = buffer_text(&files), name; text_take_line(&rest, &name);)
        if (text_ends(name, "/"))
            add_theme_in(gallery, document, name);
        else if (text_ends(name, ".ini") || text_ends(name, ".pack"))
            add_theme(gallery, document, name);
    free(built_in.items);
    buffer_free(&folder);
    buffer_free(&files);
}

void gallery_show_art(Gallery *gallery, const Desk *desk) {
    const Place *place = pick_place(desk_level(desk), desk_pick(desk));
    if (!place->given || !desk_world(desk))
        return;
    const Theme *theme = themes_of_room(&desk->document.stage.themes, place->room);
    const ArtUse use = desk_pick(desk).kind != PICK_THING ? ART_OF_NPC
                       : place->side == NO_SIDE           ? ART_STANDING
                                                          : ART_ON_WALL;
    Names names = themes_art_names(desk->document.art, theme, use);
    ARRAY_EACH(const Name, name, names)
        add(gallery, text_of(name->text),
            themes_find_art(desk->document.art, theme, use, text_of(name->text)));
    free(names.items);
}

void gallery_free(Gallery *gallery) {
    ARRAY_EACH(Themes, themes, gallery->loaded)
        themes_free(themes);
    free(gallery->loaded.items);
    free(gallery->figures.items);
    buffer_free(&gallery->names);
    *gallery = (Gallery){};
}
