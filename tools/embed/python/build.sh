# shellcheck shell=bash
# Builds and tries the wheel, for tools/release and .ci/run. It is for Debian's Python, and the tools are conda-forge's.

# shellcheck source=tools/setup/setup.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../../setup/setup.sh"

system_python=/usr/bin/python3

# Sets `python_tools` to a folder with the same version of Python, and all that builds and checks the package.
find_python_tools() {
    local version
    version=$("$system_python" -c 'import sysconfig; print(sysconfig.get_python_version())')
    python_tools=$user_cache/python-$version
    mkdir -p "$user_cache"
    {
        flock 9
        install_from_conda "$python_tools" "python=$version" pip 'nanobind=2.12' 'scikit-build-core=1.1' 'numpy=2' \
            'gymnasium=1.2' 'mypy=2.3' pytest 9>&-
    } 9>"$python_tools.lock"
}

# Lets a compiler that has not been through the package's CMakeLists.txt find the headers of Python and nanobind.
expose_python_headers() {
    local folders
    find_python_tools
    folders=("$python_tools"/include/python3* "$("$python_tools/bin/python" -m nanobind --include_dir)")
    CPLUS_INCLUDE_PATH=$(IFS=: && echo "${folders[*]}")
    export CPLUS_INCLUDE_PATH
}

# build_wheel FOLDER BUILD_FOLDER [CMAKE_VARIABLE=VALUE...]: sets `wheel` to the file, in a folder that holds no other.
build_wheel() {
    local defines=("${@:3}")
    find_python_tools
    CMAKE_BUILD_PARALLEL_LEVEL=$cores "$python_tools/bin/python" -m pip wheel --quiet --no-build-isolation --no-deps \
        --no-index --wheel-dir "$1" "-Cbuild-dir=$2" "${defines[@]/#/-Ccmake.define.}" "$root/tools/embed/python" ||
        die "the wheel was not built"
    # shellcheck disable=SC2034 # for the caller
    wheel=$(realpath "$1"/bagh-*.whl)
} </dev/null >&2

# try_wheel FILE: in new environments away from the checkout, one with Debian's NumPy 1 and one with NumPy 2 and
# Gymnasium. The tests compare it with the program that $BAGH names.
try_wheel() (
    local place python
    install_packages python
    find_python_tools
    place=$(mktemp -d)
    trap 'rm -rf "$place"' EXIT
    cd "$place" || exit
    for python in "$system_python" "$python_tools/bin/python"; do
        rm -rf बाघ
        "$python" -m venv --without-pip --system-site-packages बाघ
        "$python_tools/bin/python" -m pip --python बाघ/bin/python install --quiet --no-index "$1"
        PYTHONDONTWRITEBYTECODE=1 timeout 600 बाघ/bin/python -m pytest --quiet -rs -p no:cacheprovider \
            --rootdir "$root/tests/tools/embed/python" "$root/tests/tools/embed/python"
    done
    बाघ/bin/python -c 'import bagh.gymnasium' # or its tests were skipped
    बाघ/bin/python -m mypy --config-file "$root/tools/embed/python/pyproject.toml" --strict --package bagh
)
