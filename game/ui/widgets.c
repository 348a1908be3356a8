#include "game/ui/widgets.h"

#include "game/ui/draw.h"
#include "game/ui/sprite.h"

#include <SDL_keyboard.h>
#include <math.h>
#include <stdio.h>

#define RADIUS 7.0F
#define CAP_HEIGHT 19.0F
#define DISABLED_OPACITY 0.45F

static const char *cap_label(const Ui *ui, Shortcut shortcut) {
    static const char *const PAD_LABELS[] = {"",   "A",    "B",     "X",  "Y", "LB",
                                             "RB", "Back", "Start", "LT", "RT"};
    if (input_device(ui) == DEVICE_PAD) return PAD_LABELS[shortcut.pad];
    switch (shortcut.key) {
    case SDLK_UNKNOWN: return "";
    case SDLK_RETURN: return "Enter";
    case SDLK_ESCAPE: return "Esc";
    case SDLK_DELETE: return "Del";
    default: return SDL_GetKeyName(shortcut.key);
    }
}

float ui_key_cap_width(Ui *ui, Shortcut shortcut) {
    const char *label = cap_label(ui, shortcut);
    if (!*label) return 0;
    return fmaxf(CAP_HEIGHT,
                 text_width(ui, label, text_style(FONT_BOLD, 11, 0)) + (label[1] ? 14.0F : 0));
}

void ui_key_cap(Ui *ui, Rect box, Shortcut shortcut, Color color) {
    Rect cap = {box.x, box.y + (box.h - CAP_HEIGHT) / 2, ui_key_cap_width(ui, shortcut),
                CAP_HEIGHT};
    if (cap.w <= 0) return;
    draw_outline(ui, cap, input_device(ui) == DEVICE_PAD ? CAP_HEIGHT : 4, 1,
                 color_fade(color, 0.7F));
    text_draw(ui, cap, cap_label(ui, shortcut), text_centred(FONT_BOLD, 11, color));
}

void ui_focus_ring(Ui *ui, Rect rect, float radius) {
    draw_outline(ui, rect_inset(rect, -3, -3), radius + 3, 2, COLOR_WHITE);
}

void ui_panel(Ui *ui, Rect rect) {
    draw_round(ui, rect, 10, COLOR_PANEL);
}

// Returns the face, which a press pushes down.
static Rect draw_button_body(Ui *ui, Rect rect, Button button, Touch touch) {
    bool lit = (touch.hovered || touch.focused) && !button.disabled;
    if (touch.focused) ui_focus_ring(ui, rect, RADIUS);
    if (button.kind == BUTTON_MAIN && !button.disabled) {
        Rect face = {rect.x, rect.y + (touch.held ? 2.0F : 0), rect.w, rect.h - 4};
        draw_round(ui, rect_moved(rect_inset(rect, 0, 1), 0, 1), RADIUS, 0xffa8741f);
        draw_round(ui, face, RADIUS, color_mix(COLOR_GOLD, COLOR_WHITE, lit ? 0.22F : 0));
        draw_round(ui, (Rect){face.x + 8, face.y + 2, face.w - 16, 2}, 1, 0x70ffffff);
        return face;
    }
    if (button.kind == BUTTON_QUIET && !lit) return rect;
    Color fill = button.kind == BUTTON_DANGER ? 0xff7a2e3c : 0xf0302949;
    float opacity = button.disabled ? 0.6F : 1;
    draw_round(ui, rect, RADIUS, color_fade(color_mix(fill, 0xff8b7bd0, lit ? 0.25F : 0), opacity));
    draw_outline(ui, rect, RADIUS, 1, color_fade(lit ? COLOR_DIM : COLOR_EDGE, opacity));
    return rect_moved(rect, 0, touch.held ? 1 : 0);
}

static void draw_button_label(Ui *ui, Rect room, Button button, TextStyle style) {
    const char *label = button.label ? button.label : "";
    float icon = button.icon ? fminf(room.h - 12, 18) : 0;
    float lead = icon + (button.icon && *label ? 8.0F : 0);
    float width = fminf(text_width(ui, label, style), fmaxf(0, room.w - lead));
    if (!button.left) room.x += (room.w - lead - width) / 2;
    if (button.icon) {
        sprite_icon(ui, button.icon, (Vec){room.x + icon / 2, room.y + room.h / 2}, icon,
                    style.color);
    }
    text_draw(ui, (Rect){room.x + lead, room.y, width, room.h}, label, style);
}

static void draw_button_face(Ui *ui, Rect face, Button button, float height) {
    bool gold = button.kind == BUTTON_MAIN && !button.disabled;
    bool large = height >= (button.left ? 38 : 40);
    float opacity = button.disabled ? DISABLED_OPACITY : 1;
    Color ink = color_fade(gold ? COLOR_INK : COLOR_TEXT, opacity);
    Color faint = color_fade(gold ? 0xff4a3520 : COLOR_DIM, opacity);
    Rect room = rect_inset(face, large && button.left ? 18 : fminf(10, face.w / 8), 0);
    float cap = ui_key_cap_width(ui, button.shortcut);
    if (cap > 0) ui_key_cap(ui, rect_cut_right(&room, cap, 6), button.shortcut, faint);
    if (button.note) {
        TextStyle style = text_style(FONT_BODY, 13, faint);
        float width = fminf(text_width(ui, button.note, style), room.w * 0.62F);
        text_draw(ui, rect_cut_right(&room, width + (cap > 0 ? 4.0F : 0), 6), button.note, style);
    }
    float size = height >= 56 ? 30 : large ? 20 : 16;
    draw_button_label(ui, room, button, text_style(FONT_HEADING, size, ink));
}

bool ui_button(Ui *ui, Rect rect, Button button) {
    unsigned flags = (button.disabled ? TOUCH_DISABLED : 0) | (button.first ? TOUCH_DEFAULT : 0);
    const char *name = button.name ? button.name : button.label ? button.label : button.icon;
    Touch touch = input_touch(ui, name, rect, flags);
    if (ui_painting(ui))
        draw_button_face(ui, draw_button_body(ui, rect, button, touch), button, rect.h);
    if (button.tip) ui_tooltip(ui, rect, button.tip);
    return touch.clicked || (!button.disabled && input_shortcut(ui, button.shortcut));
}

// Draws the label, and returns the room for a control of this width.
static Rect labelled_row(Ui *ui, Rect row, const char *label, float width, bool enabled) {
    Rect control = rect_cut_right(&row, width, 8);
    text_draw(ui, row, label, text_style(FONT_BODY, 14, enabled ? COLOR_TEXT : COLOR_DIM));
    return control;
}

bool ui_toggle(Ui *ui, Rect row, const char *label, bool *value, bool enabled) {
    Touch touch = input_touch(ui, label, row, enabled ? 0 : TOUCH_DISABLED);
    if (touch.clicked) *value = !*value;
    Rect track = rect_inset(labelled_row(ui, row, label, 42, enabled), 0, (row.h - 22) / 2);
    float opacity = enabled ? 1 : DISABLED_OPACITY;
    Color fill = color_mix(*value ? COLOR_GOLD : COLOR_EDGE, COLOR_WHITE,
                           touch.hovered && enabled ? 0.15F : 0);
    Vec knob = {track.x + (*value ? 31.0F : 11.0F), track.y + 11};
    draw_round(ui, track, 11, color_fade(fill, opacity));
    draw_disc(ui, knob, 8, color_fade(*value ? COLOR_INK : COLOR_DIM, opacity));
    if (*value) sprite_icon(ui, "check", knob, 10, COLOR_GOLD);
    if (touch.focused) ui_focus_ring(ui, track, 11);
    return touch.clicked;
}

bool ui_slider(Ui *ui, Rect row, const char *label, int *percent) {
    Rect control = labelled_row(ui, row, label, row.w * 0.58F, true);
    Touch touch = input_touch(ui, label, control, TOUCH_TAKES_X);
    if (touch.focused) ui_focus_ring(ui, control, RADIUS);
    Rect number = rect_cut_right(&control, 44, 0);
    Rect track = rect_inset(control, 10, (control.h - 6) / 2);
    int wanted = *percent + touch.dx * 5;
    if (touch.held) wanted = (int)lroundf((input_pointer(ui).x - track.x) / track.w * 20) * 5;
    wanted = int_clamp(wanted, 0, 100);
    bool changed = wanted != *percent;
    *percent = wanted;

    float filled = track.w * (float)wanted / 100;
    draw_round(ui, track, 3, COLOR_EDGE);
    draw_round(ui, (Rect){track.x, track.y, filled, track.h}, 3, COLOR_GOLD);
    draw_disc(ui, (Vec){track.x + filled, track.y + 3}, touch.hovered ? 10 : 9, COLOR_TEXT);
    text_drawf(ui, rect_inset(number, 2, 0), text_right(FONT_BOLD, 13, COLOR_TEXT), "%d%%", wanted);
    return changed;
}

static void draw_chevron(Ui *ui, Vec at, float way, Color color) {
    Vec tip = {at.x + 2 * way, at.y};
    draw_line(ui, (Vec){at.x - 2 * way, at.y - 4}, tip, 2, color);
    draw_line(ui, (Vec){at.x - 2 * way, at.y + 4}, tip, 2, color);
}

// One with a label is alone in its row, so left and right turn it. The others need those to move
// on.
bool ui_choice(Ui *ui, Rect row, Choice choice, int *index) {
    Rect box =
        choice.label ? labelled_row(ui, row, choice.label, row.w * 0.58F, !choice.disabled) : row;
    unsigned flags = choice.disabled ? TOUCH_DISABLED : choice.label ? TOUCH_TAKES_X : 0;
    Touch touch = input_touch(ui, choice.name ? choice.name : choice.label, box, flags);
    bool at_left = choice.label && touch.hovered && input_pointer(ui).x < box.x + 32;
    int step = touch.dx;
    if (touch.clicked) step = at_left ? -1 : 1;
    if (step && choice.count > 0) *index = (*index + step + choice.count) % choice.count;

    draw_button_body(ui, box, (Button){.disabled = choice.disabled}, touch);
    if (!choice.disabled) {
        float middle = box.y + box.h / 2;
        if (choice.label)
            draw_chevron(ui, (Vec){box.x + 12, middle}, -1, at_left ? COLOR_GOLD : COLOR_DIM);
        draw_chevron(ui, (Vec){box.x + box.w - 12, middle}, 1,
                     touch.hovered && !at_left ? COLOR_GOLD : COLOR_DIM);
    }
    if (*index >= 0 && *index < choice.count) {
        if (!choice.label && !choice.disabled) box = (Rect){box.x - 12, box.y, box.w + 12, box.h};
        text_draw(ui, rect_inset(box, choice.disabled ? 4 : 17, 0), choice.options[*index],
                  text_centred(FONT_BOLD, 13, choice.disabled ? COLOR_DIM : COLOR_TEXT));
    }
    return step != 0 && choice.count > 1;
}
