# Sourced by the end-to-end tests. They run in an empty folder, with the programs of $1 on the PATH.
set -eu
root=$PWD
PATH=$(cd "$1" && pwd):$PATH
work=$(mktemp -d)
trap 'kill ${children:-} 2>/dev/null || true; rm -rf "$work"' EXIT
cd "$work"
export XDG_DATA_HOME="$work/home"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect STATUS PATTERN COMMAND...: the command exits so, and prints a line that matches.
expect() {
    wanted=$1 pattern=$2 status=0
    shift 2
    "$@" >output 2>&1 || status=$?
    [ "$status" = "$wanted" ] || fail "$* exits $status: $(head -c 2000 output)"
    [ -z "$pattern" ] || grep -Eq -- "$pattern" output || fail "$* prints no '$pattern': $(head -c 2000 output)"
}

# await COMMAND...: until it succeeds, for up to a minute.
await() {
    for _ in $(seq 600); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.1
    done
    fail "gave up waiting for $*"
}
