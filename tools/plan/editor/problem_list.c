/* The verdict and the list of problems, which lead to their cells or lines. */
#include "level/draft.h"
#include "plan/editor/editor.h"

static void answer_line(Editor *editor, Text answer) {
    Draft draft = draft_begin(buffer_text(&editor->document.text));
    Buffer text = {0};
    draft_replace(&draft, editor->dialog.line, answer);
    draft_finish(&draft, &text);
    document_set_text(&editor->document, buffer_text(&text));
    buffer_free(&text);
}

/* A line that cannot be read has no place on the plan, so it is mended as text. */
static void edit_line(Editor *editor, const Problem *problem) {
    Text rest = text_skip_bom(buffer_text(&editor->document.text)), line = rest;
    Buffer own = {0};
    for (int i = 0; i < problem->position.line; i++)
        if (!text_take_line(&rest, &line))
            return;
    buffer_add(&own, line);
    dialog_open(editor, answer_line, buffer_string(&own), text_of(""), "Line %d: %s.", problem->position.line,
                problem->message);
    editor->dialog.line = problem->position.line;
    editor->dialog.typing.is_fresh = false;
    editor->dialog.typing.caret =
        int_clamp(problem->position.column - 1, 0, editor->dialog.typing.text.length);
    buffer_free(&own);
}

static void go_to_problem(Editor *editor, const Problem *problem) {
    const Judgement *judgement = judge_result(&editor->judge, &editor->document);
    Cell cell;
    if (judgement && strcmp(problem->code, "trap") == 0)
        cell = judgement->proof.trap_cell;
    else if (!editor->state || !world_locate(editor->state->world, problem->position, &cell)) {
        if (problem->position.line)
            edit_line(editor, problem);
        return;
    }
    editor_look_at(editor, cell);
    editor->area = (Rect){0};
    editor->pick = pick_at(editor->state->world, (Spot){cell, NO_SIDE});
    for (int i = 0; i < editor->state->world->level->doors.count; i++) {
        const Door *door = &editor->state->world->level->doors.items[i];
        if (door->position.line == problem->position.line || door->at.position.line == problem->position.line)
            editor->pick = (Pick){PICK_DOOR, i, 0};
    }
}

/* Returns true if it was clicked. */
static bool draw_problem(Editor *editor, const Problem *problem, Rect row) {
    Widgets *widgets = &editor->widgets;
    const Rect number = {row.x, row.y, 42, row.height};
    const Canvas inside = canvas_within(&widgets->canvas, row);
    if (widget_is_under(widgets, row))
        canvas_fill(&inside, row, PANEL_LIGHT);
    if (problem->position.line)
        canvas_printf(&inside, (Cell){row.x + 2, row.y + 2}, FADED, "line %d", problem->position.line);
    canvas_paragraph(&inside, (Rect){number.x + number.width + 2, row.y + 2, row.width - number.width - 4, 0},
                     text_of(problem->message), false, problem->severity == SEVERITY_ERROR ? CORAL : GOLD);
    if (problem->position.line && widget_area(widgets, number, "Edit this line as text"))
        edit_line(editor, problem);
    else if (widget_area(widgets, row, problem->message))
        go_to_problem(editor, problem);
    else
        return false;
    return true;
}

static void draw_verdict(Editor *editor, const Judgement *judgement, Rect row) {
    const Canvas inside = canvas_within(&editor->widgets.canvas, row);
    const Cell at = {row.x + 2, row.y + 2};
    const Place place =
        editor->state ? place_of(editor->state->world, pointer_spot(editor->pointer, 0)) : (Place){0};
    if (editor->message_seconds > 0)
        canvas_text(&inside, at, buffer_text(&editor->message), PAPER);
    else if (editor->document.problems.errors)
        canvas_text(&inside, at, text_of("Not proven: click an error to go to it."), CORAL);
    else if (!judgement)
        canvas_text(&inside, at, text_of("Proving…"), FADED);
    else if (judgement->problems.errors)
        canvas_text(&inside, at,
                    text_of(judgement->proof.verdict == VERDICT_TRAP
                                ? "The player can get stuck, by the red route."
                            : judgement->proof.verdict == VERDICT_UNDECIDED ? "Undecided."
                                                                            : "It cannot be won."),
                    CORAL);
    else
        canvas_printf(&inside, at, OPAQUE(0x94E78CU),
                      judgement->proof.steps == NONE ? "✓ Proven: it can always be won."
                                                     : "✓ Proven: it can always be won, in %d steps at best.",
                      judgement->proof.steps);
    if (place.given && editor->message_seconds <= 0)
        canvas_printf(&inside, (Cell){row.x + row.width - 90, at.y}, FADED, "%s %d,%d",
                      editor->state->world->rooms.items[place.room].name.text, place.cell.x, place.cell.y);
}

void problem_list_draw(Editor *editor, Rect area) {
    const Judgement *judgement = judge_result(&editor->judge, &editor->document);
    const Problems *own = &editor->document.problems;
    const int proven = judgement ? judgement->problems.list.count : 0, count = proven + own->list.count,
              shown = area.height / LINE_HEIGHT - 1;
    Rect row = {area.x, area.y + 2, area.width, LINE_HEIGHT};
    canvas_fill(&editor->widgets.canvas, area, PANEL_DARK);
    draw_verdict(editor, judgement, row);
    editor->problem_scroll = int_clamp(editor->problem_scroll, 0, int_max(0, count - 1));
    /* The verdict, which is last in its list, comes first. Messages wrap while there are few. */
    for (int i = editor->problem_scroll; i < count && row.y + row.height < area.y + area.height; i++) {
        const Problem *problem =
            i < proven ? &judgement->problems.list.items[proven - 1 - i] : &own->list.items[i - proven];
        row.y += row.height;
        row.height =
            LINE_HEIGHT *
            (count > shown ? 1 : font_count_lines(&editor->font, text_of(problem->message), row.width - 46));
        if (draw_problem(editor, problem, row))
            return;
    }
}
