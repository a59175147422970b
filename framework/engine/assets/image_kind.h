// What a picture file says of itself, apart from its pixels.

#ifndef ASSETS_IMAGE_KIND_H
#define ASSETS_IMAGE_KIND_H

#include "engine/assets/bytes.h"

// Names a kind of file that Pulka does not read, as in "a WebP picture". NULL for any other.
const char *image_foreign_kind(Bytes file);

// How the camera was held, as EXIF numbers it, from 1 to 8. It is 1 (upright) unless a JPEG or PNG
// clearly says otherwise.
int image_orientation(Bytes file);

#endif
