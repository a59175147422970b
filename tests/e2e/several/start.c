#include "ship.h"

void Setup(void) { ship = (TShip){400, 300}; }
