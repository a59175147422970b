// Lists the places where a game's code, rooms and other texts may name a file.

#ifndef EXPORT_MENTIONS_H
#define EXPORT_MENTIONS_H

#include "tools/export/bundle.h"
#include "tools/export/uses.h"

#define MENTIONS_MEDIA "png|jpe?g|bmp|gif|tga|wav|ogg|mp3|flac|ttf|otf|ttc"

typedef struct {
    const char *text; // a name, a form such as "level%d.room", or just a word; %v is %s or %d
    unsigned uses;    // of Use; 0 if it may be only a text
    const char *file;
    int line;
    bool in_sentence; // a word among others
} Mention;

typedef void MentionVisitor(const Mention *mention, void *data);

// Every string of the game and its headers. Adds that code and its strings to `text`, and notes in
// the bundle whether it takes typing.
bool mentions_in_code(Bundle *bundle, GString *text, MentionVisitor *visit, void *data,
                      OsError *error);

// The files that a room needs, or the words and fields of any other text. Adds it to `text`.
bool mentions_in_text(const char *path, GString *text, MentionVisitor *visit, void *data,
                      OsError *error);

#endif
