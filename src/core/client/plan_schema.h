/* plan_schema.h: the field tables of courses, forecasts, plots and boards. */
#pragma once
#include "core/client/forecast.h"
#include "core/client/planner.h"

extern const Schema NODE_EDIT_SCHEMA, BURN_VIEW_SCHEMA, FORECAST_REQUEST_SCHEMA, FORECAST_SCHEMA;
extern const Schema PLOT_DATES_SCHEMA, PLOT_VIEW_SCHEMA, BOARD_VIEW_SCHEMA;
