# shellcheck shell=bash
# Installs packages and builds, for tools/run, tools/test and .ci/run. Nothing here reads standard input or writes to
# standard output, which belong to the program.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd -P)
user_cache=${XDG_CACHE_HOME:-${HOME-}/.cache}/bagh
cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

say() { printf 'bagh: %s\n' "$*" >&2; }
die() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null; }

# packages_of GROUP...: their packages in packages.txt, one a line.
packages_of() {
    awk -v groups=" $* " 'NF && index(groups, " " $1 " ") { for (i = 2; i <= NF; i++) print $i }' \
        "$root/tools/setup/packages.txt"
}

# Every name that an installed package has or provides, one a line.
installed_packages() {
    dpkg-query --show --showformat '${db:Status-Status} ${Package} ${Provides}\n' | sed -n 's/^installed //p' |
        tr ' ,' '\n'
}

install_with_apt() {
    local missing as_root=()
    read -ra missing <<<"$(packages_of "$@" | grep -Fvx -f <(installed_packages) | xargs)"
    ((${#missing[@]})) || return 0

    local advice="as root, run: apt-get install ${missing[*]}"
    if ((EUID != 0)); then
        have sudo || die "packages are missing, and so is sudo; $advice"
        as_root=(sudo)
    fi
    say "installing${as_root[*]:+ with sudo}: ${missing[*]}"
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    "${apt[@]}" update || say "some package lists could not be updated; trying those that are here"
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" || die "the packages were not installed; $advice"
}

# fetch_pinned FILE GITHUB_PATH SHA256: into the user's cache, for a system that does not package it.
fetch_pinned() {
    local file=$user_cache/fetched/include/$1
    if [[ -f $file ]]; then return; fi
    curl --fail --silent --show-error --location --create-dirs --output "$file.partial" "https://raw.githubusercontent.com/$2" &&
        [[ $(openssl sha256 -r <"$file.partial") == "$3"* ]] && mv "$file.partial" "$file"
    [[ -f $file ]] || die "${1##*/} was not fetched whole; put a copy at $file"
}

fetch_qr_generator() {
    local folder=nayuki/QR-Code-generator/720f62bddb7226106071d4728c292cb1df519ceb/cpp
    fetch_pinned qrcodegen/qrcodegen.hpp "$folder/qrcodegen.hpp" b779c3b156cf7a57ce789d6fee4fc991ccc2913774d26c909d22bb8f26b2a793
    fetch_pinned qrcodegen/qrcodegen.cpp "$folder/qrcodegen.cpp" 1f3b3fcdac6954c32cf583ccd02ec9b5901f756a38c461acedc70be4a77d3757
    export CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:+$CMAKE_PREFIX_PATH:}$user_cache/fetched
}

# Untested.
install_with_homebrew() {
    local missing
    read -ra missing <<<"$(packages_of brew | grep -Fvx -f <(brew list --formula -1 && echo none) | xargs)"
    if ((${#missing[@]})); then
        say "installing with Homebrew: ${missing[*]}"
        brew install "${missing[@]}" || die "the packages were not installed; run: brew install ${missing[*]}"
    fi
    fetch_pinned stb/stb_image_write.h nothings/stb/8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55/stb_image_write.h \
        cbd5f0ad7a9cf4468affb36354a1d2338034f2c12473cf1a8e32053cb6914a05
    CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:+$CMAKE_PREFIX_PATH:}$(brew --prefix)
    fetch_qr_generator
}

# Untested.
install_with_msys2() {
    local missing
    fetch_qr_generator
    read -ra missing <<<"$(packages_of msys2 | sed "s/^/$MINGW_PACKAGE_PREFIX-/" | xargs pacman --deptest | xargs)"
    ((${#missing[@]})) || return 0
    say "installing with pacman: ${missing[*]}"
    pacman --sync --needed --noconfirm "${missing[@]}" || die "the packages were not installed"
}

# install_packages GROUP...: installs those that are missing, where it knows how.
install_packages() {
    if have apt-get && have dpkg-query; then
        install_with_apt "$@"
    elif [[ $OSTYPE == darwin* ]] && have brew; then
        install_with_homebrew
    elif [[ ${MINGW_PACKAGE_PREFIX-} ]] && have pacman; then
        install_with_msys2
    fi
} </dev/null >&2

# The JavaScript that tests and the WebAssembly use, as tests/package-lock.json pins it. Callers take turns.
install_node_packages() (
    cd "$root/tests" || exit
    exec 9<package-lock.json
    if have flock; then flock 9; fi
    if [[ node_modules/.package-lock.json -nt package-lock.json ]]; then return; fi
    npm ci --ignore-scripts --no-audit --no-fund --loglevel error
)

# install_from_conda FOLDER PACKAGE...: from conda-forge, unless that was done before.
install_from_conda() {
    local folder=$1 installer
    shift
    if [[ -f $folder/.whole ]]; then return; fi
    installer=$(type -P micromamba mamba conda | head -n 1) || true
    [[ $installer ]] || die "this needs micromamba, mamba or conda, to install: $*"
    say "installing from conda-forge in $folder: $*"
    rm -rf "$folder"
    "$installer" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" ||
        die "the packages were not installed"
    touch "$folder/.whole"
} </dev/null >&2

# configure FOLDER [CMAKE_OPTION...]
configure() {
    local folder=$1 generator=() source
    shift
    if [[ -f $folder/CMakeCache.txt ]]; then
        # A folder that came along with a moved or copied checkout would go on building the old one.
        source=$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$folder/CMakeCache.txt")
        [[ $source -ef $root ]] || rm -rf "$folder"/{CMakeCache.txt,CMakeFiles,build.ninja,Makefile}
    fi
    if [[ -f $folder/build.ninja || -f $folder/Makefile ]] && (($# == 0)); then return; fi
    if [[ ! -f $folder/CMakeCache.txt ]] && have ninja; then generator=(-G Ninja); fi
    cmake -S "$root" -B "$folder" --log-level=WARNING ${generator[@]+"${generator[@]}"} "$@" ||
        die "cannot set up the build. It needs a C++20 compiler and what Debian calls: $(packages_of build | xargs)"
} </dev/null >&2

# Turns Ninja's lines into a count: on one line at a terminal, or else a line for each tenth. The rest passes through.
show_progress() {
    local line wipe='' shown=-1
    if [[ -t 2 ]]; then wipe=$'\r\e[K'; fi
    while IFS= read -r line; do
        if [[ $line =~ Re-checking\ globbed|no\ work\ to\ do|Built\ target ]]; then continue; fi
        if [[ ! $line =~ ^\[([0-9]+)/([0-9]+)\]\  ]]; then
            printf '%s%s\n' "$wipe" "$line"
        elif [[ $wipe ]]; then
            printf '%sbagh: building, step %s of %s' "$wipe" "${BASH_REMATCH[@]:1}"
        elif ((10 * BASH_REMATCH[1] / BASH_REMATCH[2] != shown)); then
            shown=$((10 * BASH_REMATCH[1] / BASH_REMATCH[2]))
            say "building, step ${BASH_REMATCH[1]} of ${BASH_REMATCH[2]}"
        fi
    done
    printf %s "$wipe"
}

# build FOLDER TARGET...: prints nothing if they are up to date.
build() {
    local folder=$1
    shift
    cmake --build "$folder" --parallel "$cores" --target "$@" | show_progress
    ((PIPESTATUS[0] == 0)) || die "the build failed"
} </dev/null >&2

# prepare TARGET GROUP...: installs the groups and builds the target in build/. Callers take turns, since both ends of
# a pipe may get here at once.
prepare() {
    local target=$1
    shift
    mkdir -p "$root/build"
    {
        if have flock; then flock 9; fi
        # The lock must not pass to a child that outlives this script.
        {
            install_packages "$@"
            # Those who only play need no test framework.
            if [[ $target == all ]]; then
                grep -qsx BAGH_TESTS:BOOL=ON "$root/build/CMakeCache.txt" || configure "$root/build" -DBAGH_TESTS=ON
            elif [[ ! -f $root/build/CMakeCache.txt ]]; then
                configure "$root/build" -DBAGH_TESTS=OFF
            fi
            configure "$root/build"
            build "$root/build" "$target"
        } 9>&-
    } 9>"$root/build/.lock"
}
