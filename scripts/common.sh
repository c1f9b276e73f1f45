# shellcheck shell=bash
# What the scripts share. Source it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# quietly COMMAND...: shows the output only if the command fails.
quietly() {
    local output status=0
    output=$("$@" 2>&1) || status=$?
    if [ $status -ne 0 ]; then
        echo "$output" >&2
    fi
    return $status
}

# configure FOLDER [CMAKE OPTION...]: a folder that is already configured keeps its generator.
configure() {
    local folder=$1
    shift
    if [ ! -e "$folder/CMakeCache.txt" ] && command -v ninja >/dev/null; then
        set -- -G Ninja "$@"
    fi
    quietly cmake -S "$root" -B "$folder" "$@"
}

# build FOLDER [CMAKE BUILD OPTION...]: shows progress to a person, and only failures to a log.
build() {
    if [ -t 2 ]; then
        cmake --build "$@" --parallel "$jobs" >&2
    else
        quietly cmake --build "$@" --parallel "$jobs"
    fi
}

# run_tests FOLDER [CTEST OPTION...]
run_tests() {
    (cd "$1" && ctest --output-on-failure --no-tests=error --timeout 900 --parallel "$jobs" "${@:2}")
}
