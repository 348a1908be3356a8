// The board as something to point at: the cursor, clicks, and everything drawn for them.
#include "game/battle/parts/parts.h"

#include "game/battle/overlay/overlay.h"
#include "game/battle/scene/arena.h"

static void click(Battle *battle, Square square) {
    Feed *feed = &battle->feed;
    bool only_skips = scene_busy(&feed->scene) && !feed_in_own_run(feed);
    feed_skip(feed);
    if (only_skips || square == NO_SQUARE || !feed_commanding(feed)) return;
    if (commander_task(&feed->commander) == TASK_CHOOSE) commander_cancel(&feed->commander);
    IntentKind kind = commander_intent(&feed->commander, square).kind;
    const Order *order = commander_click(&feed->commander, square);
    battle->ordered_on = kind >= INTENT_AIM ? square : NO_SQUARE;
    if (!order && kind != INTENT_NONE)
        audio_play(feed->audio, kind == INTENT_REFUSED ? SOUND_REFUSED : SOUND_SELECT);
    battle_send(battle, order);
}

static void move_cursor(Battle *battle, int dx, int dy) {
    Square next = square_at(square_x(battle->cursor) + dx, square_y(battle->cursor) + dy);
    if (next != NO_SQUARE)
        battle->cursor = next;
    else
        input_move_focus(battle->ui, dx, dy);
}

// To the next target of the spell or the piece in hand, or else to the next piece without orders.
static void jump_cursor(Battle *battle) {
    Feed *feed = &battle->feed;
    Square next = marks_next(&feed->marks, battle->cursor, MARK_PREY | MARK_IDLE);
    if (next == NO_SQUARE) next = marks_next(&feed->marks, battle->cursor, MARK_REACH);
    if (next != NO_SQUARE) battle->cursor = next;
    input_focus(battle->ui, "board");
}

static void read_input(Battle *battle) {
    Ui *ui = battle->ui;
    Grid grid = battle->layout.grid;
    // A prompt's button lies within the board, where a d-pad could not get past the cursor to it.
    unsigned flags =
        battle->prompted ? TOUCH_MOUSE_ONLY : TOUCH_TAKES_X | TOUCH_TAKES_Y | TOUCH_DEFAULT;
    Touch touch = input_touch(ui, "board", grid_bounds(grid), flags);
    if (touch.dx || touch.dy) move_cursor(battle, touch.dx, touch.dy);
    Square under = touch.hovered ? grid_square(grid, input_pointer(ui)) : NO_SQUARE;
    if (under != NO_SQUARE) battle->cursor = under;
    battle->pointed = touch.focused ? battle->cursor : under;
    if (battle->pointed != battle->ordered_on) battle->ordered_on = NO_SQUARE;
    if (touch.clicked) click(battle, battle->pointed);
    if (touch.secondary && commander_cancel(&battle->feed.commander)) battle_send(battle, NULL);
}

// The marks to show: the order's, or while there is none in hand, those of what is pointed at.
typedef struct {
    Marks marks;
    PieceId piece;
    bool hostile;
} Focus;

static Focus focus_of(const Battle *battle, const Intent *intent) {
    const Feed *feed = &battle->feed;
    const Commander *commander = &feed->commander;
    const State *state = &feed->scene.shown;
    Focus focus = {.piece = commander->selected};
    if (feed_commanding(feed)) focus.marks = feed->marks;
    if (intent->kind >= INTENT_MOVE)
        focus.marks.squares[intent->stand] &= ~MARK_ENGAGES; // its ghost is there
    if (intent->kind >= INTENT_DESELECT || commander_task(commander) == TASK_AIM) return focus;
    SpellId spell = commander_spell(commander) ? commander_spell(commander) : battle->pointed_spell;
    if (spell) return (Focus){.marks = marks_for_spell(&commander->view, spell)};
    if (battle->pointed == NO_SQUARE || state_is_open(state, battle->pointed) ||
        battle->pointed == battle->ordered_on)
        return focus;

    const Piece *piece = &state->top[battle->pointed];
    Marks study = marks_for_study(feed->scene.rules, state, battle->pointed);
    if (study.squares[battle->pointed] != MARK_HOME ||
        (commander->selected && commander->reach.mover.at == battle->pointed))
        return focus;
    for (int square = 0; square < SQUARE_COUNT; square++) {
        unsigned kept =
            study.squares[square] == MARK_PREY ? 0 : focus.marks.squares[square] & MARK_IDLE;
        focus.marks.squares[square] = study.squares[square] | kept;
    }
    Seat seat = commander->view.seat;
    focus.hostile = seat != NO_SEAT && !state_allied(state, piece->owner, seat);
    focus.piece = piece->id;
    return focus;
}

static float attention(Battle *battle, PieceId piece, int64_t ms) {
    int64_t now = ui_now(battle->ui);
    if (piece != battle->attended) battle->attended_since = now - 16; // it answers in this frame
    battle->attended = piece;
    float share = piece ? cue_share(now, battle->attended_since, ms) : 1;
    if (share < 1) ui_animate(battle->ui);
    return share;
}

static void draw_orders(Battle *battle, const Overlay *overlay, const Intent *intent) {
    Feed *feed = &battle->feed;
    const Commander *commander = &feed->commander;
    Seat seat = commander->view.seat;
    bool choice_stands = feed_order_is_in(feed) && commander_task(commander) == TASK_CHOOSE &&
                         seats_have(feed->mirror->pending, seat);
    overlay_draw_order(overlay, choice_stands ? &feed->mirror->orders[seat] : &commander->draft,
                       COLOR_REACH_EDGE);
    const Order *advice = hint_order(&battle->hint, &commander->view);
    if (advice) overlay_draw_order(overlay, advice, COLOR_GOLD);
    if (commander->selected) overlay_draw_brackets(overlay, commander->reach.mover.at, COLOR_WHITE);
    overlay_draw_intent(overlay, commander, intent);
}

static void draw_cursor(const Battle *battle, const Overlay *overlay, const Intent *intent) {
    if (battle->pointed == NO_SQUARE || intent->has_odds) return;
    bool by_mouse = input_device(battle->ui) == DEVICE_MOUSE;
    if (!by_mouse)
        overlay_draw_brackets(overlay, battle->pointed, COLOR_GOLD);
    else if (intent->kind == INTENT_SELECT)
        overlay_draw_brackets(overlay, battle->pointed, COLOR_REACH_EDGE);
}

// It is no mistake of the player's that the pointer stays where he gave an order, or that the keys'
// cursor starts on the caster.
static bool cursor_is_yet_to_move(const Battle *battle, const Intent *intent) {
    const Commander *commander = &battle->feed.commander;
    if (intent->kind != INTENT_REFUSED) return false;
    if (battle->pointed == battle->ordered_on) return true;
    return commander_task(commander) == TASK_AIM && input_device(battle->ui) != DEVICE_MOUSE &&
           battle->pointed == state_locate(&commander->view.state, wizard_id(commander->view.seat));
}

static void draw(Battle *battle) {
    Feed *feed = &battle->feed;
    Overlay overlay = {battle->ui, battle->layout.grid, &feed->scene};
    bool resting = !scene_busy(&feed->scene);
    bool commanding = resting && feed_commanding(feed);
    Intent intent = commanding ? commander_intent(&feed->commander, battle->pointed) : (Intent){0};
    Focus focus = resting ? focus_of(battle, &intent) : (Focus){0};

    arena_draw_ground(battle->ui, overlay.grid, &feed->scene);
    overlay_draw_marks(&overlay, &focus.marks, focus.hostile, attention(battle, focus.piece, 120));
    Viewpoint viewpoint = {&feed->commander.view.secrets, focus.piece,
                           attention(battle, focus.piece, 80)};
    arena_draw_pieces(battle->ui, overlay.grid, &feed->scene, viewpoint);
    overlay_draw_mark_signs(&overlay, &focus.marks);
    if (commanding) draw_orders(battle, &overlay, &intent);
    draw_cursor(battle, &overlay, &intent);
    if (commanding && battle->pointed != NO_SQUARE && !cursor_is_yet_to_move(battle, &intent))
        overlay_draw_tip(&overlay, &feed->commander, &intent);
}

void board_part(Battle *battle) {
    Feed *feed = &battle->feed;
    if (input_shortcut(battle->ui, (Shortcut){SDLK_n, PAD_RB})) jump_cursor(battle);
    read_input(battle);
    if (ui_painting(battle->ui))
        draw(battle);
    else if (scene_stirring(&feed->scene))
        ui_animate(battle->ui); // it plays on while hidden
}
