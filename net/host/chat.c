#include <stdarg.h>
#include <string.h>

#include "net/host/parts.h"

enum { SAVE_DELAY_MS = 2000, RECENT_BYTES = 3000 };

// For all spectators together, who could otherwise fill the players' lines.
enum { SPECTATOR_BURST = 30, SPECTATOR_INTERVAL_MS = 500 };

static void say(Host *host, Seat seat, const char *name, const char *text) {
    Roster *roster = &host->roster;
    int32_t last = roster->chat_count ? roster->chat[roster->chat_count - 1].number : 0;
    if (roster->chat_count == KEPT_CHAT_LINES)
        memmove(roster->chat, roster->chat + 1, --roster->chat_count * sizeof(ChatLine));
    ChatLine *line = &roster->chat[roster->chat_count++];
    *line = (ChatLine){.number = last % MAX_SERIAL + 1, .seat = seat};
    text_tidy(line->name, sizeof line->name, name);
    text_tidy(line->text, sizeof line->text, text);

    host_log(host, "%s%s%s", line->name, name[0] ? ": " : "", line->text);
    peers_broadcast(host, MESSAGE_CHAT, line);
    roster_save_within(host, SAVE_DELAY_MS);
}

void chat_from(Host *host, const Peer *peer, const Command *command) {
    SeatSet seats = peer->role.seats;
    Seat seat = seats_have(seats, command->seat) ? command->seat : seats_first(seats);
    if (!command->text[0]) return;
    if (seat != NO_SEAT)
        say(host, seat, host->roster.lobby.seats[seat].name, command->text);
    else if (peer->local || allowance_take(&host->spectator_chat, host->now, SPECTATOR_BURST,
                                           SPECTATOR_INTERVAL_MS))
        say(host, NO_SEAT, peer->name, command->text);
    else
        peer_send(host, peer, MESSAGE_NOTICE,
                  &(Problem){"The spectators are talking too fast. Try again in a moment."});
}

void chat_announce(Host *host, const char *format, ...) {
    char text[MAX_CHAT + 1];
    va_list arguments;
    va_start(arguments, format);
    text_format(text, sizeof text, format, arguments);
    va_end(arguments);
    say(host, NO_SEAT, "", text);
}

void chat_send_recent(Host *host, const Peer *peer) {
    const Roster *roster = &host->roster;
    int first = roster->chat_count;
    for (size_t bytes = 0; first > 0 && bytes < RECENT_BYTES;)
        bytes += strlen(roster->chat[--first].text);
    for (int i = first; i < roster->chat_count; i++)
        peer_send(host, peer, MESSAGE_CHAT, &roster->chat[i]);
}
