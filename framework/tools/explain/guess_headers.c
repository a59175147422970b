// Mistakes with a game's own headers.

#include "platform/file.h"
#include "tools/explain/guesses.h"
#include "tools/explain/names.h"

#include <string.h>

bool guess_own_header(Finding *finding)
{
    g_auto(GStrv) names = os_folder_names(finding->source->folder);
    for (char **name = names; *name; name++)
        if (g_ascii_strcasecmp(*name, finding->words[1]) == 0)
            return finding_say(finding, "%s", *name);
    return false;
}

bool guess_included_twice(Finding *finding)
{
    const DiagnosticPlace *now = &finding->diagnostic->place;
    const DiagnosticPlace *before = &finding->diagnostic->related;
    return g_strcmp0(now->file, before->file) == 0 && g_str_has_suffix(now->file, ".h") &&
           now->line == before->line && now->byte == before->byte;
}

bool guess_declared_elsewhere(Finding *finding)
{
    const DiagnosticPlace *before = &finding->diagnostic->related;
    if (before->file == NULL || strcmp(before->file, finding->diagnostic->place.file) == 0)
        return false;
    g_autofree char *name = g_path_get_basename(before->file);
    return finding_say(finding, "line %d of %s", before->line, name);
}

// The compiler notices only at what follows the #include.
bool guess_unfinished_header(Finding *finding)
{
    g_autoptr(GPtrArray) names = names_included(finding->source);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *path = g_build_filename(finding->source->folder, name, NULL);
        g_autoptr(Source) header = source_read(path);
        g_autoptr(Tree) tree = tree_read(header->code, 0, header->size, NULL);
        if (g_str_has_suffix(name, ".h") && tree->stuck && tree->stuck->kind == PIECE_END)
            return finding_say(finding, "line %d of %s",
                               source_line_of(header, tree->stuck[-1].start), name);
    }
    return false;
}
