/* Lays out, draws and works any page. */
#include "game/page.h"

#include "platform/platform.h"

constexpr double OUTRO_PAUSE = 0.4; /* seconds, so that a key pressed at the exit does not dismiss it */
enum { PADDING = 9, ROW = 12, MEDAL_ROW = 17, STAMP_ROW = 36, STAMP_PITCH = 28 };

typedef struct {
    Rect paper, body, list;
    Cell banner;
    int row, rows, first_row, body_lines, hidden_lines;
} PageLayout;

static PageLayout lay_out(const Game *game, const Page *page) {
    const int width = int_min(page->width, game->canvas.clip.width - 8),
              banner = page->banner.picture ? page->banner.picture->height + 4 : 0,
              head = page->title.length ? LINE_HEIGHT + 5 : 0;
    const int space = game->canvas.clip.height - 8 - banner - head - 2 * PADDING,
              lines = font_count_lines(&game->font, buffer_text(&page->body), width - 2 * PADDING);
    PageLayout layout = {.row = ROW};
    ARRAY_EACH(const Item, item, page->items)
        if (item->record || item->locked)
            layout.row = MEDAL_ROW;
    if (page->items.items[0].stamps.count)
        layout.row = STAMP_ROW;
    layout.body_lines =
        int_min(lines, int_max(1, (space - 4 - int_min(page->items.count, 5) * layout.row) / LINE_HEIGHT));
    layout.hidden_lines = lines - layout.body_lines;
    const int body = lines ? layout.body_lines * LINE_HEIGHT + 4 : 0;
    layout.rows = int_min(page->items.count, int_max(1, (space - body) / layout.row));
    layout.first_row = int_clamp(game->cursor - layout.rows / 2, 0, page->items.count - layout.rows);
    const int height = 2 * PADDING + head + body + layout.rows * layout.row - 2,
              top = (game->canvas.clip.height - height - banner) / 2;
    layout.banner =
        (Cell){page->banner.picture ? (game->canvas.clip.width - page->banner.picture->width) / 2 : 0, top};
    layout.paper = (Rect){(game->canvas.clip.width - width) / 2, top + banner, width, height};
    layout.body = (Rect){layout.paper.x + PADDING, layout.paper.y + PADDING + head, width - 2 * PADDING,
                         layout.body_lines * LINE_HEIGHT};
    layout.list =
        (Rect){layout.body.x - 3, layout.body.y + body - 1, layout.body.width + 6, layout.rows * layout.row};
    return layout;
}

static int draw_medals(const Game *game, const Canvas *canvas, const Item *item, Rect row) {
    const Theme *hud = game->art->hud;
    const int right = row.x + row.width - MEDAL_ROW - 1;
    for (int i = 0; i < item->stamps.count; i++) {
        const Figure stamp = item->stamps.items[i];
        const Cell at = {row.x + row.width - (item->stamps.count - i) * STAMP_PITCH, row.y + 2};
        if (stamp.picture)
            canvas_picture(canvas, stamp.theme, stamp.picture, at);
        else
            canvas_outline(canvas, (Rect){at.x, at.y, STAMP_PITCH - 4, STAMP_ROW - 4}, 1, FADED);
    }
    if (item->locked)
        canvas_picture(canvas, hud, art_sprite(hud, "padlock"), (Cell){right, row.y});
    if (!item->record)
        return 0;
    canvas_picture(canvas, hud, art_sprite(hud, "medal-%s", item->record->par ? "par" : "none"),
                   (Cell){right - MEDAL_ROW, row.y});
    canvas_picture(canvas, hud, art_sprite(hud, "medal-%s", item->record->unseen ? "unseen" : "none"),
                   (Cell){right, row.y});
    return 2 * MEDAL_ROW + 2;
}

static void draw_item(const Game *game, const Canvas *canvas, const Item *item, Rect row, bool chosen) {
    const Colour colour = chosen ? PAPER : item->locked ? FADED : INK;
    const int y = row.y + (row.height - 7) / 2;
    Buffer value = {};
    if (chosen)
        canvas_fill(canvas, row, AIRMAIL_BLUE);
    buffer_printf(&value, chosen && item->turns ? "← %s →" : "%s",
                  chosen && game->rebinding ? "press a key" : buffer_string(&item->value));
    const int right = row.x + row.width - 3 - draw_medals(game, canvas, item, row);
    const int value_left = right - font_width(canvas->font, buffer_text(&value));
    /* A long name is cut, rather than printed through its value. */
    const Canvas label =
        canvas_within(canvas, (Rect){row.x, row.y - 1, value_left - 2 - row.x, row.height + 2});
    canvas_text(&label, (Cell){row.x + 3, y}, buffer_text(&item->label), colour);
    canvas_text(canvas, (Cell){value_left, y}, buffer_text(&value), chosen ? GOLD : AIRMAIL_BLUE);
    buffer_free(&value);
}

void page_draw(const Game *game, const Canvas *canvas) {
    Page page = page_build(game);
    const PageLayout layout = lay_out(game, &page);
    const Canvas paper = canvas_within(canvas, rect_grow(layout.paper, -3)),
                 body = canvas_within(canvas, (Rect){layout.body.x, layout.body.y - 2, layout.body.width,
                                                     layout.body.height + 1});
    const int right = layout.paper.x + layout.paper.width - 12;
    canvas_tint(canvas, canvas->clip, INK, game->screen == SCREEN_TITLE ? 50 : 110);
    /* The outro's banner is a rubber stamp, which needs paper under it. */
    if (game->screen == SCREEN_OUTRO && page.banner.picture)
        canvas_fill(canvas,
                    rect_grow((Rect){layout.banner.x, layout.banner.y, page.banner.picture->width,
                                     page.banner.picture->height},
                              2),
                    PAPER);
    if (page.banner.picture)
        canvas_picture(canvas, page.banner.theme, page.banner.picture, layout.banner);
    canvas_letter(canvas, layout.paper);
    canvas_centred(&paper, (Cell){game->canvas.clip.width / 2, layout.paper.y + PADDING},
                   buffer_text(&page.title), AIRMAIL_RED);
    canvas_paragraph(&body,
                     (Rect){layout.body.x, layout.body.y - game->scroll * LINE_HEIGHT, layout.body.width, 0},
                     buffer_text(&page.body), false, INK);
    for (int i = 0; i < layout.rows; i++) {
        const Item *item = &page.items.items[layout.first_row + i];
        draw_item(game, &paper, item,
                  (Rect){layout.list.x, layout.list.y + i * layout.row, layout.list.width, layout.row},
                  layout.first_row + i == game->cursor);
    }
    if (layout.first_row || game->scroll)
        canvas_text(canvas, (Cell){right - 8, layout.paper.y + PADDING}, text_of("↑"), FADED);
    if (layout.first_row + layout.rows < page.items.count || game->scroll < layout.hidden_lines)
        canvas_text(canvas, (Cell){right - 1, layout.paper.y + PADDING}, text_of("↓"), FADED);
    if (game->hud.news.seconds > 0)
        hud_label(canvas, (Cell){NONE, -2}, game->canvas.clip.width - 16, buffer_text(&game->hud.news.text),
                  GOLD);
    page_free(&page);
}

/* Prose that does not fit scrolls before the cursor moves. */
static void move_cursor(Game *game, const Page *page, const PageLayout *layout, int direction) {
    if (!game->cursor && game->scroll + direction >= 0 && game->scroll + direction <= layout->hidden_lines) {
        game->scroll += direction;
        return;
    }
    if (page->items.count > 1)
        mixer_click(&game->mixer);
    game->cursor = (game->cursor + direction + page->items.count) % page->items.count;
}

static void work_item(Game *game, const Item *item, int direction) {
    if (!item->action || item->locked || (direction && !item->turns) ||
        (game->screen == SCREEN_OUTRO && game->screen_seconds < OUTRO_PAUSE))
        return;
    mixer_click(&game->mixer);
    item->action(game, item->argument, direction);
}

static void press_key(Game *game, const Page *page, const PageLayout *layout, const Signal *signal) {
    const Key key = signal->key;
    /* The arrows, Space and Enter always work here, however they are bound. */
    const Settings usual = settings_usual();
    const Control control = settings_control(&usual, key) <= CONTROL_ACT
                                ? settings_control(&usual, key)
                                : settings_control(&game->home.settings, key);
    const Item *item = &page->items.items[game->cursor];
    if (game->rebinding) {
        if (signal->repeat)
            return;
        if (key != KEY_ESCAPE && *key_name(key)) {
            settings_bind(&game->home.settings, (Control)item->argument, key);
            home_save_settings(&game->home);
        }
        game->rebinding = false;
    } else if (page->type && (signal->letter == '\b' || (signal->letter >= '0' && signal->letter <= '9'))) {
        page->type(game, signal->letter);
    } else if (control == CONTROL_FORWARD || control == CONTROL_BACK) {
        if (!signal->repeat || game->screen != SCREEN_OUTRO)
            move_cursor(game, page, layout, control == CONTROL_BACK ? 1 : -1);
    } else if (control == CONTROL_TURN_LEFT || control == CONTROL_LEFT)
        work_item(game, item, -1);
    else if (control == CONTROL_TURN_RIGHT || control == CONTROL_RIGHT)
        work_item(game, item, 1);
    else if (signal->repeat)
        return;
    else if (control == CONTROL_ACT || key == KEY_PAD_ENTER)
        work_item(game, item, 0);
    else if ((key == KEY_ESCAPE || key == PAD_B || key == PAD_START || control == CONTROL_HELP) &&
             page->back != game->screen)
        game_show(game, page->back);
}

void page_signal(Game *game, const Signal *signal) {
    Page page = page_build(game);
    const PageLayout layout = lay_out(game, &page);
    const int dot_size = game->pixel_size * game->canvas.scale;
    const Cell dot = {signal->pointer.x / dot_size, signal->pointer.y / dot_size};
    const bool on_item = rect_has(layout.list, dot) && !game->rebinding,
               clicks = signal->kind == SIGNAL_BUTTON_DOWN;
    game->cursor = int_min(game->cursor, page.items.count - 1);
    if (on_item && (clicks || (signal->kind == SIGNAL_POINTER && layout.rows == page.items.count &&
                               (signal->motion.x || signal->motion.y))))
        game->cursor = layout.first_row + (dot.y - layout.list.y) / layout.row;
    if (on_item && clicks)
        work_item(game, &page.items.items[game->cursor], signal->button == BUTTON_RIGHT ? -1 : 0);
    else if (signal->kind == SIGNAL_WHEEL && signal->motion.y)
        move_cursor(game, &page, &layout, signal->motion.y > 0 ? -1 : 1);
    else if (signal->kind == SIGNAL_KEY_DOWN)
        press_key(game, &page, &layout, signal);
    page_free(&page);
}
