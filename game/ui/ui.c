#include "game/ui/context.h"

#include "game/ui/draw.h"
#include "game/ui/pixels/atlas.h"

#include <math.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    SMALLEST_W = 1024,
    SMALLEST_H = 600,
    DESIGN_W = 1280,
    DESIGN_H = 720,
    FRAME_MS = 16,
    HOVER_FRAME_MS = 8,
    HIDDEN_FRAME_MS = 250,
    SPARE_CACHE_BYTES = 2 << 20, // for each square of the scale
};
#define NEVER INT64_MAX

typedef struct {
    UiScreen *screen;
    void *data;
} Client;

static void set_hints(void) {
#ifdef __GLIBC__
    // Left to adjust this itself, glibc keeps the memory of large pictures after they are freed.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
}

static bool start_video(void) {
    set_hints();
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return false;
    const char *driver = SDL_GetCurrentVideoDriver();
    bool unseen = !strcmp(driver, "offscreen") || !strcmp(driver, "dummy");
    if (unseen && !SDL_GetHint(SDL_HINT_VIDEODRIVER)) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        SDL_SetError("no display was found");
        return false;
    }
    // Wayland and macOS can only show pixels through the GPU. The others need not load it.
    if (unseen || !strcmp(driver, "x11") || !strcmp(driver, "windows")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return true;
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

static bool fit_to_window(Ui *ui) {
    SDL_Surface *surface = SDL_GetWindowSurface(ui->window);
    if (!surface) return false;
    uint32_t format = surface->format->format;
    if (format != SDL_PIXELFORMAT_RGB888 && format != SDL_PIXELFORMAT_ARGB8888) {
        if (!ui->own_picture || ui->own_picture->w != surface->w ||
            ui->own_picture->h != surface->h) {
            SDL_FreeSurface(ui->own_picture);
            ui->own_picture = SDL_CreateRGBSurfaceWithFormat(0, surface->w, surface->h, 32,
                                                             SDL_PIXELFORMAT_RGB888);
        }
        surface = ui->own_picture;
        if (!surface) return false;
    }
    int points = 1;
    SDL_GetWindowSize(ui->window, &points, NULL);
    float w = (float)surface->w;
    float h = (float)surface->h;
    ui->picture = surface;
    ui->density = w / (float)points;
    float least = fminf(ui->density, fminf(w / SMALLEST_W, h / SMALLEST_H));
    ui->scale = fmaxf(least, fminf(w / DESIGN_W, h / DESIGN_H));
    ui->bounds = (Rect){0, 0, w / ui->scale, h / ui->scale};
    ui->canvas.image = (Image){surface->pixels, surface->w, surface->h, surface->pitch / 4, true};
    return true;
}

Ui *ui_open(const char *title, bool full_screen) {
    if (!start_video()) return NULL;
    Ui *ui = image_allocate(sizeof *ui);
    SDL_Point size = first_size();
    uint32_t flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                     (full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (TTF_Init() == 0) {
        ui->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                                      size.y, flags);
    }
    if (!ui->window || !fit_to_window(ui)) {
        ui_close(ui);
        return NULL;
    }
    SDL_SetWindowMinimumSize(ui->window, SMALLEST_W, SMALLEST_H);
    set_icon(ui->window);
    SDL_StopTextInput();
    ui->visible = true;
    ui->unsettled = true;
    ui->pointer = (Vec){-1, -1};
    ui->now = ui->input_at = (int64_t)SDL_GetTicks64();
    return ui;
}

void ui_close(Ui *ui) {
    cache_clear(&ui->cache);
    text_close_fonts(ui);
    TTF_Quit();
    SDL_FreeSurface(ui->own_picture);
    if (ui->window) SDL_DestroyWindow(ui->window);
    if (ui->pads.started) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(ui);
}

static void run_pass(Ui *ui, Client client, Input input, bool painting) {
    if (!fit_to_window(ui)) return;
    ui->input = input;
    ui->painting = painting;
    ui->unsettled = input.kind != INPUT_NONE;
    draw_unclip(ui, ui->bounds);
    input_begin_pass(ui);
    client.screen(ui, client.data);
    draw_unclip(ui, ui->bounds);
    keyboard_run(ui);
    popups_draw(ui);
    input_end_pass(ui);
}

// Input is judged against what the pass before it laid out, so that must be up to date.
static void settle(Ui *ui, Client client) {
    for (int i = 0; i < 3 && ui->unsettled; i++) run_pass(ui, client, (Input){0}, false);
}

static void deliver(Ui *ui, Client client, Input input) {
    while (input.kind != INPUT_NONE) {
        settle(ui, client);
        ui->follow_up = (Input){0};
        ui->input_at = ui->now;
        run_pass(ui, client, input, false);
        ui_redraw_in(ui, 0);
        input = ui->follow_up;
    }
}

static void paint(Ui *ui, Client client) {
    ui->paint_due = NEVER;
    ui->painted_at = ui->now;
    settle(ui, client);
    ui->transcript_size = 0;
    run_pass(ui, client, (Input){0}, ui->visible);
    if (ui->unsettled) ui_animate(ui);
    if (ui->painting) {
        if (ui->picture == ui->own_picture) {
            SDL_BlitSurface(ui->picture, NULL, SDL_GetWindowSurface(ui->window), NULL);
        }
        SDL_UpdateWindowSurface(ui->window);
    }
    ui->painting = false;
    cache_end_frame(&ui->cache, (size_t)(SPARE_CACHE_BYTES * ui->scale * ui->scale));
}

static void move_pointer(Ui *ui, int x, int y) {
    float units = ui->density / ui->scale;
    ui->pointer = (Vec){((float)x + 0.5F) * units, ((float)y + 0.5F) * units};
    ui->device = DEVICE_MOUSE;
    ui->focus.focus_shown = false;
    ui->input_at = ui->now;
    ui_redraw_in(ui, ui->painted_at + HOVER_FRAME_MS - ui->now);
}

static void notice_window(Ui *ui, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_MOVED) return;
    if (event->event == SDL_WINDOWEVENT_LEAVE && !ui->focus.held) ui->pointer = (Vec){-1, -1};
    ui->visible = !(SDL_GetWindowFlags(ui->window) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED));
    ui_invalidate(ui);
}

static void handle(Ui *ui, Client client, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: ui_quit(ui); break;
    case SDL_WINDOWEVENT: notice_window(ui, &event->window); break;
    case SDL_MOUSEMOTION: move_pointer(ui, event->motion.x, event->motion.y); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: move_pointer(ui, event->button.x, event->button.y); break;
    default: break;
    }
    deliver(ui, client, events_translate(event, &ui->pads, ui->now));
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) SDL_free(event->drop.file);
    if (event->type == SDL_TEXTEDITING_EXT) SDL_free(event->editExt.text);
}

static void sleep_until_needed(const Ui *ui, int patience_ms) {
    int64_t now = (int64_t)SDL_GetTicks64();
    int64_t until = SDL_min(ui->paint_due, events_pads_due(&ui->pads, now));
    if (patience_ms >= 0) until = SDL_min(until, now + patience_ms);
    if (until > now) SDL_WaitEventTimeout(NULL, (int)(until - now));
}

bool ui_turn(Ui *ui, UiScreen *screen, void *data, int patience_ms) {
    Client client = {screen, data};
    sleep_until_needed(ui, patience_ms);
    if (ui->cache.frame > 0) events_poll_pads(&ui->pads);
    ui->now = (int64_t)SDL_GetTicks64();
    for (SDL_Event event; !ui->quitting && SDL_PollEvent(&event);) handle(ui, client, &event);
    deliver(ui, client, events_repeat(&ui->pads, ui->now));
    if (SDL_AtomicSet(&ui->woken, 0)) ui_invalidate(ui);
    if (ui->now >= ui->paint_due && !ui->quitting) paint(ui, client);
    return !ui->quitting;
}

void ui_quit(Ui *ui) {
    ui->quitting = true;
}

Rect ui_bounds(const Ui *ui) {
    return ui->bounds;
}

float ui_scale(const Ui *ui) {
    return ui->scale;
}

float ui_snap(const Ui *ui, float units) {
    return floorf(units * ui->scale + 0.001F) / ui->scale;
}

bool ui_painting(const Ui *ui) {
    return ui->painting;
}

int64_t ui_now(const Ui *ui) {
    return ui->now;
}

int64_t ui_idle_ms(const Ui *ui) {
    return ui->now - ui->input_at;
}

bool ui_visible(const Ui *ui) {
    return ui->visible;
}

void ui_animate(Ui *ui) {
    ui_redraw_in(ui, ui->visible ? FRAME_MS : HIDDEN_FRAME_MS);
}

void ui_redraw_in(Ui *ui, int64_t ms) {
    ui->paint_due = SDL_min(ui->paint_due, ui->now + ms);
}

void ui_invalidate(Ui *ui) {
    ui->unsettled = true;
    ui_redraw_in(ui, 0);
}

void ui_wake(void *ui) {
    if (SDL_AtomicSet(&((Ui *)ui)->woken, 1)) return;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

void ui_ask_attention(Ui *ui) {
    if (SDL_GetKeyboardFocus() != ui->window) SDL_FlashWindow(ui->window, SDL_FLASH_UNTIL_FOCUSED);
}

void ui_set_full_screen(Ui *ui, bool on) {
    SDL_SetWindowFullscreen(ui->window, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    ui->painting = false; // the window's pixels may just have been replaced
    ui->canvas.clip = (Area){0};
    ui_invalidate(ui);
}

void ui_resize(Ui *ui, int width, int height) {
    SDL_SetWindowSize(ui->window, width, height);
    ui_invalidate(ui);
}

const char *ui_dropped_file(const Ui *ui) {
    return ui->input.kind == INPUT_FILE ? ui->input.text : NULL;
}

bool ui_save_picture(const Ui *ui, const char *path) {
    return SDL_SaveBMP(ui->picture, path) == 0;
}
