#include "formats/mazes.h"

SUITE(text_mazes);

typedef struct {
    const char *wall, *floor, *between;
    const char *before_row, *after_row;
    const char *head, *foot; /* the head may hold the height and the width */
} GridStyle;

static const GridStyle GRID_STYLES[] = {
    {"#", " ", "", "", "\n", "", ""},
    {"#", ".", "", "    ", "\r\n", "My first maze\r\n\r\n", "\r\nFind the way out.\r\n"},
    {"X", " ", "", "", "\n", "%d %d\n", ""},
    {"x", "o", "", "", "\n\n", "%d\n%d\n", ""},
    {"*", " ", " ", "", "\n", "", ""},
    {"%", "-", " ", " ", "\n", "%dx%d\n", ""},
    {"+", " ", "", "", "\n", "", ""},
    {"█", " ", "", "", "\n", "\xEF\xBB\xBF", ""},
    {"██", "  ", "", "", "\n", "", ""},
    {"⬛", "⬜", "", "", "\n", "", ""},
    {"1", "0", "", "", "\n", "%d %d\n", ""},
    {"0", "1", "", "", "\n", "", ""},
    {"1", " ", "", "", "\n", "", ""},
    {"1", "0", " ", "", " \n", "%d %d\n", ""},
    {"0", "1", ",", "", ",,\r\n", "", ",,,,\r\n"},
    {"1", "", "\t", "", "\r\n", "Maze\r\n", ""},
    {"\"W\"", "\"\"", ";", "", "\n", "", ""},
    {"-1", " 0", " ", "", "\n", "", ""},
    {"1", "0", ", ", "    [", "],\n", "maze = [\n", "]\n"},
    {"1", "0", ",", "{", "},", "int maze[%d][%d] = {", "};"},
    {"1.000e+00", "0.000e+00", " ", "", "\n", "", ""},
    {"1", "0", ",", "", "\n", "Rows,1,,\n,,,\n", ""},
    {"1.", "0.", " ", " [", "]\n", "[", "]"},
    {"'#'", "' '", ", ", "[", "],\n", "{\"maze\": [\n", "]}\n"},
    {"#", " ", "", "  \"", "\",\n", "const maze = [\n", "];\n"},
};

static void write_grid(const Drawn *drawn, const GridStyle *style, Buffer *out) {
    const Plan *blocks = &drawn->blocks;
    buffer_printf(out, style->head, blocks->height, blocks->width);
    RECT_EACH(block, plan_bounds(blocks))
        buffer_printf(out, "%s%s%s", block.x ? style->between : style->before_row,
                      drawn_is_wall(drawn, block) ? style->wall : style->floor,
                      block.x + 1 == blocks->width ? style->after_row : "");
    buffer_printf(out, "%s", style->foot);
}

Test(text_mazes, a_grid_reads_back_in_every_style) {
    for (uint64_t seed = 0; seed < 12 * COUNT_OF(GRID_STYLES); seed++) {
        Drawn drawn = drawn_at_random(&(Random){seed});
        Buffer text = {};
        write_grid(&drawn, &GRID_STYLES[seed % COUNT_OF(GRID_STYLES)], &text);
        cr_expect(reads_back(&drawn, buffer_text(&text)), "style %d:\n%.200s",
                  (int)(seed % COUNT_OF(GRID_STYLES)), text.bytes);
        buffer_free(&text);
        drawn_free(&drawn);
    }
}

typedef struct {
    const char *post;  /* nullptr for box characters, and "" for underscores */
    int width, height; /* of a cell's inside */
} LineStyle;

static const char *post_at(const Drawn *drawn, LineStyle style, Cell block) {
    static const char *const BOXES[] = {" ", "╵", "╶", "└", "╷", "│", "┌", "├",
                                        "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
    int arms = 0;
    SIDE_EACH(side)
        arms |= drawn_is_wall(drawn, cell_step(block, side)) << side;
    return style.post ? style.post : BOXES[arms];
}

static void write_line(const Drawn *drawn, LineStyle style, int y, Buffer *out) {
    for (Cell block = {0, y}; block.x < drawn->blocks.width; block.x++) {
        const char *stroke = y % 2 ? (style.post ? "|" : "│") : (style.post ? "-" : "─");
        if (!drawn_is_wall(drawn, block))
            stroke = " ";
        if (y % 2 == 0 && block.x % 2 == 0)
            stroke = post_at(drawn, style, block);
        for (int i = 0; i < (block.x % 2 ? style.width : 1); i++)
            buffer_printf(out, "%s", stroke);
    }
    buffer_byte(out, '\n');
}

static void write_underscores(const Drawn *drawn, int width, Buffer *out) {
    for (int y = 0; y < drawn->blocks.height; y += 2) {
        for (int x = 0; x < drawn->blocks.width; x++)
            for (int i = 0; i < (x % 2 ? width : 1); i++)
                buffer_byte(out, x % 2 ? " _"[drawn_is_wall(drawn, (Cell){x, y})]
                                       : " |"[drawn_is_wall(drawn, (Cell){x, y - 1})]);
        buffer_byte(out, '\n');
    }
}

Test(text_mazes, a_line_drawing_reads_back_in_every_style) {
    static const LineStyle STYLES[] = {{"+", 1, 1},     {"+", 2, 1},     {"o", 3, 1},
                                       {"+", 5, 3},     {nullptr, 3, 1}, {nullptr, 1, 0},
                                       {nullptr, 0, 0}, {"", 1, 0},      {"", 2, 0}};
    for (uint64_t seed = 0; seed < 12 * COUNT_OF(STYLES); seed++) {
        const LineStyle style = STYLES[seed % COUNT_OF(STYLES)];
        Drawn drawn = drawn_at_random(&(Random){seed});
        Buffer text = {};
        buffer_printf(&text, "%s", seed % 2 ? "Level one\n---------\n\n" : "");
        if (style.post && !*style.post)
            write_underscores(&drawn, style.width, &text);
        else
            for (int y = 0; y < drawn.blocks.height; y++)
                for (int i = 0; i < (y % 2 ? style.height : 1); i++)
                    write_line(&drawn, style, y, &text);
        cr_expect(reads_back(&drawn, buffer_text(&text)), "style %d:\n%.300s", (int)(seed % COUNT_OF(STYLES)),
                  text.bytes);
        buffer_free(&text);
        drawn_free(&drawn);
    }
}

Test(text_mazes, ends_are_marks_then_gaps_then_far_ends) {
    static const struct {
        const char *text, *words;
        Cell start, exit;
    } CASES[] = {
        {"# ###\n#s e#\n### #\n",
         "a 5x3 block maze, from the marked start to the marked exit",
         {1, 1},
         {3, 1}},
        {"#####\n     \n#####\n#####\n", "from the left gap to the right gap", {0, 1}, {4, 1}},
        {"#####\n#S  #\n### #\n", "from the marked start to the bottom gap", {1, 1}, {3, 2}},
        {"#######\n#  F  #\n# #####\n#######\n", "from the farthest cell to the marked exit", {1, 2}, {3, 1}},
        {"#######\n# #   #\n#######\n", "between its two far ends", {5, 1}, {3, 1}},
        {"```\n# ###\n#   #\n### #\n```\n", "a 5x3 block maze, from the top gap", {1, 0}, {3, 2}},
        {"1 1 1 1 1\n1 3 0 2 1\n1 1 1 1 1\n", "marked", {3, 1}, {1, 1}},
        {"*****\n*c m*\n*****\n", "marked", {3, 1}, {1, 1}},
        {"%%%%%%%\n%.G P %\n%%%%%%%\n", "Pacman", {4, 1}, {1, 1}},
        {"NO a.xpm\nSO b.xpm\nF 1,2,3\n\n  1111\n11100W1\n1000111\n11111\n", "cub3D", {5, 1}, {1, 2}},
        {"type octile\nheight 3\nwidth 7\nmap\n@.@@@@@\n@@WW..@\n@@@@@@@\n", "Moving AI", {5, 1}, {4, 1}},
        {"  cell  ,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0\n", "a 2x1 pyamaze", {1, 0}, {0, 0}},
        {"+--+--+--+\n|        |\n+--+--+--+\n", "a 3x1 line drawing, between", {2, 0}, {0, 0}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Trial trial = trial_of("%s", CASES[i].text);
        cr_expect(strstr(trial.file.understood.bytes, CASES[i].words), "%d: %s", i,
                  trial.file.understood.bytes);
        cr_expect(cell_equal(trial.world->start, CASES[i].start) &&
                      cell_equal(trial.world->exits.items[0], CASES[i].exit),
                  "case %d", i);
        trial_free(&trial);
    }
}

Test(text_mazes, a_wall_that_is_left_open_is_asked_for_and_can_be_stated) {
    static const char *const FIELDS[] = {"1 0 1 1\n1 0 0 1\n0 1 0 0\n0 0 0 1\n",
                                         "0000000\n0100010\n0000000\n0100010\n0000000\n"};
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        LevelFile file;
        Problems problems = {};
        expect_problem(FIELDS[i], "ambiguous", 1, "--wall");
        cr_assert(
            level_file_open_grid(&file, scratch_write("a.txt", text_of(FIELDS[i])), text_of("1"), &problems));
        cr_expect_eq(file.world->floor_cells, i ? 31 : 9);
        level_file_close(&file);
    }
    expect_problem("#########\n#S ?? .E#\n#.......#\n#########\n", "unknown-symbol", 2, "--wall");
}

Test(text_mazes, formats_that_are_not_read_are_refused_by_name) {
    expect_problem("\xFF\xD8\xFF\xE0 [[1,0]]", "unsupported", 0, "JPEG");
    expect_problem("{\"layers\": [], \"tilewidth\": 16}", "unsupported", 0, "Tiled");
    expect_problem("<?xml version=\"1.0\"?><map tilewidth=\"8\">", "unsupported", 0, "CSV");
    expect_problem("type octile-corner\nheight 1\nwidth 1\nmap\n2\n", "unsupported", 1, "octile-corner");
}
