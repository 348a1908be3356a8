#include "game/ui/window.h"

#include "game/ui/pixels/atlas.h"

#include <math.h>

static void set_hints(void) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
}

static bool driver_is(const char *name) {
    return !strcmp(SDL_GetCurrentVideoDriver(), name);
}

static bool start_video(void) {
    set_hints();
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return false;
    bool unseen = driver_is("offscreen") || driver_is("dummy");
    if (!unseen || SDL_GetHint(SDL_HINT_VIDEODRIVER)) return true;
    SDL_SetError("no display was found");
    return false;
}

// Wayland and macOS show pixels only through the GPU. SDL's window surface would do that for us,
// but before SDL 2.28 it has a pixel for each point, which a high-density screen blurs.
static bool needs_renderer(void) {
    return !driver_is("x11") && !driver_is("windows") && !driver_is("dummy");
}

static void set_icon(SDL_Window *window) {
    const AtlasPage *page = atlas_find("scenery/app-icon", 0, 0);
    if (!page) return;
    Image image = atlas_decode(page);
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(image.pixels, image.w, image.h, 32,
                                                           image.w * 4, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
    image_free(&image);
}

// 1280x720, but smaller where that would not fit and larger where it would look tiny.
static SDL_Point first_size(void) {
    SDL_Rect room = {0, 0, DESIGN_W, DESIGN_H};
    SDL_GetDisplayUsableBounds(0, &room);
    float growth =
        fmaxf(1, floorf(fminf((float)room.w / DESIGN_W, (float)room.h / DESIGN_H) * 1.7F) / 2);
    return (SDL_Point){SDL_clamp(room.w, SMALLEST_W, (int)(DESIGN_W * growth)),
                       SDL_clamp(room.h, SMALLEST_H, (int)(DESIGN_H * growth))};
}

bool window_open(Window *window, const char *title, bool full_screen) {
    *window = (Window){0};
    if (!start_video()) return false;
    SDL_Point size = first_size();
    uint32_t flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                     (full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->handle = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                                      size.y, flags);
    if (!window->handle) return false;
    if (needs_renderer()) {
        window->renderer = SDL_CreateRenderer(window->handle, -1, 0);
        if (!window->renderer) return false;
    }
    window_set_full_screen(window, full_screen);
    set_icon(window->handle);
    return true;
}

void window_close(Window *window) {
    SDL_FreeSurface(window->own_picture);
    if (window->renderer) SDL_DestroyRenderer(window->renderer); // and its texture
    if (window->handle) SDL_DestroyWindow(window->handle);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

static SDL_Surface *own_picture(Window *window, int w, int h) {
    SDL_Surface *picture = window->own_picture;
    if (picture && picture->w == w && picture->h == h) return picture;
    SDL_FreeSurface(picture);
    if (window->texture) SDL_DestroyTexture(window->texture);
    window->texture = NULL;
    window->own_picture = SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_RGB888);
    return window->own_picture;
}

static SDL_Surface *find_picture(Window *window) {
    if (window->renderer) {
        SDL_Point size = {1, 1};
        SDL_GetRendererOutputSize(window->renderer, &size.x, &size.y);
        return own_picture(window, size.x, size.y);
    }
    SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
    if (!surface) return NULL;
    uint32_t format = surface->format->format;
    bool suits = format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888;
    return suits ? surface : own_picture(window, surface->w, surface->h);
}

bool window_fit(Window *window) {
    window->picture = find_picture(window);
    if (!window->picture) return false;
    int points = 1;
    SDL_GetWindowSize(window->handle, &points, NULL);
    window->density = (float)window->picture->w / (float)points;
    return true;
}

static void render(Window *window) {
    const SDL_Surface *picture = window->picture;
    if (!window->texture) {
        window->texture = SDL_CreateTexture(window->renderer, picture->format->format,
                                            SDL_TEXTUREACCESS_STATIC, picture->w, picture->h);
    }
    SDL_UpdateTexture(window->texture, NULL, picture->pixels, picture->pitch);
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
}

void window_show(Window *window) {
    if (window->renderer) {
        render(window);
        return;
    }
    if (window->picture == window->own_picture) {
        SDL_BlitSurface(window->picture, NULL, SDL_GetWindowSurface(window->handle), NULL);
    }
    SDL_UpdateWindowSurface(window->handle);
}

void window_set_full_screen(Window *window, bool on) {
    SDL_SetWindowFullscreen(window->handle, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    // SDL tells the system of a minimum only while the window is not full screen.
    if (!on) SDL_SetWindowMinimumSize(window->handle, SMALLEST_W, SMALLEST_H);
}
