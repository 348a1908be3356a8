// The eight places: a card for each seat, and in the first free place the ways to fill it.
#include "game/screens/lobby/room.h"

#include "game/ui/draw.h"
#include "game/ui/sprite.h"

#include <math.h>
#include <stdio.h>

#define GAP 8.0F
#define CONTROL_HEIGHT 26.0F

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

static void draw_silhouette(Ui *ui, Rect square, int colour, float opacity) {
    SpriteStyle shadow = {.tint = COLOR_BACKDROP, .fade = 1 - opacity};
    sprite_draw(ui, sprite_wizard(colour), square, shadow);
}

static void draw_wizard(Ui *ui, Rect square, const Player *player) {
    Rect figure = rect_moved(square, 0, -square.h * 0.09F);
    Vec badge = {square.x + square.w * 0.16F, square.y + square.h * 0.83F};
    if (player->kind != SEAT_OPEN) {
        draw_glow(ui, rect_centre(square), square.w * 0.8F,
                  color_fade(palette_owner(player->colour), 0.45F));
    }
    sprite_base(ui, player->colour, square, 1);
    if (player->kind == SEAT_OPEN) {
        draw_silhouette(ui, figure, player->colour, 1);
    } else {
        sprite_draw(ui, sprite_wizard(player->colour), figure, (SpriteStyle){.grey = player->away});
    }
    sprite_badge(ui, player->colour, badge, fmaxf(18, square.w * 0.22F), 1);
}

typedef struct {
    const char *icon, *text;
    Color color;
} Standing;

static Standing standing_of(const Room *room, const Player *player) {
    if (player->kind == SEAT_OPEN) return (Standing){"dots", "Waiting", COLOR_DIM};
    if (!room_is_networked(room)) return (Standing){"check", "At this screen", COLOR_GOOD};
    if (player->away) return (Standing){"clock", "Away", COLOR_DIM};
    if (player->ready) return (Standing){"check", "Ready", COLOR_GOOD};
    return (Standing){"dots", "Not ready", COLOR_DIM};
}

static void draw_standing(Ui *ui, Rect row, Standing standing) {
    TextStyle style = text_style(FONT_BOLD, 13, standing.color);
    row = rect_around(rect_centre(row), text_width(ui, standing.text, style) + 22, row.h);
    sprite_icon(ui, standing.icon, rect_centre(rect_cut_left(&row, 16, 6)), 14, standing.color);
    text_draw(ui, row, standing.text, style);
}

// Passes over the colours of other people, who would lose theirs in the swap.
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

static void colour_and_team(const Room *room, Rect row, Seat seat) {
    const Player *player = &room->lobby->seats[seat];
    int colour = next_colour(room, seat);
    const char *colours[] = {palette_owner_name(player->colour), palette_owner_name(colour)};
    int chosen = 0;
    Rect left = rect_cut_left(&row, floorf(row.w / 2) + 2, 4);
    if (seat_choice(room, left, "Colour", seat, (Choice){.options = colours, .count = 2},
                    &chosen)) {
        room_send(room, (Command){.kind = COMMAND_COLOUR, .seat = seat, .number = colour});
    }
    chosen = player->team;
    Choice teams = {.options = TEAMS, .count = int_max(TEAMS_OFFERED, chosen) + 1};
    if (seat_choice(room, row, "Team", seat, teams, &chosen)) {
        room_send(room, (Command){.kind = COMMAND_TEAM, .seat = seat, .number = chosen});
    }
}

static void level_or_standing(const Room *room, Rect row, Seat seat) {
    const Player *player = &room->lobby->seats[seat];
    int level = (int)player->level;
    if (player->kind != SEAT_COMPUTER) {
        draw_standing(room->ui, row, standing_of(room, player));
    } else if (seat_choice(room, row, "Level", seat,
                           (Choice){.options = LEVELS, .count = AI_LEVEL_COUNT}, &level)) {
        room_send(room, (Command){.kind = COMMAND_LEVEL, .seat = seat, .level = (AiLevel)level});
    }
}

static void seat_name(Room *room, Rect rect, Seat seat) {
    const Player *player = &room->lobby->seats[seat];
    Ui *ui = room->ui;
    if (player->kind == SEAT_OPEN) {
        text_draw(ui, rect, "Open seat", text_centred(FONT_ITALIC, 20, COLOR_DIM));
        return;
    }
    bool ours = seats_have(room->role->seats, seat);
    bool renames = ours || (room->role->leader && player->kind == SEAT_COMPUTER);
    ControlName name = control_name("Name", seat);
    Button rename = {
        .name = name.text, .kind = ours ? BUTTON_PLAIN : BUTTON_QUIET, .tip = "Change the name"};
    if (renames && ui_button(ui, rect, rename)) {
        room->subject = *player;
        room_ask(room, ASKING_NAME, player->name);
    }
    TextStyle style = text_centred(FONT_HEADING, 20, palette_owner_text(player->colour));
    rect = rect_inset(rect, 4, 0);
    if (text_width(ui, player->name, style) > rect.w) ui_tooltip(ui, rect, player->name);
    text_draw(ui, rect, player->name, style);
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

typedef struct {
    Rect corner, figure, name, first_row, second_row;
} CardLayout;

static CardLayout lay_out_card(Rect card) {
    bool roomy = card.w > 180 && card.h > 200;
    Rect room = rect_inset(card, roomy ? 10 : 6, roomy ? 10 : 6);
    CardLayout layout = {.corner = {card.x + card.w - 32, card.y + 4, 28, 28}};
    layout.second_row = rect_cut_bottom(&room, CONTROL_HEIGHT, 4);
    layout.first_row = rect_cut_bottom(&room, CONTROL_HEIGHT, 4);
    layout.name = rect_cut_bottom(&room, CONTROL_HEIGHT + 2, 2);
    float size = floorf(fminf(room.w * 0.9F, room.h * 0.95F));
    layout.figure = rect_moved(rect_around(rect_centre(room), size, size), 0, size * 0.02F);
    return layout;
}

static void seat_card(Room *room, Rect card, Seat seat) {
    Ui *ui = room->ui;
    const Player *player = &room->lobby->seats[seat];
    CardLayout layout = lay_out_card(card);
    page_card(ui, card);
    Rect outer = draw_clip(ui, card);
    draw_wizard(ui, layout.figure, player);
    draw_unclip(ui, outer);
    Rect mark = {card.x + 10, card.y + 8, 40, 20};
    if (player->kind == SEAT_COMPUTER) {
        sprite_icon(ui, "computer", (Vec){mark.x + 9, mark.y + 10}, 18, COLOR_DIM);
    } else if (seats_have(room->role->seats, seat) && room_is_networked(room)) {
        text_draw(ui, mark, "You", text_style(FONT_BOLD, 12, COLOR_GOLD));
    }
    remove_button(room, layout.corner, seat);
    seat_name(room, layout.name, seat);
    level_or_standing(room, layout.first_row, seat);
    colour_and_team(room, layout.second_row, seat);
}

static void add_buttons(Room *room, CardLayout layout) {
    Ui *ui = room->ui;
    Button computer = {.label = "Computer",
                       .name = "Add computer",
                       .icon = "plus",
                       .shortcut = {SDLK_c, PAD_X},
                       .left = true,
                       .tip = "Add a computer wizard"};
    if (room->role->leader && ui_button(ui, layout.first_row, computer)) {
        room_send(room, (Command){.kind = COMMAND_ADD_COMPUTER, .level = AI_NORMAL});
    }
    Button person = {.label = "Person",
                     .name = "Add person",
                     .icon = "plus",
                     .shortcut.key = SDLK_p,
                     .left = true,
                     .tip = "Add someone who plays at this screen"};
    if (room->role->seats && ui_button(ui, layout.second_row, person))
        room_ask(room, ASKING_NEWCOMER, "");
}

static void free_place(Room *room, Rect card, int place) {
    CardLayout layout = lay_out_card(card);
    draw_round(room->ui, card, 10, color_fade(COLOR_PANEL, 0.4F));
    draw_outline(room->ui, card, 10, 1, color_fade(COLOR_EDGE, 0.55F));
    if (place > room->lobby->seat_count) {
        draw_silhouette(room->ui, rect_around(rect_centre(card), layout.figure.w, layout.figure.h),
                        place, 0.4F);
        return;
    }
    draw_silhouette(room->ui, layout.figure, place, 0.6F);
    const char *invitation =
        session_port(room->session) ? "Invite a friend, or add" : "Add a wizard";
    if (room->role->leader || room->role->seats)
        text_draw(room->ui, layout.name, invitation, text_centred(FONT_BODY, 13, COLOR_DIM));
    add_buttons(room, layout);
}

void room_seats(Room *room, Rect area) {
    float width = floorf((area.w - 3 * GAP) / 4);
    float height = floorf((area.h - GAP) / 2);
    for (int place = 0; place < MAX_SEATS; place++) {
        int row = place / 4;
        Rect card = {area.x + (float)(place % 4) * (width + GAP),
                     area.y + (float)row * (height + GAP), width, height};
        if (place < room->lobby->seat_count) {
            seat_card(room, card, (Seat)place);
        } else {
            free_place(room, card, place);
        }
    }
}
