#include "assets/art.h"

#include <assert.h>
#include <stdio.h>

#include "base/file.h"

extern const Embedded PACKS_FILES[];

/* The build made these packs, so they are sound. */
static Pack read_pack(const Embedded *file) {
    Pack pack;
    Problems problems = {};
    pack_read(file->contents, &pack, &problems);
    problems_free(&problems);
    return pack;
}

static bool is_theme(const Pack *pack) {
    ARRAY_EACH(const PackPicture, picture, pack->pictures)
        if (picture->kind == PICTURE_DOOR)
            return true;
    return false;
}

/* A palette's name starts with its pack's, so only that pack is read. */
static Theme *load(Text name, bool wants_theme) {
    Theme *theme = nullptr;
    for (const Embedded *file = PACKS_FILES; file->name && !theme; file++) {
        if (!text_starts(name, name_of(path_stem(file->name)).text))
            continue;
        Pack pack = read_pack(file);
        for (int set = 0; set < pack.sets.count; set++)
            if (!theme && text_is(name, pack.sets.items[set].name.text) && is_theme(&pack) == wants_theme)
                theme = theme_compose(&pack, set);
        pack_free(&pack);
    }
    return theme;
}

static Theme *load_pack(const char *name) {
    return load(text_of(name), false);
}

Theme *art_load_theme(Text name) {
    return load(name, true);
}

Names art_theme_names(void) {
    Names names = {};
    for (const Embedded *file = PACKS_FILES; file->name; file++) {
        Pack pack = read_pack(file);
        for (int set = 0; is_theme(&pack) && set < pack.sets.count; set++)
            ARRAY_PUSH(names, pack.sets.items[set].name);
        pack_free(&pack);
    }
    return names;
}

Art art_load(void) {
    return (Art){.font = load_pack("font"),
                 load_pack("cast"),
                 load_pack("watch"),
                 load_pack("stamps"),
                 load_pack("things"),
                 load_pack("terrain"),
                 load_pack("hud"),
                 load_pack("icons"),
                 {load_pack("landmarks-tall"), load_pack("landmarks-low"), load_pack("landmarks-high")}};
}

void art_free(Art *art) {
    Theme *packs[] = {art->font,         art->cast,         art->watch,       art->stamps,
                      art->things,       art->terrain,      art->hud,         art->icons,
                      art->landmarks[0], art->landmarks[1], art->landmarks[2]};
    for (int i = 0; i < COUNT_OF(packs); i++)
        theme_free(packs[i]);
    *art = (Art){};
}

const Picture *art_sprite(const Theme *pack, const char *format, ...) {
    Name name;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    const Picture *picture = theme_find(pack, PICTURE_SPRITE, name.text);
    assert(picture);
    return picture;
}

Figure art_find(const Art *art, const Theme *shared, const char *name) {
    for (int i = 0; i <= art->own_count; i++) {
        const Theme *pack = i < art->own_count ? art->own[i] : shared;
        const Picture *picture = pack ? theme_find(pack, PICTURE_SPRITE, name) : nullptr;
        if (picture)
            return (Figure){pack, picture};
    }
    return (Figure){};
}

static Figure find_side(const Theme *const *packs, int count, Text name, bool is_unwound, int facing) {
    Name wanted[3];
    snprintf(wanted[0].text, sizeof wanted[0].text, "%.*s%s-%c", int_min(name.length, 30), name.bytes,
             is_unwound ? "-unwound" : "", '0' + facing);
    snprintf(wanted[1].text, sizeof wanted[1].text, "%.*s-%c", int_min(name.length, 38), name.bytes,
             '0' + facing);
    wanted[2] = name_of(name);
    for (int i = 0; i < COUNT_OF(wanted); i++)
        for (int pack = 0; pack < count; pack++) {
            const Picture *picture = theme_find(packs[pack], PICTURE_SPRITE, wanted[i].text);
            if (picture)
                return (Figure){packs[pack], picture};
        }
    return (Figure){};
}

Figure art_npc(const Art *art, const char *name, bool is_unwound, int facing) {
    const Figure own =
        find_side((const Theme *const *)art->own, art->own_count, text_of(name), is_unwound, facing);
    return own.picture
               ? own
               : find_side((const Theme *[]){art->cast, art->watch}, 2, text_of(name), is_unwound, facing);
}

Figure figure_turned(Figure front, bool is_unwound, int facing) {
    const Text name = text_of(front.picture->name.text);
    const Figure side =
        text_ends(name, "-0")
            ? find_side(&front.theme, 1, text_slice(name, 0, name.length - 2), is_unwound, facing)
            : front;
    return side.picture ? side : front;
}
