// C leaves the order of equal items open. The desktop's qsort merges, which keeps it, and so does
// this.

#include <stdlib.h>
#include <string.h>

typedef int Order(const void *a, const void *b);

static void merge_sort(char *items, size_t count, size_t size, Order *order, char *spare)
{
    if (count < 2) return;
    char *middle = items + count / 2 * size, *end = items + count * size;
    merge_sort(items, count / 2, size, order, spare);
    merge_sort(middle, count - count / 2, size, order, spare);
    char *left = items, *right = middle, *next = spare;
    for (; left < middle; next += size) {
        char **first = right == end || order(left, right) <= 0 ? &left : &right;
        memcpy(next, *first, size);
        *first += size;
    }
    memcpy(items, spare, (size_t)(next - spare)); // the rest of the right half is in its place
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
void qsort(void *items, size_t count, size_t size, Order *order)
{
    if (count < 2 || size == 0) return;
    char *spare = malloc(count * size);
    if (spare == NULL) abort();
    merge_sort(items, count, size, order, spare);
    free(spare);
}
