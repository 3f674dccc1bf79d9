/* What the reference renderer's tracing and painting share. */
#pragma once

#include "render/props.h"

typedef struct {
    const Scenery *scenery;
    const World *world;
    const State *state;
    const RoomLook *outdoors;
    View view;
    double focal;
    Props props;
} Model;

/* At a depth of d it is at eye + d * way, and at a height of `height` + d * rise. */
typedef struct {
    Vector eye, way;
    double height, rise;
} Sightline;

/* Where a line passes through a block, or a door's panel. */
typedef struct {
    double enters, leaves;
    Side side; /* the way that it goes in */
    const Profile *profile;
    int door; /* or NONE */
    double slide;
} Passage;

/* A point on an upright face. */
typedef struct {
    const Passage *from, *to;
    bool is_outside; /* seen over a roof, or from the void */
} Spot;

Colour paint_wall(const Model *model, const Sightline *line, Spot spot);
Colour paint_bank(const Model *model, const Sightline *line, Spot spot);
/* The underside of `from`. */
Colour paint_soffit(const Model *model, const Sightline *line, Spot spot);
Colour paint_floor(const Model *model, const Sightline *line);
Colour paint_ceiling(const Model *model, const Sightline *line, int storeys);
Colour paint_outdoors(const Model *model, const Sightline *line);
/* These two give 0 where they are clear. */
Colour paint_screen(const Model *model, const Sightline *line, Spot spot);
Colour paint_prop(const Model *model, const Sightline *line, const Prop *prop, double depth);
