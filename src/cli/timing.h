/* Times whole frames from seeded poses, for `trbl bench` and the benchmarks. */
#pragma once

#include "platform/platform.h"

enum { POSE_COUNT = 64 };

double timing_median(double *values, int count);
/* Each looks down an open way, a little off its axis. */
void timing_poses(const World *world, View poses[POSE_COUNT]);
/* The median over the poses of each one's best time, in ms. */
double timing_frames(Scenery *scenery, const State *state, Cell size, RenderOptions options);
double timing_memset(Cell size);
