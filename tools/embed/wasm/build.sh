# shellcheck shell=bash
# Builds the WebAssembly, for tools/site and tools/module.

# shellcheck source=tools/setup/setup.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../../setup/setup.sh"

wasm_build=$root/build-wasm
emscripten_version=4.0.9

# Debian 12's is 3.1.6, whose C++ library has too little of C++20.
has_emscripten() { have emcmake && [[ $(em++ -dumpversion) =~ ^([4-9]|[1-9][0-9])\. ]]; }

# Puts Emscripten on the PATH: the one that is there, or else conda-forge's, installed in the user's cache.
find_emscripten() {
    if has_emscripten; then return; fi
    local folder=$user_cache/emscripten-$emscripten_version
    install_from_conda "$folder" "emscripten=$emscripten_version"
    PATH=$folder/bin:$PATH
}

# Starts anew if the checkout or Emscripten has moved.
configure_wasm() {
    local stamp=$wasm_build/.configured setting
    setting="$root $(type -P emcmake)"
    if [[ -f $stamp && $(<"$stamp") == "$setting" ]]; then return; fi
    rm -rf "${wasm_build:?}"/{CMakeCache.txt,CMakeFiles}
    emcmake cmake -S "$root" -B "$wasm_build" -G Ninja --log-level=WARNING ||
        die "cannot set up the build. It needs what Debian calls: $(packages_of build wasm | xargs)"
    echo "$setting" >"$stamp"
} </dev/null >&2

# table_file GAME: solves it, unless that is done. A table file may stand for its game.
table_file() {
    local answer
    if [[ $1 == *.bagh && -f $1 ]]; then
        echo "$1"
        return
    fi
    answer=$("$root/tools/run" solve --variant "$1" --json) || exit
    node -p 'JSON.parse(process.argv[1].split("\n").pop()).file' "$answer"
}

# make_folder KIND PROGRAM ARGUMENT...: all that tools/KIND does.
make_folder() {
    local kind=$1 program=$2
    shift 2
    if [[ ${1-} == --help || ${1-} == -h ]]; then
        sed -n '2,/^set /s/^# \?//p' "$0"
        return
    fi
    local games=() tables=() game
    if [[ $kind == site && ${2-} == --tables ]]; then
        games=("${@:3}")
        if ((${#games[@]} == 0)); then games=(baghchal aaduhuli); fi
        set -- "$1"
    fi
    if (($# != 1)) || [[ -z $1 || $1 == -* ]]; then
        say "name one folder, as in: tools/$kind build-$kind"
        exit 2
    fi
    install_packages build wasm
    node "$root/tools/embed/wasm/assemble.mjs" "$kind" "$1"
    for game in ${games[@]+"${games[@]}"}; do tables+=("$(table_file "$game")"); done
    install_node_packages </dev/null >&2
    find_emscripten
    configure_wasm
    build "$wasm_build" "$program"
    node "$root/tools/embed/wasm/assemble.mjs" "$kind" "$1" "$wasm_build" ${tables[@]+"${tables[@]}"}
}
