// Names of files that are not in UTF-8. Windows writes them into a zip in the code page of its
// language, and does not say which.

#ifndef CLI_LEGACY_NAMES_H
#define CLI_LEGACY_NAMES_H

// The first code page in which these bytes are words of the alphabet that it is for.
const char *legacy_code_page(const char *names);

// A name that is UTF-8 already is not converted. Accents that macOS writes apart are joined to
// their letters. To be freed.
char *legacy_name_to_utf8(const char *name, const char *code_page);

#endif
