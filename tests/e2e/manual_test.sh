# What the header and the manual promise about themselves.

source "$(dirname "$0")/harness.sh"

test_the_beginners_header_has_at_most_60_procedures() {
    local names
    names=$(sed -nE 's/^(#define|\w+) (\w+)\(.*/\2/p' "$ROOT/include/pulka.h")
    for name in Draw DrawCircle WriteAt High; do expect grep -qx "$name" <<<"$names"; done
    expect test "$(wc -l <<<"$names")" -le 60
}

test_the_architecture_lists_just_the_frameworks_folders() {
    expect_same "$(sed -nE 's/^\| `(\w+\/\w+)` .*/\1/p' "$ROOT/docs/architecture.md" | sort)" \
        "$(cd "$ROOT/framework" && find . -mindepth 2 -maxdepth 2 -type d -printf '%P\n' | sort)"
}

test_no_link_in_the_manual_leads_nowhere() {
    local page link
    for page in "$ROOT"/README.md "$ROOT"/docs/*.md; do
        for link in $(sed '/^```/,/^```/d' "$page" | grep -oP '\]\(\K(?!https?:)[^)#]+'); do
            expect test -e "${page%/*}/$link"
        done
    done
}

test_the_readme_leads_to_every_page_of_the_manual() {
    local page
    for page in "$ROOT"/docs/*.md; do expect grep -qF "](docs/${page##*/})" "$ROOT/README.md"; done
}

test_the_table_of_topics_has_every_lesson_and_only_real_tasks() {
    local lesson task tasks
    for lesson in "$ROOT"/lessons/*/; do
        expect grep -qE "/$(basename "$lesson")/README.md\) \| [0-9]+ \|" "$ROOT/docs/topics.md"
    done
    tasks=$(grep -oP '\b\d+b?\.\d+\b' "$ROOT/docs/topics.md" | sed -E 's/^[0-9]b?\./0&/' | sort -u)
    expect grep -qx 04b.3 <<<"$tasks"
    for task in $tasks; do
        expect grep -q "^### Task ${task#*.}:" "$ROOT/lessons/${task%.*}"_*/README.md
    done
}

run_tests "$@"
