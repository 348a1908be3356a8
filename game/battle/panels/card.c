#include "game/battle/panels/card.h"

#include "game/battle/panels/lore.h"
#include "game/battle/panels/narration.h"
#include "game/battle/scene/figure.h"
#include "game/battle/scene/grid.h"
#include "game/ui/draw.h"

#include <stdio.h>

#define COLOR_SEPIA 0xff5c4a34U
#define COLOR_FADED 0xffdccba0U
#define COLOR_PIP 0xff8c4a26U

enum { PIPS = 10 };

typedef struct {
    const char *title;
    Figure figure;
    bool on_board; // it has a base and a badge
    Stats stats;
    char tag[32];
    char note[LORE_SIZE];
} Card;

static void draw_portrait(Ui *ui, Rect box, const Card *card) {
    Rect outer = draw_clip(ui, box);
    Rect arch = {box.x, box.y, box.w, box.h + box.w};
    draw_round(ui, arch, box.w / 2, COLOR_INK);
    draw_round(ui, rect_inset(arch, 2, 2), box.w / 2 - 2, 0xff2c4a4c);
    draw_rect(ui, (Rect){box.x, box.y + box.h - 2, box.w, 2}, COLOR_INK);
    draw_glow(ui, vec_moved(rect_centre(box), 0, 8), box.w * 0.48F, 0x4090e0c0);
    sprite_icon(ui, "sparkle", vec_moved(rect_centre(box), box.w / 5, 20 - box.h / 2), 9,
                COLOR_PARCHMENT);
    draw_unclip(ui, outer);
    Rect square = rect_around(vec_moved(rect_centre(box), 0, box.h / 9), box.w - 14, box.w - 14);
    if (card->on_board)
        figure_draw(ui, square, &card->figure, NULL, (Pose){0});
    else
        sprite_draw(ui, card->figure.sprite, rect_moved(square, 0, -6),
                    (SpriteStyle){.owner = card->figure.colour});
}

static void draw_stat(Ui *ui, Rect row, const char *name, int value) {
    text_draw(ui, rect_cut_left(&row, 54, 0), name, text_style(FONT_BODY, 12, COLOR_SEPIA));
    text_drawf(ui, rect_cut_left(&row, 18, 6), text_right(FONT_BOLD, 13, COLOR_INK), "%d", value);
    float pitch = row.w / PIPS;
    for (int pip = 0; pip < PIPS; pip++)
        draw_round(ui, (Rect){row.x + pitch * (float)pip, row.y + row.h / 2 - 4, pitch - 1.5F, 8},
                   2, pip < value ? COLOR_PIP : COLOR_FADED);
}

static void draw_stats(Ui *ui, Rect room, Stats stats) {
    bool shoots = stats_can_shoot(stats);
    float height = room.h / (shoots ? 6.0F : 5.0F);
    draw_stat(ui, rect_cut_top(&room, height, 0), "Combat", stats.combat);
    if (shoots) draw_stat(ui, rect_cut_top(&room, height, 0), "Shot", stats.ranged_combat);
    draw_stat(ui, rect_cut_top(&room, height, 0), "Defence", stats.defence);
    draw_stat(ui, rect_cut_top(&room, height, 0), stats.flying ? "Fly" : "Move", stats.movement);
    draw_stat(ui, rect_cut_top(&room, height, 0), "Agility", stats.manoeuvre);
    draw_stat(ui, rect_cut_top(&room, height, 0), "Resist", stats.magic_resistance);
}

static void draw_title(Ui *ui, Rect row, const Card *card) {
    TextStyle style = text_style(FONT_HEADING, 22, COLOR_INK);
    if (text_width(ui, card->title, style) > row.w) style.size = 17;
    text_draw(ui, row, card->title, style);
}

static void draw_card(Ui *ui, Rect box, const Card *card) {
    if (!ui_painting(ui)) return;
    draw_round(ui, box, 8, COLOR_PARCHMENT);
    draw_outline(ui, rect_inset(box, 4, 4), 5, 1, 0xffc4a86c);
    box = rect_inset(box, 10, 9);
    bool being = kind_is_being(card->figure.kind);
    if (being)
        text_draw(ui, rect_cut_bottom(&box, 17, 2), card->note,
                  text_centred(FONT_ITALIC, 14, COLOR_SEPIA));
    Rect portrait = rect_cut_left(&box, fminf(100, box.h - 14), 9);
    draw_portrait(ui, portrait, card);
    draw_title(ui, rect_cut_top(&box, box.h < 110 ? 22 : 27, 1), card);
    if (being)
        draw_stats(ui, box, card->stats);
    else
        text_wrap(ui, box, card->note, text_style(FONT_BODY, 13, COLOR_SEPIA));
    if (!card->tag[0]) return;
    TextStyle style = text_centred(FONT_BOLD, 12, COLOR_INK);
    Rect pill = rect_around((Vec){rect_centre(portrait).x, portrait.y + 9},
                            text_width(ui, card->tag, style) + 16, 19);
    draw_round(ui, pill, 9, COLOR_FADED);
    draw_outline(ui, pill, 9, 1, COLOR_INK);
    text_draw(ui, pill, card->tag, style);
}

static void describe_creature(Card *card) {
    Stats stats = card->stats;
    if (stats_can_shoot(stats) && !stats.undead)
        snprintf(card->note, sizeof card->note, "It shoots %d squares%s.", stats.range,
                 stats.mount ? ", and can be ridden" : "");
    else
        snprintf(card->note, sizeof card->note, "%s", lore_trait(stats));
}

static void describe_wizard(Card *card, const Wizard *wizard) {
    char ability[32] = "";
    if (wizard->ability)
        snprintf(ability, sizeof ability, ", and casts at +%d%%", 10 * wizard->ability);
    if (wizard->hand_size == 0) // this font's zero reads as a letter
        snprintf(card->note, sizeof card->note, "Has no spells left.");
    else
        snprintf(card->note, sizeof card->note, "Holds %d spell%s%s.", wizard->hand_size,
                 wizard->hand_size == 1 ? "" : "s", ability);
}

// A rider or a trapped creature matters more than what its holder can do.
static void describe_contents(Card *card, const Scene *scene, const Piece *piece) {
    Square square = state_locate(&scene->shown, piece->id);
    if (square == NO_SQUARE) return;
    const Piece *inner = &scene->shown.inner[square];
    if (!inner->id || inner->id == piece->id) return;
    Kind kind = piece_kind(scene->rules, piece);
    const char *name = narration_name(scene->rules, &scene->lineup, inner);
    if (kind == KIND_CREATURE)
        snprintf(card->note, sizeof card->note, "Carries %s.", name);
    else if (kind == KIND_BLOB)
        snprintf(card->note, sizeof card->note, "Kill it to free the %s that it has trapped.",
                 name);
}

static const char *tag_of(const Scene *scene, const Piece *piece, Stats stats, bool illusion) {
    Seat you = scene->lineup.you;
    if (illusion) return "Illusion";
    if (you != NO_SEAT && piece->owner != you && state_allied(&scene->shown, piece->owner, you))
        return "Ally";
    if (stats.undead) return "Undead";
    if (piece->known_real) return "Proved real";
    return stats.mount ? "Mount" : "";
}

const Piece *card_standby(const Scene *scene) {
    const Piece *wizard = state_piece(&scene->shown, wizard_id(scene->actor));
    for (Seat seat = 0; !wizard && seat < scene->shown.seat_count; seat++)
        wizard = state_piece(&scene->shown, wizard_id(seat));
    return wizard;
}

void card_draw_piece(Ui *ui, Rect card, const Scene *scene, const Piece *piece, bool illusion) {
    const Spell *species = &scene->rules->spells[piece->species];
    Card shown = {.title = narration_name(scene->rules, &scene->lineup, piece),
                  .figure = figure_of(scene->rules, &scene->shown, &scene->lineup, piece),
                  .on_board = true,
                  .stats = piece_stats(scene->rules, &scene->shown, piece)};
    if (species->kind == KIND_WIZARD)
        describe_wizard(&shown, &scene->shown.wizards[piece->owner]);
    else if (species->kind == KIND_CREATURE)
        describe_creature(&shown);
    else
        lore_describe(shown.note, species);
    if (species->kind == KIND_CREATURE && !shown.note[0])
        snprintf(shown.note, sizeof shown.note, "Serves %s.",
                 scene->lineup.seats[piece->owner].name);
    describe_contents(&shown, scene, piece);
    if (!kind_is_being(species->kind) && kind_is_attackable(species->kind))
        snprintf(shown.tag, sizeof shown.tag, "Defence %d", shown.stats.defence);
    else
        snprintf(shown.tag, sizeof shown.tag, "%s", tag_of(scene, piece, shown.stats, illusion));
    draw_card(ui, card, &shown);
}

void card_draw_corpse(Ui *ui, Rect card, const Spell *species) {
    draw_card(ui, card,
              &(Card){.title = species->name,
                      .figure = figure_of_spell(species, 0),
                      .stats = species->stats,
                      .tag = "Corpse",
                      .note = "It could be raised from the dead."});
}

void card_draw_spell(Ui *ui, Rect card, const Spell *spell, int colour, int chance) {
    Card shown = {
        .title = spell->name, .figure = figure_of_spell(spell, colour), .stats = spell->stats};
    if (spell->kind == KIND_CREATURE)
        describe_creature(&shown);
    else
        lore_describe(shown.note, spell);
    if (spell->kind != KIND_CREATURE && spell->reach > 0 && spell->reach < REACH_ANYWHERE)
        snprintf(shown.tag, sizeof shown.tag, "%d%%, range %d", chance, spell->reach / 2);
    else
        snprintf(shown.tag, sizeof shown.tag, "%d%% to cast", chance);
    draw_card(ui, card, &shown);
}
