// Over the board: the open log with its chat field, or else the latest remark.
#include "game/battle/parts/parts.h"
#include "game/ui/draw.h"

enum { LOG_WIDTH = 620, LOG_HEIGHT = 320, REMARK_MS = 7000 };

void log_open_chat(Battle *battle) {
    battle->chatting = !battle->log_open;
    battle->log_open = true;
    input_focus(battle->ui, "chat");
}

void log_close(Battle *battle) {
    battle->log_open = battle->chatting = false;
    battle_focus_task(battle);
}

static void say(Battle *battle) {
    Command command = {.kind = COMMAND_CHAT, .seat = battle->feed.commander.view.seat};
    if (command.seat == NO_SEAT) command.seat = seats_first(battle->feed.mirror->role.seats);
    text_tidy(command.text, sizeof command.text, battle->chat.text);
    if (command.text[0]) session_command(battle->feed.session, &command);
    ui_field_set(&battle->chat, "");
    if (battle->chatting) log_close(battle);
}

// The strip moves on with every event, so what someone says is held above it for a while.
static void draw_remark(Battle *battle) {
    Ui *ui = battle->ui;
    const Feed *feed = &battle->feed;
    const ChatLine *line = mirror_chat(feed->mirror, 0);
    int64_t left = feed->chat_at + REMARK_MS - ui_now(ui);
    if (!line || !feed->chat_at || left <= 0) return;
    ui_redraw_in(ui, left);
    TextStyle style = text_style(FONT_BODY, 14, COLOR_TEXT);
    TextStyle name = text_style(
        FONT_BOLD, 14,
        line->seat == NO_SEAT ? COLOR_DIM
                              : palette_owner_text(lineup_colour(&feed->scene.lineup, line->seat)));
    float lead = line->name[0] ? text_width(ui, line->name, name) + 8 : 0;
    float width = fminf(text_width(ui, line->text, style) + 1, LOG_WIDTH - lead - 24);
    float height = text_wrap_height(ui, width, line->text, style);
    Rect board = rect_inset(grid_bounds(battle->layout.grid), 6, 6);
    Rect box = {board.x, board.y + board.h - height - 14, lead + width + 24, height + 14};
    draw_round(ui, box, 10, color_fade(COLOR_INK, 0.88F));
    box = rect_inset(box, 12, 7);
    text_wrap(ui, rect_cut_left(&box, lead, 0), line->name, name);
    text_wrap(ui, box, line->text, style);
}

static void show_page(Battle *battle) {
    Ui *ui = battle->ui;
    Rect board = rect_inset(grid_bounds(battle->layout.grid), 4, 4);
    float height =
        fminf(journal_page_height(ui, LOG_WIDTH - 24, &battle->feed.journal) + 61, LOG_HEIGHT);
    Rect page = {board.x, board.y + board.h - height, LOG_WIDTH, height};
    input_touch(ui, "log", page, TOUCH_MOUSE_ONLY);
    draw_round(ui, page, 10, color_fade(COLOR_BACKDROP, 0.94F));
    draw_outline(ui, page, 10, 1, COLOR_EDGE);
    page = rect_inset(page, 12, 10);
    Rect entry = rect_cut_bottom(&page, 32, 8);
    journal_draw_page(ui, page, &battle->feed.journal);
    FieldStyle style = {
        .name = "chat", .hint = "Say something to everyone", .max_characters = MAX_CHAT};
    if (ui_field(ui, entry, &battle->chat, style) == FIELD_ENTERED) say(battle);
}

void log_part(Battle *battle) {
    if (battle->log_open)
        show_page(battle);
    else
        draw_remark(battle);
}
