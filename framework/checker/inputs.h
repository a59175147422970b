// The files that a report rests on, so that a kept one is used only while they are the same.

#ifndef CHECKER_INPUTS_H
#define CHECKER_INPUTS_H

#include "runner/lesson.h"

// Changes whenever a file does in the folders that the lesson reads, or in those inside them. 0 if
// they hold too many to tell.
uint64_t inputs_stamp(const Lesson *lesson);

// The same for one folder, or file.
uint64_t inputs_folder_stamp(const char *path);

// And for what every lesson is built and run with: Pulka, its assets and the compiler.
uint64_t inputs_tools_stamp(void);

// Whether this is a program or its data, and names a path that starts outside its own folder.
bool inputs_lead_out(const char *name, const char *text, size_t size);

// Whether the lesson's file, or one in its folders, does. inputs_stamp then does not see all.
bool inputs_are_scattered(const Lesson *lesson);

#endif
