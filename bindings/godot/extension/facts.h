/* MusterFacts: a node whose properties are a unit's facts. Setting one reports it, so nothing scans the units. */
#ifndef FACTS_H
#define FACTS_H

#include "classes.h"

extern const native_class facts_class;

#endif
