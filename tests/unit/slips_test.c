// The slips that are found in the code alone, and so need no compiler; and right programs that look
// like them. Those that a compiler or a run has a part in are in tests/e2e.

#include "scratch.h"
#include "unit.h"

#include "tools/explain/compile_error.h"
#include "tools/explain/frames_seen.h"

static const char prelude[] = "#include <pulka.h>\n"
                              "typedef struct { Real x, y; } TBall; Real x = 9, y = 9, vx = 9, "
                              "vy = 9; Integer ns[3] = {4, 5, 6};\n";

// BALL is a circle at x and y, DRAW the heading of Draw, and @ is on the line that must be named.
// clang-format off
static const struct {
    const char *words; // NULL for a right program
    const char *game;
} rows[] = {
    // Time and keys.
    {"Speed * dt", "const Real Speed = 200; DRAW { BALL\n@x += Speed; }"},
    {"gravity * dt", "Real gravity = 900; DRAW { BALL\n@vy += gravity;\ny += vy * dt; }"},
    {"300 * dt", "DRAW { BALL\n@if (KeyDown(KeyRight)) x += 300; }"},
    {NULL, "Real speed = 3; DRAW { BALL x += speed; }"},
    {NULL, "Real speed = 200, step; DRAW { BALL step = speed * dt; x += step; if (KeyPressed(KeyA)) x -= speed; }"},
    {"dt twice (step has it", "DRAW { BALL Real step = 90 * dt;\n@x += step * dt; }"},
    {NULL, "DRAW { BALL vy += 9 * dt; y += vy * dt; x += 0.5 * 9 * dt * dt; }"},
    {"vx * dt", "DRAW { BALL\n@x += vx + dt; }"},
    {"Write x += vx * dt;", "DRAW { BALL\n@x = vx * dt; }"},
    {"speed is never given", "\n@Real speed;\nDRAW { BALL x += speed * dt; }"},
    {"KeyPressed(KeyP)", "Boolean paused; DRAW { BALL\n@if (KeyDown(KeyP)) paused = !paused; }"},
    {"changes score many times", "Integer score; DRAW { BALL\n@if (KeyDown(MouseLeft)) score++; }"},
    {NULL, "Boolean on, held; DRAW { BALL if (KeyDown(KeyP) && !held) on = !on; held = KeyDown(KeyP); }"},
    {"Start timer again", "Real timer; Integer score; DRAW { BALL timer += dt;\n@if (timer > 1) score++; }"},
    {"mark it as taken", "Integer score; DRAW { BALL\n@if (Distance(x, y, 9, 9) < 20) score++; }"},
    {NULL, "Integer score; DRAW { BALL if (Distance(x, y, 9, 9) < 20) { score++; x = 400; } }"},
    {NULL, "Real t; Integer level; DRAW { BALL t += dt; if (t > level * 10) level++; }"},
    {NULL, "Integer count; DRAW { BALL if (KeyDown(KeyA)) count++; else count = 0; }"},
    {NULL, "DRAW { BALL x += vx * dt; if (x > 800) vx = -vx; }"},
    {"write KeyDown(KeyLeft)", "DRAW { BALL\n@if (KeyPressed(KeyLeft)) x -= 200 * dt; }"},
    {"gone at once", "DRAW {\n@if (KeyPressed(KeySpace)) BALL }"},
    {"KeyUp moves down", "DRAW { BALL\n@if (KeyDown(KeyUp)) y += 200 * dt; }"},
    {"KeyDown moves right", "DRAW { BALL\n@if (KeyDown(KeyDown)) x += 200 * dt; }"},
    {NULL, "DRAW { DrawPoint(x, 600 - y, Red); if (KeyDown(KeyUp)) y += 200 * dt; }"},

    // Counts and names.
    {"secondsLeft -= dt;", "Real secondsLeft = 60; DRAW { BALL\n@if (secondsLeft > 0) secondsLeft -= 1; }"},
    {NULL, "Integer seconds; Real t; DRAW { BALL t += dt; if (t >= 1) { t -= 1; seconds++; } }"},
    {"note in a Boolean", "Integer score; DRAW { BALL x = Min(x + 99 * dt, 720);\n@if (x > 700) score += 1000; }"},
    {NULL, "Integer score; DRAW { BALL x += 99 * dt; if (x > 700) score += 1000; if (x > 600 + y) x = 0; }"},
    {"hides the variable on line 2", "void Put(Real x) {\n@x = x; } DRAW { BALL Put(1); }"},
    {"is given only 2", "\n@String names[3] = {\"a\", \"b\"};\nDRAW { for (int i = 0; i < 3; i++) WriteLn(names[i]); }"},
    {NULL, "String names[3] = {\"a\", \"b\"}; DRAW { names[2] = \"c\"; for (int i = 0; i < 3; i++) WriteLn(names[i]); }"},
    {"Random(1) is always 0", "int side; DRAW { BALL\n@if (KeyPressed(KeyA)) side = Random(1);\nif (side == 0) x++; }"},
    {"Fade(Red, 0.5)", "DRAW {\n@DrawPoint(x, y, Fade(0.5, Red)); }"},

    // x and y.
    {"Did you mean vy?", "DRAW { BALL x += vx * dt;\n@y += vx * dt; }"},
    {NULL, "DRAW { BALL x += vy * dt; y -= vx * dt; }"},
    {"Did you mean vy?", "DRAW { BALL\n@if (y < 0 || y > 600) vx = -vx; }"},
    {"Did you mean ScreenHeight?", "DRAW { BALL\n@if (y > ScreenWidth - 20) y = 0; }"},
    {"wrong way round for DrawCircle", "DRAW {\n@DrawCircle(y, x, 9, Red); }"},
    {"wrong way round for Distance", "Real x2, y2; DRAW { BALL\n@if (Distance(x, x2, y, y2) < 9) x = 0; }"},
    {"wrong way round for atan2", "DRAW { BALL\n@WriteLn(atan2(vx, vy)); }"},
    {NULL, "DRAW { DrawPoint(400 + x, 300 + y, Red); DrawPoint(400 + y, 300 + x, Red); }"},
    {"meant to be y?", "DRAW {\n@DrawCircle(x, x, 9, Red); }"},
    {"Write map[r][c]", "Integer map[3][8]; DRAW { for (int r = 0; r < 3; r++) for (int c = 0; c < 8; c++)\n@x += map[c][r]; BALL }"},

    // Loops.
    {"ask with if", "DRAW { BALL\n@while (KeyDown(KeyRight)) x += dt; }"},
    {"within one frame", "DRAW { BALL\n@while (y < 560) y += 100 * dt; }"},
    {"Add it to a timer", "DRAW { BALL\n@if (dt > 3) x = 0; }"},
    {NULL, "DRAW { BALL if (dt > 0.05) dt = 0.05; x += dt; }"},
    {"last item of ns", "DRAW {\n@for (int i = 0; i < High(ns); i++) DrawPoint(ns[i], 9, Red); }"},
    {"first item of ns", "DRAW {\n@for (int i = 1; i <= High(ns); i++) DrawPoint(ns[i], 9, Red); }"},
    {NULL, "DRAW { for (int i = 0; i < High(ns); i++) DrawLine(ns[i], 9, ns[i + 1], 20, Red); }"},
    {NULL, "DRAW { int best = 0; for (int i = 1; i < 3; i++) if (ns[i] > ns[best]) best = i; WriteLn(best); }"},
    {NULL, "DRAW { for (int i = 0; i < 3 - 1; i++) for (int j = i + 1; j < 3; j++) WriteLn(ns[i] + ns[j]); }"},
    {NULL, "int dice[7]; void Setup(void) { for (int i = 0; i < 7; i++) dice[i] = 0; } DRAW { dice[1 + Random(6)]++; for (int i = 1; i < 7; i++) WriteLn(dice[i]); }"},
    {"sizeof counts the bytes", "DRAW {\n@for (int i = 0; i < sizeof(ns); i++) WriteLn(ns[i]); }"},
    {"counts with i too", "DRAW { int i; for (i = 0; i < 3; i++)\n@for (i = 0; i < 5; i++) DrawPoint(i, i, Red); }"},
    {"the same item, ns[0]", "DRAW { for (int i = 0; i <= High(ns); i++)\n@ns[0]++; }"},
    {"the same thing in the same place", "DRAW {\n@for (int i = 0; i < 5; i++) BALL }"},
    {NULL, "DRAW { for (int i = 0; i < 5; i++) { BALL x++; } }"},
    {"write += in place", "DRAW { int sum = 0; for (int i = 0; i < 3; i++)\n@sum = ns[i];\nWriteLn(sum); }"},
    {"before the loop", "DRAW { int sum; for (int i = 0; i < 3; i++) {\n@sum = 0;\nsum += ns[i]; } WriteLn(sum); }"},
    {"leave out the else", "DRAW { bool found = false; for (int i = 0; i < 3; i++) if (ns[i] == 5) found = true;\n@else found = false;\nWriteLn(found); }"},
    {NULL, "DRAW { int sum; for (int i = 0; i < 3; i++) { sum = 0; sum += ns[i]; WriteLn(sum); } }"},

    // Values and tests.
    {"third variable", "DRAW { BALL\n@x = y;\ny = x; }"},
    {"has just been given", "void Setup(void) { x = 1;\n@x = 2; } DRAW { BALL }"},
    {"Write else if", "Boolean on; DRAW { BALL if (KeyPressed(KeyA)) { if (on) on = false;\n@if (!on) on = true; } }"},
    {NULL, "Integer state; DRAW { BALL if (state == 0 && KeyPressed(KeyA)) state = 1; if (state == 1 && x > 9) state = 2; }"},
    {"goes from 0 to 5", "DRAW { BALL int die = Random(6);\n@if (die == 6) x = 0; }"},
    {NULL, "DRAW { BALL int die = Random(6) + 1; if (die == 6) x = 0; }"},
    {"is unsigned", "DRAW {\n@for (unsigned i = 2; i >= 0; i--) WriteLn(ns[i]); }"},
    {"(ns[0] + 1) % 4", "DRAW { BALL\n@ns[0] = ns[0] + 1 % 4; }"},
    {"(ns[0] & 1) == 0", "DRAW { BALL\n@if (ns[0] & 1 == 0) x = 1; }"},
    {"(x + y) / 2", "DRAW {\n@Real average = x + y / 2; WriteLn(average); }"},
    {NULL, "DRAW { Real size = 9, middleX = x + size / 2; WriteLn(middleX); }"},
    {"on line 5 the signs", "\n@#define Wide 20 + 4\nDRAW { BALL x = 2 * Wide; }"},
    {"on line 5 the signs", "\n@#define Square(v) v * v\nDRAW { BALL x = Square(y + 1); }"},
    {NULL, "\n#define Wide 20 * 4\nDRAW { BALL x = 2 * Wide; }"},
    {"strcmp(...) == 0", "String s = \"a\"; DRAW { BALL\n@if (strcmp(s, \"a\")) x = 1; }"},
    {"Compare their items", "int ms[3]; DRAW { BALL\n@if (ns == ms) x = 1; }"},
    {"in brackets", "DRAW { int c;\n@while (c = Random(3) != 0) WriteLn(c); }"},
    {"is written !=", "DRAW { BALL\n@if (x =! 3) y = 1; }"},
    {NULL, "void Copy(char *to, const char *from) { while (*to++ = *from++) {} } DRAW { char s[9]; Copy(s, \"a\"); }"},
    {"no case of this switch", "DRAW { switch (ns[0]) { case 1: break;\n@defualt: x = 1; } }"},
    {"works out as true or false", "DRAW { switch (ns[0]) {\n@case 1 || 2: x = 1; } }"},
    {NULL, "DRAW { Integer row = 17 / 5; Real top = row * 40; WriteLn(top, row ^ 2, row << 1); }"},
    {"DegToRad(angle)", "Real angle; DRAW { angle += 90 * dt;\n@DrawPoint(cos(angle), 9, Red); }"},
    {"DegToRad(45)", "DRAW {\n@DrawSprite(x, y, \"a.png\", .angle = 45); }"},
    {NULL, "Real angle; DRAW { angle += 2 * dt; DrawPoint(cos(angle), sin(angle * 30), Red); }"},
    {"128 is too much", "DRAW {\n@DrawPoint(x, y, Fade(Red, 128)); }"},
    {"takes the value first", "DRAW { BALL\n@x = Clamp(0, 800, x); }"},
    {"wrong way round", "DRAW { BALL\n@x = Max(Min(x, 0), 800); }"},
    {NULL, "DRAW { BALL x = Min(Max(x, 0), 800); }"},
    {"average is an Integer", "DRAW {\n@int average = (ns[0] + ns[1]) / 2.0; WriteLn(average); }"},
    {"becomes 0", "\n@void Move(Integer dt) { x += 9 * dt; }\nDRAW { BALL Move(dt); }"},
    {"only true or false", "Boolean lives; DRAW { BALL\n@if (KeyPressed(KeyA)) lives--; }"},
    {"sizeof *p", "void Setup(void) {\n@int *p = malloc(10); p[0] = 1; } DRAW { }"},
    {"Add + 1", "void Setup(void) {\n@char *p = malloc(strlen(\"ab\")); p[0] = 1; } DRAW { }"},
    {NULL, "void Setup(void) { int *p = malloc(3 * sizeof *p), **q = malloc(sizeof(int *)); q[0] = p; } DRAW { }"},
    {"one more", "\n@char word[3] = \"abc\"; DRAW { WriteLn(word); }"},
    {NULL, "char signs[3] = \"abc\"; DRAW { WriteLn(signs[0]); }"},
    {"Join(", "DRAW {\n@String s = \"Score \" + ns[0]; WriteLn(s); }"},
    {"puts no values", "DRAW {\n@WriteLn(\"at {x}\"); }"},
    {"(Real)i / 8", "DRAW { for (int i = 0; i < 8; i++)\n@DrawPoint(800 * (i / 8), 9, Red); }"},
    {"jumps over", "Real paddleX; DRAW { x += dt; BALL\n@if (x == paddleX) y = 0; }"},
    {"Start it at 1", "DRAW {\n@int f = 0;\nfor (int i = 1; i < 5; i++) f *= i; WriteLn(f); }"},
    {"at the first item", "DRAW {\n@int least = 0;\nfor (int i = 0; i < 3; i++) if (ns[i] < least) least = ns[i]; WriteLn(least); }"},
    {"counts is used before", "DRAW { int counts[7];\n@counts[Random(7)]++; }"},
    {"state == Over", "enum { Playing, Over }; DRAW { BALL\n@if (Over) x = 0; }"},
    {"'5'", "char word[] = \"15\"; DRAW { BALL\n@if (word[1] == 5) x = 0; }"},
    {"cannot be changed", "DRAW { char *s = \"abc\";\n@s[0] = 'x'; }"},
    {"only under \"best\"", "void Setup(void) {\n@x = LoadValue(\"Best\", 0); } DRAW { SaveValue(\"best\", x); }"},
    {"after x and y", "DRAW {\n@WriteAt(9, 9, ns[0], White); }"},
    {"Ask about keys in Draw", "void Setup(void) {\n@if (KeyDown(KeyA)) x++; } DRAW { BALL }"},
    {"counts with the same i", "int i; void Row(void) {\n@for (i = 0; i < 3; i++) WriteLn(i); } DRAW { for (i = 0; i < 5; i++) Row(); }"},
    {"write continue", "bool alive[3]; DRAW { for (int i = 0; i < 3; i++) {\n@if (!alive[i]) return;\nns[i]++; } }"},

    // What is never used or seen.
    {"second best", "DRAW { int best = 0; if (x > 1) {\n@int best = 5; } WriteLn(best); }"},
    {NULL, "void Row(void) { for (int x = 0; x < 9; x++) { Real y = x * 9; BALL } } DRAW { Row(); }"},
    {"Update is never called", "\n@void Update(Real dt) { x += dt; }\nDRAW { BALL }"},
    {"its parameter size", "\n@void Show(Real size) { BALL }\nDRAW { Show(5); }"},
    {"nothing is drawn at x", "DRAW { x += dt;\n@DrawCircle(9, 9, 9, Red); }"},
    {"what line 3 draws", "DRAW { BALL\n@DrawRectangle(0, 0, ScreenWidth, ScreenHeight, Navy); }"},
    {"what line 3 draws", "DRAW { DrawCircle(380, 280, 9, Black);\n@DrawCircle(400, 300, 99, Red); }"},
    {NULL, "DRAW { BALL DrawRectangle(0, 0, 800, 600, Fade(Black, 0.5)); DrawCircle(x, y, 9, White); }"},
    {NULL, "DRAW { BALL x += 50; BALL }"},
    {NULL, "DRAW { if (x > 9) { BALL return; } DrawRectangle(0, 0, 800, 600, Navy); }"},
    {NULL, "Real hp = 99; DRAW { DrawRectangle(9, 9, 99, 9, Gray); DrawRectangle(9, 9, hp, 9, Red); }"},
    {"outside the screen", "DRAW { BALL\n@WriteAt(9, 600, White, \"a\"); }"},
    {"Navy is the colour of the background", "DRAW { ClearScreen(Navy); x += dt; BALL\n@WriteAt(9, 9, Navy, \"a\"); }"},
    {NULL, "DRAW { DrawRectangle(0, 0, 99, 40, White); WriteAt(9, 9, Black, \"a\"); }"},
    {"its own y", "DRAW { WriteAt(9, 9, White, \"a\");\n@WriteAt(9, 9, White, \"b\"); }"},
    {"ResetCamera();", "DRAW { SetCamera(x, y, 1); BALL\n@WriteAt(9, 9, White, \"Score\"); }"},
    {"Move it up", "DRAW { WriteAt(9, 9, White, \"a\");\n@SetTextSize(40); }"},
    {NULL, "DRAW { SetTextSize(40); WriteAt(9, 9, White, \"a\"); SetTextSize(24); }"},
    {"StepRoom(dt);", "void Setup(void) { NewObject(\"A\", .step = NULL); GoToRoom(\"a.room\"); }\n@DRAW { DrawRoom(); }"},

    // What starts again in every frame.
    {"on is made afresh", "DRAW {\n@Boolean on = false;\nif (KeyPressed(KeyA)) on = !on; TColor c = on ? Red : Blue; DrawPoint(9, 9, c); }"},
    {"on is made afresh", "DRAW {\n@Boolean on = false;\nif (KeyPressed(KeyA)) { if (on) on = false; else on = true; } if (on) BALL }"},
    {"started is made afresh", "DRAW {\n@Boolean started = false;\nif (KeyPressed(KeyA)) started = true; if (started) x += dt; BALL }"},
    {"color is made afresh", "DRAW {\n@TColor color = Red;\nif (KeyPressed(KeyA)) color = Blue; DrawPoint(9, 9, color); }"},
    {NULL, "DRAW { Boolean jump = false; if (KeyPressed(KeyA)) jump = true; if (jump) vy = -9; BALL }"},
    {"b is made afresh", "void Move(TBall *b, Real dt) { b->x += dt; } DRAW {\n@TBall b = {9, 9};\nMove(&b, dt); DrawPoint(b.x, b.y, Red); }"},
    {"b is made afresh", "void Show(TBall b) { DrawPoint(b.x, 9, Red); } DRAW {\n@TBall b;\nb.x = 9; b.x += dt; Show(b); }"},
    {"Reset sets things back", "void Reset(void) { x = 9; } DRAW {\n@Reset();\nx += dt; BALL }"},
    {"new random value", "DRAW {\n@x = Random(800);\nBALL }"},
    {"starts the room again", "DRAW {\n@GoToRoom(\"a.room\");\nDrawRoom(); }"},
    {"new random place", "DRAW { for (int i = 0; i < 50; i++)\n@DrawCircle(Random(800), Random(600), 2, White); }"},
    {NULL, "DRAW { for (int i = 0; i < 900; i++) DrawPoint(Random(800), Random(600), White); DrawCircle(x + Random(3), y, 9, Red); }"},
};
// clang-format on

static Problem *slip_in(const char *text)
{
    scratch_text("game.c", text);
    g_autoptr(GBytes) module = g_bytes_new("", 0);
    ToolchainOutcome built = {module, .messages = (char[]){""}, .headers = (char *[]){NULL}};
    Problem *slip = NULL;
    assert_null(compile_error_explain("game.c", &built, FILE_FIRST, &slip));
    FramesSeen seen = {.frames = SEEN_FIRST_FRAMES, .sight = SIGHT_SOMETHING};
    return slip ? slip : frames_seen_slip(&seen, "game.c", true);
}

UNIT_TEST(each_slip_is_named_at_its_line_and_no_right_program_gets_one)
{
    int wrong = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GString) text = g_string_append(g_string_new(prelude), rows[i].game);
        int line = 1;
        for (const char *c = text->str; *c && *c != '@'; c++) line += *c == '\n';
        g_string_replace(text, "@", "", 1);
        g_string_replace(text, "DRAW", "void Draw(Real dt)", 0);
        g_string_replace(text, "BALL", "DrawCircle(x, y, 20, Red);", 0);
        g_autoptr(Problem) slip = slip_in(text->str);
        if (rows[i].words ? slip && slip->line == line && strstr(slip->message, rows[i].words)
                          : slip == NULL)
            continue;
        print_error("%s\n-> %d: %s\n", rows[i].game, slip ? slip->line : 0,
                    slip ? slip->message : "no slip");
        wrong++;
    }
    assert_int_equal(wrong, 0);
}

int main(void)
{
    scratch_enter();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_slip_is_named_at_its_line_and_no_right_program_gets_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
