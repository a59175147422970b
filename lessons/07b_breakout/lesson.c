#include <pulka.h>

void Draw(Real dt)
{
}
