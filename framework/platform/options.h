// getopt_long, which is not in ISO C but is in the C library of every platform.

#ifndef PLATFORM_OPTIONS_H
#define PLATFORM_OPTIONS_H

#include <getopt.h>

#endif
