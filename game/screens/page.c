#include "game/screens/page.h"

#include "game/ui/draw.h"
#include "game/ui/sprite.h"

#include <math.h>

#define MARGIN 16.0F
#define HEADING_HEIGHT 40.0F
#define TALLEST 760.0F

static Rect page_room(const Ui *ui, float width) {
    Rect window = rect_inset(ui_bounds(ui), MARGIN, 12);
    return rect_around(rect_centre(window), fminf(window.w, width), fminf(window.h, TALLEST));
}

Rect page_begin(Ui *ui, const char *title, float width) {
    sprite_draw(ui, "scenery/backdrop", ui_bounds(ui), (SpriteStyle){0});
    Rect room = page_room(ui, width);
    Rect heading = rect_cut_top(&room, HEADING_HEIGHT, 8);
    rect_cut_right(&heading, 140, 0);
    text_draw(ui, rect_inset(heading, 4, 0), title, text_style(FONT_HEADING, 32, COLOR_GOLD));
    return room;
}

bool page_back(Ui *ui, const char *label, float width) {
    Rect room = page_room(ui, width);
    Rect rect = {room.x + room.w - 124, room.y + 2, 124, HEADING_HEIGHT - 4};
    return ui_button(ui, rect, (Button){.label = label, .shortcut = SHORTCUT_BACK});
}

void page_card(Ui *ui, Rect rect) {
    ui_panel(ui, rect);
    draw_outline(ui, rect, 10, 1, color_fade(COLOR_EDGE, 0.55F));
}

Rect page_panel(Ui *ui, Rect rect, const char *heading) {
    page_card(ui, rect);
    Rect inside = rect_inset(rect, 14, 10);
    text_draw(ui, rect_cut_top(&inside, 24, 6), heading, text_style(FONT_HEADING, 20, COLOR_TEXT));
    return inside;
}

DialogResult page_prompt(Ui *ui, PagePrompt prompt, TextField *field) {
    const float width = 500;
    TextStyle plain = text_style(FONT_BODY, 15, COLOR_TEXT);
    TextStyle alarm = text_style(FONT_BODY, 15, COLOR_ATTACK);
    const char *error = prompt.error ? prompt.error : "";
    float text_height = text_wrap_height(ui, width, prompt.text, plain);
    float height = text_height + text_wrap_height(ui, width, error, alarm) + 116;
    Rect inside = ui_dialog_begin(ui, prompt.title, width, height);
    text_wrap(ui, rect_cut_top(&inside, text_height, 10), prompt.text, plain);
    prompt.field.first = true;
    bool yes = ui_field(ui, rect_cut_top(&inside, 40, 8), field, prompt.field) == FIELD_ENTERED;
    text_wrap(ui, inside, error, alarm);

    Rect row = rect_cut_bottom(&inside, 42, 0);
    Button agree = {.label = prompt.yes, .kind = BUTTON_MAIN, .shortcut = {SDLK_RETURN, PAD_START}};
    yes |= ui_button(ui, rect_cut_right(&row, 196, 10), agree);
    bool no = ui_button(ui, rect_cut_right(&row, 140, 0),
                        (Button){.label = "Cancel", .shortcut = SHORTCUT_BACK});
    ui_dialog_end(ui);
    return yes ? DIALOG_YES : no ? DIALOG_NO : DIALOG_OPEN;
}

bool page_connecting(Ui *ui, const char *detail) {
    const float width = 420;
    TextStyle style = text_style(FONT_BODY, 15, COLOR_DIM);
    Rect inside =
        ui_dialog_begin(ui, "Connecting…", width, text_wrap_height(ui, width, detail, style) + 58);
    text_wrap(ui, inside, detail, style);
    Rect row = rect_cut_bottom(&inside, 42, 0);
    bool cancelled = ui_button(ui, rect_cut_right(&row, 140, 0),
                               (Button){.label = "Cancel", .shortcut = SHORTCUT_BACK});
    ui_dialog_end(ui);
    return cancelled;
}
