#include "tiles/sheet.h"

#include "tiles/theme.h"

enum { PAGE_WIDTH = SKY_TURN + 16, GAP = 8, SWATCH = 10 };
static const Colour PAPER = OPAQUE(0x3A3A4A);

/* Pictures flow from left to right, as words do. */
typedef struct {
    ARRAY(Colour) pixels;
    Cell pen;
    int line_height;
} Page;

static void new_line(Page *page) {
    page->pen = (Cell){GAP, page->pen.y + page->line_height + GAP};
    page->line_height = 0;
}

static void place(Page *page, const uint8_t *indices, int width, int height, const Colour *colours) {
    if (page->pen.x + width + GAP > PAGE_WIDTH)
        new_line(page);
    while (page->pixels.count < (page->pen.y + height + GAP) * PAGE_WIDTH)
        ARRAY_PUSH(page->pixels, PAPER);
    const Rect area = {0, 0, width, height};
    RECT_EACH(pixel, area) {
        const uint8_t index = indices[pixel.y * width + pixel.x];
        if (index)
            page->pixels.items[(page->pen.y + pixel.y) * PAGE_WIDTH + page->pen.x + pixel.x] = colours[index];
    }
    page->pen.x += width + GAP / 2;
    page->line_height = int_max(page->line_height, height);
}

static void place_theme(Page *page, const Theme *theme) {
    enum { WIDTH = ROW_COLOURS * SWATCH, HEIGHT = PALETTE_ROWS * SWATCH };
    uint8_t swatches[WIDTH * HEIGHT];
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        swatches[i] = (uint8_t)(1 + i / WIDTH / SWATCH * ROW_COLOURS + i % WIDTH / SWATCH);
    place(page, swatches, WIDTH, HEIGHT, theme->colours);
    ARRAY_EACH(const Picture, picture, theme->pictures) {
        for (int frame = 0; frame < picture->frames; frame++)
            place(page, picture_frame(picture, frame), picture->width, picture->height, theme->colours);
    }
}

Image contact_sheet(const Pack *pack) {
    Page page = {.pen = {GAP, GAP}};
    Colour greys[1 + ROW_COLOURS];
    for (int i = 0; i <= ROW_COLOURS; i++)
        greys[i] = OPAQUE(i * 0x111111U);
    ARRAY_EACH(const Sheet, sheet, pack->sheets) {
        place(&page, sheet->pixels, SHEET_WIDTH, SHEET_BYTES / SHEET_WIDTH, greys);
    }
    for (int set = 0; set < pack->sets.count; set++) {
        Theme *theme = theme_compose(pack, set);
        new_line(&page);
        place_theme(&page, theme);
        theme_free(theme);
    }
    return (Image){
        .width = PAGE_WIDTH, .height = page.pixels.count / PAGE_WIDTH, .colours = page.pixels.items};
}
