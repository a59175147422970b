#!/bin/sh
# Usage: install.sh install|uninstall|deb, from the top of a built checkout.
# The first two read PREFIX and DESTDIR from the environment, so that any path stays one word.
set -eu
umask 022

here=framework/platform/posix/install
version=$(sed -n 's/^#define PULKA_VERSION "\(.*\)"/\1/p' framework/platform/toolkit.h)
record=share/pulka/.installed # lists the files outside share/pulka

refuse() {
    echo "$1" >&2
    exit 2
}

# The commands come from the program's own help, so the page cannot fall behind it.
manual() {
    sed "s/@VERSION@/$version/; /^@COMMANDS@/,\$d" $here/pulka.1.in
    for command in $(build/bin/pulka --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p'); do
        build/bin/pulka "$command" --help | sed -E '/^LESSON is/,$d; /^$/d; s/\\/\\e/g
            s/^Usage: (.*)/.SS \1/; s/^  (--[a-z-]+( [^ ]+)?) +(.*)/.TP\n.B \1\n\3/; s/--/\\-\\-/g'
    done
    sed '1,/^@COMMANDS@/d' $here/pulka.1.in
}

# Lays out an installation in a new folder.
stage() {
    rm -rf "$1"
    mkdir -p "$1/bin" "$1/lib/pkgconfig" "$1/share/man/man1" "$1/share/pulka/tests"
    cp build/bin/pulka "$1/bin"
    cp -R build/lib/. "$1/lib"
    cp -R README.md include assets docs framework "$1/share/pulka"
    build/bin/pulka init "$work/course" >/dev/null # the checkout may have a learner's edits
    mv "$work/course/lessons" "$1/share/pulka"
    mv "$work/course/tests/lessons" "$1/share/pulka/tests"
    sed "s/@VERSION@/$version/" $here/pulka.pc.in >"$1/lib/pkgconfig/pulka.pc"
    manual | gzip -9n >"$1/share/man/man1/pulka.1.gz"
    (cd "$1" && find bin lib share/man ! -type d >$record)
    chmod -R u+w,go-w,a+rX "$1"
}

choose_target() {
    case $PREFIX in
    /*) target=${DESTDIR-}$PREFIX ;;
    *) refuse "PREFIX must be a full path, such as \"\$HOME/.local\", and not \"$PREFIX\"." ;;
    esac
    [ ! -e "$target/share/pulka" ] || [ -f "$target/$record" ] ||
        refuse "$target/share/pulka is not an installation of Pulka, so it is left alone."
}

remove() {
    while read -r file; do rm -f "$target/$file"; done <"$target/$record"
    [ ! -d "$target/lib/pulka" ] || find "$target/lib/pulka" -type d -empty -delete
    rm -r "$target/share/pulka"
}

deb() {
    root=$work/debian/pulka architecture=$(dpkg --print-architecture)
    stage "$root/usr"
    rm "$root/usr/$record" # so that `make uninstall` leaves dpkg's files to dpkg
    set --
    for file in "$root/usr/bin/pulka" $(cd "$root" && find usr/lib -type f -perm -u+x); do
        [ -f "$file" ] || file=$root/$file
        strip --strip-debug "$file"
        set -- "$@" "$file"
    done
    mkdir "$root/DEBIAN"
    : >"$work/debian/control" # dpkg-shlibdeps wants one
    libraries=$(cd "$work" && dpkg-shlibdeps --warnings=0 -O "$@")
    depends=$({ echo "${libraries#*=}" | sed 's/, /\n/g' && framework/platform/posix/packages.sh --list use; } |
        awk '!seen[$1]++ { printf "%s%s", (count++ ? ", " : ""), $0 }')
    sed "s/@VERSION@/$version/; s/@ARCHITECTURE@/$architecture/; s/@DEPENDS@/$depends/
        s/@SIZE@/$(du -sk "$root/usr" | cut -f 1)/" $here/control.in >"$root/DEBIAN/control"
    dpkg-deb --root-owner-group -z1 --build "$root" "$work/pulka.deb" >/dev/null
    mv "$work/pulka.deb" "build/pulka_${version}_$architecture.deb"
    echo "To install it: sudo apt install ./build/pulka_${version}_$architecture.deb"
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

case $1 in
install)
    choose_target
    stage "$work/stage"
    mkdir -p "$target/share" && [ -w "$target/share" ] ||
        refuse "You may not write to $target. Use sudo, or: make install PREFIX=\"\$HOME/.local\""
    [ ! -f "$target/$record" ] || remove
    mkdir "$target/share/pulka"
    cp "$work/stage/$record" "$target/$record" # first, so that half an installation can be removed
    cp -R --remove-destination "$work/stage/." "$target"
    echo "Pulka $version is installed as $target/bin/pulka. To begin: pulka init my-course"
    ;;
uninstall)
    choose_target
    [ -f "$target/$record" ] || refuse "Pulka is not installed in $target."
    remove
    echo "Pulka is removed from $target. Learners' copies and games stay."
    ;;
deb) deb ;;
*) refuse "Usage: install.sh install|uninstall|deb" ;;
esac
