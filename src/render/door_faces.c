/* Paints on each door what it takes to open it. */
#include "render/scenery.h"

enum { ROW_LIMIT = 3, MARK_LIMIT = 2 * ROW_LIMIT, FACE_LIMIT = 2048 /* past which doors go unmarked */ };

/* Doors that look alike share a texture. */
typedef struct {
    const Picture *base, *marks[MARK_LIMIT], *crosses[MARK_LIMIT];
} Face;

static Face face_of(const Scenery *scenery, const WorldDoor *door, int from) {
    const Theme *marks = scenery->art->terrain, *theme = scenery->rooms[door->rooms[from]].look->theme;
    Face face = {.base = theme_first(theme, door->secret ? PICTURE_WALL : PICTURE_DOOR)};
    int count = 0;
    if (!door->conditional)
        return face;
    if (door->secret) {
        face.marks[0] = door->oneway && from ? nullptr : art_sprite(marks, "mark-secret");
        return face;
    }
    if (door->oneway)
        face.marks[count++] = art_sprite(marks, "mark-%s", from ? "no-entry" : "oneway");
    ARRAY_EACH(const Need, need, door->source->needs) {
        const WorldThing *thing = &scenery->world->things.items[need->thing];
        if (count == MARK_LIMIT || (door->oneway && from))
            break;
        /* There are marks for nine levers. The HUD names the rest. */
        if (thing_is(thing, IS_PULLED) && thing->bit >= 9)
            continue;
        face.crosses[count] = need->on ? nullptr : art_sprite(marks, "mark-not");
        face.marks[count++] = thing_is(thing, IS_SHAPED)
                                  ? art_sprite(marks, "mark-%s", SHAPE_NAMES[thing->shape])
                                  : art_sprite(marks, "mark-%d", thing->bit + 1);
    }
    return face;
}

static void stamp(uint8_t *texels, int frames, const Picture *mark, Cell centre) {
    const Rect area = {centre.x - mark->width / 2, centre.y - mark->height / 2, mark->width, mark->height},
               inside = rect_overlap(area, (Rect){0, 0, TEXTURE_SIDE, TEXTURE_SIDE});
    RECT_EACH(texel, inside) {
        const uint8_t pixel = mark->pixels[(texel.y - area.y) * mark->width + texel.x - area.x];
        for (int frame = 0; pixel && frame < frames; frame++)
            texels[frame * TEXTURE_BYTES + texel.x * TEXTURE_SIDE + texel.y] =
                (uint8_t)(pixel + SHARED_COLOURS);
    }
}

static Texture paint(Scenery *scenery, const Face *face) {
    uint8_t *texels = texels_create(face->base, 0, 0);
    int count = 0;
    while (count < MARK_LIMIT && face->marks[count])
        count++;
    const int columns = count <= 2   ? count
                        : count == 4 ? 2
                                     : ROW_LIMIT,
              pitch = columns == ROW_LIMIT ? 18 : 25;
    for (int i = 0; i < count; i++) {
        const Cell centre = {TEXTURE_SIDE / 2 + (2 * (i % columns) + 1 - columns) * pitch / 2,
                             30 + (count > columns ? 24 * (i / columns) - 12 : 0)};
        stamp(texels, face->base->frames, face->marks[i], centre);
        if (face->crosses[i])
            stamp(texels, face->base->frames, face->crosses[i], centre);
    }
    return scenery_keep(scenery, texels, face->base->frames, nullptr);
}

void scenery_add_doors(Scenery *scenery) {
    Table faces = TABLE_OF(Face);
    ARRAY(Texture) textures = {};
    for (int i = 0; i < 2 * scenery->world->doors.count; i++) {
        Face face = face_of(scenery, &scenery->world->doors.items[i / 2], i % 2);
        if (faces.count >= FACE_LIMIT && table_find(&faces, &face) == NONE)
            face = (Face){.base = face.base};
        const int number = table_add(&faces, &face);
        if (number == textures.count)
            ARRAY_PUSH(textures, paint(scenery, &face));
        scenery->doors[i] = textures.items[number];
    }
    table_free(&faces);
    free(textures.items);
}
