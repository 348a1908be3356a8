#include "net/store/heading.h"

static const Field PLAYER_FIELDS[] = {
    {FIELD(HeadingPlayer, name), AS_TEXT(MAX_NAME)},
    {FIELD(HeadingPlayer, colour), AS_INT(0, MAX_SEATS - 1)},
    {FIELD(HeadingPlayer, computer), AS_BOOL, IF_SET},
    {FIELD(HeadingPlayer, local), AS_BOOL, IF_SET},
};
static const Table PLAYER_TABLE = TABLE(HeadingPlayer, PLAYER_FIELDS);

static const Field HEADING_FIELDS[] = {
    {FIELD(Heading, id), AS_TEXT(HEADING_MAX_ID)},
    {FIELD(Heading, address), AS_TEXT(HEADING_MAX_ADDRESS), IF_SET},
    {FIELD(Heading, port), AS_INT(0, UINT16_MAX), IF_SET},
    {LIST(Heading, players, player_count), AS_RECORD(PLAYER_TABLE)},
};
const Table HEADING_TABLE = TABLE(Heading, HEADING_FIELDS);

// The end of the year 2999, which every platform's calendar functions can show.
#define LAST_SECOND INT64_C(32503679999)

static const Field PROGRESS_FIELDS[] = {
    {FIELD(Progress, started), AS_BOOL},
    {FIELD(Progress, turns), AS_ENUM(TURN_STYLE_NAMES)},
    {FIELD(Progress, phase), AS_ENUM(PHASE_NAMES)},
    {FIELD(Progress, step), AS_SERIAL},
    {FIELD(Progress, round), AS_SERIAL},
    {FIELD(Progress, awaited), AS_SEATS},
    {FIELD(Progress, living), AS_SEATS},
    {FIELD(Progress, winners), AS_SEATS},
    {FIELD(Progress, moved_at), AS_INT(0, LAST_SECOND)},
};
const Table PROGRESS_TABLE = TABLE(Progress, PROGRESS_FIELDS);
