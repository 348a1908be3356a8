// The list of matches: continue, watch, export and delete.
#include "game/screens/screens.h"

#include "game/files.h"
#include "game/screens/page.h"
#include "game/ui/draw.h"
#include "game/ui/sprite.h"
#include "net/store/shelf.h"
#include "net/store/store.h"
#include "sim/base/memory.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define WIDTH 980.0F
#define ROW 72.0F

typedef enum { ASKING_NOTHING, ASKING_DELETE, ASKING_EXPORT } Asking;

typedef struct {
    FileList files;
    Summary **summaries; // each is read when its row first comes near the view
    Scroll scroll;
    Asking asking;
    int chosen;
    TextField destination;
    Problem problem;
} Matches;

typedef struct {
    char text[MAX_SEATS * (TEXT_SIZE(MAX_NAME) + 2) + 64];
} Sentence;

static void forget_files(Matches *matches) {
    for (int i = 0; i < matches->files.count; i++) free(matches->summaries[i]);
    free(matches->summaries);
    files_free(&matches->files);
}

static void find_files(Matches *matches, const char *folder) {
    forget_files(matches);
    matches->files = files_list(folder, SESSION_MATCHES_FOLDER, STORE_EXTENSION);
    matches->summaries = memory_new(((size_t)matches->files.count + 1) * sizeof(Summary *));
}

static const Summary *summary_of(Matches *matches, int index) {
    if (!matches->summaries[index]) {
        matches->summaries[index] = memory_new(sizeof(Summary));
        shelf_summarize(matches->files.entries[index].path, matches->summaries[index]);
    }
    return matches->summaries[index];
}

static Sentence names(const Heading *heading, const char *opening, SeatSet seats) {
    Sentence sentence;
    const char *comma = "";
    SDL_strlcpy(sentence.text, opening, sizeof sentence.text);
    for (Seat seat = 0; seat < heading->player_count; seat++) {
        if (!seats_have(seats, seat) || !heading->players[seat].name[0]) continue;
        SDL_strlcat(sentence.text, comma, sizeof sentence.text);
        SDL_strlcat(sentence.text, heading->players[seat].name, sizeof sentence.text);
        comma = ", ";
    }
    return sentence;
}

static bool awaits_us(const Summary *summary) {
    for (Seat seat = 0; seat < summary->heading.player_count; seat++) {
        const HeadingPlayer *player = &summary->heading.players[seat];
        if (player->local && !player->computer && seats_have(summary->progress.awaited, seat))
            return true;
    }
    return false;
}

static Sentence standing(const Summary *summary) {
    const Progress *progress = &summary->progress;
    if (summary->status == STORE_IN_USE) return (Sentence){"Open in another window"};
    if (!progress->started) return (Sentence){"In the lobby"};
    if (!progress_is_over(&summary->progress)) {
        if (awaits_us(summary)) return (Sentence){"Your turn"};
        return names(&summary->heading, "Waiting for ", progress->awaited);
    }
    if (!progress->winners) return (Sentence){"Drawn"};
    return names(&summary->heading, "Won by ", progress->winners);
}

static Sentence age(int64_t then) {
    static const struct {
        const char *name;
        int64_t seconds;
    } UNITS[] = {{"day", 86400}, {"hour", 3600}, {"minute", 60}};
    Sentence sentence = {"just now"};
    for (size_t i = 0; i < COUNT(UNITS); i++) {
        int count = (int)(((int64_t)time(NULL) - then) / UNITS[i].seconds);
        if (count < 1) continue;
        (void)snprintf(sentence.text, sizeof sentence.text, "%d %s%s ago", count, UNITS[i].name,
                       count > 1 ? "s" : "");
        break;
    }
    return sentence;
}

static void describe_match(Ui *ui, Rect room, const Summary *summary) {
    const Heading *heading = &summary->heading;
    Rect top = rect_cut_top(&room, 26, 0);
    for (Seat seat = 0; seat < heading->player_count; seat++) {
        sprite_badge(ui, heading->players[seat].colour, rect_centre(rect_cut_left(&top, 20, 2)), 20,
                     1);
    }
    text_draw(ui, rect_inset(top, 6, 0), names(heading, "", UINT8_MAX).text,
              text_style(FONT_HEADING, 18, COLOR_TEXT));

    Color color = summary->status == STORE_OK && awaits_us(summary) ? COLOR_GOLD : COLOR_TEXT;
    Rect state = {room.x, room.y, room.w / 2, room.h};
    rect_cut_left(
        &room, text_draw(ui, state, standing(summary).text, text_style(FONT_BOLD, 13, color)), 0);
    TextStyle dim = text_style(FONT_BODY, 13, COLOR_DIM);
    if (summary->progress.started) {
        rect_cut_left(&room,
                      text_drawf(ui, room, dim, "  ·  Round %d", (int)summary->progress.round), 0);
    }
    text_drawf(ui, room, dim, "  ·  %s%s%s", age(summary->progress.moved_at).text,
               heading->address[0] ? "  ·  at " : "", heading->address);
}

static void describe_fault(Ui *ui, Rect room, const char *file, StoreStatus status) {
    char name[256];
    text_tidy(name, sizeof name, file);
    text_draw(ui, rect_cut_top(&room, 26, 0), name, text_style(FONT_BOLD, 14, COLOR_DIM));
    text_draw(ui, room, store_status_text(status), text_style(FONT_BODY, 13, COLOR_ATTACK));
}

static bool row_button(Ui *ui, Rect rect, int index, const char *label, bool enabled) {
    char name[32];
    (void)snprintf(name, sizeof name, "%s %d", label, index + 1);
    return ui_button(ui, rect, (Button){.label = label, .name = name, .disabled = !enabled});
}

static void ask(Matches *matches, Asking what, int index) {
    const char *home = SDL_getenv("HOME") ? SDL_getenv("HOME") : SDL_getenv("USERPROFILE");
    char path[FILE_PATH_BYTES];
    (void)snprintf(path, sizeof path, "%s/%s", home ? home : ".",
                   matches->files.entries[index].name);
    ui_field_set(&matches->destination, path);
    matches->problem.text[0] = '\0';
    matches->asking = what;
    matches->chosen = index;
}

static void match_row(App *app, Matches *matches, int index, Rect row) {
    Ui *ui = app->ui;
    const FileEntry *file = &matches->files.entries[index];
    const Summary *summary = summary_of(matches, index);
    bool usable = summary->status == STORE_OK;
    page_card(ui, row);
    Rect room = rect_inset(row, 14, 9);
    Rect buttons = rect_inset(rect_cut_right(&room, 300, 12), 0, 6);
    if (usable || summary->heading.player_count > 0) {
        describe_match(ui, room, summary);
    } else {
        describe_fault(ui, room, file->name, summary->status);
    }
    if (row_button(ui, rect_cut_left(&buttons, 116, 8), index,
                   progress_is_over(&summary->progress) ? "Watch" : "Continue", usable)) {
        open_match_file(app, file->path);
    }
    if (row_button(ui, rect_cut_left(&buttons, 84, 8), index, "Export", usable))
        ask(matches, ASKING_EXPORT, index);
    if (row_button(ui, buttons, index, "Delete", summary->status != STORE_IN_USE))
        ask(matches, ASKING_DELETE, index);
}

static void ask_delete(App *app, Matches *matches) {
    DialogResult result =
        ui_ask(app->ui, "Delete this match?", "Its file and its replay will be gone for good.",
               "Delete", "Keep it");
    if (result == DIALOG_OPEN) return;
    matches->asking = ASKING_NOTHING;
    if (result == DIALOG_NO) return;
    if (!shelf_delete(matches->files.entries[matches->chosen].path, &matches->problem)) {
        app_alert(app, "The match cannot be deleted", matches->problem.text);
    }
    find_files(matches, app->folder);
}

static void ask_export(App *app, Matches *matches) {
    bool secrets = !progress_is_over(&summary_of(matches, matches->chosen)->progress);
    PagePrompt prompt = {
        .title = "Export this match",
        .text =
            secrets
                ? "One file that opens on any system. The match is not over, so whoever gets the file can learn the secrets in it."
                : "One file that opens on any system.",
        .yes = "Export",
        .error = matches->problem.text,
        .field.name = "File"};
    DialogResult result = page_prompt(app->ui, prompt, &matches->destination);
    if (result == DIALOG_NO) matches->asking = ASKING_NOTHING;
    if (result != DIALOG_YES) return;
    char path[FIELD_BYTES];
    text_tidy(path, sizeof path, matches->destination.text);
    if (!shelf_export(matches->files.entries[matches->chosen].path, path, &matches->problem))
        return;
    problem_set(&matches->problem, "Exported to %s", path);
    ui_toast(app->ui, matches->problem.text);
    matches->asking = ASKING_NOTHING;
}

static void matches_frame(App *app, void *self) {
    Matches *matches = self;
    Ui *ui = app->ui;
    if (app->arrived) find_files(matches, app->folder);
    Rect room = page_begin(ui, "Matches and replays", WIDTH);
    if (matches->files.count == 0) {
        Rect inside = page_panel(ui, rect_cut_top(&room, 100, 0), "No matches yet");
        text_wrap(ui, inside,
                  "Every match that you play is kept here, to be continued or watched. "
                  "To open a .moot file from elsewhere, drop it on this window.",
                  text_style(FONT_BODY, 14, COLOR_DIM));
    }
    Rect list = ui_scroll_begin(ui, &matches->scroll, room, (float)matches->files.count * ROW);
    for (int i = 0; i < matches->files.count; i++) {
        Rect row = rect_cut_top(&list, ROW - 6, 6);
        if (rect_overlap(row, rect_inset(room, 0, -ROW)).h > 0) match_row(app, matches, i, row);
    }
    ui_scroll_end(ui, &matches->scroll);
    if (page_back(ui, "Back", WIDTH)) app_pop(app);
    if (matches->asking == ASKING_DELETE) ask_delete(app, matches);
    if (matches->asking == ASKING_EXPORT) ask_export(app, matches);
}

static void matches_close(void *self) {
    forget_files(self);
    free(self);
}

Screen matches_screen(void) {
    return (Screen){
        .frame = matches_frame, .close = matches_close, .self = memory_new(sizeof(Matches))};
}
