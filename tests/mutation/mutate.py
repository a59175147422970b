#!/usr/bin/env python3
"""Usage: mutate.py LESSON [TASK]

Tests a lesson's checks mechanically. The lines that each solution adds are spoilt one small change at
a time, and each such mutant should fail. Each solution is also recoloured, resized, reordered and
decorated, and should still pass. Whatever does not is printed for a person to look at: a mutant may
well be harmless, or outside what the task asks. The files stay in build/mutants.
"""
import difflib
import json
import random
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PULKA = ROOT / "build/bin/pulka"
MOST_MUTANTS = 25  # of one task

C_CHANGES = [
    (r" \+ ", " - "), (r" - ", " + "), (r" \* ", " / "), (r" / ", " * "), (r" \+= ", " -= "), (r" -= ", " += "),
    (r" <=? ", " > "), (r" >=? ", " < "), (r" == ", " != "), (r" != ", " == "), (r" && ", " || "), (r" \|\| ", " && "),
    (r"\+\+", "--"), (r"!(?=[\w(])", ""), (r"(?<=[ (])-(?=[\w(])", ""), (r" \* dt\b", ""),
    (r"\btrue\b", "false"), (r"\bfalse\b", "true"), (r"\bsin\(", "cos("), (r"\bcos\(", "sin("),
    (r"\bKeyPressed\(", "KeyDown("), (r"\bKeyDown\(", "KeyPressed("),
    (r"^\s*(?!Real|Integer|Boolean|const|T[A-Z])\w[^{}]*;\s*$", ";"),
]
RULE_CHANGES = [(r"(?<=[\[|] )>", "<"), (r"(?<=[\[|] )<", ">"), (r"\bno ", ""), (r"\b(late|moving|stationary|action) ", ""),
                (r"^.*->.*$", "")]

COLOURS = dict(Red="Pink", Pink="Red", Yellow="Cyan", Cyan="Yellow", Green="Orange", Orange="Green",
               Blue="Purple", Purple="Blue", Gray="Brown", Brown="Gray", White="LightGray")
DECORATION = """
void Draw(Real dt)
{
    static Real clock;
    clock += dt;
    Undecorated(dt);
    for (Integer i = 0; i < 9; i++) DrawPoint(45 + 88 * i, 6 + i % 3 * 4, Beige);
    DrawTriangle(770, 560, 782, 590, 758, 590 - 4 * sin(clock * 5), DarkGreen);
    WriteRight(795, 540, Gray, "my game");
}
"""


def mutants(before, after, changes):
    lines = after.splitlines()
    matcher = difflib.SequenceMatcher(None, before.splitlines(), lines, autojunk=False)
    for kind, _, _, first, end in matcher.get_opcodes():
        for number in range(first, end if kind != "equal" else first):
            code = lines[number].split("//")[0]
            bare = re.sub(r'"[^"]*"', lambda text: "_" * len(text[0]), code)
            for pattern, replacement in changes:
                for match in re.finditer(pattern, bare):
                    line = code[:match.start()] + replacement + code[match.end():]
                    yield (f"{code.strip()}  =>  {line.strip()}",
                           "\n".join([*lines[:number], line, *lines[number + 1:]]) + "\n")


def disguises(text):
    yield "recoloured", re.sub(r'"[^"\n]*"|\b\w+\b', lambda word: COLOURS.get(word[0], word[0]), text)
    includes = list(re.finditer(r"^#include <.*\n", text, re.M))[-1].end()
    yield "resized", (text[:includes] + "#define DrawCircle(x, y, r, c) DrawCircle(x, y, (r) * 1.1, c)\n"
                      "#define SetTextSize(size) SetTextSize((size) * 1.2)\n" + text[includes:])
    drawing = r"( +(?:Draw(?!Room|Self)[A-Z]\w+|Write[ACR]\w+)\(.*\);.*\n)"
    yield "reordered", re.sub(r"(?<=[;{}\n]\n)" + drawing * 2, r"\2\1", text)
    yield "decorated", text.replace("void Draw(", "void Undecorated(") + DECORATION


def failure(lesson, task, path):
    """The first message among the checks up to the task; None if they pass, and "" if it does not build."""
    for options in (["--task", str(task)], []):
        run = subprocess.run([PULKA, "check", lesson, "--file", path, "--json", *options], capture_output=True, text=True)
        report = json.loads(run.stdout)
        if "error" in report:
            return ""
        for check in report["checks"]:
            if not check["passed"] and check.get("task", 0) <= task:
                return check["message"]
    return None


def try_task(lesson, task, before, solution, tally):
    after = re.sub(r"\A((//! |\(! ).*\n)*", "", solution.read_text())
    is_c = solution.suffix == ".c"
    spoilt = list(mutants(before, after, C_CHANGES if is_c else RULE_CHANGES))
    for number, (change, text) in enumerate(random.Random(task).sample(spoilt, min(len(spoilt), MOST_MUTANTS))):
        path = solution.with_stem(f"mutant-{number}")
        path.write_text(text)
        message = failure(lesson, task, path)
        tally["killed" if message else "survived" if message is None else "did not build"] += 1
        if message is None:
            print(f"task {task} survived: {change}  ({path.relative_to(ROOT)})", flush=True)
    for name, text in disguises(after) if "void Draw(" in after else []:
        path = solution.with_stem(name)
        path.write_text(text)
        message = failure(lesson, task, path)
        tally["disguises passed" if message is None else "disguises failed"] += 1
        if message is not None:
            print(f"task {task} {name} fails: {message or 'it does not build'}  ({path.relative_to(ROOT)})", flush=True)
    return after


def main(number, only=None):
    folder = next((ROOT / "lessons").glob(f"{number.zfill(2 + number[-1].isalpha())}_*"))
    out = ROOT / "build/mutants" / folder.name
    shutil.rmtree(out, ignore_errors=True)
    subprocess.run([PULKA, "prove", folder, "--unpack", out], check=True, stdout=subprocess.DEVNULL)
    if any(out.glob("task*/solution/")):
        sys.exit(f"{folder.name} has several files, and only a lesson of one file can be mutated.")
    before, tally = next(folder.glob("lesson.*")).read_text(), Counter()
    for task, solution in enumerate(sorted(out.glob("task*/solution.*")), 1):
        before = try_task(folder, task, before, solution, tally) if only in (None, str(task)) else solution.read_text()
    print(f"{folder.name}: " + ", ".join(f"{count} {what}" for what, count in sorted(tally.items())))


if __name__ == "__main__":
    main(*sys.argv[1:]) if 2 <= len(sys.argv) <= 3 else sys.exit(__doc__)
