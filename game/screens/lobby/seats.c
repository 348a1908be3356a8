// The eight places: a card for each seat, and in the first free place the ways to fill it.
#include "game/screens/lobby/room.h"

#include "game/ui/draw.h"
#include "game/ui/sprite.h"

#include <math.h>
#include <stdio.h>

#define GAP 8.0F
#define CONTROL_HEIGHT 28.0F

typedef struct {
    char text[32];
} ControlName;

static const char *const LEVELS[AI_LEVEL_COUNT] = {"Easy", "Normal", "Hard"};
static const char *const TEAMS[] = {"Solo",   "Team 1", "Team 2", "Team 3", "Team 4",
                                    "Team 5", "Team 6", "Team 7", "Team 8"};
enum { TEAMS_OFFERED = 4 }; // more could not all have two wizards

static ControlName control_name(const char *what, Seat seat) {
    ControlName name;
    (void)snprintf(name.text, sizeof name.text, "%s %d", what, seat + 1);
    return name;
}

static bool may_change(const Room *room, Seat seat) {
    return room->role->leader || seats_have(room->role->seats, seat);
}

static void draw_wizard(Ui *ui, Rect box, const Player *player) {
    SpriteStyle style = {0};
    if (player->kind == SEAT_OPEN) style = (SpriteStyle){.tint = COLOR_INK, .fade = 0.3F};
    if (player->away) style.grey = true;
    Rect square = rect_moved(rect_inset(box, box.w * 0.07F, box.h * 0.07F), 0, box.h * 0.05F);
    if (player->kind != SEAT_OPEN)
        draw_glow(ui, rect_centre(box), box.w * 0.62F,
                  color_fade(palette_owner(player->colour), 0.4F));
    sprite_base(ui, player->colour, square, 1);
    sprite_draw(ui, sprite_wizard(player->colour), rect_moved(square, 0, -square.h * 0.09F), style);
    sprite_badge(ui, player->colour,
                 (Vec){square.x + square.w * 0.16F, square.y + square.h * 0.83F},
                 fmaxf(18, box.w * 0.24F), 1);
}

static void draw_standing(const Room *room, Rect rect, Seat seat) {
    const Player *player = &room->lobby->seats[seat];
    struct Standing {
        const char *icon, *text;
        Color color;
    } shown = {"dots", "Not ready", COLOR_DIM};
    if (player->ready) shown = (struct Standing){"check", "Ready", COLOR_GOOD};
    if (player->away) shown = (struct Standing){"clock", "Away", COLOR_DIM};
    if (room_is_ours(room) && seats_have(room->role->seats, seat))
        shown = (struct Standing){"crown", "Here", COLOR_GOLD};
    sprite_icon(room->ui, shown.icon, rect_centre(rect_cut_left(&rect, 16, 4)), 14, shown.color);
    text_draw(room->ui, rect, shown.text, text_style(FONT_BOLD, 12, shown.color));
}

// Passes over the colours of other people, which a guest may not take from them.
static int next_colour(const Room *room, Seat seat) {
    int colour = room->lobby->seats[seat].colour;
    unsigned kept = 0;
    for (Seat other = 0; other < room->lobby->seat_count; other++) {
        const Player *player = &room->lobby->seats[other];
        if (other != seat && player->kind == SEAT_PERSON) kept |= 1U << player->colour;
    }
    if ((kept | 1U << colour) == (1U << COLOUR_COUNT) - 1) kept = 0;
    do {
        colour = (colour + 1) % COLOUR_COUNT;
    } while (kept & 1U << colour);
    return colour;
}

static bool seat_choice(const Room *room, Rect rect, const char *what, Seat seat, Choice choice,
                        int *index) {
    ControlName name = control_name(what, seat);
    choice.name = name.text;
    choice.disabled = !may_change(room, seat);
    return ui_choice(room->ui, rect, choice, index);
}

static void seat_controls(const Room *room, Rect row, Seat seat) {
    const Player *player = &room->lobby->seats[seat];
    float width = floorf(fminf(110, (row.w - 8) / 3));
    const char *colour = palette_owner_name(player->colour);
    int chosen = 0;
    if (seat_choice(room, rect_cut_left(&row, width + 4, 4), "Colour", seat,
                    (Choice){.options = (const char *[]){colour, colour}, .count = 2}, &chosen)) {
        room_send(
            room,
            (Command){.kind = COMMAND_COLOUR, .seat = seat, .number = next_colour(room, seat)});
    }
    chosen = player->team;
    Choice teams = {.options = TEAMS, .count = int_max(TEAMS_OFFERED, chosen) + 1};
    if (seat_choice(room, rect_cut_left(&row, width - 2, 4), "Team", seat, teams, &chosen)) {
        room_send(room, (Command){.kind = COMMAND_TEAM, .seat = seat, .number = chosen});
    }
    Rect last = rect_cut_left(&row, width - 2, 0);
    if (player->kind == SEAT_PERSON) draw_standing(room, rect_moved(last, 2, 0), seat);
    chosen = (int)player->level;
    if (player->kind == SEAT_COMPUTER &&
        seat_choice(room, last, "Level", seat, (Choice){.options = LEVELS, .count = AI_LEVEL_COUNT},
                    &chosen)) {
        room_send(room, (Command){.kind = COMMAND_LEVEL, .seat = seat, .level = (AiLevel)chosen});
    }
}

static void seat_name(Room *room, Rect rect, Seat seat) {
    const Player *player = &room->lobby->seats[seat];
    Ui *ui = room->ui;
    if (player->kind == SEAT_OPEN) {
        text_draw(ui, rect_inset(rect, 6, 0), "Open seat", text_style(FONT_ITALIC, 20, COLOR_DIM));
        return;
    }
    bool renames = seats_have(room->role->seats, seat) ||
                   (room->role->leader && player->kind == SEAT_COMPUTER);
    ControlName name = control_name("Name", seat);
    if (renames &&
        ui_button(ui, rect,
                  (Button){.name = name.text, .kind = BUTTON_QUIET, .tip = "Change the name"})) {
        room->subject = *player;
        room_ask(room, ASKING_NAME, player->name);
    }
    TextStyle style = text_style(FONT_HEADING, 20, palette_owner_text(player->colour));
    rect = rect_inset(rect, 6, 0);
    if (text_width(ui, player->name, style) > rect.w) ui_tooltip(ui, rect, player->name);
    rect_cut_left(&rect, text_draw(ui, rect, player->name, style), 8);
    if (player->kind == SEAT_COMPUTER && rect.w > 16) {
        sprite_icon(ui, "computer", (Vec){rect.x + 8, rect.y + rect.h / 2}, 16, COLOR_DIM);
    } else if (seats_have(room->role->seats, seat) && room_is_networked(room) && rect.w > 24) {
        text_draw(ui, rect, "you", text_style(FONT_BODY, 12, COLOR_DIM));
    }
}

static void remove_button(Room *room, Rect rect, Seat seat) {
    if (!may_change(room, seat) || room->role->seats == seat_bit(seat)) return;
    const Player *player = &room->lobby->seats[seat];
    ControlName name = control_name("Remove", seat);
    if (!ui_button(
            room->ui, rect,
            (Button){.name = name.text, .icon = "close", .kind = BUTTON_QUIET, .tip = "Remove"}))
        return;
    if (player->kind == SEAT_PERSON && !seats_have(room->role->seats, seat)) {
        room->subject = *player;
        room_ask(room, ASKING_REMOVAL, "");
    } else {
        room_send(room, (Command){.kind = COMMAND_REMOVE, .seat = seat});
    }
}

static void seat_card(Room *room, Rect card, Seat seat) {
    Ui *ui = room->ui;
    page_card(ui, card);
    float figure = fminf(card.h - 4, card.w * 0.23F);
    draw_wizard(ui, rect_around(rect_centre(rect_cut_left(&card, figure + 2, 0)), figure, figure),
                &room->lobby->seats[seat]);
    rect_cut_right(&card, 6, 0);
    Rect rows = rect_around(rect_centre(card), card.w, 2 * CONTROL_HEIGHT + fminf(12, card.h - 78));
    Rect top = rect_cut_top(&rows, CONTROL_HEIGHT, 0);
    Rect corner = rect_cut_right(&top, CONTROL_HEIGHT, 2);
    seat_name(room, top, seat);
    remove_button(room, corner, seat);
    seat_controls(room, rect_cut_bottom(&rows, CONTROL_HEIGHT, 0), seat);
}

static void add_buttons(const Room *room, Rect card) {
    Ui *ui = room->ui;
    Rect rows = rect_around(rect_centre(card), card.w - 16, fminf(card.h - 14, 80));
    float height = (rows.h - 6) / 2;
    Button computer = {.label = "Computer wizard",
                       .name = "Add computer",
                       .icon = "plus",
                       .shortcut = {SDLK_c, PAD_X},
                       .left = true};
    if (room->role->leader && ui_button(ui, rect_cut_top(&rows, height, 6), computer)) {
        room_send(room, (Command){.kind = COMMAND_ADD_COMPUTER, .level = AI_NORMAL});
    }
    Button person = {.label = "Another player at this screen",
                     .name = "Add person",
                     .icon = "plus",
                     .shortcut.key = SDLK_p,
                     .left = true};
    if (room->role->seats &&
        ui_button(ui, rect_around(rect_centre(rows), rows.w, height), person)) {
        room_send(room, (Command){.kind = COMMAND_ADD_PERSON});
    }
}

void room_seats(Room *room, Rect area) {
    float width = floorf((area.w - GAP) / 2);
    float height = floorf((area.h - 3 * GAP) / 4);
    for (int place = 0; place < MAX_SEATS; place++) {
        int row = place / 2;
        Rect card = {area.x + (float)(place % 2) * (width + GAP),
                     area.y + (float)row * (height + GAP), width, height};
        if (place < room->lobby->seat_count) {
            seat_card(room, card, (Seat)place);
            continue;
        }
        draw_outline(room->ui, card, 10, 1, color_fade(COLOR_EDGE, 0.6F));
        if (place == room->lobby->seat_count) add_buttons(room, card);
    }
}
