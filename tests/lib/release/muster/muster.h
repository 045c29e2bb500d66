/* libmuster, the controls of a real-time strategy game. This header brings in the whole API. */
#ifndef MUSTER_MUSTER_H
#define MUSTER_MUSTER_H

#include <muster/binds.h>
#include <muster/controls.h>
#include <muster/hud.h>

#endif
