/* Tints the floor that each guard sees. A row of the screen crosses a sector in one stretch. Within that,
 * each cell shows as far as the guard sees into its light. */
#include "render/stretch.h"

/* One row of one fan. */
typedef struct {
    const Scene *scene;
    const Fan *fan;
    Track track;         /* t is the column */
    double middle, miss; /* the column that is nearest to the guard, and the square of how near */
    double columns;      /* that a cell spans */
    Colour *pixels;
} Brush;

static inline Stretch overlap(Stretch a, Stretch b) {
    return (Stretch){greater_of(a.first, b.first), lesser_of(a.end, b.end)};
}

static inline Stretch within_reach(const Brush *brush, int reach) {
    const double half = sqrt(greater_of(reach * reach - brush->miss, 0)) * brush->columns;
    return (Stretch){brush->middle - half, brush->middle + half};
}

/* Quicker than ceil, for a column of the frame. */
static inline int column_from(double at) {
    return (int)at + ((int)at < at);
}

/* A pixel belongs to a stretch if its column is in it. */
static inline void tint(const Brush *brush, Stretch stretch) {
    if (stretch.first >= stretch.end)
        return;
    const int first = column_from(stretch.first);
    brush->scene->fill->tint(brush->pixels + first, column_from(stretch.end) - first, brush->fan->colour);
}

/* When the line leaves a cell along one axis. */
static inline double leaving_time(double guard, double start, double way, int cell) {
    return way == 0 ? INFINITY : (cell + (way > 0) - guard - start) / way;
}

/* Cells that the guard sees equally far into are tinted together. */
static void tint_by_reach(const Brush *brush, Stretch stretch) {
    const Fan *fan = brush->fan;
    const Track track = brush->track;
    const Vector start = track_at(track, stretch.first);
    Cell cell = {(int)(fan->at.x + start.x), (int)(fan->at.y + start.y)};
    int reach = 0;
    for (double from = stretch.first, at = from; from < stretch.end;) {
        const Cell index = {cell.x - (int)fan->at.x + FARTHEST_SIGHT,
                            cell.y - (int)fan->at.y + FARTHEST_SIGHT};
        const int own =
            rect_has((Rect){0, 0, FAN_SIDE, FAN_SIDE}, index) ? fan->reaches[index.y][index.x] : 0;
        if (own != reach || at >= stretch.end) {
            if (reach)
                tint(brush, overlap((Stretch){from, lesser_of(at, stretch.end)}, within_reach(brush, reach)));
            from = at;
            reach = own;
        }
        const double across = leaving_time(fan->at.x, track.start.x, track.way.x, cell.x),
                     down = leaving_time(fan->at.y, track.start.y, track.way.y, cell.y);
        at = greater_of(at, lesser_of(across, down));
        if (across < down)
            cell.x += track.way.x > 0 ? 1 : -1;
        else
            cell.y += track.way.y > 0 ? 1 : -1;
    }
}

static inline Stretch within_sector(const Sector *sector, int row, Stretch stretch) {
    UNROLLED for (int i = 0; i < COUNT_OF(sector->bounds); i++) {
        const Bound *bound = &sector->bounds[i];
        const double column = bound->column + bound->slope * row;
        if (bound->is_first)
            stretch.first = greater_of(stretch.first, column);
        else
            stretch.end = lesser_of(stretch.end, column);
    }
    return stretch;
}

static void draw_row(const Scene *scene, const Fan *fan, Vector ray, int row) {
    const double scale = EYE_HEIGHT / (row + 0.5), depth = scene->focal * scale;
    const Vector start = {scene->view.x + ray.x * depth - fan->at.x,
                          scene->view.y + ray.y * depth - fan->at.y};
    const double columns = (row + 0.5) / EYE_HEIGHT,
                 ahead = start.x * scene->forward.x + start.y * scene->forward.y;
    const Brush brush = {.scene = scene,
                         .fan = fan,
                         .track = {start, {scene->right.x * scale, scene->right.y * scale}},
                         .middle = -(start.x * scene->right.x + start.y * scene->right.y) * columns,
                         .miss = ahead * ahead,
                         .columns = columns,
                         .pixels =
                             scene->frame.pixels + (ptrdiff_t)(scene->horizon + row) * scene->frame.stride};
    const Stretch whole = overlap((Stretch){0, scene->frame.width}, within_reach(&brush, fan->farthest)),
                  sure = within_reach(&brush, fan->nearest);
    for (int i = fan->first_sector; i < fan->end_sector && whole.first < whole.end; i++) {
        const Stretch stretch = within_sector(&scene->sectors.items[i], row, whole);
        if (stretch.first >= sure.first && stretch.end <= sure.end)
            tint(&brush, stretch);
        else if (stretch.first < stretch.end)
            tint_by_reach(&brush, stretch);
    }
}

void draw_fans(const Scene *scene, Band band) {
    const Vector ray = scene_ray(scene, 0);
    ARRAY_EACH(const Fan, fan, scene->fans)
        for (int row = int_max(band.first, fan->rows.first); row < int_min(band.end, fan->rows.end); row++)
            draw_row(scene, fan, ray, row);
}
