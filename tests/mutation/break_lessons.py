#!/usr/bin/env python3
"""Breaks the lessons as people do, one token at a time, and counts how Pulka explains each.

An explanation is right if it names the line (or the one next to it, for a token at a line's edge) and
the fix. It is vague if it has the line and no fix that is wrong, harmful if following it would do
damage, and raw if it is in the compiler's words. What still builds is not counted.
"""
import argparse
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter, namedtuple
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOKEN = re.compile(r"""//.*|^\#.*|/\*[\s\S]*?\*/|(?P<code>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\d[\w.]*|\w+
                       |->|\+\+|--|&&|\|\||[-+*/%<>=!]=|\S)""", re.M | re.X)
TYPE = r"void|Real|Integer|Boolean|String|char|T[A-Z][a-z]\w*"
SIGN = r"[-+*/%<>=]|[-+*/%<>=!]=|&&|\|\|"
KEYWORD = r"if|else|for|while|do|switch|case|default|break|continue|return|const|enum|struct|typedef|static"
RAW = re.compile(r"\bexpected\b|undeclared|lvalue|identifier|declarator|operand|specifier|initializer|token\b|"
                 r"incompatible|Pulka[A-Z]|__\w|cannot be built|^[^\"]*'\w\w+'")
HARMFUL = re.compile(r"at the top of the file|Move it|Did you mean|Choose another|a new one goes|Add it to|"
                     r"take away the word|leave out|[Tt]ake (?:it|this \S+|the \S+) away")

# `fix` is a pattern for an explanation that names the fix; `lines` are those that it may point at.
Mistake = namedtuple("Mistake", "kind lesson text lines fix")


def missing(sign):
    sign = re.escape(sign)
    return rf"(?<!\S){sign} (?:is )?missing|has no (?:closing )?{sign}|missing[^.]* {sign}|(?:with|needs?) (?:an? )?{sign}"


def drop(word, _following, _dice):
    if re.fullmatch(r"[][(){};,:.]|->", word):
        name = {",": "|comma is missing", ":": "|ends with a colon", ".": "|starts with a dot"}.get(word, "")
        return "", missing(word) + name + ("|in round brackets" if word == "(" else "")
    if re.fullmatch(SIGN, word):
        return "", missing(word) + r"|\bsign\b.*missing|missing.*\bsign\b"
    if word == "&":
        return "", "&"
    if re.fullmatch(TYPE, word):
        return "", r"type is missing|(?:needs|with) (?:a|its) type|type of its own|must start just so"
    if re.fullmatch(KEYWORD, word):
        return "", rf"\b{word}\b.*missing|missing.*\b{word}\b"
    return "", r"(?:value|name) is missing"


def double(word, _following, _dice):
    sign = re.escape(word)
    return (f"{word} {word}" if re.match(r"\w|[-+*/<>=&]", word) else word * 2,
            rf"{sign} is (?:written|here) twice|one {sign} too many|{sign} closes nothing|this {sign} has no")


def swap(word, following, _dice):
    return f"{following} {word}", r"wrong way round|in that order|comes first"


def misspell(word, _following, dice):
    i = dice.randrange(len(word) - 1)
    wrong = dice.choice([word[:i] + word[i + 1:], word[:i] + word[i] + word[i:], word[0].swapcase() + word[1:],
                         word[:i] + word[i + 1] + word[i] + word[i + 2:]])
    return wrong, rf"Did you mean \.?{word}\?|\b{wrong}\b.*misspelt|Capitals matter|must start just so"


def unquote(word, _following, dice):
    return dice.choice([word[1:], word[:-1]]), "quote|closing|opening"


def mistype(word, _following, _dice):
    wrong = {";": ":", ",": ".", ")": "]", "]": ")", "(": "[", "[": "(", "{": "(", "}": ")", ".": ",", "->": "."}[word]
    names = {"->": "|after ->", "[": "|square brackets"}
    return wrong, rf"should be an? {re.escape(word)}" + names.get(word, "")


# The change, the tokens that it is made to, and how often.
CHANGES = [
    (drop, r";", 3), (drop, r"[{}]", 4), (drop, r"[][()]", 4), (drop, r"[,:.&]|->", 2), (drop, SIGN, 1),
    (drop, TYPE, 1), (drop, KEYWORD, 1), (drop, r"\w+", 1), (double, r".+", 2), (swap, r".+", 1),
    (misspell, r"[A-Za-z]\w{3,}", 5), (unquote, r"\".+", 1), (mistype, r"[][(){};,.]|->", 2),
]


def make_mistake(lessons, dice):
    while True:
        lesson, text, tokens = dice.choice(lessons)
        change, pattern, _ = dice.choices(CHANGES, [row[2] for row in CHANGES])[0]
        places = [i for i in range(1, len(tokens) - 1) if re.fullmatch(pattern, tokens[i][0])]
        if not places:
            continue
        place = dice.choice(places)
        before, token, after = tokens[place - 1:place + 2]
        if change is swap and "\n" in text[token.end():after.start()]:
            continue
        new, fix = change(token[0], after[0], dice)
        end = after.end() if change is swap else token.end()
        lines = {text.count("\n", 0, each.start()) + 1 for each in (before, token, after)}
        if token[0] in "{}":  # a brace may be told of at its partner
            lines.add(text.count("\n", 0, partner(tokens, place).start()) + 1)
        kind = change.__name__ + (" " + token[0] if change is drop and token[0] in ";{}()" else "")
        return Mistake(kind, lesson, text[:token.start()] + new + text[end:], lines, fix)


def partner(tokens, place):
    step, depth = (1 if tokens[place][0] == "{" else -1), 0
    while (depth := depth + (tokens[place][0] == "{") - (tokens[place][0] == "}")) != 0:
        place += step
    return tokens[place]


def judge(mistake, pulka):
    """Gives the verdict and what Pulka said; no verdict if the lesson still builds."""
    with tempfile.TemporaryDirectory() as folder:
        for header in mistake.lesson.glob("*.h"):
            shutil.copy(header, folder)
        Path(folder, "game.c").write_text(mistake.text)
        ran = subprocess.run([pulka, "trace", "game.c", "--frames", "1"], cwd=folder, text=True, capture_output=True,
                             env={**os.environ, "XDG_CACHE_HOME": folder, "XDG_STATE_HOME": folder})
    said = re.match(r"game\.c:(\d+): (.*)", ran.stderr)
    if ran.returncode == 0 or "Watch it" in ran.stderr:
        return None, ""
    if said is None or RAW.search(said[2]):
        return "raw", ran.stderr
    named = {int(said[1]), *map(int, re.findall(r"\bline (\d+)", said[2]))}
    if named & mistake.lines and re.search(mistake.fix, said[2]):
        return "right", ran.stderr
    if HARMFUL.search(said[2]):
        return "harmful", ran.stderr
    return "only the line" if named & mistake.lines else "wrong line", ran.stderr


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("count", type=int)
    options.add_argument("--seed", type=int, default=1)
    options.add_argument("--floor", type=int, default=0, help="fail under so many right in 100")
    options.add_argument("--pulka", type=Path, default=ROOT / "build/bin/pulka")
    options = options.parse_args()

    lessons = []
    for path in sorted(ROOT.glob("lessons/*/lesson.c")):
        text = path.read_text()
        if "\nint main(" in text:
            continue  # plain C has no frames to trace
        lessons.append((path.parent, text, [token for token in TOKEN.finditer(text) if token["code"]]))
    dice = random.Random(options.seed)
    mistakes = [make_mistake(lessons, dice) for _ in range(options.count)]
    counts = Counter()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = pool.map(lambda mistake: judge(mistake, options.pulka.resolve()), mistakes)
        for mistake, (verdict, said) in zip(mistakes, results):
            counts[verdict] += 1
            if verdict not in (None, "right"):
                line = mistake.text.split("\n")[sorted(mistake.lines)[len(mistake.lines) // 2] - 1].strip()
                print(f"{verdict}: {mistake.kind}, {mistake.lesson.name} {sorted(mistake.lines)}: {line}\n"
                      f"    {said.splitlines()[0]}", flush=True)
    legal = counts.pop(None, 0)
    total = sum(counts.values())
    print(f"{total} mistakes ({legal} more still build):",
          ", ".join(f"{verdict} {count} ({100 * count / total:.1f}%)" for verdict, count in counts.most_common()))
    return 100 * counts["right"] < options.floor * total


if __name__ == "__main__":
    sys.exit(main())
