#include "assets/art.h"

#include <assert.h>
#include <stdio.h>

#include "base/file.h"

extern const Embedded PACKS_FILES[];

int campaign_length(void) {
    int length = 0;
    while (CAMPAIGN_FILES[length].name)
        length++;
    return length;
}

/* The build made these packs, so they are sound. */
static Pack read_pack(const Embedded *file) {
    Pack pack;
    Problems problems = {0};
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
    Theme *theme = NULL;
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
    Names names = {0};
    for (const Embedded *file = PACKS_FILES; file->name; file++) {
        Pack pack = read_pack(file);
        for (int set = 0; is_theme(&pack) && set < pack.sets.count; set++)
            ARRAY_PUSH(names, pack.sets.items[set].name);
        pack_free(&pack);
    }
    return names;
}

Art art_load(void) {
    return (Art){load_pack("font"),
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
    *art = (Art){0};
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

Figure art_npc(const Art *art, const char *name, bool is_unwound, int facing) {
    const Theme *packs[] = {art->cast, art->watch};
    Name wanted[3];
    snprintf(wanted[0].text, sizeof wanted[0].text, "%.24s%s-%d", name, is_unwound ? "-unwound" : "", facing);
    snprintf(wanted[1].text, sizeof wanted[1].text, "%.32s-%d", name, facing);
    wanted[2] = name_of(text_of(name));
    for (int i = 0; i < COUNT_OF(wanted); i++)
        for (int pack = 0; pack < COUNT_OF(packs); pack++) {
            const Picture *picture = theme_find(packs[pack], PICTURE_SPRITE, wanted[i].text);
            if (picture)
                return (Figure){packs[pack], picture};
        }
    return (Figure){0};
}
