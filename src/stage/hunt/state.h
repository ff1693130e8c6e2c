/// All that changes in a hunt outside its world. None of it is a pointer, so a copy is a snapshot.
///
/// Times are counts of ticks.
#ifndef FEINT_STAGE_HUNT_STATE_H
#define FEINT_STAGE_HUNT_STATE_H

#include "stage/hunt/house.h"

#define HUNT_TICK_RATE 60
#define HUNT_MOST_HUNTERS HOUSE_STARTS
#define HUNT_MOST_MIMICS 16

#define HUNTER_HEALTH 100.0f
#define HUNTER_RADIUS 0.4f
#define HUNTER_HEIGHT 2.0f
#define HUNTER_EYES (0.8f * HUNTER_HEIGHT)
#define HUNTER_MAGAZINE 8

/// Degrees across a hunter's cone of view, which takes in the corners of a wide screen.
#define HUNTER_VIEW_ANGLE 110.0f

/// How near, and for how long, a hunter has to be to revive another.
#define HUNTER_REACH 1.5f
#define HUNTER_REVIVAL_TICKS (3 * HUNT_TICK_RATE)

#define HUNTER_SHOT_TICKS 22
#define HUNTER_RELOAD_TICKS 100
#define HUNTER_WHISTLE_TICKS (2 * HUNT_TICK_RATE)
#define HUNTER_PING_TICKS (5 * HUNT_TICK_RATE)

/// The furthest back that a shot is judged.
#define HUNT_MOST_LAG 30

/// What a shot at honest furniture takes off the clock.
#define HUNT_PENALTY_TICKS (4 * HUNT_TICK_RATE)

/// What a person or a bot asks for in one tick. Each button acts whenever it is down and able to.
typedef struct hunt_command {
    float x, z;      ///< The way to walk, in the world. A length of 1 or more is full speed.
    feint_vec3 gaze; ///< The way to look and aim, of any length. With none it stays as it was.
    bool sprint, whistle, shoot, reload, revive, ping;
    uint32_t lag; ///< How many ticks old the mimics on its screen are. Its shots are judged against those.
} hunt_command;

typedef struct hunt_hunter {
    feint_vec3 position, previous; ///< Its feet, now and a tick earlier.
    feint_vec3 gaze;               ///< Of length 1.
    float health;                  ///< At 0 it is down.
    uint32_t rounds;
    uint32_t shot_left, reload_left, whistle_left; ///< Until each is over.
    uint32_t sprinted;                             ///< Since its last loud footfall.
    uint32_t revival;                              ///< For how long it has been tended without a break.
    uint32_t held_by;                              ///< The mimic that clings to it, or FEINT_NONE.
    float recoil;                                  ///< How far its aim is thrown up, in about radians.
    feint_vec3 ping;                               ///< The place that it has marked for the team,
    uint32_t ping_left;                            ///< while this is above 0.
} hunt_hunter;

/// The way that its next shot would go: its gaze, thrown up by recoil. Of length 1.
feint_vec3 hunter_aim(const hunt_hunter *hunter);

typedef enum hunt_stage {
    HUNT_POSSESSED,
    HUNT_AWAKE,
    HUNT_FALLEN_APART,
} hunt_stage;

/// As it was at the start of the last tick. It keeps its index from one body to the next.
typedef struct hunt_mimic {
    feint_creature creature;
    hunt_stage stage;
    uint32_t piece; ///< The one that its body is made of.
    feint_vec3 position;
    float health, shield;
    uint32_t stir_left; ///< While above 0, it is shivering or answering.
} hunt_mimic;

typedef enum hunt_piece {
    HUNT_HONEST,
    HUNT_TAKEN, ///< A mimic sleeps in it.
    HUNT_GONE,  ///< It has walked off.
} hunt_piece;

typedef enum hunt_winner {
    HUNT_UNDECIDED,
    HUNT_HUNTERS_WON,
    HUNT_MIMICS_WON,
} hunt_winner;

/// Each comment names what a piece of news fills in, besides its position.
typedef enum hunt_news_type {
    HUNT_WHISTLED,      ///< `hunter`.
    HUNT_FOOTFALL,      ///< A sprinting one's. `hunter`.
    HUNT_RELOADING,     ///< `hunter`.
    HUNT_PINGED,        ///< `hunter`.
    HUNT_MISSED,        ///< A shot ended on the house. `hunter`.
    HUNT_HIT_FURNITURE, ///< `hunter`, `piece`.
    HUNT_HIT_MIMIC,     ///< `hunter`, `mimic`, `piece`.
    HUNT_DOWNED,        ///< `hunter`.
    HUNT_REVIVED,       ///< `hunter`.
    HUNT_BIT,           ///< `hunter`, and, as for all that follow but the last, `mimic` and `piece`.
    HUNT_CLUNG,         ///< The same.
    HUNT_SHIVERED,
    HUNT_ANSWERED,
    HUNT_WOKE,
    HUNT_GAVE_UP,
    HUNT_FLED,
    HUNT_CORNERED,   ///< It had nowhere to flee to.
    HUNT_CAUGHT,     ///< It was watched as it came to its den.
    HUNT_FELL_APART, ///< Its body is dead or abandoned: see hunt_get_remains.
    HUNT_RELOCATED,  ///< `piece` is its new one.
    HUNT_KILLED,
    HUNT_DECIDED,
    HUNT_NEWS_TYPE_COUNT,
} hunt_news_type;

static inline bool hunt_news_is_shot(hunt_news_type type) {
    return type >= HUNT_MISSED && type <= HUNT_HIT_MIMIC;
}

/// Such as `gave_up`.
const char *hunt_news_name(hunt_news_type type);

typedef struct hunt_state {
    uint32_t ticks;
    uint32_t match_ticks; ///< Stops counting when there is a winner, as do the next two.
    uint32_t ticks_left;
    uint32_t tally[HUNT_NEWS_TYPE_COUNT];
    uint32_t time_allowed;
    float shot_damage;
    hunt_winner winner;
    uint32_t hunter_count, mimic_count;
    hunt_hunter hunters[HUNT_MOST_HUNTERS];
    hunt_mimic mimics[HUNT_MOST_MIMICS];
    hunt_piece pieces[HOUSE_MOST_PIECES];
} hunt_state;

#endif
