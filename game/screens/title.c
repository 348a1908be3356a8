#include "game/screens/screens.h"

#include "game/files.h"
#include "game/learn/learn.h"
#include "game/ui/sprite.h"
#include "game/ui/widgets.h"
#include "net/store/shelf.h"
#include "net/store/store.h"
#include "sim/base/memory.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// So that a shelf full of finished matches does not slow the launch.
enum { MATCHES_SEARCHED = 12 };

typedef struct {
    char unfinished[FILE_PATH_BYTES]; // the latest such match, or empty
    char progress[48];
} Title;

typedef struct {
    Ui *ui;
    Rect room;
    float row_height;
} Menu;

static void find_unfinished(Title *title, const char *folder) {
    *title = (Title){0};
    FileList files = files_list(folder, SESSION_MATCHES_FOLDER, STORE_EXTENSION);
    for (int i = 0; i < int_min(files.count, MATCHES_SEARCHED) && !title->unfinished[0]; i++) {
        Summary summary;
        shelf_summarize(files.entries[i].path, &summary);
        const Progress *progress = &summary.progress;
        if (summary.status != STORE_OK || progress_is_over(progress)) continue;
        (void)snprintf(title->unfinished, sizeof title->unfinished, "%s", files.entries[i].path);
        if (progress->started) {
            (void)snprintf(title->progress, sizeof title->progress, "Round %d · %d wizards",
                           (int)progress->round, summary.heading.player_count);
        } else {
            (void)snprintf(title->progress, sizeof title->progress, "In the lobby");
        }
    }
    files_free(&files);
}

static bool entry(Menu *menu, const char *label, SDL_Keycode key, const char *note) {
    Button button = {.label = label, .note = note, .shortcut.key = key, .left = true};
    return ui_button(menu->ui, rect_cut_top(&menu->room, menu->row_height, 6), button);
}

static void run_menu(App *app, const Title *title, Rect room) {
    Button play = {.label = "Play",
                   .shortcut = {SDLK_RETURN, PAD_A},
                   .kind = BUTTON_MAIN,
                   .left = true,
                   .first = true};
    if (ui_button(app->ui, rect_cut_top(&room, 58, 10), play)) open_local_match(app);

    float rows = title->unfinished[0] ? 7 : 6;
    Menu menu = {app->ui, room, floorf(fminf(44, (room.h + 6) / rows - 6))};
    if (title->unfinished[0] && entry(&menu, "Continue", SDLK_c, title->progress)) {
        open_match_file(app, title->unfinished);
    }
    if (entry(&menu, "Host a match", SDLK_h, NULL)) open_hosted_match(app, NULL);
    if (entry(&menu, "Join a match", SDLK_j, NULL)) app_push(app, join_screen(app, NULL));
    if (entry(&menu, "Learn to play", SDLK_l, "5 min")) tutorial_open(app);
    if (entry(&menu, "Spellbook", SDLK_b, NULL)) app_push(app, spellbook_screen(NULL));
    if (entry(&menu, "Matches and replays", SDLK_m, NULL)) app_push(app, matches_screen());
    if (entry(&menu, "Settings", SDLK_s, NULL)) app_push(app, settings_screen());
}

static void draw_painting(Ui *ui) {
    Rect window = ui_bounds(ui);
    float width = fmaxf(window.w, window.h * 16 / 9);
    Rect box = rect_around(rect_centre(window), width, width * 9 / 16);
    box.y *= 1.4F; // more of the sky is cropped than of the figures' feet
    sprite_draw(ui, "scenery/title", box, (SpriteStyle){0});
}

static void title_frame(App *app, void *self) {
    Title *title = self;
    Ui *ui = app->ui;
    if (app->arrived) find_unfinished(title, app->folder);
    draw_painting(ui);

    Rect window = ui_bounds(ui);
    float size = fminf(1, fminf(window.w / 1280, window.h / 720));
    Rect room = rect_around(rect_centre(window), window.w - 144 * size, fminf(window.h - 28, 692));
    Rect logo = rect_cut_top(&room, 176 * size * size, 0);
    sprite_draw(ui, "scenery/logo",
                (Rect){logo.x - 22 * size, logo.y + logo.h - 150 * size, 620 * size, 150 * size},
                (SpriteStyle){0});
    text_draw(ui, rect_cut_top(&room, 24, 24 * size * size),
              "Summon, bluff, and be the last wizard standing.",
              text_style(FONT_ITALIC, 21, 0xffd9ccf2));

    Rect footer = rect_cut_bottom(&room, 30, 8);
    run_menu(app, title, rect_cut_left(&room, 320, 0));
    Button quit = {.label = "Quit", .shortcut.key = SDLK_q, .kind = BUTTON_QUIET, .left = true};
    if (ui_button(ui, rect_moved(rect_cut_left(&footer, 84, 0), 8, 0), quit)) ui_quit(ui);
    text_draw(ui, (Rect){window.w - 112, window.h - 26, 100, 20}, SPELLMOOT_VERSION,
              text_right(FONT_BODY, 12, COLOR_DIM));
}

Screen title_screen(void) {
    return (Screen){.frame = title_frame, .close = free, .self = memory_new(sizeof(Title))};
}
