// Who is at a match and on what terms, from before it starts until after it ends, and the commands
// that change this. The host owns the lobby and sends everyone a copy whenever it changes.
#pragma once

#include "net/store/heading.h"
#include "sim/ai/ai.h"
#include "sim/match.h"

enum { MAX_CHAT = 500, MAX_PASSWORD = 64, MAX_SPECTATORS = 32 };
enum { COLOUR_COUNT = MAX_SEATS, MAX_TEAM = MAX_SEATS, MAX_TURN_SECONDS = 30 * 24 * 60 * 60 };
enum { MATCH_ID_LENGTH = 32 };

typedef enum { SEAT_OPEN, SEAT_PERSON, SEAT_COMPUTER, SEAT_KIND_COUNT } SeatKind;

typedef struct {
    SeatKind kind; // once playing, an open seat goes to the next person who joins
    char name[TEXT_SIZE(MAX_NAME)];
    int8_t colour; // no two seats share one
    int8_t team;   // NO_TEAM, or 1 to MAX_TEAM
    AiLevel level; // of a computer wizard, or of the one that the seat is lent to
    bool ready;
    bool away; // a person who is not connected
    bool lent; // the computer plays it until its owner is back
} Player;

typedef struct {
    int32_t id;
    char name[TEXT_SIZE(MAX_NAME)];
} Spectator;

// All zeros are the defaults.
typedef struct {
    TurnStyle turns;
    int32_t round_limit;  // ROUND_LIMIT_USUAL, ROUND_LIMIT_NONE or a number of rounds
    int32_t turn_seconds; // 0 for no timer
    bool shuffle;         // seats are shuffled at the start
    bool spectators;      // are let in
} LobbyOptions;

typedef enum { STAGE_LOBBY, STAGE_PLAYING, STAGE_OVER, STAGE_COUNT } Stage;

typedef struct {
    char id[MATCH_ID_LENGTH + 1]; // lower-case hex; a rematch keeps it
    int32_t rematches;
    Stage stage;
    LobbyOptions options;
    bool headless;
    bool has_password;
    int16_t seat_count;
    Player seats[MAX_SEATS];
    int16_t spectator_count;
    Spectator spectators[MAX_SPECTATORS];
} Lobby;

// What one connection is to the lobby.
typedef struct {
    SeatSet seats;                          // several at one screen, none for a spectator
    bool leader;                            // holds the host's controls
    char password[TEXT_SIZE(MAX_PASSWORD)]; // for the host's own window to show, if it is known
} Role;

typedef struct {
    int32_t number;
    Seat seat;                      // NO_SEAT for a spectator or the host's announcements
    char name[TEXT_SIZE(MAX_NAME)]; // empty for an announcement
    char text[TEXT_SIZE(MAX_CHAT)];
} ChatLine;

// Each lists the fields that it uses. Those marked * are the leader's, as is any change to another
// person's or a computer's seat. A refused command comes back as UPDATE_NOTICE.
typedef enum {
    COMMAND_CHAT,         // text, seat (the speaker, among several at one screen)
    COMMAND_READY,        // on: for all of this screen's seats
    COMMAND_NAME,         // seat, text
    COMMAND_COLOUR,       // seat, number: swaps with the seat that has it
    COMMAND_TEAM,         // seat, number
    COMMAND_LEVEL,        // * seat, level
    COMMAND_ADD_PERSON,   // text (a name, or empty): one more at this screen
    COMMAND_ADD_COMPUTER, // * level: takes an open seat only when there is no room for another
    COMMAND_ADD_OPEN,     // *
    COMMAND_REMOVE,       // seat: before the start it goes; after it, the wizard dies
    COMMAND_LEAVE,        // before the start, gives up all of this screen's seats
    COMMAND_OPTIONS,      // * options; everyone must say again that they are ready
    COMMAND_PASSWORD,     // text, empty for none; only from the host's own window
    COMMAND_START,        // * open seats are dropped, and the leader counts as ready
    COMMAND_LEND,         // * seat, on, level: an absent person's, to the computer
    COMMAND_HAND_OVER,    // * seat, number: a spectator's id, or 0 for the next to join
    COMMAND_REMATCH,      // only from the host's own window: back to STAGE_LOBBY
    COMMAND_COUNT
} CommandKind;

typedef struct {
    CommandKind kind;
    Seat seat;
    bool on;
    int32_t number;
    AiLevel level;
    LobbyOptions options;
    char text[TEXT_SIZE(MAX_CHAT)];
} Command;

// NULL if COMMAND_START from the leader, who has these seats, would start the match; otherwise why
// not, in a player's words.
const char *lobby_start_obstacle(const Lobby *lobby, SeatSet leader);

SeatSet lobby_seats_of_kind(const Lobby *lobby, SeatKind kind);

// For the seats that are not open.
MatchOptions lobby_match_options(const Lobby *lobby);

// Whether a lobby whose fields are in range has a proper id and no colour twice.
bool lobby_is_sound(const Lobby *lobby);

// What a match file says of it, given the seats that are played where the file is kept.
Heading lobby_heading(const Lobby *lobby, SeatSet local);

// Whether the text is a match's id, and so safe in a file name.
bool lobby_is_id(const char *text);
