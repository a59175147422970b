#include <pulka/check.h>

static TShape Ball(void)
{
    Play(0.5);
    return Nearest(Now(), Circles, 100, 300);
}

Basic("The ball moves right", .runs = 2)
{
    Expect(Ball().x > 110, "the ball has not moved right.");
}

Task(1, "The ball is red", .runs = 1)
{
    Expect(Ball().color == Red, "the ball is not red.");
}

Task(2, "The ball is big", .runs = 1)
{
    Expect(Ball().radius == 40, "the radius is not 40.");
}
