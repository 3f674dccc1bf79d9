#include "plan/editor/problem_list.h"

enum { NUMBER_WIDTH = 42 };

static const Review *judgement_of(const ProblemList *list) {
    return judge_result(&list->desk->judge, &list->desk->document);
}

static int count_problems(const ProblemList *list) {
    const Review *judgement = judgement_of(list);
    return (judgement ? judgement->problems.list.count + judgement->advice.list.count : 0) +
           list->desk->document.problems.list.count;
}

/* The verdict, which is last in its list, comes first, and advice last. */
static const Problem *problem_at(const ProblemList *list, int index) {
    const Review *judgement = judgement_of(list);
    const int proven = judgement ? judgement->problems.list.count : 0;
    const int warned = proven + list->desk->document.problems.list.count;
    if (judgement && index >= warned)
        return &judgement->advice.list.items[index - warned];
    return index < proven ? &judgement->problems.list.items[proven - 1 - index]
                          : &list->desk->document.problems.list.items[index - proven];
}

void problem_list_scroll(ProblemList *list, int rows) {
    list->scroll = int_clamp(list->scroll + rows, 0, count_problems(list) - 1);
}

static void answer_line(void *context, Text answer) {
    ProblemList *list = context;
    edit_line(&list->desk->document, list->line, answer);
}

/* A line that cannot be read has no place on the plan, so it is mended as text. */
static void ask_about_line(void *context, int index) {
    ProblemList *list = context;
    const Problem *problem = problem_at(list, index);
    const Draft *draft = &list->desk->document.lines;
    list->line = problem->position.line;
    if (!list->line || list->line >= draft->lines.count)
        return;

    Buffer line = {};
    buffer_add(&line, draft->lines.items[list->line].ini.raw);
    dialog_open(list->dialog, (Query){answer_line, list, .typed = buffer_string(&line)}, "Line %d: %s.",
                list->line, problem->message);
    Typing *typing = &list->dialog->typing;
    typing->is_fresh = false;
    typing->caret = int_clamp(problem->position.column - 1, 0, typing->text.length);
    buffer_free(&line);
}

static void go_to_problem(void *context, int index) {
    ProblemList *list = context;
    Desk *desk = list->desk;
    const World *world = desk_world(desk);
    const Problem *problem = problem_at(list, index);
    Cell cell;
    if (strcmp(problem->code, "trap") == 0) {
        cell = judgement_of(list)->proof.trap_cell;
    } else if (strcmp(problem->code, "guarded") == 0) {
        cell = judgement_of(list)->stealth.place;
    } else if (!world || !world_locate(world, problem->position, &cell)) {
        ask_about_line(list, index);
        return;
    }

    viewport_look_at(&desk->view, cell);
    desk_select(desk, pick_at(world, (Spot){cell, NO_SIDE}));
    for (int i = 0; i < world->level->doors.count; i++) {
        const Door *door = &world->level->doors.items[i];
        if (door->position.line == problem->position.line || door->at.position.line == problem->position.line)
            desk_select(desk, (Pick){PICK_DOOR, i, 0});
    }
}

static void lay_out_problem(ProblemList *list, int index, Rect row, Widgets *widgets) {
    const Problem *problem = problem_at(list, index);
    const Rect message = {row.x + NUMBER_WIDTH + 2, row.y + 2, row.width - NUMBER_WIDTH - 4, row.height};
    widgets_put(widgets,
                (Widget){WIDGET_ROW, row, .click = {go_to_problem, list, index}, .tip = problem->message});
    const bool is_advice =
        judgement_of(list) && index >= count_problems(list) - judgement_of(list)->advice.list.count;
    const Colour colour = problem->severity == SEVERITY_ERROR ? CORAL : GOLD;
    widgets_add(widgets,
                (Widget){WIDGET_PARAGRAPH, message, .colour = is_advice ? OPAQUE(0xA5D6F7U) : colour}, "%s",
                problem->message);
    if (!problem->position.line)
        return;
    widgets_add(widgets,
                (Widget){WIDGET_TEXT, {row.x + 2, row.y + 2, row.width, LINE_HEIGHT}, .colour = FADED},
                is_advice ? "advice" : "line %d", problem->position.line);
    widgets_put(widgets, (Widget){WIDGET_SPACE,
                                  {row.x, row.y, NUMBER_WIDTH, row.height},
                                  .click = {ask_about_line, list, index},
                                  .tip = "Edit this line as text"});
}

static Colour write_verdict(const ProblemList *list, Buffer *out) {
    static const char *const FAILURES[] = {[VERDICT_NO_WAY_OUT] = "It cannot be won.",
                                           [VERDICT_TRAP] = "The player can get stuck, by the red route.",
                                           [VERDICT_UNDECIDED] = "Undecided."};
    const Review *judgement = judgement_of(list);
    if (list->desk->document.problems.errors) {
        buffer_printf(out, "Not proven: click an error to go to it.");
        return CORAL;
    }
    if (!judgement) {
        buffer_printf(out, "Proving…");
        return FADED;
    }
    if (judgement->proof.verdict != VERDICT_OK) {
        buffer_printf(out, "%s", FAILURES[judgement->proof.verdict]);
        return CORAL;
    }
    if (judgement->stage == REVIEW_STEALTH) {
        buffer_printf(out, "The locks are sound. Trying the guards…");
        return FADED;
    }
    const StealthVerdict stealth = judgement->stealth.verdict;
    if (stealth) {
        buffer_printf(out, stealth == STEALTH_UNSEEN ? "✓ Proven: it can always be won, and "
                                                     : "The locks are sound, but ");
        stealth_describe(judgement->world, &judgement->stealth, out);
        buffer_byte(out, '.');
        return stealth == STEALTH_UNSEEN ? OPAQUE(0x94E78CU) : stealth == STEALTH_BLOCKED ? CORAL : GOLD;
    }
    buffer_printf(out, "✓ Proven: it can always be won");
    if (judgement->proof.steps != NONE)
        buffer_printf(out, ", in %d steps at best", judgement->proof.steps);
    buffer_byte(out, '.');
    return OPAQUE(0x94E78CU);
}

static void lay_out_status(const ProblemList *list, Rect row, Pointer pointer, Widgets *widgets) {
    const Desk *desk = list->desk;
    const Rect line = {row.x + 2, row.y + 2, row.width - 2, row.height};
    Widget verdict = {WIDGET_TEXT, .area = line};
    verdict.colour = write_verdict(list, &verdict.text);
    widgets_put(widgets, verdict);

    const World *world = desk_world(desk);
    const Place place = world ? place_of(world, pointer_spot(pointer, 0)) : (Place){};
    if (place.given && font_width(widgets->font, buffer_text(&verdict.text)) < row.width - 94)
        widgets_add(widgets,
                    (Widget){WIDGET_TEXT, {row.x + row.width - 90, line.y, 90, line.height}, .colour = FADED},
                    "%s %d,%d", world->rooms.items[place.room].name.text, place.cell.x, place.cell.y);
}

void problem_list_lay_out(ProblemList *list, Rect area, Pointer pointer, Widgets *widgets) {
    const int count = count_problems(list);

    Rect row = {area.x, area.y + 2, area.width, LINE_HEIGHT};
    widgets_put(widgets, (Widget){WIDGET_FILL, area, .colour = PANEL_DARK});
    lay_out_status(list, row, pointer, widgets);

    for (int i = int_clamp(list->scroll, 0, count - 1);
         i < count && row.y + row.height < area.y + area.height; i++) {
        const Text message = text_of(problem_at(list, i)->message);
        row.y += row.height;
        row.height = LINE_HEIGHT * font_count_lines(widgets->font, message, row.width - NUMBER_WIDTH - 4);
        lay_out_problem(list, i, row, widgets);
    }
}
