#include "game/battle/panels/lore.h"

#include <stdio.h>

static const char *const PLAIN[KIND_COUNT] = {
    [KIND_BLOB] = "Spreads each round, trapping enemy creatures and killing enemy wizards.",
    [KIND_FIRE] = "Spreads each round and burns enemies. Nothing can put it out.",
    [KIND_STRONGHOLD] = "Nothing can touch your wizard inside it, but any round it may collapse.",
    [KIND_DISBELIEVE] = "Destroys a creature if it is an illusion. You never use this spell up.",
    [KIND_SUBVERSION] = "Wins over an enemy creature, unless it resists or is an illusion.",
    [KIND_RAISE] = "Raises a corpse as your own undead creature.",
    [KIND_TURMOIL] = "Scatters everything on the board to new squares, you included.",
};

const char *lore_trait(Stats stats) {
    if (stats.undead) return "Only magic and the undead harm it.";
    if (stats.mount) return "Its wizard can ride it.";
    if (stats_can_shoot(stats)) return "It can shoot after moving.";
    return stats.flying ? "It flies over everything." : "";
}

void lore_describe(char text[LORE_SIZE], const Spell *spell) {
    int power = spell->power;
    int count = spell->count;
    switch (spell->kind) {
    case KIND_CREATURE:
        snprintf(text, LORE_SIZE, "Summons a creature to fight for you. %s",
                 lore_trait(spell->stats));
        break;
    case KIND_MAGIC_WOOD:
        snprintf(text, LORE_SIZE,
                 "Plants up to %d trees. A wizard who shelters in one may be given a spell.",
                 count);
        break;
    case KIND_SHADOW_WOOD:
        snprintf(text, LORE_SIZE, "Places up to %d trees that strike at enemies beside them.",
                 count);
        break;
    case KIND_WALL:
        snprintf(text, LORE_SIZE,
                 "Places up to %d lasting walls that stop walkers and block sight.", count);
        break;
    case KIND_MISSILE:
        snprintf(text, LORE_SIZE, "Strikes anything in sight with strength %d, even the undead.",
                 power);
        break;
    case KIND_JUDGEMENT:
        snprintf(text, LORE_SIZE, "%d %s to destroy a creature, or all that a wizard owns.", count,
                 count == 1 ? "try" : "tries");
        break;
    case KIND_WEAPON:
        snprintf(text, LORE_SIZE, "+%d combat for your wizard, who can then harm the undead.",
                 power);
        break;
    case KIND_ARMOUR: snprintf(text, LORE_SIZE, "+%d defence for your wizard.", power); break;
    case KIND_BOW:
        snprintf(text, LORE_SIZE,
                 "Your wizard shoots %d squares with strength %d, even at the undead.",
                 spell->stats.range, power);
        break;
    case KIND_WINGS:
        snprintf(text, LORE_SIZE, "Your wizard flies up to %d squares.", spell->stats.movement);
        break;
    case KIND_SHADOW_FORM:
        snprintf(text, LORE_SIZE,
                 "+%d defence, move %d and never engaged, until your wizard attacks.", power,
                 spell->stats.movement);
        break;
    case KIND_BALANCE:
        snprintf(text, LORE_SIZE,
                 "Tips the world to %s, which makes such spells easier for everyone.",
                 spell->alignment > 0 ? "law" : "chaos");
        break;
    default: snprintf(text, LORE_SIZE, "%s", PLAIN[spell->kind] ? PLAIN[spell->kind] : ""); break;
    }
}
