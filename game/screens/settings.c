#include "game/screens/screens.h"

#include "game/screens/page.h"
#include "sim/base/memory.h"

#include <stdlib.h>

#define WIDTH 560.0F
#define ROW 36.0F

enum { SAVE_DELAY_MS = 500 }; // typing or dragging is saved once it pauses

typedef struct {
    App *app;
    TextField name;
    int64_t save_at; // 0 while nothing is unsaved
} SettingsPage;

static bool explained_toggle(Ui *ui, Rect *room, const char *label, const char *meaning,
                             bool *value) {
    bool changed = ui_toggle(ui, rect_cut_top(room, 28, -4), label, value, true);
    text_draw(ui, rect_cut_top(room, 20, 8), meaning, text_style(FONT_BODY, 12, COLOR_DIM));
    return changed;
}

static bool player_settings(Ui *ui, Rect room, SettingsPage *page, Settings *settings) {
    Rect row = rect_cut_top(&room, ROW, 8);
    FieldStyle style = {.name = "Your name", .max_characters = MAX_NAME};
    bool changed =
        ui_field(ui, rect_cut_right(&row, row.w * 0.58F, 8), &page->name, style) == FIELD_EDITED;
    text_draw(ui, row, style.name, text_style(FONT_BODY, 14, COLOR_TEXT));
    if (changed) settings_set_name(settings, page->name.text);
    changed |= explained_toggle(
        ui, &room, "Local network discovery",
        "List matches near you, and let others list the ones that you host.", &settings->discovery);
    return changed;
}

static bool picture_settings(App *app, Rect room) {
    Ui *ui = app->ui;
    Settings *settings = &app->settings;
    bool changed = ui_slider(ui, rect_cut_top(&room, ROW, 8), "Volume", &settings->volume);
    if (changed) {
        app->audio.volume = settings->volume;
        audio_play(&app->audio, SOUND_CHAT);
    }
    changed |=
        explained_toggle(ui, &room, "Double speed", "Moves, blows and spells play twice as fast.",
                         &settings->double_speed);
    changed |=
        explained_toggle(ui, &room, "Reduced motion", "Pieces fade instead of hopping and flying.",
                         &settings->reduced_motion);
    if (!explained_toggle(ui, &room, "Full screen", "F11 switches it at any time.",
                          &settings->full_screen))
        return changed;
    ui_set_full_screen(ui, settings->full_screen);
    return true;
}

static void settings_frame(App *app, void *self) {
    SettingsPage *page = self;
    Ui *ui = app->ui;
    if (!page->app) ui_field_set(&page->name, app->settings.name);
    page->app = app;

    Rect room = page_begin(ui, "Settings", WIDTH);
    Rect player = page_panel(ui, rect_cut_top(&room, 144, PAGE_GAP), "You");
    Rect picture = page_panel(ui, rect_cut_top(&room, 248, PAGE_GAP), "Picture and sound");
    bool changed = player_settings(ui, player, page, &app->settings);
    changed |= picture_settings(app, picture);
    Rect where = page_panel(ui, rect_cut_top(&room, 92, 0), "Your matches, rule sets and settings");
    text_wrap(ui, where, app->folder, text_style(FONT_BODY, 13, COLOR_DIM));
    if (page_back(ui, "Back", WIDTH)) app_pop(app);

    if (changed) page->save_at = ui_now(ui) + SAVE_DELAY_MS;
    if (page->save_at && ui_now(ui) >= page->save_at) {
        app_save_settings(app);
        page->save_at = 0;
    }
    if (page->save_at) ui_redraw_in(ui, page->save_at - ui_now(ui));
}

static void settings_close(void *self) {
    SettingsPage *page = self;
    if (page->save_at) app_save_settings(page->app);
    free(page);
}

Screen settings_screen(void) {
    return (Screen){
        .frame = settings_frame, .close = settings_close, .self = memory_new(sizeof(SettingsPage))};
}
