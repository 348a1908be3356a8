// Turns one player's clicks into orders. It draws nothing and decides no rule: whatever it offers
// has passed the rules' own checks. The calls that return an order give NULL while there is nothing
// to send, and otherwise one that lasts until the next call.
#pragma once

#include "sim/odds.h"
#include "sim/order.h"

typedef enum {
    TASK_WATCH,
    TASK_CHOOSE,
    TASK_AIM,
    TASK_MOVE, // classic turns
    TASK_PLAN  // simultaneous turns
} Task;

// All zeroes is ready for commander_observe.
typedef struct {
    View view;
    Order draft;      // the choice or the plan that is being put together
    bool aiming;      // simultaneous turns: the draft's spell is settled, and wants its targets
    PieceId selected; // with its reach
    Reach reach;
    bool other_weapon; // shoot where a blow would be offered, and the reverse
    Action sequel;     // to follow a successful break-away
    Order outgoing;
} Commander;

typedef enum {
    INTENT_NONE,
    INTENT_REFUSED, // reason
    INTENT_SELECT,  // action.piece
    INTENT_DESELECT,
    INTENT_AIM,
    INTENT_UNAIM,
    INTENT_MOVE, // this and the rest: action, stand
    INTENT_BOARD,
    INTENT_STRIKE,
    INTENT_SHOOT,
} IntentKind;

// What a click on a square would do.
typedef struct {
    IntentKind kind;
    Reason reason;
    Square square;
    Action action;
    Square stand; // where the piece would then be
    bool has_odds;
    Odds odds;          // of the blow, the shot or the spell's effect
    bool has_other;     // the piece could use its other weapon instead,
    int other_percent;  // with this chance
    int escape_percent; // of the break-away that comes first; NO_ESCAPE_NEEDED if there is none
    bool engages;       // it ends beside an enemy
    bool out_of_reach;  // simultaneous turns: it works only if the target comes nearer
    bool at_summons;
} Intent;

enum { NO_ESCAPE_NEEDED = -1 };

// Takes in a newer view, keeping as much of the draft and the selection as still makes sense.
void commander_observe(Commander *commander, const View *view);

// Takes up an order that was sent earlier, so that it can be seen and changed.
void commander_adopt(Commander *commander, const Order *order);

Task commander_task(const Commander *commander);
Intent commander_intent(const Commander *commander, Square square);
const Order *commander_click(Commander *commander, Square square);

// The main button: cast nothing, stop aiming, end the turn or hand in the plan.
const Order *commander_finish(Commander *commander);

// Lets go of the selected piece, the last target or the spell. False if nothing was held.
bool commander_cancel(Commander *commander);

// Spells: first considered, which sends nothing, and then settled as real or as an illusion.
void commander_consider(Commander *commander, SpellId spell);
const Order *commander_settle(Commander *commander, bool illusion);
SpellId commander_spell(const Commander *commander); // being considered or aimed, or NO_SPELL
int commander_targets_left(const Commander *commander);

// Pieces.
bool commander_may_select(const Commander *commander, PieceId piece);
void commander_select(Commander *commander, PieceId piece); // NO_PIECE lets go
PieceId commander_rider(const Commander *commander);        // who could step off the selected piece
bool commander_is_idle(const Commander *commander, Square square); // its piece awaits an order
int commander_idle_count(const Commander *commander);
// Other pieces have had orders, and none is left but the wizard, who has no enemy beside him.
bool commander_only_wizard_rests(const Commander *commander);
const Order *commander_take_back(Commander *commander);
const Order *commander_sequel(Commander *commander); // ask after each step

// Simultaneous turns. NULL if the piece has no orders.
const Action *commander_planned(const Commander *commander, PieceId piece);
void commander_plan(Commander *commander, const Action *action); // an empty one clears
