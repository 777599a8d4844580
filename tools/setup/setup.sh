# shellcheck shell=bash
# Installs packages and builds, for tools/run, tools/test and .ci/run. Nothing here reads standard input or writes to
# standard output, which belong to the program.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd -P)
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

# install_packages GROUP...: installs those that are missing, where there is apt.
install_packages() {
    if ! have apt-get || ! have dpkg-query; then return; fi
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
