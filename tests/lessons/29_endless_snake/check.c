// The check plays the same moves on a snake of its own, and compares the field that is shown. Its
// long walks go to and fro along the rows, and so never meet the body.

#include <pulka/check_console.h>
#include <string.h>

enum { Width = 24, Height = 10, Cells = Width * Height, FreeCells = Cells - 3 };

static void Start(String apples);
static void Move(String moves);
static void Walk(Integer steps);
static void RequireSnake(void);
static void RequireApples(void);

// A cell is y * Width + x.
static struct {
    Integer path[Cells];    // all that the snake has been on, from its first tail to its head
    Integer lengths[Cells]; // when its head was on each of those
    Integer head;           // an index of both
    Boolean apple[Cells];
} game;

Basic("The snake moves, eats and crashes", .runs = 1)
{
    Start("500");
    Move("saw");
    Require(Says(Reply(), "game over"),
            "The snake has run into itself, so the game should be over.");
    RequireEnd(0);
    Start("500");
    Move("dsa");
    RequireSnake();
    TypeLine("aaa");
    Require(Says(Reply(), "game over"), "The snake has hit the wall, so the game should be over.");
}

Task(1, "No limit", .runs = 1)
{
    Start("500");
    Walk(7);
    RequireSnake();
    Walk(FreeCells - 8);
    RequireSnake();
}

Task(2, "No leaks", .runs = 1)
{
    const String endings[] = {"ddq", "ddw", "dd"};
    for (Integer i = 0; i <= High(endings); i++) {
        Start(i == 0 ? "500" : "9");
        TypeLine(endings[i]);
        EndInput();
        RequireEnd(0);
        RequireNoLeaks();
    }
}

Task(3, "Eaten is gone", .runs = 2)
{
    Start(RunNumber() == 0 ? "12" : "60");
    Integer last = 0; // the step of the walk that reaches the last apple
    for (Integer step = 3; step < Cells; step++) {
        Integer y = step / Width, x = y % 2 ? Width - 1 - step % Width : step % Width;
        if (game.apple[y * Width + x]) last = step;
    }
    for (Integer part = 1; part <= 3; part++) {
        Walk(2 + (last - 3) * part / 3 - game.head);
        RequireApples();
        RequireSnake();
    }
    Walk(1);
    Require(Says(Reply(), "you win"), "Every apple has been eaten, so the list should be empty, "
                                      "and the game should say \"You win\".");
    RequireNoLeaks();
}

Task(4, "A time machine", .runs = 1)
{
    Start("500");
    const String lines[] = {"dddsu", "uu", "ss", "uuuuuu", "sdd"};
    for (Integer i = 0; i <= High(lines); i++) {
        Move(lines[i]);
        RequireSnake();
        RequireApples();
    }
    TypeLine("q");
    RequireNoLeaks();

    Start("500");
    Walk(200);
    RequireSnake();
    char back[196] = "";
    memset(back, 'u', sizeof back - 1);
    Move(back);
    RequireSnake();
    TypeLine("w");
    RequireNoLeaks();
}

// Of a game that should still be going on.
static String Field(void)
{
    Require(
        !HasEnded(),
        "The game is over, though the snake has hit nothing, and an apple has not been eaten yet.",
        Says(Reply(), "you win") ? " Have apples been lost from the list?" : "");
    String field = BoardIn(Reply(), "@o*.", Width, Height);
    Require(field, "No field is shown. It should be 10 lines, each with 24 of @ o * and .");
    return field;
}

static void Start(String apples)
{
    Restart();
    UseArguments(apples);
    String field = Field();
    for (Integer cell = 0; cell < Cells; cell++) {
        game.apple[cell] = field[cell] == '*';
        game.path[cell] = cell;
    }
    game.head = 2;
    game.lengths[2] = 3;
    RequireSnake();
}

static void Move(String moves)
{
    for (String letter = moves; *letter; letter++) {
        if (*letter == 'u') {
            game.head = Max(game.head - 1, 2);
            continue;
        }
        Integer cell = game.path[game.head] + (*letter == 'd') - (*letter == 'a') +
                       Width * ((*letter == 's') - (*letter == 'w'));
        game.head++;
        game.path[game.head] = cell;
        game.lengths[game.head] = game.lengths[game.head - 1] + game.apple[cell];
        game.apple[cell] = false;
    }
    TypeLine(moves);
}

static void Walk(Integer steps)
{
    char moves[Cells] = "";
    for (Integer i = 0; i < steps; i++) {
        Integer step = game.head + 1 + i;
        moves[i] = step % Width == 0 ? 's' : "da"[step / Width % 2];
    }
    Move(moves);
}

// What lies on each cell, apples apart.
static void DrawSnake(char field[Cells])
{
    memset(field, '.', Cells);
    for (Integer i = 0; i < game.lengths[game.head]; i++)
        field[game.path[game.head - i]] = i == 0 ? '@' : 'o';
}

static void RequireSnake(void)
{
    Integer length = game.lengths[game.head];
    String said = LabelledLine(Reply(), "length"), shown = Field();
    Require(said && HasNumber(said, length), "The snake should now be ", length,
            " cells long, and the game should say \"Length: ", length, "\".");
    char wanted[Cells];
    DrawSnake(wanted);
    for (Integer cell = 0; cell < Cells; cell++)
        Require(wanted[cell] == (shown[cell] == '*' ? '.' : shown[cell]),
                "The snake is not where it should be: look at column ", cell % Width + 1,
                " of row ", cell / Width + 1, ".");
}

static void RequireApples(void)
{
    String shown = Field();
    for (Integer cell = 0; cell < Cells; cell++)
        Require((shown[cell] == '*') == game.apple[cell], "The apple in column ", cell % Width + 1,
                " of row ", cell / Width + 1,
                game.apple[cell] ? " is gone, though it was not eaten."
                                 : " has been eaten, but is still there.");
}
