// Fills a learner's folder with files, and never writes over their work. On a failure these refuse,
// as cli_refuse does.

#ifndef CLI_COPY_H
#define CLI_COPY_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *folder;
    GHashTable *before; // path -> checksum of the file as it was last copied here
    GString *record;    // the same for next time
    int added, updated, kept;
} Copy;

Copy copy_start(const char *folder);
void copy_end(Copy *copy);

// Writes a file, unless what is there is the learner's work.
void copy_offer(Copy *copy, const char *name, const char *data, size_t size);

// What clangd and VS Code's C extension need for completion.
void copy_offer_editor_files(Copy *copy, const char *include);

bool copy_is_taken(const char *path); // even by a broken link
void copy_make_folder_for(const char *path);
void copy_write_file(const char *path, const char *data, size_t size);
void copy_refuse_installation(const char *folder);

char *copy_checksum(const char *data, size_t size); // to be freed
bool copy_has_checksum(const char *path, const char *wanted);

// The folder as a word of a command, which is not taken for an option; to be freed.
char *copy_as_typed(const char *folder);

#endif
