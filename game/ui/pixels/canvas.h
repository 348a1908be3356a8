// Blends onto an image, within a clip. Drawing by hand starts at once and needs no GPU driver,
// which would cost more time and memory than the whole game.
#pragma once

#include "game/ui/pixels/image.h"

typedef struct {
    int left, top, right, bottom; // right and bottom lie outside
} Area;

typedef struct {
    Image image;
    Area clip; // always within the image
} Canvas;

#define PIXEL_UNTINTED 0xffffffffU

Area area_overlap(Area a, Area b);

void canvas_fill(const Canvas *canvas, Area area, Pixel pixel);
// `coverage` runs from 0 to 1. The caller clips.
void canvas_plot(const Canvas *canvas, int x, int y, Pixel pixel, float coverage);
void canvas_glow(const Canvas *canvas, Vec centre, float radius, Pixel pixel);

// Rows are repeated or dropped to make `height`, which suits a few percent.
void canvas_blit(const Canvas *canvas, const Image *image, int x, int y, int height, Pixel tint);

// The `pivot`, a point of the image, lands on `at`, and it is scaled and then turned about that
// point.
typedef struct {
    Vec pivot, at, scale;
    float angle;
} Warp;

void canvas_warp(const Canvas *canvas, const Image *image, Warp warp, Pixel tint);
