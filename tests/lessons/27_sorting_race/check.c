// A way of sorting is known by the orders that its bars go through, which are read from the
// picture.

#include <pulka/check.h>

#include <string.h>

enum { FewestBars = 8, MostBars = 32, MostLanes = 4, MostLooks = 7, LastPrime = 263 };

static const Real LongestRace = 51; // seconds: a full film at the slowest pace

typedef struct {
    Integer steps, count;
    Real y;
    Real height[MostBars];
} TLane;

// Whether a way of sorting passes through `now`.
typedef Boolean TRule(const TLane *start, const TLane *now);

static const String Names[MostLanes] = {"Bubble", "Insertion", "Library", "Selection"};

static Integer Race(TKey key);
static TLane LaneIn(Integer frame, String name);
static Integer ExpectSorted(String name, Integer first);
static void ExpectWay(String name, Integer first, TRule *rule, String way);
static TRule IsSelection, IsInsertion;
static void ExpectRanked(void);
static Integer Search(Integer stride);

Basic("Bubble and Library sort the bars", .runs = 1, .fps = 10)
{
    Integer first = Race(KeySpace);
    ExpectSorted("Bubble", first);
    ExpectSorted("Library", first);
}

Basic("The search finds primes", .runs = 1, .fps = 10)
{
    Search(11);
}

Task(1, "Selection sort", .runs = 2, .fps = 10)
{
    const TKey keys[] = {KeySpace, KeyB, KeySpace, KeySpace};
    for (Integer i = 0; i <= High(keys); i++) {
        Integer first = Race(keys[i]);
        ExpectSorted("Selection", first);
        ExpectWay(
            "Selection", first, IsSelection,
            "A round should make one swap, which brings the smallest of the rest to the front.");
    }
}

Task(2, "Insertion sort", .runs = 1, .fps = 10)
{
    const TKey keys[] = {KeySpace, KeyB, KeyN};
    for (Integer i = 0; i <= High(keys); i++) {
        Integer first = Race(keys[i]), steps = ExpectSorted("Insertion", first);
        ExpectWay("Insertion", first, IsInsertion,
                  "It should take the bars from left to right, and move each left into its place.");

        // A step for each larger bar that is passed, and one for the bar that stops it.
        TLane start = LaneIn(first, "Insertion");
        Integer enough = start.count;
        for (Integer k = 0; k < start.count; k++)
            for (Integer left = 0; left < k; left++) enough += start.height[left] > start.height[k];
        Expect(steps <= enough, "Insertion has taken ", steps, " steps, where ", enough,
               " are enough. Does it stop comparing when a bar is in its place?");
    }
}

Task(3, "The winner on top", .runs = 1, .fps = 10)
{
    const TKey keys[] = {KeySpace, KeyB, KeyN};
    for (Integer i = 0; i <= High(keys); i++) {
        Race(keys[i]);
        ExpectRanked();
    }
}

Task(4, "Binary search", .runs = 1, .fps = 10)
{
    Integer most = Search(1);
    Expect(most <= MostLooks, "a search has looked at ", most, " primes. It should need ",
           MostLooks, " at most. Does each look rule out half of what is left?");
    Expect(most >= 4, "no search has more than ", most, " looks. Is each item read with look?");
}

// Plays a whole race, and gives its first frame.
static Integer Race(TKey key)
{
    Tap(key);
    PlayFrames(1);
    Integer first = Now();
    Expect(PlayUntilShown("Finished", 1, TimeOf(first) + LongestRace),
           "the screen still does not say \"Finished\".");
    PlayFrames(2);
    return first;
}

// The index of the lane's text, or -1.
static Integer LabelIn(Integer frame, String name)
{
    ForEachShape (text, frame, Texts) {
        size_t same = 0;
        while (name[same] && (text.text[same] | ' ') == (name[same] | ' ')) same++; // in any case
        if (name[same] == '\0') return text.index;
    }
    return -1;
}

static TLane LaneIn(Integer frame, String name)
{
    Integer index = LabelIn(frame, name);
    if (index < 0) Fail("There is no lane called \"", name, "\". Is it entered in new_race?");
    TShape label = ShapeAt(frame, index), leader = {.kind = NoShape};
    Real steps = 0, right = 0;
    NumbersIn(label.text, &steps, 1);
    TLane lane = {.steps = Round(steps), .y = label.y};

    while (++index < ShapeCount(frame) && lane.count < MostBars) {
        TShape bar = ShapeAt(frame, index);
        if (bar.kind == Texts && lane.count >= FewestBars) break;
        if (bar.kind != Rectangles || bar.outline) continue;
        Boolean inRow = Abs(bar.width - leader.width) < 0.01 &&
                        Abs(bar.y + bar.height / 2 - leader.y - leader.height / 2) < 0.01;
        if (!inRow && lane.count <= 1)
            leader = bar, lane.count = 0; // that was decoration
        else if (!inRow || bar.x <= right)
            continue;
        lane.height[lane.count++] = bar.height;
        right = bar.x;
    }
    if (lane.count < FewestBars) FailAt(frame, "no row of bars is drawn after \"", name, "\".");
    return lane;
}

static Boolean IsSame(const TLane *a, const TLane *b)
{
    for (Integer i = 0; i < a->count; i++)
        if (Abs(a->height[i] - b->height[i]) > 0.01) return false;
    return true;
}

// One round of selection sort.
static void Select(TLane *lane, Integer first)
{
    Integer smallest = first;
    for (Integer i = first; i < lane->count; i++)
        if (lane->height[i] < lane->height[smallest]) smallest = i;
    Real kept = lane->height[first];
    lane->height[first] = lane->height[smallest];
    lane->height[smallest] = kept;
}

// Gives its steps.
static Integer ExpectSorted(String name, Integer first)
{
    TLane sorted = LaneIn(first, name), end = LaneIn(Now(), name);
    Expect(end.steps >= end.count - 1, name, " has taken only ", end.steps,
           " steps. Does it make every comparison with compare?");
    for (Integer i = 0; i < sorted.count; i++) Select(&sorted, i);
    for (Integer i = 1; i < end.count; i++)
        Expect(end.height[i - 1] <= end.height[i], name, " has finished with bar ", i - 1,
               " taller than bar ", i, ". Do its loops reach both the first item and the last?");
    Expect(IsSame(&sorted, &end), name,
           " has lost a bar, and has another twice. Does it use swap?");
    return end.steps;
}

static void ExpectWay(String name, Integer first, TRule *rule, String way)
{
    TLane start = LaneIn(first, name);
    for (Integer frame = first; frame <= Now(); frame++) {
        TLane now = LaneIn(frame, name);
        if (!rule(&start, &now)) FailAt(frame, name, " moves its bars in another way. ", way);
    }
}

static Boolean IsSelection(const TLane *start, const TLane *now)
{
    TLane lane = *start;
    for (Integer i = 0; i < lane.count && !IsSame(&lane, now); i++) Select(&lane, i);
    return IsSame(&lane, now);
}

// Up to the last bar that has changed, all are in order but the one that is on its way.
static Boolean IsInsertion(const TLane *start, const TLane *now)
{
    Integer last = now->count - 1, falls = 0;
    while (last > 0 && Abs(now->height[last] - start->height[last]) < 0.01) last--;
    for (Integer i = 1; i <= last; i++) {
        if (now->height[i - 1] <= now->height[i]) continue;
        if (++falls > 1 || (i < last && now->height[i - 1] > now->height[i + 1])) return false;
    }
    return true;
}

static void ExpectRanked(void)
{
    for (Integer a = 0; a < MostLanes; a++) {
        for (Integer b = 0; b < MostLanes; b++) {
            if (LabelIn(Now(), Names[a]) < 0 || LabelIn(Now(), Names[b]) < 0) continue;
            TLane upper = LaneIn(Now(), Names[a]), lower = LaneIn(Now(), Names[b]);
            if (upper.y >= lower.y) continue;
            Expect(upper.steps <= lower.steps, Names[a], ", with ", upper.steps,
                   " steps, is above ", Names[b], ", with ", lower.steps,
                   ". The fewest steps should be at the top.");
            Expect(upper.steps < lower.steps || a < b, Names[a], " is above ", Names[b],
                   ", and both have ", upper.steps, " steps. They should go by the alphabet.");
        }
    }
}

static Boolean IsPrime(Integer number)
{
    for (Integer divisor = 2; divisor * divisor <= number; divisor++)
        if (number % divisor == 0) return false;
    return number >= 2;
}

// Looks for the numbers from 0 to just past the last prime, and gives the most looks.
static Integer Search(Integer stride)
{
    Integer most = 0;
    for (Integer number = 0, below = 0; number <= LastPrime + 1; below += IsPrime(number++)) {
        if (number % stride != 0) continue;
        MoveMouse(3 * number + 1, 560);
        PlayFrames(1);
        Expect(NumberAfter(Now(), "Wanted") == number, "the mouse is at x = ", 3 * number + 1,
               ", and the screen should say \"Wanted: ", number, "\".");
        Real index = NumberAfter(Now(), "Index"), looks = NumberAfter(Now(), "Looks");
        Expect(!isnan(index + looks), "the screen lacks the number after \"Index\" or \"Looks\".");
        if (IsPrime(number))
            Expect(index == below, "the search for ", number, " gives ", index, ". It should give ",
                   below, ". Does it go on while even one item is left?");
        else
            Expect(index == -1, "the search for ", number, " gives ", index,
                   ". That number is not there, so it should give -1.");
        most = Max(most, Round(looks));
    }
    return most;
}
