#include "plan/edits/aftermath.h"

#include "plan/edits/footing.h"

enum { MOST_NAMED = 64 /* about what a notice can show over the plan */ };

typedef struct {
    const Level *before, *after;
    Buffer *out;
    int count;
} Losses;

/* False once enough are named; the rest are only counted. */
static bool add_loss(Losses *losses) {
    losses->count++;
    if (losses->count <= MOST_NAMED)
        buffer_printf(losses->out, losses->count == 1 ? "Removed " : ", ");
    return losses->count <= MOST_NAMED;
}

/* Items keep their order, so `*next` walks along those that are left. */
static bool is_kept(Losses *losses, int section, const Name *name, const Name *next_name, int *next) {
    const bool kept = next_name && name_is(name, next_name->text);
    *next += kept;
    if (!kept && section != NONE && add_loss(losses))
        buffer_printf(losses->out, "%s %s", section_name(section), name->text);
    return kept;
}

static void compare_rooms(Losses *losses) {
    const Level *before = losses->before, *after = losses->after;
    int next = 0;
    ARRAY_EACH(const Room, room, before->rooms)
        if (after->rooms.count < before->rooms.count)
            is_kept(losses, SECTION_ROOM, &room->name,
                    next < after->rooms.count ? &after->rooms.items[next].name : nullptr, &next);

    for (int i = 0; after->rooms.count == before->rooms.count && i < before->rooms.count; i++)
        ARRAY_EACH(const Link, link, before->rooms.items[i].links)
            if (!level_are_connected(after, i, link->room) && add_loss(losses))
                buffer_printf(losses->out, "the way from %s to %s", before->rooms.items[i].name.text,
                              before->rooms.items[link->room].name.text);
}

static void compare_things(Losses *losses) {
    const Level *after = losses->after;
    int next = 0;
    ARRAY_EACH(const Thing, thing, losses->before->things)
        if (after->things.count < losses->before->things.count)
            is_kept(losses, (int)thing->kind, &thing->name,
                    next < after->things.count ? &after->things.items[next].name : nullptr, &next);
}

static void compare_doors(Losses *losses) {
    const Level *before = losses->before, *after = losses->after;
    /* Pins may be added as others go, so a door is gone unless it is at least renamed in its place. */
    int next = 0;
    ARRAY_EACH(const Door, door, before->doors) {
        const Door *other = next < after->doors.count ? &after->doors.items[next] : nullptr;
        const bool is_renamed = other && after->doors.count == before->doors.count &&
                                other->position.line == door->position.line && !door_is_only_a_pin(other);
        if (is_kept(losses, door_is_only_a_pin(door) ? NONE : SECTION_DOOR, &door->name,
                    is_renamed ? &door->name
                    : other    ? &other->name
                               : nullptr,
                    &next) &&
            other->needs.count < door->needs.count && add_loss(losses))
            buffer_printf(losses->out, "%s lock of door %s", other->needs.count ? "a" : "the",
                          door->name.text);
    }
}

static void compare_npcs(Losses *losses) {
    const Level *after = losses->after;
    int next = 0;
    ARRAY_EACH(const Npc, npc, losses->before->npcs) {
        const Npc *other = next < after->npcs.count ? &after->npcs.items[next] : nullptr;
        const Name *name = after->npcs.count >= losses->before->npcs.count ? &npc->name
                           : other                                         ? &other->name
                                                                           : nullptr;
        if (!is_kept(losses, SECTION_NPC, &npc->name, name, &next) || !other)
            continue;
        const int lost = npc->waypoints.count - other->waypoints.count;
        if (lost > 0 && add_loss(losses))
            buffer_printf(losses->out, "%d waypoint%s of %s", lost, lost == 1 ? "" : "s", npc->name.text);
    }
}

void aftermath_name_losses(const Level *before, const Level *after, Buffer *out) {
    Losses losses = {before, after, out, 0};
    compare_rooms(&losses);
    if (before->start.given && !after->start.given && add_loss(&losses))
        buffer_printf(out, "the start");
    if (before->exits.count > after->exits.count && add_loss(&losses))
        buffer_printf(out, after->exits.count ? "an exit" : "the exit");
    /* Doors before the rest, which may be only counted: a lost lock can be far from the edit. */
    compare_doors(&losses);
    compare_npcs(&losses);
    compare_things(&losses);
    if (losses.count > MOST_NAMED)
        buffer_printf(out, " and %d more", losses.count - MOST_NAMED);
    if (losses.count)
        buffer_printf(out, ". ");
}

static bool rooms_touch(const World *world, int a, int b) {
    SIDE_EACH(side)
        if (rect_overlap(rect_beside(world->rooms.items[a].area, side), world->rooms.items[b].area).width)
            return true;
    return false;
}

bool aftermath_find_neighbours(const World *before, const World *after, int rooms[2]) {
    const int old_count = before->level->rooms.count, count = after->level->rooms.count;
    for (int a = count - 1; count >= old_count && a >= 0; a--) {
        const Room *old = a < old_count ? &before->level->rooms.items[a] : nullptr,
                   *new = &after->level->rooms.items[a];
        if (old && (!old->pin.given || cell_equal(old->pin.cell, new->pin.cell)) &&
            memcmp(&before->rooms.items[a].area, &after->rooms.items[a].area, sizeof(Rect)) == 0)
            continue;
        for (int b = 0; b < count; b++)
            if (rooms_touch(after, a, b) && !level_are_connected(after->level, a, b) &&
                (!old || b >= old_count || !rooms_touch(before, a, b))) {
                rooms[0] = a;
                rooms[1] = b;
                return true;
            }
    }
    return false;
}
