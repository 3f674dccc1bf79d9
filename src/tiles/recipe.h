/* A theme file as the artist wrote it, with its images loaded. See docs/themes.md. */
#pragma once

#include "base/bundle.h"
#include "tiles/pack.h"

typedef struct {
    Buffer path;
    Image image;
} RecipeImage;

/* The first frame, in pixels. It has no width if the file names none. */
typedef struct {
    int image;
    Rect area;
    Position position;
} Cutout;

typedef struct {
    Name object;
    Placement placement;
    Position position;
} RecipePlacement;

typedef struct {
    Name name;
    PictureKind kind;
    Position position;
    int weight, frames;
    Cutout cutout, large;
    int layout; /* the picture whose tiles it shares, or NONE */
    Name layout_name;
    Position layout_position;
    ARRAY(Rect) front;
    ARRAY(RecipePlacement) placements;
} RecipePicture;

typedef struct {
    Colour15 from, to;
    Position position;
} Swap;
typedef struct {
    Name name;
    Colour15 fog;
    int light;
    Mood mood;
    ARRAY(Swap) swaps;
} RecipePalette;

typedef struct {
    ARRAY(RecipeImage) images;
    ARRAY(RecipePicture) pictures;
    ARRAY(RecipePalette) palettes; /* the theme's own comes first */
    ARRAY(Colour15) glows;
    Buffer missing; /* the paths of images that were not found, a line each */
} Recipe;

/* `path` names the theme and locates its images. The recipe is to be freed either way. */
bool recipe_read(Text text, const Bundle *bundle, const char *path, Recipe *recipe, Problems *problems);
void recipe_free(Recipe *recipe);
/* Shares tiles, and fits their colours into palette rows. The pack is to be freed either way. */
bool recipe_build(const Recipe *recipe, Pack *pack, Problems *problems);

/* Opens a built pack or builds a theme file. Appends the path of each file that it read or looked for to
 * `sources`, a line each. */
bool pack_open(const Bundle *bundle, const char *path, Pack *pack, Buffer *sources, Problems *problems);
