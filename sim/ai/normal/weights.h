// The temperament of the normal wizard, found by self-play. Worth is in points, of which a fair
// creature has about 100; a score is points times percent.
#pragma once

// Points.
enum {
    WIZARD_STAKE = 757,  // our own wizard's life
    WIZARD_PRIZE = 1106, // the last enemy wizard's
    COVERED_PRIZE = 403, // his mount's or his tree's
    BLOB_PRIZE = 18,
    MOUNT_WORTH = 98, // having something to ride
    RIDING_WORTH = 62,
    TREE_SHELTER_WORTH = 61,
    STRONGHOLD_SHELTER_WORTH = 23,
    EDGE_COST = 19, // a wizard at the edge has fewer ways out
    GROWTH_WORTH = 46,
    MAGIC_WOOD_WORTH = 93,
    SHADOW_WOOD_WORTH = 112,
    STRONGHOLD_WORTH = 70,
    WALL_WORTH = 29,
    WEAPON_WORTH = 12, // for each point of power
    ARMOUR_WORTH = 21, // the same
    BOW_WORTH = 61,
    WINGS_WORTH = 89,
    SHADOW_FORM_WORTH = 52,
    MISSILE_RESERVE = 45, // what it is worth unspent
    SPELL_RESERVE = 13,   // the same for a judgement or Subversion
};

// Percent.
enum {
    CAUTION = 50,   // how much a creature minds being killed
    GUARD = 55,     // how much a threat to our wizard adds to an enemy's prize
    PIN = 32,       // how much of that threat goes when the enemy is engaged
    GANG = 21,      // added to the prize of an enemy that is already engaged
    COVER = 25,     // the peril that is left to a wizard on a mount or in a tree
    LATER = 5,      // a blow that is two turns off, against one that is next
    SHOT_FEAR = 50, // a shooter must move and then find a line of sight
    MISSILE_FEAR = 32,
    SUMMONS_FEAR = 1,
    GROWTH_FEAR = 11,
    HUNT = 63,          // the pull of the enemy wizard
    CHASE = 34,         // the pull of the best other target
    POISED = 12,        // added to either once it is within one move
    DARING = 18,        // how much of these pulls our wizard feels
    LATE_DARING = 138,  // added by the last round
    RECKLESSNESS = 53,  // how much less he minds dying by then
    RIDER_RISK = 30,    // of his life, in the death of his mount
    GROWTH_HASTE = 244, // of a point, for each half-square between a new growth and the prey
    AMBUSH = 42,        // having a missile lined up on a wizard
    CATCH = 53,         // simultaneous turns: reaching a target that could run
    FIRST_BLOW = 75,    // what a creature can do in the round that it appears
    GROWTH_BITE = 18,   // of the prize of each enemy beside a new growth
    ILLUSION_LOSS = 84, // of an illusion's worth, if it is sure to be suspected
    BLUFF_WHIM = 38,    // how far chance sways the choice between real and illusion
    SUSPICION = 116,
    RESCUE = 50, // of the present peril, for a spell that shields the wizard
};

// Rounds.
enum {
    LAST_ROUNDS = 21,      // before the limit, in which caution fades
    ENDLESS_PATIENCE = 25, // stands in for the limit where there is none
};

// How worth follows from figures.
enum {
    BASE_OFFENCE = 26,
    BASE_TOUGHNESS = 47,
    BASE_SPEED = 38,
    SPEED_PER_SQUARE = 16,
    SPEED_OF_FLIGHT = 19,
    SHOOTING = 15,
    UNDEAD_PERCENT = 192,
};
