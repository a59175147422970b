#include <pulka.h>

typedef struct { Real x, y; } TShip;
extern TShip ship;

void MoveShip(Real dt);
void DrawShip(void);
