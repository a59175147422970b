// The files that a report rests on, so that a kept one is used only while they are the same.

#ifndef CHECK_INPUTS_H
#define CHECK_INPUTS_H

#include "tools/run/lesson.h"

// Changes whenever that file does, or one in that folder at any depth.
uint64_t inputs_folder_stamp(const char *path);

// The same for what every lesson is built and run with: Pulka, its assets and the compiler.
uint64_t inputs_tools_stamp(void);

// Whether this is a program or its data, and names a path that starts outside its own folder.
bool inputs_lead_out(const char *name, const char *text, size_t size);

// Whether the lesson may rest on files that the stamp of its folder does not see.
bool inputs_are_scattered(const Lesson *lesson);

#endif
