/* The colour of one point of each kind of surface, by the formulas alone. */
#include "render/model.h"
#include "render/samples.h"

static double fraction(double value) {
    return value - floor(value);
}

static Vector point_at(const Sightline *line, double depth) {
    return (Vector){line->eye.x + depth * line->way.x, line->eye.y + depth * line->way.y};
}

static double height_at(const Sightline *line, double depth) {
    return line->height + depth * line->rise;
}

static Cell cell_of(Vector at) {
    return (Cell){(int)floor(at.x), (int)floor(at.y)};
}

static int texel_index(double u, double v) {
    return (int)(fraction(u) * TEXTURE_SIDE) * TEXTURE_SIDE + (int)(fraction(v) * TEXTURE_SIDE);
}

static int texel_of(const Model *model, Texture texture, int grain, double u, double v) {
    return texture_frame(
        texture,
        animation_frame(model->state))[int_min(grain, texture.coarsest) * TEXTURE_BYTES + texel_index(u, v)];
}

static double light_left(double depth) {
    return 1 - 0.5 * fmin(depth, 10) / 10;
}

static double lamplight(const Model *model, const RoomLook *room, Vector at, double depth, bool with_step) {
    const Lighting *lighting = &model->scenery->lighting;
    const Glow *glow = lighting_glow(lighting, world_tile(model->world, cell_of(at)));
    if (!glow)
        return 0;
    const double step = with_step ? lighting->steps[glow->pattern][texel_index(at.x, at.y)] : 0;
    return (glow_at(glow, (float)fraction(at.x), (float)fraction(at.y)) * room->gains.glow +
            step * room->gains.step) *
           (0.6 + 0.4 * light_left(depth));
}

/* A point of a face, ready to paint. */
typedef struct {
    Vector at;
    Cell cell;
    const RoomLook *room;
    bool is_outside;
    double depth, u, height;
    Side side;
    int grain;
} Dab;

static Dab dab_at(const Model *model, const Sightline *line, Spot spot) {
    Dab dab = {.depth = spot.to->enters, .side = spot.to->side};
    dab.at = point_at(line, dab.depth);
    dab.cell = cell_of(dab.at);
    const Tile *tile = world_tile(model->world, dab.cell);
    dab.is_outside = spot.is_outside || tile->room == NO_ROOM;
    dab.room = dab.is_outside ? model->outdoors : scenery_room(model->scenery, tile);
    dab.height = height_at(line, dab.depth);
    dab.u =
        ((side_is_across(dab.side) ? dab.at.y : dab.at.x) + spot.to->slide) * (dab.side >= SOUTH ? -1 : 1);
    dab.grain = (int)fmin(3, fmax(line->height < 0, floor(log2(TEXTURE_SIDE * dab.depth / model->focal))));
    return dab;
}

static int level_of(const Model *model, const Dab *dab, double share, int storey) {
    const double lamp = dab->is_outside ? 0 : lamplight(model, dab->room, dab->at, dab->depth, true);
    return (int)(share * (dab->room->gains.room * light_left(dab->depth) + lamp / (1 + abs(storey))));
}

static double flank(const Dab *dab) {
    return side_is_across(dab->side) ? 0.8 : 1;
}

static Texture lowest_wall(const Model *model, const Dab *dab, const Passage *to) {
    const World *world = model->world;
    if (to->door != NONE)
        return model->scenery
            ->doors[2 * to->door + !cell_equal(dab->cell, world->doors.items[to->door].cell)];
    if (to->profile->filling == FILLING_GATE)
        return model->scenery->gate;
    WORLD_EACH_THING(thing, world, dab->cell)
        if (thing_is(thing, IS_PICTURED) && thing->side == dab->side)
            return model->scenery->decor[thing - world->things.items];
    return dab->room->look
        ->walls[world_has_wall(world, dab->cell, dab->side) ? scatter_hash(dab->cell, dab->side) % SCATTER
                                                            : 0];
}

static Colour paint_great_gate(const Model *model, const Dab *dab, int storeys) {
    const Picture *picture = model->scenery->wardrobe.great_gate;
    const Cell way = side_vector(dab->side);
    const Side right = side_turn(dab->side, 1);
    Cell first = cell_of((Vector){dab->at.x + way.x / 2.0, dab->at.y + way.y / 2.0}), last = first;
    while (tile_is(world_tile(model->world, cell_step(first, side_opposite(right))), GROUND_SEALED))
        first = cell_step(first, side_opposite(right));
    while (tile_is(world_tile(model->world, cell_step(last, right)), GROUND_SEALED))
        last = cell_step(last, right);
    const double aside = (dab->at.x - (first.x + last.x + 1) / 2.0) * side_vector(right).x +
                         (dab->at.y - (first.y + last.y + 1) / 2.0) * side_vector(right).y;
    const int x = (int)(fraction(aside / storeys + 0.5) * picture->width),
              y = (int)((1 - dab->height / storeys) * picture->height);
    return dab->room->look->shades.levels[level_of(model, dab, 1.2 * flank(dab), STOREY_LIMIT)]
                                         [SHARED_COLOURS + picture->pixels[y * picture->width + x]];
}

Colour paint_wall(const Model *model, const Sightline *line, Spot spot) {
    const Dab dab = dab_at(model, line, spot);
    const int storey = (int)floor(dab.height);
    const Look *look = dab.room->look;
    if (storey >= 0 && spot.to->profile->filling == FILLING_GATE && spot.to->profile->wall > 1)
        return paint_great_gate(model, &dab, spot.to->profile->wall);
    const bool is_odd = (side_is_across(dab.side) ? dab.cell.y : dab.cell.x) & 1;
    const Texture texture =
        storey ? look->uppers[is_odd * abs(storey) % STOREY_LIMIT] : lowest_wall(model, &dab, spot.to);
    const double share = storey < 0 ? fmax(0, 1 + storey / 8.0) : 1 - 0.08 * storey;
    return look->shades.levels[level_of(model, &dab, share * flank(&dab), storey)]
                              [texel_of(model, texture, dab.grain, dab.u, -dab.height)];
}

Colour paint_bank(const Model *model, const Sightline *line, Spot spot) {
    const Dab dab = dab_at(model, line, spot);
    const int pit = spot.from->profile->pit;
    const double left = 1 - floor(-dab.height * 8) * 8 / TERRAINS[pit].depth;
    return model->scenery->depths
        .levels[level_of(model, &dab, left * left * flank(&dab), (int)floor(dab.height))]
               [texel_of(model, model->scenery->fills[pit], dab.grain, dab.u, -dab.height)];
}

Colour paint_soffit(const Model *model, const Sightline *line, Spot spot) {
    const Dab dab = dab_at(model, line, spot);
    const Look *look = dab.room->look;
    return look->shades
        .levels[level_of(model, &dab, 0.6, 0)][texel_of(model, look->uppers[0], COARSEST_GRAIN, 0, 0)];
}

Colour paint_screen(const Model *model, const Sightline *line, Spot spot) {
    const Dab dab = dab_at(model, line, spot);
    return dab.room->look->shades.levels[level_of(model, &dab, flank(&dab), 0)][texel_of(
        model, model->scenery->edges[spot.to->profile->screen], 0, dab.u, -dab.height)];
}

static Colour paint_plane(const Model *model, const Sightline *line, int height) {
    const Scenery *scenery = model->scenery;
    const double depth = (height - line->height) / line->rise;
    const Vector at = point_at(line, depth);
    const Cell cell = cell_of(at);
    const Tile *tile = world_tile(model->world, cell);
    const RoomLook *room = tile->room == NO_ROOM ? model->outdoors : scenery_room(scenery, tile);
    const unsigned hash = scatter_hash(cell, SIDE_COUNT);

    Texture texture =
        scenery->grounds[tile->terrain][TERRAINS[tile->terrain].depth ? kerbed_sides(model->world, cell) : 0];
    if (!texture.texels && tile_is(tile, GROUND_HIDES))
        texture = room->look->under_cover;
    if (!texture.texels)
        texture = room->look->floors[hash % SCATTER];
    if (height)
        texture = room->look->ceilings[hash / SCATTER];
    const double lamp = lamplight(model, room, at, depth, !height) * (height ? 1.3 / height : 1);
    const int grain =
        plane_grain(depth / model->focal, depth, (int)(fabs(line->rise) * model->focal), height);
    return room->look->shades.levels[(int)(room->gains.room * light_left(depth) + lamp)]
                                    [texel_of(model, texture, grain, at.x, at.y)];
}

Colour paint_ceiling(const Model *model, const Sightline *line, int storeys) {
    return paint_plane(model, line, storeys);
}

Colour paint_floor(const Model *model, const Sightline *line) {
    const State *state = model->state;
    const Vector at = point_at(line, -line->height / line->rise);
    const Point point = {(Fixed)(at.x * FIXED_ONE), (Fixed)(at.y * FIXED_ONE)};
    Colour colour = paint_plane(model, line, 0);
    for (int npc = 0; npc < model->world->npcs.count; npc++)
        if (state_is_watching(state, npc) &&
            gaze_covers(model->world, state_openings(state), state_gaze(state, npc), point))
            colour = colour_tinted(colour, fan_colour(state_gaze(state, npc).eyes, state->actors[npc].mode));
    return colour;
}

Colour paint_outdoors(const Model *model, const Sightline *line) {
    const Look *look = model->outdoors->look;
    const Picture *picture = line->rise > 0 ? look->sky : look->vista;
    if (!picture)
        return OPAQUE(look->theme->fog);
    const int x = (int)(fraction(atan2(line->way.x, -line->way.y) / (2 * M_PI)) * SKY_TURN) % picture->width;
    const double y = line->rise > 0 ? picture->height - line->rise * SKY_TEXELS : -line->rise * VISTA_TEXELS;
    return look->unlit[picture_frame(
        picture,
        animation_frame(model->state))[(int)fmin(fmax(y, 0), picture->height - 1) * picture->width + x]];
}

/* It stands square to the eye's heading. */
Colour paint_prop(const Model *model, const Sightline *line, const Prop *prop, double depth) {
    const Picture *picture = prop->figure.picture;
    const Vector at = point_at(line, depth);
    const double across =
        (at.x - prop->at.x) * cos(model->view.heading) + (at.y - prop->at.y) * sin(model->view.heading);
    const Cell texel = {(int)floor(across * TEXTURE_SIDE + picture->width / 2.0),
                        (int)floor(picture->height - (height_at(line, depth) - prop->lift) * TEXTURE_SIDE)};
    const Tile *tile = world_tile(model->world, cell_of(prop->at));
    const RoomLook *room = scenery_room(model->scenery, tile);
    if (!rect_has((Rect){0, 0, picture->width, picture->height}, texel) ||
        (room->ceiling && height_at(line, depth) > room->ceiling))
        return 0;

    const int index = picture_frame(picture, prop->frame)[texel.y * picture->width + texel.x];
    const int light = world_lamplight(model->world, state_openings(model->state), cell_of(prop->at));
    const double lamp =
        (double)light * room->gains.glow + (light >= LAMPLIT ? WHOLE_STEP * room->gains.step : 0);
    const double level = 5 + room->gains.room * light_left(depth) + lamp * (0.6 + 0.4 * light_left(depth));
    const Theme *theme = prop->figure.theme;
    return index ? shade_colour(theme->colours[index], theme->glows[index], room->look->theme->fog,
                                int_min(FULL_LIGHT + 2, (int)level))
                 : 0;
}
