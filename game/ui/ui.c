#include "game/ui/context.h"

#include "game/ui/draw.h"
#include "sim/base/memory.h"

#include <math.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    FRAME_MS = 16,
    HOVER_FRAME_MS = 8,
    HIDDEN_FRAME_MS = 250,
    SPARE_CACHE_BYTES = 2 << 20, // for each square of the scale
};
#define NEVER INT64_MAX

typedef struct {
    UiScreen *screen;
    void *data;
} Caller;

// Left to adjust its threshold, glibc keeps the memory of large pictures after they are freed.
static void map_large_blocks_apart(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
}

static void return_free_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

static bool fit_to_window(Ui *ui) {
    if (!window_fit(&ui->window)) return false;
    const SDL_Surface *picture = ui->window.picture;
    if (picture->w != ui->canvas.image.w || picture->h != ui->canvas.image.h)
        ui_forget_pictures(ui);
    float w = (float)picture->w;
    float h = (float)picture->h;
    float least = fminf(ui->window.density, fminf(w / SMALLEST_W, h / SMALLEST_H));
    ui->scale = fmaxf(least, fminf(w / DESIGN_W, h / DESIGN_H));
    ui->bounds = (Rect){0, 0, w / ui->scale, h / ui->scale};
    ui->canvas.image =
        (Image){picture->pixels, picture->w, picture->h, picture->pitch / 4, true, NULL};
    return true;
}

Ui *ui_open(const char *title, bool full_screen) {
    map_large_blocks_apart();
    Ui *ui = memory_new(sizeof *ui);
    if (!window_open(&ui->window, title, full_screen) || TTF_Init() != 0 || !fit_to_window(ui)) {
        ui_close(ui);
        return NULL;
    }
    SDL_StopTextInput();
    ui->visible = true;
    ui->unsettled = true;
    ui->pointer = (Vec){-1, -1};
    ui->now = ui->input_at = (int64_t)SDL_GetTicks64();
    return ui;
}

void ui_close(Ui *ui) {
    cache_clear(&ui->cache);
    fonts_close(&ui->fonts);
    TTF_Quit();
    if (ui->pads.started) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    window_close(&ui->window);
    free(ui);
}

void ui_forget_pictures(Ui *ui) {
    cache_clear(&ui->cache);
    ui->repainting_all = true;
}

static void run_pass(Ui *ui, Caller caller, Input input, bool painting) {
    if (!fit_to_window(ui)) return;
    ui->input = input;
    ui->painting = painting;
    ui->unsettled = input.kind != INPUT_NONE;
    draw_unclip(ui, ui->bounds);
    input_begin_pass(ui);
    caller.screen(ui, caller.data);
    draw_unclip(ui, ui->bounds);
    keyboard_run(ui);
    popups_draw(ui);
    input_end_pass(ui);
}

// Input is judged against what the pass before it laid out, so that must be up to date.
static void settle(Ui *ui, Caller caller) {
    for (int i = 0; i < 3 && ui->unsettled; i++) run_pass(ui, caller, (Input){0}, false);
}

static void deliver(Ui *ui, Caller caller, Input input) {
    while (input.kind != INPUT_NONE) {
        settle(ui, caller);
        ui->follow_up = (Input){0};
        ui->input_at = ui->now;
        run_pass(ui, caller, input, false);
        ui_redraw_in(ui, 0);
        input = ui->follow_up;
    }
}

static void paint(Ui *ui, Caller caller) {
    ui->paint_due = NEVER;
    ui->painted_at = ui->now;
    settle(ui, caller);
    ui->transcript_size = 0;
    run_pass(ui, caller, (Input){0}, ui->visible);
    if (ui->unsettled) ui_animate(ui);
    if (ui->painting) window_show(&ui->window);
    ui->painting = false;
    cache_end_frame(&ui->cache, (size_t)(SPARE_CACHE_BYTES * ui->scale * ui->scale));
    if (ui->repainting_all) return_free_memory();
    ui->repainting_all = false;
}

static void move_pointer(Ui *ui, int x, int y) {
    float units = ui->window.density / ui->scale;
    ui->pointer = (Vec){((float)x + 0.5F) * units, ((float)y + 0.5F) * units};
    ui->device = DEVICE_MOUSE;
    ui->focus.focus_shown = false;
    ui->input_at = ui->now;
    ui_redraw_in(ui, ui->painted_at + HOVER_FRAME_MS - ui->now);
}

static void notice_window(Ui *ui, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_MOVED) return;
    if (event->event == SDL_WINDOWEVENT_LEAVE && !ui->focus.held) ui->pointer = (Vec){-1, -1};
    ui->visible =
        !(SDL_GetWindowFlags(ui->window.handle) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED));
    ui_invalidate(ui);
}

static void handle(Ui *ui, Caller caller, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: ui_quit(ui); break;
    case SDL_WINDOWEVENT: notice_window(ui, &event->window); break;
    case SDL_MOUSEMOTION: move_pointer(ui, event->motion.x, event->motion.y); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: move_pointer(ui, event->button.x, event->button.y); break;
    default: break;
    }
    deliver(ui, caller, events_translate(event, &ui->pads, ui->now));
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
    Caller caller = {screen, data};
    sleep_until_needed(ui, patience_ms);
    if (ui->cache.frame > 0) events_poll_pads(&ui->pads);
    ui->now = (int64_t)SDL_GetTicks64();
    for (SDL_Event event; !ui->quitting && SDL_PollEvent(&event);) handle(ui, caller, &event);
    deliver(ui, caller, events_repeat(&ui->pads, ui->now));
    if (SDL_AtomicSet(&ui->woken, 0)) ui_invalidate(ui);
    if (ui->now >= ui->paint_due && !ui->quitting) paint(ui, caller);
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
    SDL_Window *window = ui->window.handle;
    if (SDL_GetKeyboardFocus() != window) SDL_FlashWindow(window, SDL_FLASH_UNTIL_FOCUSED);
}

void ui_set_full_screen(Ui *ui, bool on) {
    window_set_full_screen(&ui->window, on);
    ui->painting = false; // the window's pixels may just have been replaced
    ui->canvas.clip = (Area){0};
    ui_invalidate(ui);
}

void ui_resize(Ui *ui, int width, int height) {
    SDL_SetWindowSize(ui->window.handle, width, height);
    ui_invalidate(ui);
}

const char *ui_dropped_file(const Ui *ui) {
    return ui->input.kind == INPUT_FILE ? ui->input.text : NULL;
}

bool ui_save_picture(const Ui *ui, const char *path) {
    return SDL_SaveBMP(ui->window.picture, path) == 0;
}
