// A class's marks as a table, with a row for each learner.

#ifndef CLI_CLASS_TABLE_H
#define CLI_CLASS_TABLE_H

#include "tools/cli/marking.h"

void class_table_print(const Class *class);

// A line for each learner.
void class_table_print_json(const Class *class);

// As CSV.
bool class_table_save(const Class *class, const char *path, OsError *error);

#endif
