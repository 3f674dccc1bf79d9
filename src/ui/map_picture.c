/* The map as a PNG, with a title, a legend and its problems. */
#include "ui/map_parts.h"

enum { MARGIN = 10, LEAST_WIDTH = 420, USUAL_SIDE = 760, LARGEST_SIDE = 4096 };

void map_write_png(Map map, const Font *font, Text title, Buffer *out) {
    const World *world = map.state->world;
    const int side = int_max(world->width, world->height),
              zoom = int_clamp(int_max(USUAL_SIDE / side, int_min(8, LARGEST_SIDE / side)), 1, 24),
              scale = side * zoom <= USUAL_SIDE ? 2 : 1;
    const int width = int_max(LEAST_WIDTH, world->width * zoom + 2 * MARGIN), text_width = width - 2 * MARGIN;
    const Rect plan = {MARGIN, 2 * MARGIN + LINE_HEIGHT, text_width, world->height * zoom};
    Buffer notes = {};
    for (int i = 0; i < int_min(map.problems->list.count, 8); i++)
        buffer_printf(&notes, "Line %d: %s\n", map.problems->list.items[i].position.line,
                      map.problems->list.items[i].message);
    const int legend_top = plan.y + plan.height + MARGIN,
              notes_top = legend_top + MARGIN +
                          map_draw_legend(&(Canvas){.scale = 1, .font = font}, world, true, plan);
    const int height = notes_top + font_count_lines(font, buffer_text(&notes), text_width) * LINE_HEIGHT;
    const Frame frame = {NEW(Colour, width * height * scale * scale), width * scale, height * scale,
                         width * scale};
    const Canvas canvas = canvas_of(frame, scale, font);
    canvas_fill(&canvas, canvas.clip, MAP_VOID);
    const int title_end = canvas_text(&canvas, (Cell){MARGIN, MARGIN}, title, GOLD);
    if (map.danger)
        map_draw_danger_key(&canvas, (Cell){canvas_text(&canvas, (Cell){title_end + MARGIN, MARGIN},
                                                        text_of("One can stand"), FADED) +
                                                MARGIN,
                                            MARGIN});
    else
        canvas_printf(&canvas, (Cell){title_end + MARGIN, MARGIN}, FADED,
                      map.proof && map.proof->steps != NONE ? "%dx%d cells, %d steps" : "%dx%d cells",
                      world->width, world->height, map.proof ? map.proof->steps : 0);
    map.hidden |= map.danger ? 1 << MAP_PART_SIGHT : 0;
    map_fit(&map, world_bounds(world), plan, zoom);
    map_draw(&canvas, &map);
    map_draw_legend(&canvas, world, true, (Rect){MARGIN, legend_top, text_width, 0});
    canvas_paragraph(&canvas, (Rect){MARGIN, notes_top, text_width, 0}, buffer_text(&notes), false, CORAL);
    pixels_to_png(frame.pixels, frame.width, frame.height, frame.stride, out);
    free(frame.pixels);
    buffer_free(&notes);
}
