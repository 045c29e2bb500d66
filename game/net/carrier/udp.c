#include "net/carrier/udp.h"

const udp_functions *const udp = NULL;
