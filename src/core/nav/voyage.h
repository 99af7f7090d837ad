/* voyage.h: the autopilot, and the drive that it works.
 *
 * A voyage has a goal and a stage. As each stage ends, the next is chosen afresh from where the
 * ship then is, so a voyage can be stored, handed to another System or overtaken by events. */
#pragma once
#include "core/nav/approach.h"
#include "core/nav/arc.h"

typedef enum {
    AUTOPILOT_OFF,
    AUTOPILOT_MATCH,
    AUTOPILOT_DOCK,
    AUTOPILOT_GO,   /* By hyperspace, a jump and an approach, as far as each is needed. */
    AUTOPILOT_JUMP, /* The same, without the last approach. */
    AUTOPILOT_ARC,
    AUTOPILOT_RESCUE,
    AUTOPILOT_ACTION_COUNT
} AutopilotAction;

typedef enum {
    STAGE_IDLE,
    STAGE_FUELLING,
    STAGE_COOLING,
    STAGE_CHARGING,
    STAGE_JUMPING,
    STAGE_HYPERSPACE,
    STAGE_APPROACHING,
    STAGE_STOPPING_OVER, /* Approaching a station on the way, for its fuel. */
    STAGE_MATCHING,
    STAGE_WAITING, /* For an arc to start. */
    STAGE_ON_ARC,
    STAGE_AWAITING_TUG,
    STAGE_COUNT
} Stage;

typedef struct {
    int system_id;
    TargetKind kind; /* TARGET_NONE means that system's entry station. */
    Id id;           /* Of a station or a ship. */
    int body;
    char name[STATION_NAME_SIZE];
} Goal;

/* Starts zeroed. */
typedef struct {
    AutopilotAction action;
    Stage stage;
    Goal goal;
    GameTime stage_start, stage_end; /* The end is only an estimate where the ship must fly. */
    GameTime drive_ready;            /* 0 if it has never been used. */

    /* The jump or hop that is charging. */
    int next_system_id;
    double price_mps;
    bool between_systems; /* It has left one, and has no place yet in the next. */

    /* As quoted. */
    GameTime arrival;
    double fuel_kg, approach_mps;

    Arc arc;
    GameTime arc_depart, arc_arrive;
    GameTime replan_time; /* When the arc is next due to be checked; 0 for never. */
} Voyage;

/* Where a voyage is being flown. */
typedef struct {
    Space *space;
    const Rules *rules;
    int system_id;
    GameTime time;
    Id ship_id;
    Mark goal_ship; /* If the goal is a ship, and it is still there. */
} Scene;

/* In transit a ship is already where it will come out, unseen and deaf to its controls. */
static inline bool voyage_in_transit(const Voyage *voyage)
{
    return voyage->stage == STAGE_JUMPING || voyage->stage == STAGE_HYPERSPACE;
}

static inline bool voyage_follows_arc(const Voyage *voyage)
{
    return voyage->stage == STAGE_WAITING || voyage->stage == STAGE_ON_ARC;
}

static inline double voyage_cooling_s(const Voyage *voyage, GameTime now)
{
    const bool hot = voyage->drive_ready != 0 && voyage->drive_ready > now;
    return hot ? time_seconds(voyage->drive_ready - now) : 0;
}

/* Of a goal in this system. TARGET_NONE if it has gone. */
Mark voyage_goal_mark(const Goal *goal, const Scene *scene);

/* A station's or a ship's orbit, or a body's parking orbit. */
Waypoint voyage_waypoint(const Mark *mark, const Scene *scene);

/* What every jump and hop must leave in the tanks, to dock with at the other end. */
#define DOCKING_RESERVE_MPS 1500.0

/* An arc must leave this share of its price as well. */
#define ARC_RESERVE_SHARE 0.04

/* An arc ends this near a station, and the approach takes over. */
#define ARC_STANDOFF_M 5e3

typedef enum {
    TURN_NONE,
    TURN_STAGE,    /* A new stage has begun. The ship may have docked, undocked or been moved. */
    TURN_DEPARTED, /* For next_system_id, which must take the ship over. */
    TURN_ARRIVED,  /* These two end the voyage, and leave words for the pilot. */
    TURN_FAILED,
} Turn;

/* Chooses the stage that suits the ship as it is. */
Turn voyage_advance(Voyage *voyage, Ship *ship, const Scene *scene, Problem *words);

/* Call it before each step of a ship whose stage is not STAGE_IDLE. It sets the controls. */
Turn voyage_steer(Voyage *voyage, Ship *ship, const Scene *scene, Problem *words);

/* Hands the controls back. A transit cannot be stopped, and runs to its end. */
void voyage_cancel(Voyage *voyage, Ship *ship);

/* Brings a ship out of hyperspace, near the entry station. */
void voyage_enter_system(Voyage *voyage, Ship *ship, const Scene *scene);
