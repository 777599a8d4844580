# shellcheck shell=bash
# Runs Windows programs, for .ci/run and tools/setup/release/check-windows. It needs tools/setup/setup.sh.

# enter_wine: gives this shell a fresh Windows and the folder `scratch`, which both go when it exits.
enter_wine() {
    install_packages wine
    scratch=$(mktemp -d)
    # Wine reads names by the locale. The overrides keep it from offering downloads, and from adding to the menus.
    export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
    unset DISPLAY WAYLAND_DISPLAY
    mkdir "$WINEPREFIX"
    trap 'wineserver --kill; wineserver --wait; rm -rf "$scratch"' EXIT
    # Its services start now, so that they hold no later program's pipes.
    { wineserver --persistent && wine wineboot --init; } </dev/null >"$scratch/log" 2>&1 ||
        die "Wine does not start: $(<"$scratch/log")"
}

# play_under_wine PROGRAM: two children of it play a whole game, which is printed.
play_under_wine() {
    local record=$scratch/बाजी.pgn
    timeout 300 wine "$1" match --engine cmd=bagh option.Level=1 --engine cmd=bagh --games 1 --depth 3 --hash 1 \
        --seed 1 --out "$record" </dev/null
    grep -qE '^\[Termination "(captures|goats_blocked|tigers_trapped|repetition)"\]$' "$record" ||
        die "the game under Wine did not end by the rules: $(<"$record")"
}
