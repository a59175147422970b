// The programs that a new game and a new piece of plain C start with, in a terminal and on the
// site.

#ifndef RUN_BLANK_GAME_H
#define RUN_BLANK_GAME_H

#define BLANK_GAME                                                                                 \
    "// A game of your own. Change something, save, and watch.\n\n"                                \
    "#include <pulka.h>\n\n"                                                                       \
    "Real x = ScreenWidth / 2;\n"                                                                  \
    "Real y = ScreenHeight / 2;\n\n"                                                               \
    "// Runs once, before the first frame.\n"                                                      \
    "void Setup(void)\n{\n}\n\n"                                                                   \
    "// Runs for every frame; dt is the seconds since the last one.\n"                             \
    "void Draw(Real dt)\n{\n"                                                                      \
    "    ClearScreen(Navy);\n"                                                                     \
    "    DrawCircle(x, y, 20, Yellow);\n}\n"

#define BLANK_PROGRAM                                                                              \
    "// A program of your own, in plain C. It starts at main.\n\n"                                 \
    "#include <stdio.h>\n\n"                                                                       \
    "int main(void)\n{\n"                                                                          \
    "    char name[100];\n"                                                                        \
    "    printf(\"What is your name? \");\n"                                                       \
    "    if (scanf(\" %99[^\\n]\", name) == 1) {\n"                                                \
    "        printf(\"Hello, %s!\\n\", name);\n"                                                   \
    "    }\n"                                                                                      \
    "    return 0;\n}\n"

#endif
