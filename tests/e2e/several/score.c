#include <pulka.h>

Integer score = 100, bonus[] = {1, 2}, lives = 3;

Integer Points(Integer hits)
{
    return hits * 10;
}
