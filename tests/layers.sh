#!/usr/bin/env bash
# Holds the framework to its shape: includes run one way, from tools to units to engine to platform,
# and only platform includes a header of the system's.
set -euo pipefail
cd "$(dirname "$0")/../framework"

ISO_C='assert|ctype|errno|float|inttypes|limits|math|setjmp|std(arg|bool|def|int|io|lib)|string|time'
LIBRARIES='pulka(/\w+)?|(AL|EGL|GLFW|cglm|cjson|glad|glib|ogg)/\w+|cJSON|cgif|cmark-gfm[a-z-]*|glib'
LIBRARIES+='|stand-ins/\w+/\w+|hb(-\w+)?|sndfile|stb_\w+|utf8proc|zip|zlib'
faults=0

includes() { grep -rnE --include='*.[ch]' '^\s*#\s*include' "$@"; }

# refuse REASON <LINES
refuse() {
    local line
    while read -r line; do
        echo "framework/$line: $1"
        faults=$((faults + 1))
    done
}

refuse "platform uses no other group" < <(includes platform | grep -E '"(engine|units|tools)/')
refuse "the engine uses no unit and no tool" < <(includes engine | grep -E '"(units|tools)/|<pulka/')
refuse "a unit uses no tool" < <(includes units | grep -E '"tools/|<pulka/check')
refuse "name it by its group" < <(includes . | grep '"' | grep -vE '"(engine|units|tools|platform)/[a-z_/]+\.h"')
refuse "this is one platform's own" < <(includes engine units tools | grep -E '"platform/\w+/' | grep -vE '_web\.[ch]:|^tools/export/web')
refuse "only platform includes a system header" < \
    <(includes engine units tools | grep '<' | grep -vE "<($ISO_C|$LIBRARIES)\.h>")
refuse "only engine/api sees the state of pulka.h" < <(grep -rnE --include='*.[ch]' '\bcore\.[a-z_]{2,}' . |
    grep -v '^./engine/api/')
# Old code pages are told apart by their alphabets, which only GLib knows.
refuse "letters are read with engine/assets/letters.h" < <(grep -rnE --include='*.[ch]' \
    'unichar|g_utf8_(next_char|get_char|strlen|substring)' . | grep -v '^./tools/cli/legacy_names.c')
((faults == 0))
