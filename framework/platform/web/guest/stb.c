// The desktop has these libraries ready built.

#ifdef __wasm__
#define STBI_NO_STDIO
#define STB_IMAGE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#endif
#include <stb_image.h>
#include <stb_truetype.h>
