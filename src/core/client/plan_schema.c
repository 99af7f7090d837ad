#include "core/client/plan_schema.h"

/* clang-format off */

CHOICES(LEG_KINDS, "LegKind", "coast", "planned", "rail", "arc", "burn");
CHOICES(MILESTONE_KINDS, "MilestoneKind",
    "periapsis", "apoapsis", "enters", "leaves", "impact", "closest", "burn");

#define RECORD NodeEdit
SCHEMA(NODE_EDIT_SCHEMA, "NodeEdit",
    FIELD(1, key, "0 adds a node."),
    FIELD(2, time_s, "On the clock of Frame.time_s."),
    FIELD(3, prograde_mps, ""),
    FIELD(4, normal_mps, ""),
    FIELD(5, radial_mps, ""));
#undef RECORD

#define RECORD BurnView
SCHEMA(BURN_VIEW_SCHEMA, "BurnView",
    FIELD(1, key, "Of its node."),
    FIELD(2, begun, ""),
    FIELD(3, start_in_s, "Half of the burn comes before the node. Negative once it is due."),
    FIELD(4, burn_s, "Of what is left, at full throttle."),
    FIELD(5, left_mps, ""),
    FIELD(6, planned_mps, ""),
    FIELD(7, aim_error_rad, "Between the nose and the direction."),
    FIELD(8, direction, "Of what is left: a unit vector."));
#undef RECORD

#define RECORD ForecastRequest
SCHEMA(FORECAST_REQUEST_SCHEMA, "ForecastRequest",
    FIELD(1, ahead_s, ""),
    FIELD(2, selected_key, "The node whose rail is wanted: the path if it is not burnt."),
    FIELD(3, focus_body, "An encounter with this body is drawn round the body itself. Or -1."));
#undef RECORD

#define RECORD PathPoint
SCHEMA(PATH_POINT_SCHEMA, "PathPoint", FIELD(1, position, ""), FIELD(2, time_s, ""));
#undef RECORD

#define RECORD LegView
SCHEMA(LEG_VIEW_SCHEMA, "LegView",
    FIELD(1, kind, "Before any node, after one, a node's rail, or an arc's coast or burn.",
          .choices = &LEG_KINDS),
    FIELD(2, body, "Index in Frame.bodies."),
    FIELD(3, origin, "Where that body is drawn, for this leg."),
    FIELD(4, nearest_m, "From the body's centre."),
    FIELD(5, farthest_m, ""),
    FIELD(6, turn_s, "The time of one whole turn, or 0. The points cover only the first."),
    FIELD(7, falls, "It ends in an impact."),
    LIST_FIELD(8, points, point_count, PATH_POINT_SCHEMA, ""));
#undef RECORD

#define RECORD MilestoneView
SCHEMA(MILESTONE_VIEW_SCHEMA, "MilestoneView",
    FIELD(1, kind, "", .choices = &MILESTONE_KINDS),
    FIELD(2, leg, "Index in CourseView.legs."),
    FIELD(3, body, "The one that is passed, entered, left or hit."),
    FIELD(4, position, ""),
    FIELD(5, time_s, ""),
    FIELD(6, distance_m, "An apsis's altitude, or the range at the closest approach."),
    FIELD(7, speed_mps, "A burn's size, or the relative speed at the closest approach."));
#undef RECORD

#define RECORD GhostView
SCHEMA(GHOST_VIEW_SCHEMA, "GhostView",
    FIELD(1, body, "Or -1 for the target, at the closest approach."),
    FIELD(2, position, ""),
    FIELD(3, time_s, ""));
#undef RECORD

#define RECORD NodeView
SCHEMA(NODE_VIEW_SCHEMA, "NodeView",
    RECORD_FIELD(1, figures, NODE_EDIT_SCHEMA, ""),
    FIELD(2, delta_v_mps, ""),
    FIELD(3, burn_s, "At full throttle."),
    FIELD(4, placed, "Whether it is on the path that is shown. If not, the rest are 0."),
    FIELD(5, turn_s, "Of the orbit that leads to it; 0 if that is open."),
    FIELD(6, position, ""),
    FIELD(7, prograde, "A unit vector, like the next two."),
    FIELD(8, normal, ""),
    FIELD(9, radial, ""));
#undef RECORD

#define RECORD CourseView
SCHEMA(COURSE_VIEW_SCHEMA, "CourseView",
    FIELD(1, end_s, "When the path ends."),
    LIST_FIELD(2, legs, leg_count, LEG_VIEW_SCHEMA, ""),
    LIST_FIELD(3, milestones, milestone_count, MILESTONE_VIEW_SCHEMA, ""),
    LIST_FIELD(4, ghosts, ghost_count, GHOST_VIEW_SCHEMA, "Things as they will be."),
    LIST_FIELD(5, nodes, node_count, NODE_VIEW_SCHEMA, "In order of time."),
    FIELD(6, has_room, "For another node."));
#undef RECORD

#define RECORD Forecast
SCHEMA(FORECAST_SCHEMA, "Forecast",
    RECORD_FIELD(1, course, COURSE_VIEW_SCHEMA, "Its positions are those of the frame."),
    RECORD_FIELD(2, frame, FRAME_SCHEMA, "Only its time, bodies and stations are moved on."));
#undef RECORD

#define RECORD PlotDates
SCHEMA(PLOT_DATES_SCHEMA, "PlotDates",
    FIELD(1, first_depart_ms, "Unix time, like the rest."),
    FIELD(2, last_depart_ms, ""),
    FIELD(3, first_arrive_ms, ""),
    FIELD(4, last_arrive_ms, ""));
#undef RECORD

#define RECORD FlightView
SCHEMA(FLIGHT_VIEW_SCHEMA, "FlightView",
    FIELD(1, depart_ms, "Unix time."),
    FIELD(2, arrive_ms, ""),
    FIELD(3, delta_v_mps, ""));
#undef RECORD

#define RECORD PlotView
SCHEMA(PLOT_VIEW_SCHEMA, "PlotView",
    FIELD(1, filled, ""),
    RECORD_FIELD(2, refusal, PROBLEM_SCHEMA, "If it is not."),
    RECORD_FIELD(3, dates, PLOT_DATES_SCHEMA, ""),
    FIELD(4, side, "The number of columns, and of rows."),
    FIELD(5, budget_mps, "What the ship can spend, keeping enough to dock with."),
    RECORD_FIELD(6, best, FLIGHT_VIEW_SCHEMA, ""));
#undef RECORD

#define RECORD DepartureView
SCHEMA(DEPARTURE_VIEW_SCHEMA, "DepartureView",
    FIELD(1, station, "Index in Frame.stations."),
    RECORD_FIELD(2, flight, FLIGHT_VIEW_SCHEMA, ""),
    FIELD(3, repeat_s, "It runs again this much later, for ever; 0 if it does not."));
#undef RECORD

#define RECORD BoardView
SCHEMA(BOARD_VIEW_SCHEMA, "BoardView",
    FIELD(1, budget_mps, ""),
    LIST_FIELD(2, departures, departure_count, DEPARTURE_VIEW_SCHEMA, "Soonest first."));
#undef RECORD

/* clang-format on */
