#include "tiles/recipe.h"

#include <ctype.h>

#include "base/file.h"

enum {
    THEME_FORMAT = 2,
    SIZE_LIMIT = 1 << 20,
    DEFAULT_LIGHT = 70,
    PIXEL_LIMIT = 2 * IMAGE_SIDE_LIMIT * IMAGE_SIDE_LIMIT
};
typedef enum { IN_NOTHING, IN_PALETTE, IN_PICTURE, IN_UNKNOWN } Where;

typedef struct {
    Recipe *recipe;
    const Bundle *bundle;
    const char *path;
    Problems *problems;
    Where where;
    int palette, pixels;
} Reader;

static bool take_colour(Text *rest, Colour15 *colour) {
    Text word;
    if (!text_take_word(rest, " \t,#", &word) || word.length != 6)
        return false;
    for (int i = 0; i < word.length; i++)
        if (!isxdigit((unsigned char)word.bytes[i]))
            return false;
    *colour = colour_narrow((Colour)strtoul(name_of(word).text, nullptr, 16));
    return true;
}

static void unknown_key(Reader *reader, const IniLine *line, const char *known) {
    problems_error(reader->problems, "unknown-key", line->position,
                   "this section has no key '%.*s'; it takes %s", TEXT_ARGS(line->key), known);
}

/* False if the key is not one of a mood's. */
static bool read_mood_entry(const IniLine *line, Mood *mood, Problems *problems) {
    static const char *const ACCENTS[ACCENT_COUNT] = {
        [ACCENT_CLOCK] = "clock", [ACCENT_CRICKETS] = "crickets", [ACCENT_DRIPS] = "drips",
        [ACCENT_STEAM] = "steam", [ACCENT_PAPER] = "paper",       [ACCENT_DOVES] = "doves",
        [ACCENT_NONE] = "none"};
    if (text_is(line->key, "cover") && name_is_valid(line->value))
        mood->cover = name_of(line->value);
    else if (text_is(line->key, "cover"))
        ini_bad_value(line, "ferns, sacks, or the name of one of the theme's sprites", problems);
    else if (text_is(line->key, "wind"))
        ini_int(line, 0, 100, &mood->wind, problems);
    else if (text_is(line->key, "hum"))
        ini_int(line, 0, HUM_LIMIT, &mood->hum, problems);
    else if (text_is(line->key, "accent"))
        ini_choice(line, ACCENTS, ACCENT_COUNT, &mood->accent, problems);
    else
        return false;
    return true;
}

static void read_palette_entry(Reader *reader, const IniLine *line) {
    RecipePalette *palette = &reader->recipe->palettes.items[reader->palette];
    Text rest = line->value;
    Swap swap = {.position = line->value_position};
    bool colours_ok = true;
    if (text_is(line->key, "format")) {
        ini_format(line, "theme", THEME_FORMAT, reader->problems);
    } else if (text_is(line->key, "light")) {
        ini_int(line, 0, 100, &palette->light, reader->problems);
    } else if (text_is(line->key, "fog")) {
        colours_ok = take_colour(&rest, &palette->fog) && !rest.length;
    } else if (text_is(line->key, "swap")) {
        colours_ok = take_colour(&rest, &swap.from) && take_colour(&rest, &swap.to) && !rest.length;
        ARRAY_PUSH(palette->swaps, swap);
    } else if (text_is(line->key, "glow")) {
        while (rest.length && (colours_ok = take_colour(&rest, &swap.from)))
            ARRAY_PUSH(reader->recipe->glows, swap.from);
    } else if (!read_mood_entry(line, &palette->mood, reader->problems)) {
        unknown_key(reader, line, "format, fog, light, glow, swap, cover, wind, hum and accent");
    }
    if (!colours_ok)
        ini_bad_value(line, text_is(line->key, "swap") ? "two colours, each RRGGBB" : "written RRGGBB",
                      reader->problems);
}

static bool load_png(Reader *reader, RecipeImage *entry, Problems *problems) {
    Buffer bytes = {};
    const bool ok =
        (reader->pixels < PIXEL_LIMIT || problems_error(problems, "too-large", WHOLE_FILE,
                                                        "a theme's images hold at most 32 million pixels")) &&
        bundle_read(reader->bundle, entry->path.bytes, &bytes, problems) &&
        image_from_png(buffer_text(&bytes), &entry->image, problems);
    reader->pixels += entry->image.width * entry->image.height;
    buffer_free(&bytes);
    return ok;
}

static int find_image(Reader *reader, Text name, Position position) {
    Recipe *recipe = reader->recipe;
    RecipeImage entry = {};
    Problems inner = {};
    int index = NONE;
    if (bundle_beside(reader->bundle, reader->path, name, &entry.path, &inner)) {
        for (int i = 0; i < recipe->images.count; i++)
            if (strcmp(recipe->images.items[i].path.bytes, entry.path.bytes) == 0)
                index = i;
        if (index == NONE) {
            load_png(reader, &entry, &inner);
            index = recipe->images.count;
            ARRAY_PUSH(recipe->images, entry);
            entry.path = (Buffer){};
        }
    } else
        buffer_printf(&recipe->missing, "%s\n", entry.path.bytes);
    buffer_set(&entry.path, name);
    problems_adopt(reader->problems, &inner, entry.path.bytes, position);
    problems_free(&inner);
    buffer_free(&entry.path);
    return index != NONE && recipe->images.items[index].image.width ? index : NONE;
}

/* FILE.png [X,Y [WxH]]. The name may hold spaces. */
static void read_cutout(Reader *reader, const IniLine *line, PictureKind kind, Cutout *cutout) {
    int end = line->value.length;
    while (end > 0 && !text_ends(text_slice(line->value, 0, end), ".png"))
        end--;
    Text rest = text_from(line->value, end);
    Rect area = {0, 0, TEXTURE_SIDE, TEXTURE_SIDE};
    const bool placed = text_take_pair(&rest, ',', &area.x, &area.y),
               sized = text_take_pair(&rest, 'x', &area.width, &area.height);
    if (end == 0 || text_trim(rest).length) {
        ini_bad_value(line, "FILE.png, then X,Y and WxH if it is only a part", reader->problems);
        return;
    }
    const int image = find_image(reader, text_slice(line->value, 0, end), line->value_position);
    if (image == NONE)
        return;
    if (!placed && !sized && !picture_is_surface(kind))
        area = (Rect){0, 0, reader->recipe->images.items[image].image.width,
                      reader->recipe->images.items[image].image.height};
    if (area.width % TILE_SIDE || area.height % TILE_SIDE ||
        !picture_size_fits(kind, area.width / TILE_SIDE, area.height / TILE_SIDE))
        problems_error(reader->problems, "bad-size", line->value_position,
                       "a %s cannot be %dx%d; surfaces are 64x64, skies 256, 512 or 1024 by 64, and objects "
                       "and sprites multiples of 8 up to 64 and 256",
                       PICTURE_KIND_NAMES[kind], area.width, area.height);
    else
        *cutout = (Cutout){image, area, line->value_position};
}

static void read_placement(Reader *reader, const IniLine *line, RecipePicture *picture) {
    Text rest = line->value, name;
    Cell tile;
    if (!text_take_word(&rest, " \t", &name) || !text_take_pair(&rest, ',', &tile.x, &tile.y) ||
        !rect_has((Rect){0, 0, 64, 512}, tile) || (rest.length && !text_is(text_trim(rest), "large")))
        ini_bad_value(line, "NAME X,Y in tiles, and 'large' for the large form", reader->problems);
    else if (picture->placements.count == PLACEMENT_LIMIT)
        problems_error(reader->problems, "too-large", line->position, "a picture has at most 64 objects");
    else
        ARRAY_PUSH(picture->placements,
                   (RecipePlacement){name_of(name), {tile, rest.length > 0, NONE}, line->value_position});
}

static void read_picture_entry(Reader *reader, const IniLine *line) {
    static const char *const FRAMES[] = {"1", "2", "4", "8"};
    RecipePicture *picture = ARRAY_LAST(reader->recipe->pictures);
    const bool is_object = picture->kind == PICTURE_OBJECT;
    if (text_is(line->key, "image")) {
        read_cutout(reader, line, picture->kind, &picture->cutout);
    } else if (text_is(line->key, "large") && is_object) {
        read_cutout(reader, line, picture->kind, &picture->large);
    } else if (text_is(line->key, "frames")) {
        int power = 0;
        ini_choice(line, FRAMES, COUNT_OF(FRAMES), &power, reader->problems);
        picture->frames = 1 << power;
    } else if (is_object) {
        unknown_key(reader, line, "image, large and frames");
    } else if (text_is(line->key, "weight")) {
        ini_int(line, 0, 1000, &picture->weight, reader->problems);
    } else if (text_is(line->key, "layout")) {
        picture->layout_name = name_of(line->value);
        picture->layout_position = line->value_position;
    } else if (text_is(line->key, "object")) {
        read_placement(reader, line, picture);
    } else if (text_is(line->key, "front")) {
        Text rest = line->value;
        for (Rect tiles; rect_take(&rest, &tiles);)
            ARRAY_PUSH(picture->front, tiles);
        if (rest.length)
            ini_bad_value(line, "tiles, as X,Y or X,Y-X,Y", reader->problems);
    } else {
        unknown_key(reader, line, "image, layout, object, front, frames and weight");
    }
}

static int find_picture(const Recipe *recipe, PictureKind kind, const char *name) {
    for (int i = 0; i < recipe->pictures.count; i++)
        if (recipe->pictures.items[i].kind == kind && name_is(&recipe->pictures.items[i].name, name))
            return i;
    return NONE;
}

static Where begin_section(Reader *reader, const IniLine *line) {
    Recipe *recipe = reader->recipe;
    const int kind = text_choice(line->key, PICTURE_KIND_NAMES, PICTURE_KIND_COUNT);
    const Name name = name_of(line->value);
    reader->palette = 0;
    if (text_is(line->key, "theme"))
        return IN_PALETTE;
    if (kind == NONE && !text_is(line->key, "palette")) {
        problems_error(reader->problems, "unknown-section", line->position,
                       "a theme has no [%.*s]; use theme, palette, wall, floor, ceiling, sky, door, object, "
                       "sprite or font",
                       TEXT_ARGS(line->key));
    } else if (!name_is_valid(line->value)) {
        ini_bad_value(line, "followed by a name of up to 40 letters, digits, _ and -", reader->problems);
    } else if (kind == NONE ? recipe->palettes.count == PALETTE_LIMIT
                            : recipe->pictures.count == PICTURE_LIMIT) {
        problems_error(reader->problems, "too-large", line->position,
                       "a pack holds at most 20 palettes and 256 pictures");
    } else if (kind == NONE) {
        reader->palette = recipe->palettes.count;
        ARRAY_PUSH(recipe->palettes, (RecipePalette){.name = name,
                                                     .fog = recipe->palettes.items[0].fog,
                                                     .light = recipe->palettes.items[0].light,
                                                     .mood = recipe->palettes.items[0].mood});
        return IN_PALETTE;
    } else if (find_picture(recipe, kind, name.text) != NONE) {
        problems_error(reader->problems, "duplicate-name", line->value_position,
                       "there is already a %s '%s'; rename one", PICTURE_KIND_NAMES[kind], name.text);
    } else {
        ARRAY_PUSH(recipe->pictures, (RecipePicture){.name = name,
                                                     .kind = kind,
                                                     .position = line->position,
                                                     .weight = 1,
                                                     .frames = 1,
                                                     .layout = NONE});
        return IN_PICTURE;
    }
    return IN_UNKNOWN;
}

static void check_cutout(const Recipe *recipe, const Cutout *cutout, int frames, Problems *problems) {
    if (!cutout->area.width)
        return;
    const Image *image = &recipe->images.items[cutout->image].image;
    const Rect area = cutout->area;
    if (area.x < 0 || area.y < 0 || area.x + area.width * frames > image->width ||
        area.y + area.height > image->height)
        problems_error(problems, "bad-size", cutout->position,
                       "%d frame(s) of %dx%d at %d,%d run off the %dx%d image", frames, area.width,
                       area.height, area.x, area.y, image->width, image->height);
}

static void resolve(Recipe *recipe, RecipePicture *picture, Problems *problems) {
    check_cutout(recipe, &picture->cutout, picture->frames, problems);
    check_cutout(recipe, &picture->large, picture->frames, problems);
    if (picture->layout_name.text[0]) {
        picture->layout = find_picture(recipe, picture->kind, picture->layout_name.text);
        if (picture->layout == NONE || !recipe->pictures.items[picture->layout].cutout.area.width ||
            picture->cutout.area.width)
            problems_error(
                problems, "unknown-name", picture->layout_position,
                "layout stands instead of an image, and must name a %s that has one; '%s' does not",
                PICTURE_KIND_NAMES[picture->kind], picture->layout_name.text);
    } else if (!picture->cutout.area.width) {
        problems_error(problems, "missing-key", picture->position,
                       "'%s' has nothing to show; add 'image = FILE.png X,Y'", picture->name.text);
    }
    ARRAY_EACH(RecipePlacement, use, picture->placements) {
        use->placement.object = find_picture(recipe, PICTURE_OBJECT, use->object.text);
        if (use->placement.object == NONE)
            problems_error(problems, "unknown-name", use->position,
                           "there is no [object %s]; add it, or correct the name", use->object.text);
        else if (use->placement.large && !recipe->pictures.items[use->placement.object].large.area.width)
            problems_error(problems, "missing-key", use->position,
                           "'%s' has no large form; give it 'large = FILE.png X,Y WxH'", use->object.text);
    }
}

static bool read_all(Text text, const Bundle *bundle, const char *path, Recipe *recipe, Problems *problems) {
    *recipe = (Recipe){};
    if (text.length > SIZE_LIMIT)
        return problems_error(problems, "too-large", WHOLE_FILE, "a theme file is at most 1 MiB");
    if (!ini_is_readable(text, SIZE_LIMIT, problems))
        return false;
    ARRAY_PUSH(
        recipe->palettes,
        (RecipePalette){.name = name_of(name_is_valid(path_stem(path)) ? path_stem(path) : text_of("theme")),
                        .light = DEFAULT_LIGHT,
                        .mood = USUAL_MOOD});
    Reader reader = {.recipe = recipe, bundle, .path = path, .problems = problems};
    IniReader ini = ini_begin(text);
    for (IniLine line; ini_next(&ini, &line) && !problems_find(problems, "newer-format");) {
        if (line.kind == INI_SECTION)
            reader.where = begin_section(&reader, &line);
        else if (line.kind == INI_OTHER || (line.kind == INI_ENTRY && reader.where == IN_NOTHING))
            ini_bad_line(&line, problems);
        else if (line.kind == INI_ENTRY && reader.where == IN_PALETTE)
            read_palette_entry(&reader, &line);
        else if (line.kind == INI_ENTRY && reader.where == IN_PICTURE)
            read_picture_entry(&reader, &line);
    }
    if (problems->errors)
        return false;
    if (recipe->pictures.count == 0)
        return problems_error(problems, "missing-key", WHOLE_FILE,
                              "the theme has no pictures; 'trbl-tiles new NAME' writes one to start from");
    ARRAY_EACH(RecipePicture, picture, recipe->pictures) {
        resolve(recipe, picture, problems);
    }
    return !problems->errors;
}

bool recipe_read(Text text, const Bundle *bundle, const char *path, Recipe *recipe, Problems *problems) {
    Problems own = {};
    read_all(text, bundle, path, recipe, &own);
    return problems_move(problems, &own);
}

void recipe_free(Recipe *recipe) {
    ARRAY_EACH(RecipeImage, entry, recipe->images) {
        buffer_free(&entry->path);
        image_free(&entry->image);
    }
    ARRAY_EACH(RecipePicture, picture, recipe->pictures) {
        free(picture->front.items);
        free(picture->placements.items);
    }
    ARRAY_EACH(RecipePalette, palette, recipe->palettes) {
        free(palette->swaps.items);
    }
    free(recipe->images.items);
    free(recipe->pictures.items);
    free(recipe->palettes.items);
    free(recipe->glows.items);
    buffer_free(&recipe->missing);
    *recipe = (Recipe){};
}

bool pack_open(const Bundle *bundle, const char *path, Pack *pack, Buffer *sources, Problems *problems) {
    Buffer bytes = {};
    Recipe recipe = {};
    *pack = (Pack){};
    bool ok = bundle_read(bundle, path, &bytes, problems);
    const Text text = buffer_text(&bytes);
    if (ok && (pack_is_pack(text) || text_ends(text_of(path), ".pack")))
        ok = pack_read(text, pack, problems);
    else if (ok)
        ok = recipe_read(text, bundle, path, &recipe, problems) && recipe_build(&recipe, pack, problems);
    buffer_printf(sources, "%s\n%s", path, buffer_string(&recipe.missing));
    ARRAY_EACH(const RecipeImage, entry, recipe.images) {
        buffer_printf(sources, "%s\n", entry->path.bytes);
    }
    recipe_free(&recipe);
    buffer_free(&bytes);
    return ok;
}
