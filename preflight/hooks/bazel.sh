#!/bin/sh
# Written by `preflight install bazel`, which also updates it.
# Bazelisk runs this in Bazel's place. It lets preflight stop a build that must fail, and changes nothing else.
# Without preflight the build goes on. PREFLIGHT_SKIP=1 in the environment skips the check.

: "${BAZEL_REAL:?is not set: run bazel or bazelisk, which call this script}"

check() {
  program=$(PATH="$PATH:${0%/*}/.preflight-local" command -v preflight) || {
    echo "preflight is not installed, so this build is not checked" >&2
    return
  }
  report=$("$program" hook -- bazel "$@" 2>&1 </dev/null)
  status=$?
  newline='
'
  case $status:$report in
    0:) ;;
    0:*) printf '%s\n' "$report" >&2 ;;
    1:*"${newline}Blocked: "*) printf '%s\n' "$report" >&2 && exit 1 ;;
    *) printf 'preflight failed, so this build is not checked: %s\n' "${report##*"$newline"}" >&2 ;;
  esac
}

if [ "${PREFLIGHT_SKIP:-0}" = 0 ]; then
  for word in "$@"; do
    case $word in
      build | test | run | coverage | mobile-install) check "$@"; break ;;
      help | info | query | cquery | aquery) break ;;
    esac
  done
fi
exec "$BAZEL_REAL" "$@"
