// One match, set up from a picture and stepped with loaded or fair dice. A failure fails the test.
#pragma once

#include "sim/match.h"

// Dice are loaded unless `fair`: a step is tried with one key after another until every roll in it
// has succeeded, but for the kinds given to board_lose, and its world phase has changed nothing.
typedef struct {
    const Rules *rules;
    Match match;
    PieceId named[128]; // by their characters in the picture
    bool loses[EVENT_COUNT];
    bool fair;
} Board;

extern Board board;
extern Events board_events; // of the last step

// The picture is the board's top left corner: `.` is empty, `#` a Wall of seat 0, `%` an Orc's
// corpse, a digit that seat's wizard, and a letter whatever the legend says, as in
//     "h=Horse+0, O=Orc, B=Gooey Blob@2+e, e=Elf"
// Small letters belong to seat 0 and capitals to seat 1, unless `@` names a seat; `+` puts another
// piece inside. Wizards 0 and 1, if they are left out, stand in the bottom corners. Every wizard
// has combat 3, defence 3, manoeuvre 5, magic resistance 6, no ability, and only Disbelieve in
// hand. It is the move phase of round 1, with no round limit.
void board_from(const char *picture, const char *legend);
void board_simultaneous_from(const char *picture, const char *legend);

// These rearrange the match without a step.
void board_put(char name, Square square);
void board_make_illusion(char name);
void board_deal(Seat seat, const char *spell);
void board_upgrade(Seat seat, const char *spell);
void board_skip_to_choosing(void);

SpellId board_spell(const char *name);
PieceId board_id(char name);
Square board_at(char name); // NO_SQUARE if it is gone
Piece *board_piece(char name);

// From where the piece stands: "E E NE" is three steps and "EEN" one flight.
Path board_path(char name, const char *directions);

// The seat's order for the next step, which is a pass until it is filled in.
Order *board_order(Seat seat);

// Runs the orders if all are legal, checks the new state, and forgets the orders either way.
Reason board_step(void);
void board_lose(EventKind kind);

// The last step's first event of a kind, which must be there, and how many there are.
const Event *board_event(EventKind kind);
int board_count(EventKind kind);
