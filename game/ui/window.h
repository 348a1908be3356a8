// The system's window, and the picture that is painted and then shown in it.
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { SMALLEST_W = 1024, SMALLEST_H = 600, DESIGN_W = 1280, DESIGN_H = 720 };

typedef struct {
    SDL_Window *handle;
    SDL_Surface *picture; // 32 bits for each pixel of the screen; the window's own if that suits
    SDL_Surface *own_picture;
    SDL_Renderer *renderer; // only where pixels must go through the GPU
    SDL_Texture *texture;
    float density; // pixels to a point, in which the system gives sizes and the pointer
} Window;

// False with the cause in SDL_GetError. It must be closed either way.
bool window_open(Window *window, const char *title, bool full_screen);
void window_close(Window *window);

// Brings `picture` and `density` up to date. The picture before may be gone.
bool window_fit(Window *window);
void window_show(Window *window);
void window_set_full_screen(Window *window, bool on);
