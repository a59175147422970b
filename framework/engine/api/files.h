// The files that a lesson has named. Each is looked for once, on its first use.

#ifndef API_FILES_H
#define API_FILES_H

#include "engine/assets/table.h"

enum { CORE_MOST_FILES = 10000 };

typedef struct {
    TableEntry entry;
    char *path;
    FrameFile facts;
    int width, height; // of the whole picture; 0 until it has been read as one
    double seconds;    // 0 until it has been read as a sound
    uint64_t listed;   // one more than the last frame whose record has it
    uint16_t index;    // in that record
    char name[];
} CoreFile;

void core_files_free(Table *files);

// A file that is not there is the lesson's mistake.
CoreFile *core_file(const char *name);

// Its place in this frame's record, where it is put if need be.
uint16_t core_file_index(CoreFile *file);

// The contents of a text file, or what a check has supplied in its place; to be freed. `place` is
// set to what messages should call it.
char *core_file_text(const char *name, const char **place);

#endif
