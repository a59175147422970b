# The site's generator, with a stand-in for `pulka export`, which needs Emscripten.

source "$(dirname "$0")/harness.sh"
make -s -C "$ROOT" build/tools/site >&2 || exit 2

small_site() {
    mkdir -p include docs
    cp "$ROOT/include/pulka.h" include/
    [[ -f README.md ]] || echo "# Start" >README.md
    cat >"$TEST/exporter" <<'END'
#!/bin/sh
test -e refuse && exit 2
echo "$2" >>exported
cat "lessons/$2"/lesson.* >"$6"
END
    chmod +x "$TEST/exporter"
    run "$ROOT/build/tools/site" . "$TEST/site" "$TEST/exporter" "$TEST/games"
}

page_has() { grep -qF -- "$2" "$TEST/site/$1" || fail "$1 lacks $2"; }
page_lacks() { ! grep -qF -- "$2" "$TEST/site/$1" || fail "$1 has $2"; }

# Everything that a page loads or leads to is in the site, anchors too; only links may leave it.
expect_links_resolve() {
    local page attribute link file count=0
    while IFS='"' read -r page link _; do
        attribute=${page##*:} page=${page%:*} count=$((count + 1))
        [[ $link == data:, || $attribute$link == " href="http* ]] && continue
        printf -v file %b "${link//%/\\x}"
        file=${page%/*}/${file%%#*}
        [[ $link == "#"* ]] && file=$page
        [[ $link != /* && -f $file ]] || fail "$page leads to $link, which is not there"
        [[ $link != *"#"* ]] || grep -qF "id=\"${link#*#}\"" "$file" || fail "$page: no anchor $link"
    done < <(grep -rEo --include='*.html' ' (href|src)="[^"]*"' "$TEST/site")
    expect test "$count" -gt 20
}

test_every_link_of_the_real_course_resolves() {
    mkdir "$TEST/real"
    git -c safe.directory="$ROOT" -C "$ROOT" archive -o "$TEST/tar" HEAD || skip "not a git checkout"
    tar -xf "$TEST/tar" -C "$TEST/real"
    run "$ROOT/build/tools/site" "$TEST/real" "$TEST/site"
    expect_status 0
    expect_links_resolve
    local folder
    for folder in "$TEST"/real/lessons/*/; do
        page_has index.html "href=\"lessons/$(basename "$folder")/index.html\""
    done
    expect_same "$(grep -rlE 'Pulka[A-Z]|_H\b|clang-format' "$TEST/site/include" || true)" ""
    expect_quiet
}

test_the_reference_has_sections_comments_and_declarations() {
    small_site
    page_has include/pulka.h.html '<h2 id="keyboard-and-mouse">'
    page_has include/pulka.h.html '>KeyDown</span>(key)</code><span>true for as long as it is held'
    page_has include/pulka.h.html '<p> Every frame starts blank.'
    page_has include/pulka.h.html '3.14159'
}

test_text_stays_text() {
    local folder='lessons/03_мяч "a" #1'
    mkdir "$folder"
    echo '</code></script><script>one()</script>' >"$folder/lesson.txt"
    echo '// </script><script>two()' >>"$LESSON"
    printf '\xef\xbb\xbf' >"$folder/README.md"
    printf '%s\r\n' '# 3. Мяч </title> & "co"' '' '<script>three()</script>' '' \
        'A <b onclick="four()">tag</b>, [a link](javascript:five) and [the ball](../01_ball).' '' \
        '| a | b |' '|---|---|' '| 1 | 2 |' >>"$folder/README.md"
    small_site
    expect_status 0
    page_has "$folder/index.html" '<title>3. Мяч &lt;/title&gt; &amp; &quot;co&quot;'
    page_has "$folder/index.html" '&lt;script&gt;one()'
    page_has "$folder/index.html" '&lt;script&gt;three()'
    page_has "$folder/index.html" '<td>2</td>'
    page_has "$folder/index.html" 'href="../../lessons/01_ball/index.html"'
    page_has lessons/01_ball/index.html '&lt;script&gt;two()'
    page_lacks "$folder/index.html" '<b onclick'
    page_lacks "$folder/index.html" 'javascript:'
    page_has index.html 'lessons/03_%D0%BC%D1%8F%D1%87%20%22a%22%20%231/index.html'
}

test_a_link_to_nothing_or_out_of_the_course_is_named_and_left_out() {
    echo private >"$TEST/outside.txt"
    printf '# Start\n\n[gone](docs/gone.md) [out](../outside.txt)\n' >README.md
    small_site
    expect_err "README.md:3: the course has no docs/gone.md"
    expect_err "README.md:3: the course has no ../outside.txt"
    page_has start.html '<p>gone out</p>'
    expect_links_resolve
}

test_only_a_changed_game_is_exported_again() {
    small_site
    echo "More words." >>lessons/02_twin/README.md
    edit Yellow Red
    small_site
    expect_same "$(xargs <exported)" "01_ball 02_twin 01_ball"
    page_has lessons/01_ball/game.html Red
    page_has lessons/01_ball/index.html 'class="play" href="game.html"'
}

test_a_failed_export_stops_it_and_is_tried_again() {
    touch refuse
    small_site
    expect_status 2
    expect_err "01_ball could not be exported"
    rm refuse
    small_site
    expect_status 0
    page_has lessons/01_ball/game.html Yellow
}

run_tests "$@"
