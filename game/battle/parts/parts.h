// The parts of the battle screen, and what they share. Each runs once in every pass.
#pragma once

#include "game/battle/battle.h"
#include "game/battle/feed.h"
#include "game/battle/hint.h"
#include "game/battle/panels/narration.h"
#include "game/battle/panels/topbar.h"
#include "game/ui/field.h"

typedef enum { BOX_NONE, BOX_FINISH, BOX_MENU, BOX_CONCEDE, BOX_ABSENT, BOX_REMOVE } Box;

typedef struct {
    App *app;
    Ui *ui;
    Feed feed;
    BattleGuide guide;
    Hint hint;
    Layout layout;
    Banner banner;
    char verdict[2 * NARRATION_SIZE + 2]; // the text of the prompt about your death or the outcome

    Square cursor;         // of the keys and the controller
    Square pointed;        // by either that or the mouse; NO_SQUARE when neither is on the board
    Square ordered_on;     // where the last order was given, until something else is pointed at
    SpellId pointed_spell; // these three as the last pass left them
    Seat pointed_seat;
    Rect choice_box;
    PieceId attended; // the piece that is selected or being studied, and since when
    int64_t attended_since;
    int errand; // tells one thing asked of the player from the next
    int64_t errand_since;
    int64_t due; // when the order that we owe for `due_step` runs out of time; 0 if there is none
    int32_t due_step;
    bool prompted;  // a prompt with a button is up
    bool fall_read; // the player has dismissed the news of his own death

    Box box;     // the dialog that is open
    Seat absent; // whom BOX_ABSENT and BOX_REMOVE are about
    int heir;    // who would be handed that seat
    bool log_open, chatting;
    TextField chat;
} Battle;

// Sends what the commander returned, which may be NULL, unless the guide objects.
void battle_send(Battle *battle, const Order *order);

// Puts the focus where the present task is done.
void battle_focus_task(Battle *battle);

void board_part(Battle *battle);
void column_part(Battle *battle); // players, card and hand
void choice_part(Battle *battle); // the box beside a spell that is being considered
void finish_part(Battle *battle); // the main button
void finish_dialog(Battle *battle);
void strip_part(Battle *battle);
void log_part(Battle *battle);
void log_open_chat(Battle *battle);
void log_close(Battle *battle);
void prompt_part(Battle *battle); // a lesson, a hint, your death or the outcome
void notice_part(Battle *battle); // the line's state, missed moves and absent players
void menu_dialogs(Battle *battle);
void curtain_part(Battle *battle);

// Whether this screen holds the host's controls and the seat's owner is not there.
bool menu_may_replace(const Battle *battle, Seat seat);
void battle_show_result(Battle *battle);
