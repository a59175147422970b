// Functions that call themselves: three figures that are made of their own copies, and Minesweeper.

#include <pulka.h>

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

enum { TREE, TRIANGLE, SNOWFLAKE, MINESWEEPER };

int scene = TREE;
int depths[] = {9, 4, 3}; // of the three figures
const int DEEPEST[] = {12, 7, 5};
double seconds;

// ---- The figures ----

const double TRUNK = 130;
const double SHRINK = 0.76; // a branch is so much of the one that it grows from

// A tree is a branch with two smaller trees on its tip.
void draw_tree(double x, double y, double length, double angle, int depth)
{
    double tip_x = x + length * cos(angle);
    double tip_y = y + length * sin(angle);
    SetPenWidth(1 + length / 10);
    DrawLine(x, y, tip_x, tip_y, MixColors(Beige, Brown, length / 60));

    if (depth == 0) {
        DrawCircle(tip_x, tip_y, 4, Fade(Pink, 0.8));
        return;
    }
    double spread = MouseX() / 900;
    double wind = 0.04 * sin(2 * seconds + tip_x / 90);
    draw_tree(tip_x, tip_y, length * SHRINK, angle - spread + wind, depth - 1);
    draw_tree(tip_x, tip_y, length * SHRINK, angle + spread + wind, depth - 1);
}

// (x, y) is the top. It is as wide as it is high.
void draw_peak(double x, double y, double size)
{
    TColor color = MixColors(Yellow, Red, y / ScreenHeight);
    DrawTriangle(x, y, x - size / 2, y + size, x + size / 2, y + size, color);
}

// Three sides, going round as a clock does.
void draw_snowflake(void)
{
    double x = 190, y = 205, length = 420;
    for (int side = 0; side < 3; side++) {
        double angle = side * 2 * Pi / 3;
        DrawLine(x, y, x + length * cos(angle), y + length * sin(angle), Cyan);
        x += length * cos(angle);
        y += length * sin(angle);
    }
}

void show_figure(void)
{
    if (KeyPressed(KeyUp) && depths[scene] < DEEPEST[scene]) depths[scene]++;
    if (KeyPressed(KeyDown) && depths[scene] > 0) depths[scene]--;
    int depth = depths[scene];

    if (scene == TREE) {
        DrawRectangle(0, 575, ScreenWidth, 25, DarkGreen);
        draw_tree(400, 580, TRUNK, -Pi / 2, depth);
    }
    if (scene == TRIANGLE) draw_peak(400, 64, 512);
    if (scene == SNOWFLAKE) draw_snowflake();
    WriteAt(24, 50, White, "Depth: ", depth);
}

// ---- Minesweeper ----

enum { ROWS = 14, COLUMNS = 22, MINES = 40, CELL = 32, LEFT = 48, TOP = 108 };

typedef struct {
    bool mine, open, flag;
} Cell;

Cell field[ROWS][COLUMNS];
bool mines_laid, lost;

bool is_inside(int row, int column)
{
    return row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
}

int mines_around(int row, int column)
{
    int count = 0;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = column - 1; c <= column + 1; c++)
            if (is_inside(r, c) && field[r][c].mine) count++;
    return count;
}

// Anywhere but on this cell and its neighbours, so that the first click is always lucky.
void lay_mines(int row, int column)
{
    int laid = 0;
    while (laid < MINES) {
        int r = rand() % ROWS, c = rand() % COLUMNS;
        if (field[r][c].mine || (abs(r - row) <= 1 && abs(c - column) <= 1)) continue;
        field[r][c].mine = true;
        laid++;
    }
    mines_laid = true;
}

void dig(int row, int column)
{
    if (!mines_laid) lay_mines(row, column);
    if (field[row][column].mine) {
        lost = true;
        PlayEffect("explosion.wav");
        return;
    }
    field[row][column].open = true;
    PlayEffect("chop.wav");
}

int safe_cells_left(void)
{
    int count = ROWS * COLUMNS - MINES;
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            if (field[row][column].open) count--;
    return count;
}

void clear_field(void)
{
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) field[row][column] = (Cell){.open = false};
    mines_laid = false;
    lost = false;
}

void use_mouse(void)
{
    int row = (int)floor((MouseY() - TOP) / CELL), column = (int)floor((MouseX() - LEFT) / CELL);
    if (!is_inside(row, column) || field[row][column].open) return;
    if (KeyPressed(MouseRight)) field[row][column].flag = !field[row][column].flag;
    if (KeyPressed(MouseLeft) && !field[row][column].flag) dig(row, column);
    if (safe_cells_left() == 0) PlayEffect("win.wav");
}

void draw_cell(int row, int column)
{
    const TColor inks[] = {White, Cyan, Green, Yellow, Orange, Red, Pink, Purple, White};
    Cell cell = field[row][column];
    double x = LEFT + (column + 0.5) * CELL, y = TOP + (row + 0.5) * CELL;
    int around = mines_around(row, column);

    if (cell.open) DrawSprite(x, y, "floor.png");
    if (!cell.open) DrawSprite(x, y, "wall.png");
    DrawRectangleOutline(x - CELL / 2.0, y - CELL / 2.0, CELL, CELL, Navy);
    if (cell.mine && (cell.open || lost)) {
        DrawSprite(x, y, "fire_stone.png", .scale = 1.5);
    } else if (cell.open && around > 0) {
        WriteCentered(x, y - 11, inks[around], around);
    } else if (!cell.open && cell.flag) {
        DrawSprite(x, y, "war_banner.png", .scale = 0.75);
    }
}

void show_minesweeper(void)
{
    if (KeyPressed(KeySpace)) clear_field();
    if (!lost && safe_cells_left() > 0) use_mouse();

    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) draw_cell(row, column);
    if (lost) {
        WriteCentered(400, 64, Red, "Boom! Space starts again.");
    } else if (safe_cells_left() == 0) {
        WriteCentered(400, 64, Green, "You win! Space starts again.");
    } else {
        WriteCentered(400, 64, White, "Safe cells left: ", safe_cells_left());
    }
}

// ---- The program ----

void Setup(void)
{
    SetTextSize(20);
    DefineSprite("floor.png", .columns = 4);
    DefineSprite("wall.png", .columns = 2);
    DefineSprite("war_banner.png", .columns = 2);
}

void Draw(double dt)
{
    seconds += dt;
    if (KeyPressed(Key1)) scene = TREE;
    if (KeyPressed(Key2)) scene = TRIANGLE;
    if (KeyPressed(Key3)) scene = SNOWFLAKE;
    if (KeyPressed(Key4)) scene = MINESWEEPER;

    ClearScreen(Navy);
    WriteAt(24, 14, Gray, "1: tree    2: triangle    3: snowflake    4: Minesweeper");
    if (scene != MINESWEEPER) show_figure();
    if (scene == MINESWEEPER) show_minesweeper();
}
