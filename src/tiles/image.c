#include "tiles/image.h"

#include <png.h>
#include <stdio.h>

Image image_indexed(int width, int height) {
    return (Image){.width = width, .height = height, .indices = NEW(uint8_t, width *height)};
}

void image_free(Image *image) {
    free(image->indices);
    free(image->colours);
    *image = (Image){};
}

Colour image_colour(const Image *image, Cell pixel) {
    const int at = pixel.y * image->width + pixel.x;
    return image->indices ? image->palette[image->indices[at]] : image->colours[at];
}

bool image_is_png(Text bytes) {
    return bytes.length >= 4 && memcmp(bytes.bytes, "\x89PNG", 4) == 0;
}

/* No row needs more than this. libpng would inflate whatever follows the last one, however long. */
enum { ROW_ALLOWANCE = 256 << 10 };
typedef struct {
    Text rest;
    int64_t allowance;
} Source;

static void take_bytes(png_structp png, png_bytep out, size_t size) {
    Source *source = png_get_io_ptr(png);
    Text *rest = &source->rest;
    source->allowance -= (int64_t)size;
    if (source->allowance < 0) {
        problems_error(png_get_error_ptr(png), "too-large", WHOLE_FILE,
                       "this PNG holds far more data than its size calls for; save it again");
        png_longjmp(png, 1);
    }
    if (size > (size_t)rest->length)
        png_error(png, "it was cut short");
    memcpy(out, rest->bytes, size);
    *rest = text_from(*rest, (int)size);
}

static void on_error(png_structp png, png_const_charp message) {
    problems_error(png_get_error_ptr(png), "bad-png", WHOLE_FILE,
                   "this PNG cannot be read (%s); save it again", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp, png_const_charp) {
}

static void read_palette(png_structp png, png_infop info, Image *image) {
    png_colorp colours = nullptr;
    png_bytep alphas = nullptr;
    int alpha_count = 0;
    png_get_PLTE(png, info, &colours, &image->palette_size);
    png_get_tRNS(png, info, &alphas, &alpha_count, nullptr);
    for (int i = 0; i < image->palette_size; i++)
        image->palette[i] = (Colour)(i < alpha_count ? alphas[i] : 0xFF) << 24 | colours[i].red << 16 |
                            colours[i].green << 8 | colours[i].blue;
}

/* The simplified API would apply gamma to the palette and quantise in silence. */
static void read_pixels(png_structp png, png_infop info, Image *image) {
    const int count = image->width * image->height;
    if (png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE) {
        read_palette(png, info, image);
        png_set_packing(png);
        image->indices = NEW(uint8_t, count);
    } else {
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
        image->colours = NEW(Colour, count);
    }
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    uint8_t *bytes = image->indices ? image->indices : (uint8_t *)image->colours;
    for (int row = 0; row < passes * image->height; row++) {
        ((Source *)png_get_io_ptr(png))->allowance = ROW_ALLOWANCE;
        png_read_row(png, bytes + row % image->height * png_get_rowbytes(png, info), nullptr);
    }
    for (int i = 0; i < count; i++) {
        if (image->colours) {
            const uint8_t *rgba = (const uint8_t *)&image->colours[i];
            image->colours[i] = (Colour)rgba[3] << 24 | rgba[0] << 16 | rgba[1] << 8 | rgba[2];
        } else if (bytes[i] >= image->palette_size) {
            png_error(png, "a pixel's index is past the palette");
        }
    }
}

static bool read_image(png_structp png, png_infop info, Image *image, Problems *problems) {
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Skips text and profiles, which can expand without end. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png, info);
    image->width = (int)png_get_image_width(png, info);
    image->height = (int)png_get_image_height(png, info);
    if (image->width > IMAGE_SIDE_LIMIT || image->height > IMAGE_SIDE_LIMIT)
        return problems_error(problems, "too-large", WHOLE_FILE,
                              "the picture is %dx%d, and the limit is 4096x4096", image->width,
                              image->height);
    read_pixels(png, info, image);
    return true;
}

static bool read_png(png_structp png, png_infop info, Image *image, Problems *problems) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    return read_image(png, info, image, problems);
}

bool image_from_png(Text bytes, Image *image, Problems *problems) {
    *image = (Image){};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, problems, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    Source source = {bytes, INT32_MAX};
    png_set_read_fn(png, &source, take_bytes);
    const bool ok = read_png(png, info, image, problems);
    png_destroy_read_struct(&png, &info, nullptr);
    if (!ok)
        image_free(image);
    return ok;
}

static void write_png(png_image png, const uint8_t *pixels, const uint8_t *palette, Buffer *out) {
    png.version = PNG_IMAGE_VERSION;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    char *bytes = NEW(char, size);
    /* With room for the worst case, only a lack of memory can fail. */
    if (!png_image_write_to_memory(&png, bytes, &size, 0, pixels, 0, palette))
        abort();
    buffer_add(out, (Text){bytes, (int)size});
    free(bytes);
}

static void put_rgb(uint8_t *out, Colour colour) {
    out[0] = (uint8_t)(colour >> 16);
    out[1] = (uint8_t)(colour >> 8);
    out[2] = (uint8_t)colour;
}

void pixels_to_png(const Colour *pixels, int width, int height, int stride, Buffer *out) {
    uint8_t *rgb = memory_new((size_t)width * height, 3), *next = rgb;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++, next += 3)
            put_rgb(next, pixels[y * stride + x]);
    write_png(
        (png_image){.width = width, .height = height, .format = PNG_FORMAT_RGB, .flags = PNG_IMAGE_FLAG_FAST},
        rgb, nullptr, out);
    free(rgb);
}

void image_to_png(const Image *image, Buffer *out) {
    if (image->colours) {
        pixels_to_png(image->colours, image->width, image->height, image->width, out);
        return;
    }
    uint8_t palette[256][4];
    for (int i = 0; i < image->palette_size; i++) {
        put_rgb(palette[i], image->palette[i]);
        palette[i][3] = (uint8_t)(image->palette[i] >> 24);
    }
    write_png((png_image){.width = image->width,
                          .height = image->height,
                          .format = PNG_FORMAT_RGBA_COLORMAP,
                          .colormap_entries = image->palette_size},
              image->indices, palette[0], out);
}
