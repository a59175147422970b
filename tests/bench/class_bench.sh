# Thirty learners who have each got a different way through lessons 01 to 12.
source "$(dirname "$0")/harness.sh"

rm -rf {.,tests}/lessons/{1[3-9],[2-9],??[a-z]_}*
mapfile -t names < <(ls lessons)
for lesson in "${names[@]}"; do "$PULKA" prove "$lesson" --unpack "answers/$lesson" >/dev/null; done
for learner in $(seq 30); do
    mkdir -p "class/$learner" && cp -R lessons "class/$learner"
    for lesson in "${names[@]}"; do
        task=$(((learner + 10#${lesson%%_*}) % 4 + 1))
        { cat "answers/$lesson/task$task/solution.c" && echo "// $learner"; } >"class/$learner/lessons/$lesson/lesson.c"
    done
done
row "class of 30, lessons 01 to 12" "$(seconds "$PULKA" check --class class)" "" s "< 60"
row "class of 30, unchanged" "$(median_of 3 seconds "$PULKA" check --class class)" "" s "< 2"
