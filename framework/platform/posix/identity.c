#include "platform/identity.h"

#include "platform/file.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MARK ".pulka/id"
#define PLACE ".pulka/place" // where the folder was when it was last used

enum { ID_DIGITS = 16, LARGEST_FILE = 1 << 20 };

typedef struct {
    char id[ID_DIGITS + 1]; // "" if there is none
    char name[NAME_MAX + 1];
    bool is_new; // it cannot have values that were saved under its name alone
} Identity;

typedef struct {
    char text[PATH_MAX + 64];
} Path;

static Path path_in(const char *folder, const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%.*s/%s", PATH_MAX, folder, name);
    return path;
}

static Path full_path(const char *folder)
{
    Path path;
    if (!realpath(folder, path.text)) snprintf(path.text, sizeof path.text, "%s", folder);
    return path;
}

// The names of stored files depend on this, so it must never change.
static uint64_t digest(const char *text)
{
    uint64_t sum = 0;
    for (; *text; text++) sum = (sum + (uint8_t)*text) * UINT64_C(0x9E3779B97F4A7C15);
    return sum;
}

// A file in the user's data folder that says something about `subject`.
static Path note_about(const char *subject)
{
    char name[64];
    snprintf(name, sizeof name, "folders/%016" PRIx64, digest(subject));
    char *text = os_data_path(name);
    Path path;
    snprintf(path.text, sizeof path.text, "%s", text);
    free(text);
    return path;
}

// "" if it cannot be read.
static Path read_text(Path file)
{
    OsError ignored;
    char *text = os_read_file(file.text, LARGEST_FILE, NULL, &ignored);
    Path line;
    snprintf(line.text, sizeof line.text, "%s", text ? text + os_mark_size(text) : "");
    free(text);
    return line;
}

static bool write_text(Path file, const char *text)
{
    OsError ignored;
    return strcmp(read_text(file).text, text) == 0 ||
           os_write_durably(file.text, text, strlen(text), &ignored);
}

static Identity read_identity(Path file)
{
    Identity identity = {0};
    char word[4] = "";
    sscanf(read_text(file).text, "id %16[0-9A-Za-z] name%*1[ ]%255[^/\r\n] %3s", identity.id,
           identity.name, word);
    identity.is_new = strcmp(word, "new") == 0;
    return identity;
}

static bool write_identity(Path file, const Identity *identity)
{
    char text[sizeof *identity + 32];
    snprintf(text, sizeof text, "id %s\nname %s\n%s", identity->id, identity->name,
             identity->is_new ? "new\n" : "");
    return write_text(file, text);
}

static Identity new_identity(const char *folder, bool is_new)
{
    Identity identity = {.is_new = is_new};
    uint64_t number;
    if (getentropy(&number, sizeof number) != 0) abort();
    snprintf(identity.id, sizeof identity.id, "%016" PRIx64, number);
    const char *slash = strrchr(folder, '/');
    snprintf(identity.name, sizeof identity.name, "%.*s", NAME_MAX, slash ? slash + 1 : folder);
    return identity;
}

static bool has_id_too(Path other, const char *folder, const char *id)
{
    Path mark = path_in(other.text, MARK);
    return *other.text && strcmp(read_identity(mark).id, id) == 0 &&
           os_file_stamp(mark.text) != os_file_stamp(path_in(folder, MARK).text);
}

// A folder in a new place is a copy if the one that had its id is still there. A short id was
// chosen by a person, who means it to be shared.
static bool is_copy(const char *folder, const char *id)
{
    Path before = read_text(path_in(folder, PLACE));
    return strlen(id) == ID_DIGITS && strcmp(before.text, full_path(folder).text) != 0 &&
           (has_id_too(before, folder, id) || has_id_too(read_text(note_about(id)), folder, id));
}

// Git is to see nothing of it, except the id of a game that has had one from its beginning.
static bool put_mark(const char *folder, const Identity *identity, const char *unseen)
{
    Path ignore = path_in(folder, ".pulka/.gitignore"), place = full_path(folder);
    if (os_file_stamp(ignore.text) == 0) write_text(ignore, unseen);
    bool is_there = strcmp(read_identity(path_in(folder, MARK)).id, identity->id) == 0;
    if (!is_there && !write_identity(path_in(folder, MARK), identity)) return false;
    write_text(path_in(folder, PLACE), place.text);
    write_text(note_about(identity->id), place.text);
    return true;
}

static Identity identity_of(const char *folder, bool marking)
{
    Identity marked = read_identity(path_in(folder, MARK));
    Path note = note_about(path_in(full_path(folder).text, marked.id).text);
    Identity identity = read_identity(note);
    if (*identity.id == '\0')
        identity = *marked.id && !is_copy(folder, marked.id)
                       ? marked
                       : new_identity(folder, *marked.id != '\0');
    OsError ignored;
    if ((marking || *marked.id) && put_mark(folder, &identity, "*\n"))
        os_remove_file(note.text, &ignored);
    else
        write_identity(note, &identity);
    return identity;
}

char *os_identity_name(const char *folder, const char *name, bool after_folder)
{
    Identity identity = identity_of(folder, false);
    char *text;
    if (asprintf(&text, "%s%s%s/%016" PRIx64 "%s", after_folder ? identity.name : "",
                 after_folder ? "-" : "", name, digest(path_in(identity.id, name).text),
                 identity.is_new ? "" : "/old") < 0)
        abort();
    return text;
}

void os_identity_mark(const char *folder)
{
    identity_of(folder, true);
}

void os_identity_begin(const char *folder)
{
    Identity identity = new_identity(full_path(folder).text, true);
    put_mark(folder, &identity, "place\n");
}
