/* Chooses the texture and the light of walls, screens, banks and soffits. */
#include "render/part.h"
#include "render/rays.h"

constexpr float FLANK_LIGHT = 0.8F;  /* of east and west faces */
constexpr float LAST_SHARE = 0.999F; /* of a cell: it is in the last texel, however it was rounded */
constexpr float SOFFIT_LIGHT = 0.6F;
constexpr float STOREY_GLOOM = 0.08F; /* of the light, lost with each storey up */
enum { BANK_COURSE = 8 /* texels that share a level of light */, STOREYS_BELOW = 8, WIDEST_GATE = 16 };

typedef enum { COURSE_WALL, COURSE_SCREEN, COURSE_BANK, COURSE_SOFFIT } CourseKind;

/* A level band of a face. */
typedef struct {
    CourseKind kind;
    int storey;
    float light; /* a share */
} Course;

/* One cell's length of a course. */
typedef struct {
    Cell cell; /* that it is seen from */
    const uint8_t *texels;
    int coarsest;
    const Shades *shades;
    Gains gains;
    const Glow *glow;
} Panel;

/* Quicker than floorf. It differs at negative whole numbers, which no face reaches. */
static inline int32_t cell_along(float position) {
    return (int32_t)position - (position < 0);
}

static float plane_of(const Scene *scene, const Crossing *crossing) {
    return (float)(side_is_across(crossing->side) ? scene->view.x : scene->view.y) + crossing->gap;
}

static Texture first_storey(const Scenery *scenery, const Face *face, Cell cell, const Look *look) {
    const World *world = scenery->world;
    const Tile *tile = world_tile(world, cell);
    const Side side = face->crossing->side;
    const int door = face->crossing->door;
    if (door != NONE)
        return scenery->doors[2 * door + !cell_equal(cell, world->doors.items[door].cell)];
    if (face->to->filling == FILLING_GATE)
        return scenery->gate;
    if (tile->marks >> side & 1)
        WORLD_EACH_THING(thing, world, cell) {
            const Texture decor = scenery->decor[thing - world->things.items];
            if (decor.texels && thing->side == side)
                return decor;
        }

    const EdgeKind edge = tile_edge(tile, side);
    if (!edge_is(edge, EDGE_SEEN))
        return scenery->edges[edge].texels ? scenery->edges[edge]
                                           : look->walls[scatter_hash(cell, side) % SCATTER];
    const Tile *beyond = world_tile(world, cell_step(cell, side));
    if (tile_is(beyond, GROUND_OPAQUE) && !tile_is(beyond, GROUND_SEALED) &&
        scenery->fills[beyond->terrain].texels)
        return scenery->fills[beyond->terrain];
    /* The end of a wall is too narrow for a variant. */
    return look->walls[0];
}

static Texture texture_of(const Scenery *scenery, const Face *face, Course course, Cell cell,
                          const Look *look) {
    if (course.kind == COURSE_SCREEN)
        return scenery->edges[face->to->screen];
    if (course.kind == COURSE_BANK && scenery->fills[face->from->pit].texels)
        return scenery->fills[face->from->pit];
    if (course.kind != COURSE_WALL)
        return look->uppers[0];
    if (!course.storey)
        return first_storey(scenery, face, cell, look);
    const int along = side_is_across(face->crossing->side) ? cell.y : cell.x;
    return look->uppers[along & 1 ? abs(course.storey) % STOREY_LIMIT : 0];
}

static inline Panel panel_at(const Scene *scene, const Window *window, const Face *face, Course course,
                             Cell cell) {
    const Scenery *scenery = scene->scenery;
    const Tile *tile = world_tile(scenery->world, cell);
    const bool is_outside = window->above || face->from->is_void || tile->room == NO_ROOM;
    const RoomLook *room = is_outside ? scene->outdoors : &scenery->rooms[tile->room];
    const Texture texture = texture_of(scenery, face, course, cell, room->look);
    const bool is_flank = course.kind != COURSE_SOFFIT && side_is_across(face->crossing->side);
    const float light = course.light * (is_flank ? FLANK_LIGHT : 1),
                lamplight = light / (float)(1 + abs(course.storey));
    const bool is_sunken = course.kind == COURSE_BANK && scenery->fills[face->from->pit].texels;
    return (Panel){
        .cell = cell,
        .texels = texture_frame(texture, scene->animation),
        .coarsest = texture.coarsest,
        .shades = is_sunken ? &scenery->depths : &room->look->shades,
        .gains = {room->gains.room * light, room->gains.glow * lamplight, room->gains.step * lamplight},
        .glow = is_outside ? nullptr : lighting_glow(&scenery->lighting, tile)};
}

/* It is the same for every course, so it is worked out once. */
static inline void survey(const Part *restrict part, Face *restrict face) {
    const Scene *scene = part->scene;
    const Crossing *crossing = face->crossing;
    const bool is_across = side_is_across(crossing->side);
    const float eye = (float)(is_across ? scene->view.y : scene->view.x),
                ahead = (float)(is_across ? scene->forward.y : scene->forward.x),
                aside = (float)(is_across ? scene->right.y : scene->right.x);
    const float slide = crossing->door == NONE ? 0 : (float)door_slide(scene, crossing->door);
    /* Seen from the south or west, the world's axis runs right to left. */
    const int flip = crossing->side >= SOUTH ? TEXTURE_SIDE - 1 : 0;
    LANE_EACH(lane) {
        const float along = eye + (ahead + aside * part->offsets[lane]) * face->depths[lane],
                    scale = face->scales[lane];
        face->cells[lane] = cell_along(along);
        face->shares[lane] = lesser(along - (float)face->cells[lane], LAST_SHARE);
        face->columns[lane] =
            (((int32_t)((face->shares[lane] + slide) * TEXTURE_SIDE) ^ flip) & (TEXTURE_SIDE - 1)) *
            TEXTURE_SIDE;
        face->grains[lane] = (float)((scale < TEXTURE_SIDE / 2.0F) + (scale < TEXTURE_SIDE / 4.0F) +
                                     (scale < TEXTURE_SIDE / 8.0F));
        face->lefts[lane] = room_light_left(face->depths[lane]);
    }
    face->is_surveyed = true;
}

static inline void add_lamplight(const Scene *scene, const Face *face, const Panel *panel, float inset,
                                 float *restrict levels) {
    const bool is_across = side_is_across(face->crossing->side);
    const float first = is_across ? glow_at(panel->glow, inset, 0) : glow_at(panel->glow, 0, inset),
                last = is_across ? glow_at(panel->glow, inset, 1) : glow_at(panel->glow, 1, inset);
    const int across = is_across ? TEXTURE_SIDE : 1, along = is_across ? 1 : TEXTURE_SIDE;
    const uint8_t *line =
        scene->scenery->lighting.steps[panel->glow->pattern] + (int)(inset * TEXTURE_SIDE) * across;
    float steps[LANES];
    LANE_EACH(lane)
    steps[lane] = line[(int)(face->shares[lane] * TEXTURE_SIDE) * along];
    LANE_EACH(lane)
    levels[lane] += ((first + (last - first) * face->shares[lane]) * panel->gains.glow +
                     steps[lane] * panel->gains.step) *
                    lamplight_left(face->lefts[lane]);
}

/* A reflection is a grain coarser, as water blurs it. Returns the grain that the whole piece has at least. */
static inline int dress(const Part *part, const Window *window, Face *face, Course course,
                        Piece *restrict piece) {
    const Scene *scene = part->scene;
    const bool is_across = side_is_across(face->crossing->side);
    const float plane = plane_of(scene, face->crossing);
    const int line = cell_along(plane);
    if (!face->is_surveyed)
        survey(part, face);

    int finest = window->is_mirrored;
    for (int first = 0, end; first < LANES; first = end) {
        const int along = face->cells[first];
        const Panel panel =
            panel_at(scene, window, face, course, is_across ? (Cell){line, along} : (Cell){along, line});
        const bool is_flat = course.kind == COURSE_SOFFIT;
        const float most = (float)panel.coarsest, least = is_flat ? most : (float)window->is_mirrored;
        const int32_t column_mask = is_flat ? 0 : -1;
        float levels[LANES];
        int32_t texels[LANES], shades[LANES];
        LANE_EACH(lane)
        levels[lane] = panel.gains.room * face->lefts[lane];
        if (panel.glow)
            add_lamplight(scene, face, &panel, lesser(plane - (float)line, LAST_SHARE), levels);
        LANE_EACH(lane) {
            texels[lane] = (int32_t)within(face->grains[lane], least, most) * TEXTURE_BYTES +
                           (face->columns[lane] & column_mask);
            shades[lane] = (int32_t)levels[lane];
        }

        for (end = face->cells[LANES - 1] == along ? LANES : first; end < LANES && face->cells[end] == along;)
            end++;
        for (int lane = first; lane < end; lane++) {
            piece->texels[lane] = panel.texels + texels[lane];
            piece->shades[lane] = panel.shades->levels[shades[lane]];
        }
        finest = int_min(finest, panel.coarsest);
    }
    return finest;
}

static Piece *show_course(const Part *part, const Window *window, Face *face, Course course, float foot,
                          float top) {
    Piece *piece = piece_open(part, window, face->scales, foot, top);
    if (!piece)
        return nullptr;
    const int grain = dress(part, window, face, course, piece);
    piece->pitch = 1 << grain;
    piece->height = TEXTURE_SIDE >> grain;
    piece_hang(piece, window, face->scales, (float)course.storey + 1,
               course.kind == COURSE_SOFFIT ? 0 : (float)piece->height);
    return piece;
}

/* The middle of the row of sealed cells behind a face, in the world's x or y. */
static float middle_of_gate(const Scene *scene, const Crossing *crossing, float along) {
    const bool is_across = side_is_across(crossing->side);
    const Cell way = side_vector(crossing->side);
    const int line = (int)(plane_of(scene, crossing) + (float)(way.x + way.y) / 2);
    int ends[2];
    for (int end = 0; end < 2; end++)
        for (ends[end] = (int)along; abs(ends[end] - (int)along) < WIDEST_GATE; ends[end] += 2 * end - 1) {
            const int next = ends[end] + 2 * end - 1;
            if (!tile_is(
                    world_tile(scene->scenery->world, is_across ? (Cell){line, next} : (Cell){next, line}),
                    GROUND_SEALED))
                break;
        }
    return (float)(ends[0] + ends[1] + 1) / 2;
}

/* One picture, as tall as the room and centred on the gate. Lamps reach it as they do an upper storey. */
static void show_great_gate(const Part *part, const Window *window, Face *face) {
    const Picture *picture = part->scene->scenery->wardrobe.great_gate;
    const float top = face->to->wall, texels = (float)picture->height / top;
    Piece *piece =
        show_course(part, window, face, (Course){COURSE_WALL, STOREY_LIMIT, 1.2F}, (float)window->above, top);
    if (!piece)
        return;
    piece_hang(piece, window, face->scales, top, texels);
    piece->pitch = picture->width;
    piece->height = picture->height;

    LANE_EACH(lane) {
        const float along = (float)face->cells[lane] + face->shares[lane];
        const float aside = (along - middle_of_gate(part->scene, face->crossing, along)) * texels;
        const int column = (int)floorf(face->crossing->side >= SOUTH ? -aside : aside) + picture->width / 2;
        piece->texels[lane] = picture->pixels + (column % picture->width + picture->width) % picture->width;
        piece->shades[lane] += SHARED_COLOURS;
    }
}

void show_wall(const Part *part, const Window *window, Face *face, int first_storey, int end_storey) {
    if (face->to->filling == FILLING_GATE && end_storey > 1) {
        show_great_gate(part, window, face);
        return;
    }
    for (int storey = first_storey; storey < end_storey; storey++)
        show_course(part, window, face, (Course){COURSE_WALL, storey, 1 - STOREY_GLOOM * (float)storey},
                    (float)storey, (float)storey + 1);
}

void show_screen(const Part *part, const Window *window, Face *face) {
    if (!part->scene->scenery->edges[face->to->screen].texels)
        return;
    Piece *piece = show_course(part, window, face, (Course){COURSE_SCREEN, 0, 1}, 0, 1);
    if (piece && piece->manner == MANNER_SOLID)
        piece->manner = MANNER_CLEAR;
}

void show_bank(const Part *part, const Window *window, Face *face) {
    if (face->from->is_void) {
        for (int storey = -1; storey >= -STOREYS_BELOW; storey--)
            show_course(part, window, face, (Course){COURSE_WALL, storey, 1 + (float)storey / STOREYS_BELOW},
                        (float)storey, (float)storey + 1);
        show_course(part, window, face, (Course){COURSE_SOFFIT, 0, 0}, -BOTTOMLESS, -STOREYS_BELOW);
        return;
    }
    const int depth = TERRAINS[face->from->pit].depth;
    for (int down = 0; down < depth; down += BANK_COURSE) {
        const float left = 1 - (float)down / (float)depth;
        const Course course = {COURSE_BANK, -1 - down / TEXTURE_SIDE, left * left};
        show_course(part, window, face, course, (float)-int_min(down + BANK_COURSE, depth) / TEXTURE_SIDE,
                    (float)-down / TEXTURE_SIDE);
    }
}

void show_soffit(const Part *part, const Window *window, Face *face) {
    show_course(part, window, face, (Course){COURSE_SOFFIT, 0, SOFFIT_LIGHT}, face->from->ceiling,
                BOTTOMLESS);
}
