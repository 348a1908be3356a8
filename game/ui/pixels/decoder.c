// stb_image's implementation, cut down to the two formats that the atlas holds.
#include "game/ui/pixels/image.h"

#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_FAILURE_STRINGS
#define STBI_NO_THREAD_LOCALS
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>

Image image_decode(const unsigned char *bytes, size_t size) {
    int w = 0;
    int h = 0;
    int channels = 0;
    void *decoded = stbi_load_from_memory(bytes, (int)size, &w, &h, &channels, 4);
    if (!decoded) return image_new(1, 1);

    Image image = {.pixels = decoded, .w = w, .h = h, .stride = w, .opaque = channels % 2 == 1};
    const unsigned char *rgba = decoded;
    for (int i = 0; i < w * h; i++, rgba += 4) {
        Pixel solid = 0xff000000U | (Pixel)rgba[0] << 16 | (Pixel)rgba[1] << 8 | rgba[2];
        image.pixels[i] = rgba[3] == 255 ? solid : pixel_scale(solid, rgba[3] + 1U);
    }
    return image;
}
