// What the host tells friends: the address, the password, and whether the internet can reach it.
#include "game/screens/lobby/room.h"

#include "game/ui/draw.h"

#include <SDL_clipboard.h>
#include <stdio.h>

static const TextStyle REMARK = {FONT_BODY, 12, COLOR_DIM, ALIGN_LEFT};

// The router's public address, once there is one, comes before the machine's own.
static int address_count(const Room *room, const HostingReport *hosting) {
    return room->addresses.count + (hosting->router.state == ROUTER_OPEN);
}

static const char *shown_address(const Room *room, const HostingReport *hosting, char *text,
                                 size_t size) {
    static const char *const SCOPES[] = {[SCOPE_HOME] = "For friends on your network",
                                         [SCOPE_INTERNET] = "For friends anywhere",
                                         [SCOPE_SHARED] = "For friends on your VPN",
                                         [SCOPE_LINK] = "For a friend on the same cable",
                                         [SCOPE_MACHINE] = "No network: only this machine can join",
                                         [SCOPE_NOBODY] = ""};
    int index =
        room->address % address_count(room, hosting) - (hosting->router.state == ROUTER_OPEN);
    if (index < 0) {
        (void)snprintf(text, size, "%s", hosting->router.address);
        return SCOPES[SCOPE_INTERNET];
    }
    const LocalAddress *address = &room->addresses.list[index];
    if (hosting->port == DEFAULT_PORT) {
        (void)snprintf(text, size, "%s", address->text);
    } else {
        (void)snprintf(text, size, "%s:%d", address->text, hosting->port);
    }
    return SCOPES[address->scope];
}

static void address_rows(Room *room, Rect *rows, const HostingReport *hosting) {
    Ui *ui = room->ui;
    char address[sizeof hosting->router.address];
    const char *scope = shown_address(room, hosting, address, sizeof address);
    Rect row = rect_cut_top(rows, 36, 2);
    if (ui_button(ui, rect_cut_right(&row, 68, 6), (Button){.label = "Copy"})) {
        ui_toast(ui, SDL_SetClipboardText(address) == 0
                         ? "The address is copied. Send it to your friends."
                         : "This desktop has no clipboard to copy to.");
    }
    draw_round(ui, row, 7, COLOR_BACKDROP);
    TextStyle style = text_centred(FONT_BOLD, 20, COLOR_GOLD);
    if (text_width(ui, address, style) > row.w - 12) style.size = 16;
    text_draw(ui, row, address, style);
    text_draw(ui, rect_cut_top(rows, 18, 4), scope, REMARK);
}

static void password_row(Room *room, Rect row, const char *password) {
    Ui *ui = room->ui;
    Rect box = rect_cut_right(&row, row.w * 0.58F, 8);
    text_draw(ui, row, "Password", text_style(FONT_BODY, 14, COLOR_TEXT));
    if (ui_button(ui, box, (Button){.name = "Password", .tip = "Change the password"}))
        room_ask(room, ASKING_PASSWORD, password);
    const char *unknown = room->lobby->has_password ? "As before" : "None";
    text_draw(ui, rect_inset(box, 8, 0), *password ? password : unknown,
              text_centred(FONT_BOLD, 13, *password ? COLOR_GOLD : COLOR_TEXT));
}

float room_invitation_height(const Room *room, float width) {
    HostingReport hosting = session_hosting(room->session);
    return 174 + (hosting.router.state
                      ? text_wrap_height(room->ui, width - 28, hosting.router.text, REMARK)
                      : 0);
}

void room_invitation(Room *room, Rect area) {
    Ui *ui = room->ui;
    HostingReport hosting = session_hosting(room->session);
    Rect rows = page_panel(ui, area, "Invite friends");
    int count = address_count(room, &hosting);
    if (count > 1) {
        char label[32];
        (void)snprintf(label, sizeof label, "Address %d of %d", room->address % count + 1, count);
        Rect corner = {rows.x + rows.w - 116, rows.y - 31, 116, 24};
        if (ui_button(ui, corner, (Button){.name = "Next address", .tip = "Show the next address"}))
            room->address++;
        text_draw(ui, corner, label, text_centred(FONT_BODY, 12, COLOR_TEXT));
    }
    address_rows(room, &rows, &hosting);
    password_row(room, rect_cut_top(&rows, 30, 4), hosting.password);
    bool open = hosting.router.state != ROUTER_OFF;
    if (ui_toggle(ui, rect_cut_top(&rows, 30, 0), "Open to the internet", &open, true)) {
        session_set_internet(room->session, open);
        room->address = 0;
    }
    if (hosting.router.state) text_wrap(ui, rows, hosting.router.text, REMARK);
}
