// Immediate-mode controls. Each works by mouse, keyboard and controller, and returns true in the
// pass in which the player uses it. The caller owns every value.
#pragma once

#include "game/ui/input.h"
#include "game/ui/text.h"

typedef enum {
    BUTTON_PLAIN,
    BUTTON_MAIN,  // gold
    BUTTON_QUIET, // no fill until pointed at
    BUTTON_DANGER
} ButtonKind;

typedef struct {
    const char *label;
    const char *name; // for input_touch, where the label is absent, repeated or changing
    const char *note; // small, at the right
    const char *icon;
    const char *tip;
    Shortcut shortcut; // shown as a key cap
    ButtonKind kind;
    bool disabled;
    bool left;  // label at the left, not centred
    bool first; // the focus starts here
} Button;

bool ui_button(Ui *ui, Rect rect, Button button);

// Rows with the label at the left and the control at the right.
bool ui_toggle(Ui *ui, Rect row, const char *label, bool *value, bool enabled);
bool ui_slider(Ui *ui, Rect row, const char *label, int *percent);

typedef struct {
    const char *label; // NULL: the control fills the row
    const char *name;  // as in Button
    const char *const *options;
    int count;
    bool disabled;
} Choice;

bool ui_choice(Ui *ui, Rect row, Choice choice, int *index);

// Draws the key, or the controller's button when one is in use, at the left of `box`.
void ui_key_cap(Ui *ui, Rect box, Shortcut shortcut, Color color);
float ui_key_cap_width(Ui *ui, Shortcut shortcut); // 0 if there is nothing to show
void ui_focus_ring(Ui *ui, Rect rect, float radius);
void ui_panel(Ui *ui, Rect rect);

// A scrolling area. Draw the content into the rectangle returned, then call ui_scroll_end.
// It follows the focus; one with nothing to focus in it should be `readable`.
typedef struct {
    float offset;
    bool follow_end;      // stays at the bottom as content grows, as a log does
    const char *readable; // a name: the area itself takes the focus, and up and down scroll it
    float limit;          // the rest is the widget's own
    Rect view, outer_clip;
} Scroll;

Rect ui_scroll_begin(Ui *ui, Scroll *scroll, Rect view, float content_height);
void ui_scroll_end(Ui *ui, Scroll *scroll);

// Shown above everything while `anchor` is under the pointer or holds the focus.
void ui_tooltip(Ui *ui, Rect anchor, const char *text);
// A message that fades by itself, and outlives the screen.
void ui_toast(Ui *ui, const char *text);

// A modal box with a heading; returns the area inside, `width` by `height`. Call it in every pass
// while it is open, after whatever lies behind it.
Rect ui_dialog_begin(Ui *ui, const char *title, float width, float height);
void ui_dialog_end(Ui *ui);

typedef enum { DIALOG_OPEN, DIALOG_YES, DIALOG_NO } DialogResult;

// A whole dialog of text and buttons. `no` may be NULL. Escape and B answer no.
DialogResult ui_ask(Ui *ui, const char *title, const char *text, const char *yes, const char *no);
