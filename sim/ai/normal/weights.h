// The temperament of the normal wizard, found by self-play. Worth is in points, of which a fair
// creature has about 150; a score is points times percent.
#pragma once

// Points for wizards and their places.
enum {
    WIZARD_STAKE = 950,  // our own wizard's life
    WIZARD_PRIZE = 1200, // the last enemy wizard's
    COVERED_PRIZE = 350, // that of his mount or his tree
    WIDEST_LEAD = 490,   // the most that one army counts as ahead of another
    BLOB_PRIZE = 21,
    MOUNT_WORTH = 129, // having something to ride
    RIDING_WORTH = 79,
    TREE_SHELTER_WORTH = 62,
    STRONGHOLD_SHELTER_WORTH = 21,
    EDGE_COST = 16, // a wizard at the edge has fewer ways out
};

// Points for spells.
enum {
    GROWTH_WORTH = 42,
    MAGIC_WOOD_WORTH = 85,
    SHADOW_WOOD_WORTH = 104,
    STRONGHOLD_WORTH = 64,
    WALL_WORTH = 29,
    WEAPON_WORTH = 13, // for each point of power
    ARMOUR_WORTH = 19, // the same
    BOW_WORTH = 73,
    WINGS_WORTH = 106,
    SHADOW_FORM_WORTH = 50,
    MISSILE_RESERVE = 52, // what it is worth unspent
    SPELL_RESERVE = 13,   // the same for other spells that must wait for a target
};

// Percent: danger.
enum {
    CAUTION = 49,      // how much a creature minds being killed
    PRUDENCE = 36,     // of our army's lead, added to our wizard's life
    RECKLESSNESS = 40, // how much less he minds dying by the last round
    RIDER_RISK = 39,   // of his life, in the death of his mount
    COVER = 29,        // the peril that is left to him once he mounts or enters a tree
    LATER = 7,         // a blow that is two turns off, against one that is next
    SHOT_FEAR = 46,    // a shooter must move and then find a line of sight
    MISSILE_FEAR = 28,
    GROWTH_FEAR = 11, // for each one beside a square
};

// Percent: attack.
enum {
    DESPERATION = 37,   // of his army, added to an enemy wizard's prize
    GUARD = 56,         // of an enemy's menace, added to its prize
    SCREEN = 15,        // of that menace, for standing between it and our wizard
    PIN = 36,           // of that menace, for engaging it
    GANG = 27,          // of its worth, added to the prize of an enemy that is already engaged
    HUNT = 66,          // the pull of the enemy wizard
    CHASE = 29,         // the pull of the best other target
    POISED = 9,         // added to either once it is within one move
    DARING = 20,        // how much of these pulls our wizard feels
    LATE_DARING = 138,  // added by the last round
    RIDER_DARING = 124, // of that daring, on a mount
    AMBUSH = 31,        // having a missile lined up on a wizard
    CATCH = 48,         // simultaneous turns: reaching a wizard who could run
};

// Percent: casting.
enum {
    FIRST_BLOW = 62,    // of what a creature can do in the round that it appears
    GROWTH_BITE = 21,   // of the prize of each enemy beside a new growth
    GROWTH_HASTE = 235, // of a point, for each half-square between a new growth and the prey
    RESCUE = 53,        // of the present peril, for a mount or a stronghold
    SHIELDING = 50,     // the same, for armour, wings or trees
    ILLUSION_LOSS = 75, // of an illusion's worth, if it is sure to be suspected
    BLUFF_DOUBT = 41,   // how much of that loss hangs on how doubtful it looks
    BLUFF_WHIM = 57,    // how far chance sways the choice between real and illusion
    SUSPICION = 114,    // of the plain gain of Disbelieve; the rest likewise
    MISSILE_FAITH = 117,
    JUDGEMENT_FAITH = 108,
    SUBVERSION_FAITH = 125,
    RAISING_FAITH = 102,
};

// How a creature's worth follows from its figures.
enum {
    BASE_OFFENCE = 31,
    BASE_TOUGHNESS = 53,
    BASE_SPEED = 28,
    SPEED_PER_SQUARE = 22,
    SPEED_OF_FLIGHT = 20,
    SHOOTING = 15,
    UNDEAD_PERCENT = 202,
};
