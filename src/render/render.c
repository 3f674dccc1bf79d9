/* A frame is first described, and then filled. Each step is cut into jobs that threads can share:
 *
 *     slices of columns   cast rays into runs, then turn the runs into pieces
 *     bands of rows       floors and ceilings, the guards' fans, then the pieces
 *
 * A band is some rows above the horizon and their mirror below. It stays in the cache while all three are
 * drawn. */
#include "render/render.h"

#include <math.h>

#include "base/pages.h"
#include "base/workers.h"
#include "render/rays.h"

enum {
    SLICE_WIDTH = 40 * LANES,
    SHARED_BAND = 96,      /* rows, so that threads have several jobs each */
    BAND_PIXELS = 1 << 21, /* that stay in the cache */
    CACHE_LINE = 64,
    THREADED_PIXELS = 1 << 20 /* below which waking a thread costs more than it saves */
};

struct Renderer {
    Scene scene;
    int threads, band_rows;
    Workers *workers;
    Scratch *scratches;
    void *frame_memory, *scratch_memory;
    double offsets_focal;
};

static void *aligned(void *memory) {
    return (char *)memory + (CACHE_LINE - (uintptr_t)memory % CACHE_LINE);
}

Renderer *renderer_create(RenderOptions options) {
    Renderer *renderer = NEW(Renderer, 1);
    renderer->scene.fill = options.portable || !vector_fill() ? &PORTABLE_FILL : vector_fill();
    renderer->scene.every_ray = options.every_ray;
    renderer->threads = int_max(1, options.threads);
    renderer->workers = workers_create(renderer->threads);
    renderer->scratch_memory = NEW(char, renderer->threads *(int)sizeof(Scratch) + CACHE_LINE);
    renderer->scratches = aligned(renderer->scratch_memory);
    return renderer;
}

static void free_buffers(Renderer *renderer) {
    Scene *scene = &renderer->scene;
    ARRAY_EACH(Slice, slice, scene->slices) {
        free(slice->runs.items);
        free(slice->crossings.items);
        free(slice->sprites.items);
        free(slice->pieces.items);
    }
    scene->slices.count = 0;
    free(renderer->frame_memory);
    free(scene->offsets);
    free(scene->bearings);
    free(scene->reaches);
    free(scene->extents);
}

void renderer_free(Renderer *renderer) {
    if (!renderer)
        return;
    free_buffers(renderer);
    workers_free(renderer->workers);
    free(renderer->scratch_memory);
    free(renderer->scene.slices.items);
    free(renderer->scene.props.items);
    free(renderer->scene.sprites.items);
    free(renderer->scene.tints.items);
    free(renderer->scene.fans.items);
    free(renderer->scene.sectors.items);
    free(renderer);
}

/* There are spare columns and rows, so that no strip or block needs clipping. An odd number of cache lines a
 * row keeps the rows of a band in different cache sets. */
Frame renderer_resize(Renderer *renderer, int width, int height) {
    Scene *scene = &renderer->scene;
    if (width == scene->frame.width && height == scene->frame.height)
        return scene->frame;
    const int stride = ((width + LANES + 15) / 16 | 1) * 16;
    free_buffers(renderer);
    renderer->frame_memory = NEW(Colour, stride * (height + 2 * BLOCK_ROWS) + CACHE_LINE);
    /* A stripe goes down through a small page with every row. */
    pages_enlarge(renderer->frame_memory, sizeof(Colour) * stride * height);
    renderer->offsets_focal = 0;
    scene->frame =
        (Frame){(Colour *)aligned(renderer->frame_memory) + BLOCK_ROWS * stride, width, height, stride};
    scene->is_past_cache = width * height > 2 * BAND_PIXELS;
    scene->strip_count = (width + LANES - 1) / LANES;
    scene->offsets = NEW(float, stride);
    scene->bearings = NEW(float, stride);
    scene->reaches = NEW(float, scene->strip_count);
    scene->extents = NEW(Extents, scene->strip_count);
    for (int x = 0; x < width; x += SLICE_WIDTH)
        ARRAY_PUSH(scene->slices,
                   (Slice){.first = x, .end = int_min(x + SLICE_WIDTH, scene->strip_count * LANES)});
    return scene->frame;
}

static void cast_job(void *context, int job, int) {
    const Scene *scene = &((Renderer *)context)->scene;
    cast_slice(scene, &scene->slices.items[job]);
}

static void describe_job(void *context, int job, int) {
    const Scene *scene = &((Renderer *)context)->scene;
    describe_slice(scene, &scene->slices.items[job]);
}

static void band_job(void *context, int job, int worker) {
    const Renderer *renderer = context;
    const Scene *scene = &renderer->scene;
    Scratch *scratch = &renderer->scratches[worker];
    const Band band = {job * renderer->band_rows, (job + 1) * renderer->band_rows};
    draw_planes(scene, band, scratch);
    draw_fans(scene, band);
    if (band.first) {
        draw_pieces(scene, scene->horizon - band.end, scene->horizon - band.first, scratch);
        draw_pieces(scene, scene->horizon + band.first, scene->horizon + band.end, scratch);
    } else {
        draw_pieces(scene, scene->horizon - band.end, scene->horizon + band.end, scratch);
    }
}

static bool is_shared(const Renderer *renderer) {
    return renderer->threads > 1 &&
           renderer->scene.frame.width * renderer->scene.frame.height >= THREADED_PIXELS;
}

static int tallest_band(const Renderer *renderer) {
    if (is_shared(renderer))
        return SHARED_BAND;
    return int_min(BAND_PIXELS / (2 * renderer->scene.frame.width) / BLOCK_ROWS * BLOCK_ROWS, BAND_LIMIT);
}

static void run_jobs(Renderer *renderer, WorkerJob *job, int count) {
    if (is_shared(renderer))
        workers_run(renderer->workers, job, renderer, count);
    else
        for (int i = 0; i < count; i++)
            job(renderer, i, 0);
}

static void aim(Renderer *renderer, View view) {
    Scene *scene = &renderer->scene;
    const World *world = scene->scenery->world;
    view.x = fmin(fmax(view.x, 0), world->width);
    view.y = fmin(fmax(view.y, 0), world->height);
    scene->view = view;
    scene->forward = (Vector){sin(view.heading), -cos(view.heading)};
    scene->right = (Vector){-scene->forward.y, scene->forward.x};
    scene->focal = view_focal(view, scene->frame);
    scene->horizon = view_horizon(view, scene->frame);
    scene->outdoors = scenery_outdoors(scene->scenery, (Cell){(int)view.x, (int)view.y});
    for (int x = 0; renderer->offsets_focal != scene->focal && x < scene->frame.stride; x++) {
        const double offset = (x + 0.5 - scene->frame.width * 0.5) / scene->focal;
        scene->offsets[x] = (float)offset;
        scene->bearings[x] = (float)(atan(offset) / (2 * M_PI));
    }
    renderer->offsets_focal = scene->focal;
}

void renderer_draw(Renderer *renderer, Scenery *scenery, const State *state, View view) {
    Scene *scene = &renderer->scene;
    lighting_follow(&scenery->lighting, state);
    scene->scenery = scenery;
    scene->state = state;
    scene->number++;
    scene->animation = animation_frame(state);
    aim(renderer, view);

    run_jobs(renderer, cast_job, scene->slices.count);
    gather_sprites(scene);
    gather_fans(scene);
    run_jobs(renderer, describe_job, scene->slices.count);
    const int rows = int_max(scene->horizon, scene->frame.height - scene->horizon);
    renderer->band_rows = int_min((rows / BLOCK_ROWS + 1) * BLOCK_ROWS, tallest_band(renderer));
    run_jobs(renderer, band_job, (rows + renderer->band_rows - 1) / renderer->band_rows);
}

double renderer_depth(const Renderer *renderer, int column) {
    Ray ray = {.way = scene_ray(&renderer->scene, column)};
    ray_cast(&renderer->scene, &ray);
    const Crossing *crossing = ray.crossings;
    while (crossing < ray.crossings + ray.count - 1 &&
           !renderer->scene.scenery->relief.profiles.items[crossing->to].wall)
        crossing++;
    return crossing_depth(crossing, ray.way);
}
