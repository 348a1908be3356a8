#include "game/screens/screens.h"

#include "game/screens/page.h"
#include "game/ui/draw.h"
#include "game/ui/sprite.h"
#include "net/transport/discovery.h"
#include "sim/base/memory.h"

#include <stdio.h>
#include <stdlib.h>

#define WIDTH 980.0F
#define FOUND_ROW 58.0F

typedef struct {
    TextField address, name, password;
    bool spectate;
    bool asking_password;
    bool may_watch; // the last refusal was only of a seat
    Problem problem;
    Finder *finder;
    Scroll found;
} Join;

static void connect_now(App *app, Join *join) {
    SessionOptions options = {.kind = SESSION_JOIN,
                              .client = {.address = join->address.text,
                                         .password = join->password.text,
                                         .spectate = join->spectate}};
    Settings named = app->settings;
    settings_set_name(&named, join->name.text);
    options.client.name = named.name;
    join->problem.text[0] = '\0';
    join->asking_password = join->may_watch = false;
    if (!app->session) app_start_session(app, options, &join->problem);
}

// A password is only ever tried on the host that asked for it.
static void connect_afresh(App *app, Join *join) {
    ui_field_set(&join->password, "");
    connect_now(app, join);
}

static void hang_up(App *app) {
    session_stop(app->session);
    app->session = NULL;
    ui_invalidate(app->ui);
}

static void take_refusal(App *app, Join *join, const Status *status) {
    join->problem = status->why;
    join->may_watch = !join->spectate && status->may_watch;
    join->asking_password = status->refusal == REFUSAL_PASSWORD;
    if (join->asking_password && !join->password.text[0]) join->problem.text[0] = '\0';
    if (join->asking_password) ui_field_set(&join->password, "");
    hang_up(app);
}

static void remember_address(App *app, const char *typed) {
    Address address;
    Problem problem;
    char text[FULL_ADDRESS_SIZE];
    if (!address_parse(typed, &address, &problem)) return;
    address_format(&address, text);
    settings_remember_address(&app->settings, text);
    app_save_settings(app);
}

static void follow_connection(App *app, Join *join) {
    const Mirror *mirror = session_mirror(app->session);
    for (bool more = true; more && !mirror->has_lobby;) more = session_poll(app->session);
    if (mirror->has_lobby) {
        remember_address(app, join->address.text);
        app_replace(app, lobby_screen(app));
    } else if (mirror->status.line == LINE_FAILED) {
        take_refusal(app, join, &mirror->status);
    }
}

static void label(Ui *ui, Rect *room, const char *text) {
    text_draw(ui, rect_cut_top(room, 20, 4), text, text_style(FONT_BODY, 13, COLOR_DIM));
}

static void show_problem(App *app, Join *join, Rect *room) {
    if (!join->problem.text[0] || join->asking_password) return;
    Ui *ui = app->ui;
    TextStyle style = text_style(FONT_BODY, 14, COLOR_TEXT);
    float height = text_wrap_height(ui, room->w - 24, join->problem.text, style);
    Rect box = rect_cut_top(room, height + (join->may_watch ? 60.0F : 20.0F), 10);
    draw_round(ui, box, 7, color_fade(COLOR_ATTACK, 0.16F));
    draw_outline(ui, box, 7, 1, COLOR_ATTACK);
    box = rect_inset(box, 12, 10);
    text_wrap(ui, box, join->problem.text, style);
    Rect watch = {box.x, box.y + box.h - 32, 170, 32};
    if (!join->may_watch ||
        !ui_button(ui, watch, (Button){.label = "Watch instead", .icon = "eye"}))
        return;
    join->spectate = true;
    connect_now(app, join);
}

static void recent_addresses(App *app, Join *join, Rect room) {
    if (!app->settings.recents[0][0] || room.h < 54) return;
    label(app->ui, &room, "Recent");
    for (int i = 0; i < SETTINGS_RECENTS && app->settings.recents[i][0] && room.h >= 30; i++) {
        const char *address = app->settings.recents[i];
        Rect row = rect_cut_top(&room, 30, 4);
        if (ui_button(app->ui, row, (Button){.name = address, .icon = "clock", .left = true})) {
            ui_field_set(&join->address, address);
            connect_afresh(app, join);
        }
        text_draw(app->ui, rect_inset(row, 38, 0), address, text_style(FONT_BODY, 14, COLOR_TEXT));
    }
}

static void address_form(App *app, Join *join, Rect room) {
    Ui *ui = app->ui;
    label(ui, &room, "The address that your friend's lobby shows");
    Rect row = rect_cut_top(&room, 44, 10);
    Rect button = rect_cut_right(&row, 130, 8);
    FieldStyle address = {
        .name = "Address", .hint = "192.168.1.20 or example.org:19850", .first = true};
    FieldResult typed = ui_field(ui, row, &join->address, address);
    if (typed == FIELD_EDITED) join->problem.text[0] = '\0';
    bool pressed = ui_button(
        ui, button,
        (Button){.label = "Join", .kind = BUTTON_MAIN, .shortcut = {SDLK_RETURN, PAD_START}});
    show_problem(app, join, &room);

    row = rect_cut_top(&room, 36, 6);
    FieldStyle name = {.name = "Your name", .max_characters = MAX_NAME};
    FieldResult named = ui_field(ui, rect_cut_right(&row, row.w * 0.58F, 8), &join->name, name);
    text_draw(ui, row, name.name, text_style(FONT_BODY, 14, COLOR_TEXT));
    if (named == FIELD_EDITED) settings_set_name(&app->settings, join->name.text);
    ui_toggle(ui, rect_cut_top(&room, 32, 10), "Only watch, as a spectator", &join->spectate, true);
    if (pressed || typed == FIELD_ENTERED || named == FIELD_ENTERED) connect_afresh(app, join);
    recent_addresses(app, join, room);
}

static bool found_match(Ui *ui, Rect row, const FoundMatch *match) {
    const Advert *advert = &match->advert;
    char name[sizeof match->address + 8];
    (void)snprintf(name, sizeof name, "Found %s", match->address);
    bool chosen = ui_button(ui, row, (Button){.name = name});
    row = rect_inset(row, 12, 6);
    Rect top = rect_cut_top(&row, 22, 0);
    if (advert->password) {
        text_draw(ui, rect_cut_right(&top, 62, 0), "Password",
                  text_right(FONT_BODY, 12, COLOR_GOLD));
        sprite_icon(ui, "lock", rect_centre(rect_cut_right(&top, 16, 4)), 14, COLOR_GOLD);
    }
    text_draw(ui, top, advert->name, text_style(FONT_HEADING, 18, COLOR_TEXT));
    text_draw(ui, row, match->address, text_right(FONT_BODY, 12, COLOR_DIM));
    TextStyle style = text_style(FONT_BODY, 13, COLOR_DIM);
    if (advert->started) {
        text_drawf(ui, row, style, "Under way, %d wizards", advert->seats);
    } else if (advert->open_seats > 0) {
        text_drawf(ui, row, style, "Room for %d more", advert->open_seats);
    } else {
        text_draw(ui, row, "Full", style);
    }
    return chosen;
}

static void nearby_matches(App *app, Join *join, Rect room) {
    FoundMatch matches[MAX_FOUND];
    int count = finder_list(join->finder, matches);
    if (count == 0) {
        const char *why =
            app->settings.discovery
                ? "Looking… A match appears here as soon as someone on your network hosts one."
                : "Discovery is turned off in the settings.";
        text_wrap(app->ui, room, why, text_style(FONT_BODY, 14, COLOR_DIM));
    }
    Rect list = ui_scroll_begin(app->ui, &join->found, room, (float)count * FOUND_ROW);
    for (int i = 0; i < count; i++) {
        if (!found_match(app->ui, rect_cut_top(&list, FOUND_ROW - 6, 6), &matches[i])) continue;
        ui_field_set(&join->address, matches[i].address);
        connect_afresh(app, join);
    }
    ui_scroll_end(app->ui, &join->found);
}

static void ask_password(App *app, Join *join) {
    PagePrompt prompt = {
        .title = "This match has a password",
        .text = "The host's lobby shows it.",
        .yes = "Let me in",
        .error = join->problem.text,
        .field = {.name = "Password", .max_characters = MAX_PASSWORD, .secret = true}};
    DialogResult result = page_prompt(app->ui, prompt, &join->password);
    if (result == DIALOG_YES) connect_now(app, join);
    if (result != DIALOG_NO) return;
    join->asking_password = false;
    join->problem.text[0] = '\0';
}

static void join_frame(App *app, void *self) {
    Join *join = self;
    Ui *ui = app->ui;
    if (app->session) follow_connection(app, join);
    Rect room = page_begin(ui, "Join a match", WIDTH);
    room.h = 440;
    address_form(app, join, page_panel(ui, rect_cut_left(&room, 540, PAGE_GAP), "By address"));
    nearby_matches(app, join, page_panel(ui, room, "On your network"));
    if (page_back(ui, "Back", WIDTH)) app_pop(app);

    if (app->session) {
        if (page_connecting(ui, join->address.text)) hang_up(app);
    } else if (join->asking_password) {
        ask_password(app, join);
    }
}

static void join_close(void *self) {
    Join *join = self;
    finder_stop(join->finder);
    free(join);
}

Screen join_screen(App *app, const ClientOptions *client) {
    Join *join = memory_new(sizeof *join);
    ui_field_set(&join->name, client && client->name ? client->name : app->settings.name);
    if (app->settings.discovery) join->finder = finder_start(ui_wake, app->ui);
    if (client) {
        ui_field_set(&join->address, client->address);
        ui_field_set(&join->password, client->password ? client->password : "");
        join->spectate = client->spectate;
        connect_now(app, join);
    }
    return (Screen){.frame = join_frame, .close = join_close, .self = join};
}
