#include <pulka.h>
Integer score;
Integer Points(Integer hits) { return 0; }
void Draw(Real dt) { another game, with a mistake }
