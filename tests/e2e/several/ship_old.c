#include "ship.h"
void MoveShip(Real dt) { an old copy, which does not build }
