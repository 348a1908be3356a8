// The right column: the players, the card of whatever is pointed at, and the hand.
#include "game/battle/parts/parts.h"

#include "game/battle/panels/card.h"
#include "game/battle/panels/hand.h"
#include "game/battle/panels/players.h"
#include "game/ui/draw.h"

enum { MIN_LOG_HEIGHT = 80 };

static SpellId chosen_spell(const Feed *feed) {
    const View *view = &feed->commander.view;
    if (commander_spell(&feed->commander)) return commander_spell(&feed->commander);
    if (feed_order_is_in(feed) && seats_have(feed->mirror->pending, view->seat))
        return feed->mirror->orders[view->seat].spell;
    return view->secrets.chosen;
}

// The piece at the pointer or in hand; failing those, the wizard who matters most just now.
static const Piece *piece_for_card(const Battle *battle) {
    const Feed *feed = &battle->feed;
    const State *state = &feed->scene.shown;
    Square square = battle->pointed;
    if (square != NO_SQUARE && !state_is_open(state, square)) {
        bool stepping_out =
            feed->commander.selected && state->inner[square].id == feed->commander.selected;
        return stepping_out ? &state->inner[square] : &state->top[square];
    }
    PieceId candidates[] = {wizard_id(battle->pointed_seat), feed->commander.selected,
                            wizard_id(feed->commander.view.seat)};
    for (size_t i = 0; i < COUNT(candidates); i++)
        if (candidates[i] && state_piece(state, candidates[i]))
            return state_piece(state, candidates[i]);
    return card_standby(&feed->scene);
}

static void draw_card(const Battle *battle) {
    const Feed *feed = &battle->feed;
    const View *view = &feed->commander.view;
    const State *state = &feed->scene.shown;
    Square square = battle->pointed;
    bool on_piece =
        (square != NO_SQUARE && !state_is_bare(state, square)) || battle->pointed_seat != NO_SEAT;
    SpellId spell = battle->pointed_spell ? battle->pointed_spell
                    : on_piece            ? NO_SPELL
                                          : commander_spell(&feed->commander);
    const Piece *piece = piece_for_card(battle);
    Rect card = battle->layout.card;
    if (spell && view->seat != NO_SEAT)
        card_draw_spell(battle->ui, card, &view->rules->spells[spell],
                        lineup_colour(&feed->scene.lineup, view->seat), hand_chance(view, spell));
    else if (square != NO_SQUARE && state_is_open(state, square) && state->corpses[square])
        card_draw_corpse(battle->ui, card, &view->rules->spells[state->corpses[square]]);
    else if (piece)
        card_draw_piece(battle->ui, card, &feed->scene, piece,
                        secrets_is_illusion(&view->secrets, piece->id));
    else
        ui_panel(battle->ui, card);
}

static void pick_spell(Battle *battle, SpellId spell) {
    Feed *feed = &battle->feed;
    if (scene_busy(&feed->scene)) {
        feed_skip(feed);
        return;
    }
    if (!feed_commanding(feed) || feed->commander.view.state.phase != PHASE_CHOOSE) {
        ui_toast(battle->ui, "Spells are chosen at the start of each round.");
        return;
    }

    commander_consider(&feed->commander, spell);
    audio_play(feed->audio, SOUND_SELECT);
    battle_send(battle, NULL);
    battle_focus_task(battle);
}

// As the hand empties, the log takes its place.
static void fill_spare_room(Battle *battle) {
    Rect spare = hand_spare_room(battle->layout.hand, &battle->feed.commander.view.secrets);
    if (spare.h < MIN_LOG_HEIGHT || battle->log_open || battle->feed.journal.count == 0) return;
    Rect room = rect_inset(spare, 10, 8);
    draw_rect(battle->ui, rect_cut_top(&room, 1, 7), COLOR_RAISED);
    journal_draw_page(battle->ui, room, &battle->feed.journal);
}

static void show_hand(Battle *battle) {
    Feed *feed = &battle->feed;
    const Commander *commander = &feed->commander;
    HandLook look = {.colour = lineup_colour(&feed->scene.lineup, commander->view.seat),
                     .chosen = chosen_spell(feed),
                     .inviting = feed_commanding(feed) &&
                                 commander_task(commander) == TASK_CHOOSE &&
                                 !feed_order_is_in(feed)};
    HandTouch touch = hand_draw(battle->ui, battle->layout.hand, &commander->view, look);
    if (touch.pointed != battle->pointed_spell) ui_invalidate(battle->ui);
    battle->pointed_spell = touch.pointed;
    if (touch.clicked) pick_spell(battle, touch.clicked);
    fill_spare_room(battle);
}

// Those who have no hand to show get the log in its place.
static void show_log(Battle *battle, const char *heading) {
    Ui *ui = battle->ui;
    Feed *feed = &battle->feed;
    ui_panel(ui, battle->layout.hand);
    Rect room = rect_inset(battle->layout.hand, 10, 6);
    text_draw(ui, rect_cut_top(&room, 24, 4), heading, text_style(FONT_HEADING, 17, COLOR_TEXT));
    Button peek = {.label = "Show my spells",
                   .icon = "eye",
                   .shortcut.key = SDLK_s,
                   .tip = "Ask the others to look away first."};
    if (feed_veiled(feed) && feed_commanding(feed) &&
        ui_button(ui, rect_cut_bottom(&room, 34, 6), peek))
        feed_unveil(feed, true);
    if (!battle->log_open) journal_draw_page(ui, room, &feed->journal);
    battle->pointed_spell = NO_SPELL;
}

void column_part(Battle *battle) {
    const Feed *feed = &battle->feed;
    const View *view = &feed->commander.view;
    battle->pointed_seat = players_draw(battle->ui, battle->layout.players, &feed->scene);
    bool alive = seats_have(state_living(&feed->scene.shown), view->seat);
    if (alive && view->secrets.hand_size > 0)
        show_hand(battle);
    else if (feed_shared_screen(feed))
        show_log(battle, "Hands are hidden");
    else if (view->seat == NO_SEAT)
        show_log(battle, "You are watching");
    else
        show_log(battle, alive ? "No spells left" : "Beaten, and watching");
    if (ui_painting(battle->ui)) draw_card(battle);
}
