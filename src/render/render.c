/* A frame takes three passes, each cut into jobs that threads can share: describe the strips, fill the bands,
 * and draw the sprites. */
#include "render/render.h"

#include <math.h>

#include "base/workers.h"
#include "render/scene.h"

#define SHIFT_LIMIT (1.0 / 16)
enum {
    STRIPS_A_JOB = 30,
    THREADED_PIXELS = 1 << 20 /* below which waking a thread costs more than it saves */
};

struct Renderer {
    Scene scene;
    int threads;
    Workers *workers;
    Scratch *scratches;
    void *frame_memory, *strip_memory;
    double bearings_focal;
};

Renderer *renderer_create(RenderOptions options) {
    Renderer *renderer = NEW(Renderer, 1);
    renderer->scene.fill = options.portable || !vector_fill() ? &PORTABLE_FILL : vector_fill();
    renderer->scene.every_ray = options.every_ray;
    renderer->threads = int_max(1, options.threads);
    renderer->workers = workers_create(renderer->threads);
    renderer->scratches = NEW(Scratch, renderer->threads);
    return renderer;
}

static void free_buffers(Renderer *renderer) {
    for (int i = 0; i < renderer->threads; i++) {
        free(renderer->scratches[i].ceiling);
        free(renderer->scratches[i].columns);
    }
    free(renderer->frame_memory);
    free(renderer->strip_memory);
    free(renderer->scene.ranges);
    free(renderer->scene.depths);
    free(renderer->scene.bearings);
}

void renderer_free(Renderer *renderer) {
    if (!renderer)
        return;
    free_buffers(renderer);
    workers_free(renderer->workers);
    free(renderer->scratches);
    free(renderer->scene.sprites.items);
    free(renderer->scene.props.items);
    free(renderer);
}

static void *aligned(void *memory) {
    return (char *)memory + (64 - (uintptr_t)memory % 64);
}

/* The frame has spare rows and columns all round, so that no band, strip or run of samples needs clipping. An
 * odd number of cache lines a row keeps the rows of a band in different cache sets. */
Frame renderer_resize(Renderer *renderer, int width, int height) {
    Scene *scene = &renderer->scene;
    if (width == scene->frame.width && height == scene->frame.height)
        return scene->frame;
    const int stride = ((width + LANES + 15) / 16 | 1) * 16,
              margin = (int)(2 * SHIFT_LIMIT * height) + 2 * LANES, line = stride + 2 * LANES;
    free_buffers(renderer);
    scene->strip_count = (width + LANES - 1) / LANES;
    renderer->frame_memory = NEW(Colour, stride * (height + 2 * margin + 1));
    renderer->strip_memory = NEW(Strip, scene->strip_count + 1);
    renderer->bearings_focal = 0;
    scene->frame =
        (Frame){(Colour *)aligned(renderer->frame_memory) + stride * margin, width, height, stride};
    scene->strips = aligned(renderer->strip_memory);
    scene->ranges = NEW(StripRange, scene->strip_count);
    scene->depths = NEW(float, stride);
    scene->bearings = NEW(float, stride);
    for (int i = 0; i < renderer->threads; i++) {
        Colour *lines = NEW(Colour, 3 * line);
        renderer->scratches[i] = (Scratch){lines, lines + line, lines + 2 * line, NEW(int16_t, line), NULL};
    }
    return scene->frame;
}

static void describe_job(void *context, int job, int worker) {
    const Scene *scene = &((Renderer *)context)->scene;
    (void)worker;
    describe_strips(scene, job * STRIPS_A_JOB, int_min((job + 1) * STRIPS_A_JOB, scene->strip_count));
}

static void band_job(void *context, int job, int worker) {
    const Renderer *renderer = context;
    const Scene *scene = &renderer->scene;
    Scratch *scratch = &renderer->scratches[worker];
    const ptrdiff_t stride = scene->frame.stride;
    const int row = job * LANES;
    const Band band = {scene->frame.pixels + (scene->horizon - 1 - row) * stride,
                       scene->frame.pixels + (scene->horizon + row) * stride, stride, row};
    draw_planes(scene, &band, scratch);
    scene->fill->walls(&band, scene->strips, scene->ranges, scene->strip_count);
    if (scratch->sky)
        draw_sky(scene, &band, scratch);
}

static void sprite_job(void *context, int job, int worker) {
    const Renderer *renderer = context;
    draw_sprites(&renderer->scene, job * STRIPS_A_JOB * 2, (job + 1) * STRIPS_A_JOB * 2,
                 &renderer->scratches[worker]);
}

static void run_jobs(Renderer *renderer, WorkerJob *job, int count) {
    if (renderer->threads > 1 &&
        renderer->scene.frame.width * renderer->scene.frame.height >= THREADED_PIXELS)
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
    scene->focal = scene->frame.height * 0.8 / tan(view.field * M_PI / 360);
    scene->pixel = 1 / scene->focal;
    scene->horizon = scene->frame.height / 2 +
                     (int)(fmin(fmax(view.shift, -SHIFT_LIMIT), SHIFT_LIMIT) * scene->frame.height);
    for (int x = 0; renderer->bearings_focal != scene->focal && x < scene->frame.stride; x++)
        scene->bearings[x] = (float)(atan((x + 0.5 - scene->frame.width * 0.5) / scene->focal) / (2 * M_PI));
    renderer->bearings_focal = scene->focal;
}

void renderer_draw(Renderer *renderer, const Scenery *scenery, const State *state, View view) {

    Scene *scene = &renderer->scene;
    scene->scenery = scenery;
    scene->state = state;
    scene->animation = animation_frame(state);
    aim(renderer, view);
    const int jobs = (scene->strip_count + STRIPS_A_JOB - 1) / STRIPS_A_JOB,
              rows = int_max(scene->horizon, scene->frame.height - scene->horizon);
    run_jobs(renderer, describe_job, jobs);
    run_jobs(renderer, band_job, (rows + LANES - 1) / LANES);
    gather_sprites(scene);
    if (scene->sprites.count)
        run_jobs(renderer, sprite_job, (jobs + 1) / 2);
}

double renderer_depth(const Renderer *renderer, int column) {
    return renderer->scene.depths[column];
}

View view_of_player(const State *state, double blend, bool bob) {
    const Player *player = &state->player;
    const Body *body = &player->body;
    const Point moved = point_subtract(body->position, body->last_position);
    View view = {fixed_to_double(body->last_position.x) + fixed_to_double(moved.x) * blend,
                 fixed_to_double(body->last_position.y) + fixed_to_double(moved.y) * blend,
                 angle_radians(body->last_heading) +
                     angle_between(body->last_heading, body->heading) * blend * 2 * M_PI / ANGLE_TURN,
                 USUAL_FIELD,
                 0,
                 blend};
    const double walked = fixed_to_double(body->walked) - fixed_to_double(point_length(moved)) * (1 - blend);
    if (bob)
        view.shift = player->glide == GLIDE_LEAP
                         ? SHIFT_LIMIT * sin((player->glide_ticks + 1 - blend) * M_PI / (LEAP_TICKS + 1))
                         : 0.006 * sin(walked * 2 * M_PI * 1.25);
    return view;
}
