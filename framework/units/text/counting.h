// Letters as a person counts them: one with its accents is one, and so is a flag or a family of
// emoji, whatever number of Unicode's characters it takes.

#ifndef TEXT_COUNTING_H
#define TEXT_COUNTING_H

// Where the next letter starts. The text is not empty.
const char *counting_next(const char *text);

int counting_length(const char *text);

// Where the letter of that index starts: at the terminator if it is the length, and NULL past that.
const char *counting_place(const char *text, int index);

#endif
