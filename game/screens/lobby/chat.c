#include "game/screens/lobby/room.h"

#include "game/ui/sprite.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <string.h>

#define LINE 18.0F

// Seats move up as people leave, so a speaker is known by name.
static const Player *speaker_of(const Lobby *lobby, const ChatLine *line) {
    for (int i = 0; line->seat != NO_SEAT && i < lobby->seat_count; i++) {
        if (!strcmp(lobby->seats[i].name, line->name)) return &lobby->seats[i];
    }
    return NULL;
}

// Returns the line's height.
static float chat_line(const Room *room, Rect box, const ChatLine *line, bool drawn) {
    Ui *ui = room->ui;
    const Player *speaker = speaker_of(room->lobby, line);
    TextStyle name =
        text_style(FONT_BOLD, 13, speaker ? palette_owner_text(speaker->colour) : COLOR_DIM);
    TextStyle text = text_style(FONT_BODY, 13, line->name[0] ? COLOR_TEXT : COLOR_DIM);
    box.h = LINE;
    Vec badge = rect_centre(rect_cut_left(&box, 16, 5));
    Rect who = line->name[0] ? rect_cut_left(&box, fminf(text_width(ui, line->name, name), 200), 8)
                             : (Rect){0};
    if (!drawn) return text_wrap_height(ui, box.w, line->text, text);
    if (speaker) sprite_badge(ui, speaker->colour, badge, 16, 1);
    if (!speaker && line->name[0]) sprite_icon(ui, "eye", badge, 14, COLOR_DIM);
    text_draw(ui, who, line->name, name);
    return text_wrap(ui, box, line->text, text);
}

static float chat_lines(const Room *room, Rect box, bool drawn) {
    float height = 0;
    for (int age = MIRROR_CHAT_LINES - 1; age >= 0; age--) {
        const ChatLine *line = mirror_chat(room->mirror, age);
        if (line) height += chat_line(room, rect_moved(box, 0, height), line, drawn);
    }
    return height;
}

static void spectators(const Room *room, Rect rect) {
    char names[MAX_SPECTATORS * sizeof room->lobby->spectators[0]] = "";
    for (int i = 0; i < room->lobby->spectator_count; i++) {
        SDL_strlcat(names, i ? ", " : "Watching: ", sizeof names);
        SDL_strlcat(names, room->lobby->spectators[i].name, sizeof names);
    }
    text_draw(room->ui, rect, names, text_right(FONT_BODY, 12, COLOR_DIM));
    ui_tooltip(room->ui, rect, names);
}

static void chat_field(Room *room, Rect rect) {
    Ui *ui = room->ui;
    bool typing = input_has_focus(ui, "Chat") && input_device(ui) != DEVICE_PAD;
    Shortcut open = {SDLK_t, PAD_Y};
    ui_key_cap(ui, rect_cut_left(&rect, 20, 6), open, COLOR_DIM);
    if (input_shortcut(ui, open)) input_focus(ui, "Chat");
    if (typing && input_shortcut(ui, SHORTCUT_BACK)) input_focus(ui, NULL);
    FieldStyle style = {.name = "Chat", .hint = "Say something", .max_characters = MAX_CHAT};
    if (ui_field(ui, rect, &room->chat, style) != FIELD_ENTERED) return;

    Command command = {.kind = COMMAND_CHAT, .seat = seats_first(room->role->seats)};
    text_tidy(command.text, sizeof command.text, room->chat.text);
    ui_field_set(&room->chat, "");
    if (command.text[0]) room_send(room, command);
    room->chat_scroll.offset = room->chat_scroll.limit;
}

void room_chat(Room *room, Rect area) {
    page_card(room->ui, area);
    Rect inside = rect_inset(area, 10, 8);
    Rect row = rect_cut_bottom(&inside, 32, 6);
    if (room->lobby->spectator_count > 0) spectators(room, rect_cut_right(&row, 170, 8));

    Rect text = {inside.x, inside.y, inside.w - 14, 0}; // as wide with the scroll bar as without
    text.y = ui_scroll_begin(room->ui, &room->chat_scroll, inside, chat_lines(room, text, false)).y;
    chat_lines(room, text, true);
    ui_scroll_end(room->ui, &room->chat_scroll);
    chat_field(room, row);
}
