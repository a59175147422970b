// A lesson's right and wrong answers. Each is stored as a patch on top of the earlier tasks'
// solutions, with a note above it. Unpacked, it is a whole file whose first lines, starting with
// "//! ", are that note. For a lesson of several .c files it is a folder of whole files, and the
// note is in its lesson.c.

#ifndef CHECK_ANSWERS_H
#define CHECK_ANSWERS_H

#include "tools/run/lesson.h"

typedef enum { ANSWER_SOLUTION, ANSWER_RIGHT, ANSWER_WRONG } AnswerKind;

typedef struct {
    int task; // 0 for a change to the shipped game that the basic checks judge
    AnswerKind kind;
    char *name; // "task2/wrong-flips-sign"
    char *note;
    char *file; // the whole file
} Answer;

// Writes every answer as a whole file in the folder, and lists them in order of tasks.
GPtrArray *answers_unpack(const Lesson *lesson, const char *folder, OsError *error);

// Turns the whole files in the folder into the lesson's patches.
bool answers_pack(const Lesson *lesson, const char *folder, OsError *error);

// The names, such as "plays/win", of the recordings that take the shipped game to its endings.
GPtrArray *answers_plays(const Lesson *lesson);

// A file that marks a course as handed out without its answers.
#define ANSWERS_WITHHELD "tests/lessons/no-solutions.txt"
bool answers_are_withheld(const char *course);

// A task's solution: its note and the hunks of its patch, both to be freed. If it changes other
// files than the lesson's own, each file's hunks follow its lines "--- NAME" and "+++ NAME".
bool answers_solution(const Lesson *lesson, int task, char **note, char **hunks, OsError *error);

// The NAME if the first two of those lines are such a pair, or else NULL.
const char *answers_file_at(char **lines);

// The steps of a task's hint, from hints.md; to be freed with g_strfreev.
char **answers_hints(const Lesson *lesson, int task, OsError *error);

#endif
