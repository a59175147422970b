// The arithmetic of pulka.h.

#include "engine/api/state.h"
#include "engine/records/random.h"

#include <limits.h>

Integer Random(Integer count)
{
    if (count < 1)
        core_fail("Random(%d) has nothing to choose from. It needs a count of 1 or more.", count);
    return (Integer)(frame_random(&core.random) * count);
}

Real RandomReal(Real low, Real high)
{
    return low + frame_random(&core.random) * (high - low);
}

Real Distance(Real x1, Real y1, Real x2, Real y2)
{
    return sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
}

Real DegToRad(Real degrees)
{
    return degrees / 180 * Pi;
}

Real RadToDeg(Real radians)
{
    return radians / Pi * 180;
}

static Integer to_integer(Real value, const char *procedure)
{
    if (value > INT_MIN - 1.0 && value < INT_MAX + 1.0) return (Integer)value;
    if (isnan(value)) core_odd_number(value, procedure, "number");
    core_fail("%s gives %.12g, which does not fit in an Integer: those go from %d to %d.",
              procedure, value, INT_MIN, INT_MAX);
}

Integer Round(Real x)
{
    return to_integer(round(x), __func__);
}

Integer Trunc(Real x)
{
    return to_integer(x, __func__);
}

Integer Floor(Real x)
{
    return to_integer(floor(x), __func__);
}

Integer Sign(Real x)
{
    return (x > 0) - (x < 0);
}

int PulkaAbsInteger(int x)
{
    return to_integer(fabs((Real)x), "Abs");
}

int PulkaSqrInteger(int x)
{
    return to_integer((Real)x * x, "Sqr");
}

int PulkaMinInteger(int a, int b)
{
    return a < b ? a : b;
}

int PulkaMaxInteger(int a, int b)
{
    return a > b ? a : b;
}

int PulkaClampInteger(int x, int low, int high)
{
    return x < low ? low : x > high ? high : x;
}

double PulkaAbsReal(double x)
{
    return fabs(x);
}

double PulkaSqrReal(double x)
{
    return x * x;
}

double PulkaMinReal(double a, double b)
{
    return a < b ? a : b;
}

double PulkaMaxReal(double a, double b)
{
    return a > b ? a : b;
}

double PulkaClampReal(double x, double low, double high)
{
    return x < low ? low : x > high ? high : x;
}
