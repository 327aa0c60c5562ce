summary: The command's `bazel` is not installed.
when: bazel.launcher.kind == "missing"
severity: error
at: bazel.launcher
message: "`{bazel.launcher}` was not found, so the build cannot start"
fix:
  - when: machine.which("bazelisk") is not None
    text: run `bazelisk` in its place
  - when: bazel.launcher.pin is not None
    text: install Bazelisk as `bazel`, or Bazel {bazel.launcher.pin}, which the project asks for
  - text: install Bazelisk as `bazel`, or put Bazel's folder on PATH
remedies:
  - {program: "{machine.which('bazelisk')}"}
why: Without the program there is no build. The rc files are still checked, as far as every version reads them alike.
symptoms:
  - 'bazel(?:isk|-[\d.]+)?: (?:command )?not found'
  - 'command not found: bazel'
examples:
  fires:
    - given: {bazel: {launcher: {text: bazel, kind: missing, pin: 7.4.1}}, machine: {which: null}}
      fix: Bazel 7.4.1
  quiet:
    - given: {bazel: {launcher: {kind: bazelisk}}}
    - given: {bazel: null}
