/* Lets `#include "muster.h"` serve for the installed library as it does for the two-file one. */
#include <muster/muster.h>
