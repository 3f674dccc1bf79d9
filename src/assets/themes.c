#include "assets/themes.h"

#include <stdio.h>

#include "base/file.h"
#include "base/random.h"
#include "tiles/recipe.h"

typedef struct {
    const Bundle *bundle;
    const char *path;
    Themes themes;
    ARRAY(Text) names;
    Problems *problems;
} Loader;

static void suggest(const Names *names, Suggestion *suggestion) {
    ARRAY_EACH(const Name, name, *names)
        suggestion_consider(suggestion, name->text);
}

static Theme *compose_whole(const Pack *pack, Text palette, Problems *problems) {
    int set = 0;
    while (palette.length && set < pack->sets.count && !text_is(palette, pack->sets.items[set].name.text))
        set++;
    if (set == pack->sets.count) {
        problems_error(problems, "unknown-theme", WHOLE_FILE, "it has no [palette %.*s]", TEXT_ARGS(palette));
        return nullptr;
    }
    Theme *theme = theme_compose(pack, set);
    unsigned kinds = 0;
    ARRAY_EACH(const Picture, picture, theme->pictures)
        kinds |= 1U << (picture->kind == PICTURE_SKY ? PICTURE_CEILING : picture->kind);
    for (PictureKind kind = PICTURE_WALL; kind <= PICTURE_DOOR; kind++)
        if (!(kinds >> kind & 1))
            problems_error(problems, "bad-theme", WHOLE_FILE, "a room's theme needs a [%s NAME]",
                           PICTURE_KIND_NAMES[kind]);
    if (!problems->errors)
        return theme;
    theme_free(theme);
    return nullptr;
}

/* FILE or FILE:PALETTE. */
static Theme *load_file(Loader *loader, Text name, Position position) {
    const int colon = text_find(name, ':');
    const Text file = text_slice(name, 0, colon == NONE ? name.length : colon);
    Buffer path = {}, shown = {};
    Problems inner = {};
    Pack pack = {};
    Theme *theme = nullptr;
    if (!bundle_beside(loader->bundle, loader->path, file, &path, &inner))
        buffer_printf(&loader->themes.sources, "%s\n", path.bytes);
    else if (pack_open(loader->bundle, path.bytes, &pack, &loader->themes.sources, &inner))
        theme = compose_whole(&pack, text_from(name, colon == NONE ? name.length : colon + 1), &inner);
    buffer_add(&shown, file);
    problems_adopt(loader->problems, &inner, buffer_string(&shown), position);
    problems_free(&inner);
    pack_free(&pack);
    buffer_free(&path);
    buffer_free(&shown);
    return theme;
}

static Theme *load_built_in(Loader *loader, Text name, Position position) {
    Theme *theme = art_load_theme(name);
    if (theme)
        return theme;
    Names names = art_theme_names();
    Suggestion suggestion = {.wanted = name};
    suggest(&names, &suggestion);
    problems_error(loader->problems, "unknown-theme", position,
                   "there is no theme '%.*s' (a theme file ends in .ini or .pack); %s", TEXT_ARGS(name),
                   suggestion_advice(&suggestion, ""));
    free(names.items);
    return nullptr;
}

static int theme_for(Loader *loader, const Reference *reference) {
    const Text name = reference->text.length ? buffer_text(&reference->text) : text_of(USUAL_THEME);
    for (int i = 0; i < loader->names.count; i++)
        if (text_equal(name, loader->names.items[i]))
            return i;
    if (loader->names.count == THEME_LIMIT) {
        problems_error(loader->problems, "too-large", reference->position, "a level uses at most %d themes",
                       THEME_LIMIT);
        return 0;
    }
    Theme *theme = text_find(name, '.') != NONE ? load_file(loader, name, reference->position)
                                                : load_built_in(loader, name, reference->position);
    ARRAY_PUSH(loader->names, name);
    ARRAY_PUSH(loader->themes.themes, theme ? theme : art_load_theme(text_of(USUAL_THEME)));
    return loader->names.count - 1;
}

/* The cast's own pictures are left out, but for those that stand alone. */
static bool is_offered(const Art *art, const Theme *pack, const Picture *picture, ArtUse use) {
    if (use == ART_ON_WALL)
        return picture->kind == PICTURE_WALL && !picture->weight;
    return picture->kind == PICTURE_SPRITE &&
           (pack != art->cast || (use == ART_OF_NPC && !strchr(picture->name.text, '-')));
}

/* A campaign's own sprites. NAME-0 to NAME-7 are the sides of one NPC, which goes by NAME. */
static void add_own_names(const Theme *pack, ArtUse use, Names *names) {
    ARRAY_EACH(const Picture, picture, pack->pictures) {
        const Text name = text_of(picture->name.text),
                   stem = text_slice(name, 0, int_max(0, name.length - 2));
        const bool is_side =
            stem.length && name.bytes[stem.length] == '-' && strchr("01234567", name.bytes[stem.length + 1]);
        if (picture->kind != PICTURE_SPRITE)
            continue;
        if (!is_side)
            ARRAY_PUSH(*names, picture->name);
        else if (use == ART_OF_NPC && text_ends(name, "-0") && !text_ends(stem, "-unwound"))
            ARRAY_PUSH(*names, name_of(stem));
    }
}

Names themes_art_names(const Art *art, const Theme *theme, ArtUse use) {
    const Theme *packs[] = {theme, art->cast, art->landmarks[0], art->landmarks[1], art->landmarks[2]};
    Names names = {};
    for (int i = 0; use != ART_ON_WALL && i < art->own_count; i++)
        add_own_names(art->own[i], use, &names);
    for (int i = 0; i < COUNT_OF(packs); i++)
        ARRAY_EACH(const Picture, picture, packs[i]->pictures)
            if (is_offered(art, packs[i], picture, use))
                ARRAY_PUSH(names, picture->name);
    return names;
}

/* A sprite also answers to its last word, so that `clock` finds `standing-clock`. */
static Figure find_figure(const Theme *const *packs, int count, PictureKind kind, Text name) {
    Figure found = {};
    for (int i = 0; i < count; i++)
        ARRAY_EACH(const Picture, picture, packs[i]->pictures) {
            const char *dash = strrchr(picture->name.text, '-');
            if (picture->kind == kind && text_is(name, picture->name.text))
                return (Figure){packs[i], picture};
            if (picture->kind == kind && kind == PICTURE_SPRITE && dash && text_is(name, dash + 1))
                found = (Figure){packs[i], picture};
        }
    return found;
}

Figure themes_cover(const Art *art, const Theme *theme) {
    const Theme *packs[] = {theme, art->things};
    return find_figure(packs, COUNT_OF(packs), PICTURE_SPRITE, text_of(theme->mood.cover.text));
}

Figure themes_stamp(const Art *art, Text name) {
    const Theme *pack = art->stamps;
    const Figure named = art_find(art, pack, name_of(name).text);
    return named.picture ? named
                         : (Figure){pack, &pack->pictures.items[hash_bytes(name.bytes, name.length) %
                                                                (uint64_t)pack->pictures.count]};
}

Figure themes_find_art(const Art *art, const Theme *theme, ArtUse use, Text name) {
    const Theme *const shared[] = {art->landmarks[0], art->landmarks[1], art->landmarks[2], art->cast};
    const Theme *packs[1 + OWN_PACK_LIMIT + COUNT_OF(shared)] = {theme};
    int count = 1;
    /* A campaign's own picture takes the place of the game's. */
    for (int i = 0; i < art->own_count; i++)
        packs[count++] = art->own[i];
    for (int i = 0; i < COUNT_OF(shared); i++)
        packs[count++] = shared[i];

    const Figure figure = find_figure(packs, count, use == ART_ON_WALL ? PICTURE_WALL : PICTURE_SPRITE, name);
    if (figure.picture || use != ART_OF_NPC)
        return figure;
    Name front;
    snprintf(front.text, sizeof front.text, "%.*s-0", int_min(name.length, NAME_LIMIT - 2), name.bytes);
    return find_figure(packs, count, PICTURE_SPRITE, text_of(front.text));
}

static Figure figure_for(const Art *art, const Theme *theme, const Reference *wanted, ArtUse use,
                         Position owner, Problems *problems) {
    const Figure figure = themes_find_art(art, theme, use, buffer_text(&wanted->text));
    if (figure.picture || problems->errors)
        return figure;
    Names names = themes_art_names(art, theme, use);
    Suggestion suggestion = {.wanted = buffer_text(&wanted->text)};
    suggest(&names, &suggestion);
    problems_warn(problems, "unknown-art", wanted->text.length ? wanted->position : owner,
                  "theme %s has no %s '%.*s', so nothing is drawn; %s", theme->name.text,
                  use == ART_ON_WALL ? "wall" : "sprite", TEXT_ARGS(suggestion.wanted),
                  suggestion_advice(&suggestion, "add it to the theme"));
    free(names.items);
    return figure;
}

static void load_rooms(Loader *loader, const Level *level) {
    loader->themes.of_room = NEW(int, level->rooms.count);
    if (level->theme.text.length)
        theme_for(loader, &level->theme);
    for (int i = 0; i < level->rooms.count; i++) {
        const Room *room = &level->rooms.items[i];
        loader->themes.of_room[i] = theme_for(loader, room->theme.text.length ? &room->theme : &level->theme);
    }
    free(loader->names.items);
}

bool themes_are_own(const Level *level) {
    ARRAY_EACH(const Room, room, level->rooms)
        if (text_find(buffer_text(&room->theme.text), '.') != NONE)
            return true;
    return text_find(buffer_text(&level->theme.text), '.') != NONE;
}

void themes_list_sources(const Level *level, const char *path, Buffer *out) {
    Problems ignored = {};
    Loader loader = {.path = path, .problems = &ignored};
    load_rooms(&loader, level);
    buffer_add(out, buffer_text(&loader.themes.sources));
    themes_free(&loader.themes);
    problems_free(&ignored);
}

static Themes load_all(const Art *art, const Level *level, const char *path, Problems *problems) {
    Loader loader = {.bundle = art->bundle, .path = path, .problems = problems};
    Themes *themes = &loader.themes;
    load_rooms(&loader, level);
    for (int i = 0; i < themes->themes.count; i++) {
        const Theme *theme = themes->themes.items[i];
        if (!themes_cover(art, theme).picture)
            problems_error(problems, "bad-theme", WHOLE_FILE,
                           "theme %s has no [sprite %s] for its cover; add one, or name ferns or sacks",
                           theme->name.text, theme->mood.cover.text);
    }
    themes->of_thing = NEW(Figure, level->things.count);
    themes->of_npc = NEW(Figure, level->npcs.count);
    for (int i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.items[i];
        if (thing_kind_is(thing->kind, IS_PICTURED) && thing->at.given)
            themes->of_thing[i] =
                figure_for(art, themes_of_room(themes, thing->at.room), &thing->art,
                           thing->at.side == NO_SIDE ? ART_STANDING : ART_ON_WALL, thing->position, problems);
    }
    for (int i = 0; i < level->npcs.count; i++) {
        const Npc *npc = &level->npcs.items[i];
        if (npc->art.text.length && npc->at.given)
            themes->of_npc[i] = figure_for(art, themes_of_room(themes, npc->at.room), &npc->art, ART_OF_NPC,
                                           npc->position, problems);
    }
    return loader.themes;
}

Themes themes_load(const Art *art, const Level *level, const char *path, Problems *problems) {
    Problems own = {};
    const Themes themes = load_all(art, level, path, &own);
    problems_move(problems, &own);
    return themes; /* NOLINT(clang-analyzer-core.StackAddressEscape): it has no pointer to `own` */
}

void themes_free(Themes *themes) {
    for (int i = 0; i < themes->themes.count; i++)
        theme_free(themes->themes.items[i]);
    free(themes->themes.items);
    free(themes->of_room);
    free(themes->of_thing);
    free(themes->of_npc);
    buffer_free(&themes->sources);
    *themes = (Themes){};
}
