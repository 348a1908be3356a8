#include "game/review/review.h"

#include "game/review/report.h"
#include "game/screens/page.h"
#include "sim/base/memory.h"

typedef struct {
    Feed *feed;
    Story story;
    bool asked_for_history;
} Result;

// A client that came late or lost its line fetches what it missed, and the story is told again.
static void gather(App *app, Result *result) {
    Problem problem;
    Replay *replay = replay_open(session_copy_store(app->session, &problem), &problem);
    if (!replay || !story_gather(&result->story, replay, &problem)) ui_toast(app->ui, problem.text);
    replay_close(replay);
    if (result->story.has_gaps && !result->asked_for_history) session_history(app->session);
    result->asked_for_history = true;
}

static void offer_rematch(App *app, const Mirror *mirror, Rect *row) {
    bool ours = mirror->role.leader && !mirror->lobby.headless;
    Button rematch = {.label = "Rematch",
                      .kind = BUTTON_MAIN,
                      .shortcut = {SDLK_r, PAD_Y},
                      .disabled = !ours,
                      .first = ours};
    if (!ours)
        rematch.tip = mirror->lobby.headless ? "A host without a window plays one match only."
                                             : "The host can call a rematch. Stay here for it.";
    if (ui_button(app->ui, rect_cut_right(row, 220, PAGE_GAP), rematch))
        session_command(app->session, &(Command){.kind = COMMAND_REMATCH});
}

static void result_frame(App *app, void *self) {
    Result *result = self;
    Feed *feed = result->feed;
    Ui *ui = app->ui;
    int32_t chat_count = feed->mirror->chat_count;
    bool changed = feed_pump(feed, ui_now(ui));
    if (feed->mirror->lobby.stage == STAGE_LOBBY) {
        app_pop(app);
        return;
    }
    if (changed && result->story.has_gaps) gather(app, result);
    if (feed->mirror->chat_count != chat_count) ui_toast(ui, journal_line(&feed->journal, 0)->text);
    if (changed) ui_invalidate(ui);

    Rect row = report_draw(ui, (Report){&feed->mirror->rules, &feed->mirror->position.state,
                                        &feed->scene.lineup, &result->story});
    offer_rematch(app, feed->mirror, &row);
    Button watch = {.label = "Watch the replay", .shortcut = {SDLK_w, PAD_X}};
    if (ui_button(ui, rect_cut_right(&row, 250, 0), watch)) {
        Problem problem;
        replay_screen_open(app, session_copy_store(app->session, &problem), &problem);
    }
    if (ui_button(ui, rect_cut_left(&row, 180, 0),
                  (Button){.label = "Leave", .shortcut.key = SDLK_l}))
        app_leave_match(app);
    if (page_back(ui, "Board", REPORT_WIDTH)) app_pop(app);
}

Screen result_screen(App *app, Feed *feed) {
    Result *result = memory_new(sizeof *result);
    result->feed = feed;
    gather(app, result);
    return (Screen){.frame = result_frame, .close = free, .self = result};
}
