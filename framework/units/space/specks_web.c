// WebGL cannot read a texture back, and does not tell whether it draws on the processor.

#include "units/space/specks.h"

bool specks_paint(Specks *specks, const Target *target, Mesh *mesh, Skins *skins, const Air *air)
{
    (void)specks, (void)target, (void)mesh, (void)skins, (void)air;
    return false;
}
