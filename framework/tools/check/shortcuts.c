// The ways of playing among the shortcuts of check.h. A check could write each of them for itself.

#include <glib.h>
#include <pulka/check.h>

void StartWith(String file, String text)
{
    g_autofree char *copy = g_strdup(text); // it may come from a frame, which Restart frees
    if (Now() >= 0) Restart();
    UseFile(file, copy);
    PlayFrames(1);
}

void Press(TKey key)
{
    Tap(key);
    PlayFrames(2);
}

void TapAndWait(TKey key, Real seconds)
{
    Tap(key);
    Play(seconds);
}

Real HoldFor(TKey key, Real seconds)
{
    Real start = TimeOf(Now());
    Hold(key);
    Play(seconds);
    Release(key);
    return TimeOf(Now()) - start;
}

Real HoldAndSettle(TKey key, Real seconds)
{
    Real held = HoldFor(key, seconds);
    PlayFrames(1);
    return held;
}

void HoldBoth(TKey first, TKey second, Real seconds)
{
    Hold(first);
    HoldFor(second, seconds);
    Release(first);
}

Boolean PlayUntilShown(String words, Real step, Real latest)
{
    if (Now() < 0) Play(step);
    while (!Shows(Now(), words) && TimeOf(Now()) < latest) Play(step);
    return Shows(Now(), words);
}
