#include "game/ui/widgets.h"

#include "game/ui/context.h"
#include "game/ui/draw.h"

#include <math.h>
#include <stdio.h>

#define BAR_WIDTH 12.0F
#define NOTCH 48.0F
#define RING_ROOM 4.0F // lets the focus ring of what fills the area show

static void scroll_to(Ui *ui, Scroll *scroll, float offset) {
    offset = fmaxf(0, fminf(offset, scroll->limit));
    if (offset != scroll->offset) ui_invalidate(ui);
    scroll->offset = offset;
}

static void scroll_with_keys(Ui *ui, Scroll *scroll) {
    Touch touch = input_touch(ui, scroll->readable, scroll->view, TOUCH_TAKES_Y);
    if (touch.focused) ui_focus_ring(ui, scroll->view, 6);
    if (!touch.dy) return;
    float before = scroll->offset;
    scroll_to(ui, scroll, before + (float)touch.dy * NOTCH);
    if (scroll->offset == before) input_move_focus(ui, 0, touch.dy);
}

static void scroll_bar(Ui *ui, Scroll *scroll, Rect bar) {
    char name[48];
    (void)snprintf(name, sizeof name, "scroll bar %p", (void *)scroll);
    Touch touch = input_touch(ui, name, bar, TOUCH_MOUSE_ONLY);
    float thumb = fmaxf(24, bar.h * bar.h / (bar.h + scroll->limit));
    float travel = fmaxf(1, bar.h - thumb);
    if (touch.held)
        scroll_to(ui, scroll, (ui->pointer.y - bar.y - thumb / 2) / travel * scroll->limit);
    Rect track = {bar.x + 6, bar.y, 5, bar.h};
    draw_round(ui, track, 2.5F, color_fade(COLOR_INK, 0.5F));
    track.y += travel * scroll->offset / scroll->limit;
    track.h = thumb;
    draw_round(ui, track, 2.5F,
               touch.hovered || touch.held ? COLOR_TEXT : color_fade(COLOR_DIM, 0.6F));
}

Rect ui_scroll_begin(Ui *ui, Scroll *scroll, Rect view, float content_height) {
    bool at_end = scroll->follow_end && scroll->offset >= scroll->limit - 1;
    scroll->view = view;
    scroll->limit = fmaxf(0, content_height - view.h);
    scroll_to(ui, scroll,
              (at_end ? scroll->limit : scroll->offset) - input_wheel(ui, view) * NOTCH);
    if (scroll->limit > 0) {
        if (scroll->readable) scroll_with_keys(ui, scroll);
        scroll_bar(ui, scroll, rect_cut_right(&view, BAR_WIDTH, 0));
    }
    float above = scroll->offset > 0 ? 0 : RING_ROOM;
    float below = scroll->offset < scroll->limit ? 0 : RING_ROOM;
    scroll->outer_clip = draw_clip(ui, (Rect){view.x - RING_ROOM, view.y - above,
                                              view.w + 2 * RING_ROOM, view.h + above + below});
    ui->focus.area = scroll;
    return (Rect){view.x, view.y - ui_snap(ui, scroll->offset), view.w, content_height};
}

void ui_scroll_end(Ui *ui, Scroll *scroll) {
    Focus *focus = &ui->focus;
    draw_unclip(ui, scroll->outer_clip);
    focus->area = NULL;
    if (!focus->focus_moved || !focus->focus_shown) return;
    for (int i = 0; i < focus->next.count; i++) {
        const Target *target = &focus->next.items[i];
        if (target->id != focus->focus || target->area != scroll) continue;
        Rect wanted = rect_inset(target->rect, 0, -20);
        float over = fminf(0, wanted.y - scroll->view.y);
        float under = fmaxf(0, wanted.y + wanted.h - scroll->view.y - scroll->view.h);
        scroll_to(ui, scroll, scroll->offset + over + under);
        focus->focus_moved = false;
    }
}
