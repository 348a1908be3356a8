// The toolkit's insides, shared by its own files and by nothing else.
#pragma once

#include "game/ui/events.h"
#include "game/ui/fonts.h"
#include "game/ui/pixels/cache.h"
#include "game/ui/pixels/canvas.h"
#include "game/ui/text.h"
#include "game/ui/window.h"

enum { MAX_TOUCHES = 512, MAX_LAYERS = 6, NOTICE_BYTES = 512, TRANSCRIPT_BYTES = 16384 };

// Something that input_touch was told about.
typedef struct {
    Hash id;
    Rect rect;
    Rect seen; // the part that is not clipped
    unsigned flags;
    int layer;        // 0, or the number of its dialog
    const void *area; // the scrolling area that it lies in, or NULL
} Target;

typedef struct {
    Target items[MAX_TOUCHES];
    int count;
    int top_layer;
} Targets;

typedef struct {
    Targets last, next; // of the pass before, and of this one
    int layer;
    const void *area;
    Hash hot, held, released, focus;
    int asked; // passes left for the focus that a screen asked for to appear
    Hash focus_behind[MAX_LAYERS];
    bool focus_shown;
    bool focus_moved; // and scrolling areas have yet to follow
    bool typing, will_type;
} Focus;

typedef struct {
    char text[NOTICE_BYTES];
    int64_t since;
    Rect anchor;
    bool wanted; // in this pass
} Notice;

// The keyboard on screen.
typedef struct {
    Hash field;  // 0 while closed
    bool wanted; // the field is still there
    char preview[NOTICE_BYTES];
    int page;
    bool capitals;
    bool entered; // the field has been given Enter
    char typed[8];
} Keyboard;

struct Ui {
    Window window;
    Canvas canvas;
    Rect bounds, clip;
    float scale;
    bool painting, visible, quitting;
    bool unsettled; // the last pass may have changed what is on screen
    int64_t now, painted_at, paint_due, input_at;
    SDL_atomic_t woken;

    Cache cache;
    bool repainting_all; // the cache has been emptied since the last paint
    Fonts fonts;
    char transcript[TRANSCRIPT_BYTES];
    size_t transcript_size;

    Pads pads;
    Input input;
    Input follow_up; // gets a pass of its own straight after this one
    Device device;
    Vec pointer;
    Focus focus;
    char composition[NOTICE_BYTES];
    Notice tooltip, toast;
    Keyboard keyboard;
};

Area ui_pixel_area(const Ui *ui, Rect rect);
// Moves with `rect` without changing size, so that what is cached for it stays valid.
Area ui_sprite_area(const Ui *ui, Rect rect);

Hash input_id(const char *name);
bool input_reaches_here(const Ui *ui); // false behind a dialog
const Target *input_target(const Targets *targets, Hash id);
const Target *input_neighbour(const Targets *targets, const Target *from, int dx, int dy);
void input_begin_pass(Ui *ui);
void input_end_pass(Ui *ui);

// The offsets of the code points before and after the one at `at`.
size_t text_previous(const char *text, size_t at);
size_t text_next(const char *text, size_t at);
float text_part_width(Ui *ui, const char *text, size_t length, TextStyle style);
// The length of the longest start of `text` that fits.
size_t text_fit(Ui *ui, const char *text, float width, TextStyle style);

void keyboard_show(Ui *ui, const char *text); // in every pass, by the field that it types into
void keyboard_run(Ui *ui);
void popups_draw(Ui *ui);
