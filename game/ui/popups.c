// What floats above a screen: dialogs, tooltips and toasts.
#include "game/ui/widgets.h"

#include "game/ui/context.h"
#include "game/ui/draw.h"
#include "sim/base/text.h"

#include <math.h>

enum { TOOLTIP_DELAY_MS = 350, TOAST_MS = 2200, TOAST_MS_PER_BYTE = 45, TOAST_FADE_MS = 200 };

Rect ui_dialog_begin(Ui *ui, const char *title, float width, float height) {
    Focus *focus = &ui->focus;
    focus->layer = focus->next.top_layer = int_min(focus->next.top_layer + 1, MAX_LAYERS - 1);
    Rect box = rect_around(rect_centre(ui->bounds), width + 48, height + 88);
    draw_rect(ui, ui->bounds, color_fade(COLOR_BACKDROP, 0.72F));
    draw_round(ui, box, 12, COLOR_PANEL);
    draw_outline(ui, box, 12, 1, COLOR_EDGE);
    Rect inside = rect_inset(box, 24, 22);
    text_draw(ui, rect_cut_top(&inside, 30, 14), title, text_style(FONT_HEADING, 26, COLOR_TEXT));
    return inside;
}

void ui_dialog_end(Ui *ui) {
    ui->focus.layer = 0;
}

static float answer_width(Ui *ui, const char *label) {
    return fmaxf(130, text_width(ui, label, text_style(FONT_HEADING, 20, 0)) + 84);
}

DialogResult ui_ask(Ui *ui, const char *title, const char *text, const char *yes, const char *no) {
    TextStyle style = text_style(FONT_BODY, 15, COLOR_TEXT);
    float yes_width = answer_width(ui, yes);
    float no_width = no ? answer_width(ui, no) : 0;
    float width = fmaxf(460, yes_width + no_width + 10);
    Rect inside = ui_dialog_begin(ui, title, width, text_wrap_height(ui, width, text, style) + 62);
    text_wrap(ui, inside, text, style);

    Rect row = rect_cut_bottom(&inside, 42, 0);
    Button agree = {
        .label = yes, .shortcut = {SDLK_RETURN, PAD_A}, .kind = BUTTON_MAIN, .first = true};
    DialogResult result =
        ui_button(ui, rect_cut_right(&row, yes_width, 10), agree) ? DIALOG_YES : DIALOG_OPEN;
    if (no && ui_button(ui, rect_cut_right(&row, no_width, 0), (Button){.label = no}))
        result = DIALOG_NO;
    if (input_shortcut(ui, SHORTCUT_BACK)) result = DIALOG_NO;
    ui_dialog_end(ui);
    return result;
}

static bool is_pointed_at(const Ui *ui, Rect anchor) {
    if (ui->device == DEVICE_MOUSE) return rect_holds(rect_overlap(anchor, ui->clip), ui->pointer);
    const Target *target = input_target(&ui->focus.last, ui->focus.focus);
    return ui->focus.focus_shown && target && rect_holds(anchor, rect_centre(target->rect));
}

void ui_tooltip(Ui *ui, Rect anchor, const char *text) {
    Notice *tip = &ui->tooltip;
    if (!*text || !input_reaches_here(ui) || !is_pointed_at(ui, anchor)) return;
    if (!tip->text[0]) tip->since = ui->now;
    text_tidy(tip->text, sizeof tip->text, text);
    tip->anchor = anchor;
    tip->wanted = true;
}

void ui_toast(Ui *ui, const char *text) {
    text_tidy(ui->toast.text, sizeof ui->toast.text, text);
    ui->toast.since = ui->now;
    ui_redraw_in(ui, 0);
}

static Rect bubble_size(Ui *ui, const char *text, TextStyle style, float widest) {
    float width = fminf(text_width(ui, text, style) + 1, widest);
    return (Rect){0, 0, width + 24, text_wrap_height(ui, width, text, style) + 16};
}

static void draw_bubble(Ui *ui, Rect box, const char *text, TextStyle style, Color edge) {
    draw_round(ui, box, 8, (style.color & 0xff000000U) | (COLOR_INK & 0xffffffU));
    draw_outline(ui, box, 8, 1, edge);
    text_wrap(ui, rect_inset(box, 12, 8), text, style);
}

static void draw_tooltip(Ui *ui, const Notice *tip) {
    int64_t wait = tip->since + TOOLTIP_DELAY_MS - ui->now;
    if (wait > 0) {
        ui_redraw_in(ui, wait);
        return;
    }
    TextStyle style = text_style(FONT_BODY, 13, COLOR_TEXT);
    Rect box = bubble_size(ui, tip->text, style, 300);
    box.x = fmaxf(6, fminf(rect_centre(tip->anchor).x - box.w / 2, ui->bounds.w - box.w - 6));
    box.y = tip->anchor.y - box.h - 6;
    if (box.y < 6) box.y = tip->anchor.y + tip->anchor.h + 6;
    draw_bubble(ui, box, tip->text, style, COLOR_DIM);
}

static void draw_toast(Ui *ui, Notice *toast) {
    int64_t left =
        toast->since + TOAST_MS + TOAST_MS_PER_BYTE * (int64_t)strlen(toast->text) - ui->now;
    if (left <= 0) {
        toast->text[0] = '\0';
        return;
    }
    ui_redraw_in(ui, SDL_max(left - TOAST_FADE_MS, 16));
    float opacity = (float)left / TOAST_FADE_MS;
    TextStyle style = text_centred(FONT_BODY, 15, color_fade(COLOR_TEXT, opacity));
    Rect box = bubble_size(ui, toast->text, style, 560);
    box.x = (ui->bounds.w - box.w) / 2;
    box.y = ui->bounds.h - box.h - 72;
    draw_bubble(ui, box, toast->text, style, color_fade(COLOR_GOLD, opacity));
}

void popups_draw(Ui *ui) {
    if (!ui->tooltip.wanted) ui->tooltip.text[0] = '\0';
    ui->tooltip.wanted = false;
    if (ui->tooltip.text[0]) draw_tooltip(ui, &ui->tooltip);
    if (ui->toast.text[0]) draw_toast(ui, &ui->toast);
}
