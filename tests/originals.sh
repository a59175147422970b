#!/usr/bin/env bash
# Usage: tests/originals.sh LESSON_FOLDER_NAME...
# Names each lesson whose files in git are not those that `pulka ship` listed, and then fails.

cd "$(dirname "$0")/.." || exit 2
status=0
for name; do
    git -C "lessons/$name" -c core.quotePath=false ls-files --stage 2>/dev/null |
        sed -E 's/^[0-7]+ (\w+) 0\t/\1  /; /  (README\.md$|picture\.(gif|png)$|\.)/d' |
        cmp -s - "tests/lessons/$name/original.sums" && continue
    echo "lessons/$name is not as it was shipped; its author would run: pulka ship $name"
    status=1
done
exit $status
