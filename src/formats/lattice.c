/* A *rise* is where ink begins along a row or a column, and a *fall* is where it ends. On a grid, all rises
 * are a whole number of periods apart, and so are all falls:
 *
 *     ##......##......##..............##......##
 *     ^ ^     ^ ^     ^ ^             ^ ^     ^ ^
 *
 * Wind the axis round a circle once a period, and they all land on one spot. Their *coherence*, the length of
 * their mean on that circle, is then 1, and its angle says where the spot is. Marks and smoothed edges only
 * lower it a little, and a period need not be whole pixels. Half a period, or a third, fits just as well, so
 * the longest that fits is taken, from that of the thinnest wall and the narrowest way downwards. */
#include "formats/lattice.h"

#include <complex.h>
#include <math.h>

constexpr double LEAST_COHERENCE = 0.75;

enum { COMMON_SHARE = 10 /* one run in so many */ };

/* Each has an entry for every place along the axis, or length of run, and one more. */
typedef struct {
    int size;
    int *rises, *falls;
    int *ink_runs, *floor_runs;
} Profile;

static Profile profile_create(int size) {
    int *all = NEW(int, 4 * (size + 1));
    return (Profile){size, all, all + size + 1, all + 2 * (size + 1), all + 3 * (size + 1)};
}

/* A run that began at `*since` ends at `at`. Floor that reaches the picture's edge is margin. */
static void note_change(Profile *profile, int at, bool to_ink, int *since) {
    if (to_ink) {
        profile->rises[at]++;
        profile->floor_runs[at - *since] += *since > 0;
    } else {
        profile->falls[at]++;
        profile->ink_runs[at - *since]++;
    }
    *since = at;
}

static void take_profiles(const Ink *ink, Profile *across, Profile *down) {
    int *column_since = NEW(int, ink->width);
    for (int y = 0; y <= ink->height; y++) {
        const uint8_t *row = &ink->kinds[y * ink->width];
        bool was_ink = false;
        int since = 0;
        for (int x = 0; x < ink->width; x++) {
            const bool is_ink = y < ink->height && row[x] == PIXEL_INK;
            if (is_ink != was_ink)
                note_change(across, x, is_ink, &since);
            if (is_ink != (y > 0 && row[x - ink->width] == PIXEL_INK))
                note_change(down, y, is_ink, &column_since[x]);
            was_ink = is_ink;
        }
        if (was_ink)
            note_change(across, ink->width, false, &since);
    }
    free(column_since);

    /* Ink at the picture's edge may be a rim, but may as well be a dark page. */
    Profile *profiles[] = {across, down};
    for (int i = 0; i < COUNT_OF(profiles); i++) {
        profiles[i]->rises[0] = (profiles[i]->rises[0] + 7) / 8;
        profiles[i]->falls[profiles[i]->size] = (profiles[i]->falls[profiles[i]->size] + 7) / 8;
    }
}

static int total_of(const int *counts, int size) {
    int total = 0;
    for (int i = 0; i <= size; i++)
        total += counts[i];
    return total;
}

/* The length below which lies a fair share of the runs; 0 if there are none. */
static int short_run(const int *runs, int size, int share) {
    const int total = total_of(runs, size);
    for (int length = 1, so_far = 0; length <= size; length++) {
        so_far += runs[length];
        if (so_far > total / share)
            return length;
    }
    return 0;
}

typedef struct {
    double period, coherence;
    double complex rise, fall;
} Fit;

/* Horner's rule winds both at once.  */
static Fit fit_period(const Profile *profile, double period) {
    const double complex turn = cexp(2 * M_PI * I / period);
    Fit fit = {.period = period};
    int total = 0;
    for (int at = profile->size; at >= 0; at--) {
        fit.rise = fit.rise * turn + profile->rises[at];
        fit.fall = fit.fall * turn + profile->falls[at];
        total += profile->rises[at];
    }
    /* Rounding to pixels blurs each spot over one of them. */
    const double blur = sin(M_PI / period) / (M_PI / period);
    fit.coherence = fmin(cabs(fit.rise), cabs(fit.fall)) / total / (period > 2.5 ? blur : 1);
    return fit;
}

/* Frequencies this far apart drift by an eighth of a turn over the picture, so no peak is stepped over. */
static double frequency_step(const Profile *profile) {
    return 1.0 / (8 * profile->size);
}

static Fit climb(const Profile *profile, Fit fit) {
    enum { HALVINGS = 5 };
    double step = frequency_step(profile);
    for (int halvings = 0; halvings < HALVINGS;) {
        const Fit longer = fit_period(profile, 1 / (1 / fit.period - step)),
                  shorter = fit_period(profile, 1 / (1 / fit.period + step));
        const double strength = cabs(fit.rise) + cabs(fit.fall);
        if (longer.period > 0 && longer.period <= profile->size &&
            cabs(longer.rise) + cabs(longer.fall) > strength) {
            fit = longer;
        } else if (shorter.period >= 2 && cabs(shorter.rise) + cabs(shorter.fall) > strength) {
            fit = shorter;
        } else {
            step /= 2;
            halvings++;
        }
    }
    return fit;
}

static Lattice lattice_of(Fit fit) {
    const double pixels_a_radian = fit.period / (2 * M_PI);
    const double ink = (carg(fit.fall) - carg(fit.rise)) * pixels_a_radian;
    return (Lattice){.period = fit.period,
                     .rise = carg(fit.rise) * pixels_a_radian,
                     .ink = fmod(ink + fit.period, fit.period)};
}

static bool find_axis(const Profile *profile, Lattice *lattice) {
    enum { FAIR_SHARE = 4, FINEST_PART = 4 };
    const int wall = short_run(profile->ink_runs, profile->size, FAIR_SHARE),
              way = short_run(profile->floor_runs, profile->size, FAIR_SHARE);
    if (!wall)
        return false;
    const double longest = 1.15 * (wall + (way ? way : wall)) + 1;
    const double shortest = fmax(2, int_max(wall, way) / (FINEST_PART + 0.5));
    const int steps = (int)((1 / shortest - 1 / longest) / frequency_step(profile));

    for (int step = 0; step <= steps + 1; step++) {
        const Fit fit =
            fit_period(profile, fmax(shortest, 1 / (1 / longest + step * frequency_step(profile))));
        if (fit.coherence < LEAST_COHERENCE)
            continue;
        *lattice = lattice_of(climb(profile, fit));
        lattice->wall = wall;
        return true;
    }
    return false;
}

/* An axis with few walls may fit a multiple of the true period. Cells are most likely square. */
static void prefer_square(const Profile *profile, double period, Lattice *lattice) {
    const Fit fit = fit_period(profile, period);
    const int wall = lattice->wall;
    if (lattice->period > 1.5 * period && fit.coherence >= LEAST_COHERENCE)
        *lattice = lattice_of(climb(profile, fit));
    lattice->wall = wall;
}

static bool has_single_pixels(const Profile *profile) {
    return short_run(profile->ink_runs, profile->size, COMMON_SHARE) == 1 &&
           short_run(profile->floor_runs, profile->size, COMMON_SHARE) <= 1 &&
           profile->floor_runs[1] >= profile->floor_runs[int_min(2, profile->size)] / 2;
}

LatticeFind lattice_find(const Ink *ink, Lattice axes[2]) {
    Profile across = profile_create(ink->width), down = profile_create(ink->height);
    take_profiles(ink, &across, &down);
    LatticeFind found = LATTICE_NONE;
    if (has_single_pixels(&across) || has_single_pixels(&down))
        found = LATTICE_PIXELS;
    else if (find_axis(&across, &axes[0]) && find_axis(&down, &axes[1]))
        found = LATTICE_FOUND;
    if (found == LATTICE_FOUND) {
        prefer_square(&across, axes[1].period, &axes[0]);
        prefer_square(&down, axes[0].period, &axes[1]);
    }
    free(across.rises);
    free(down.rises);
    return found;
}
