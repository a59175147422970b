// Where Pulka's own parts are, found from the place of the running program.

#ifndef PLATFORM_TOOLKIT_H
#define PLATFORM_TOOLKIT_H

#include <stdbool.h>

#define PULKA_VERSION "0.2.0"

typedef struct {
    char *program;        // pulka itself
    char *host;           // the program that lessons run in
    char *sanitized_host; // the same, with AddressSanitizer
    char *lib;            // holds libpulka.so and libpulka-main.a
    char *root;           // holds include/, assets/, docs/, framework/ and the shipped course
    char *cache;          // the user's folder for what Pulka can make again
    char *compiler;       // the program that builds lessons, or ""
    bool installed;       // so root is not a checkout, and is never written to
} Toolkit;

const Toolkit *toolkit(void);

// Whether the path lies in the installation, where nothing may be written.
bool toolkit_owns(const char *path);

// The path as the person would type it from where they are; to be freed. It never starts with a
// character that makes a program take it for an option.
char *toolkit_short_path(const char *path);

// One word of a command that the person can paste into a shell; to be freed.
char *toolkit_quote(const char *word);

// How the person starts Pulka from where they are: "pulka" or "build/bin/pulka".
const char *toolkit_command(void);

#endif
