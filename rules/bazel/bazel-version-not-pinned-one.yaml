summary: The Bazel that will run is not the one that .bazelversion asks for.
let:
  launcher: bazel.launcher
when: launcher.pin is not None
verdicts:
  - when: launcher.lacks_pinned
    severity: error
    message: the project asks for Bazel {launcher.pin}, and {launcher} has no such binary beside it
  - when: >-
      launcher.kind in ["binary", "conda"] and launcher.pinned_version is not None
      and launcher.pinned_version.major != bazel.version.major
    severity: warning
at: launcher.pin
message: .bazelversion asks for Bazel {launcher.pin}, but {launcher} is {bazel.version} and ignores that file
fix: use Bazelisk, which runs the version that the project asks for, or install Bazel {launcher.pin}
why: >-
  Only Bazelisk and the installer's script read .bazelversion. The real binary and conda's script run their own version,
  and flags, rules and Starlark change between major versions. The installer's script never downloads: it stops unless
  the exact version is installed beside it.
symptoms:
  - pattern: The project you're trying to build requires Bazel (?P<version>[\w.-]+)
    message: the project asks for Bazel {version}, and another one runs
    fix: use Bazelisk, which runs the version that the project asks for
  - pattern:
      - 'Unrecognized option: --'
      - 'has no field or method '
      - name '\w+' is not defined
      - 'No repository visible as '
      - got unexpected keyword argument
    kind: ordinary
sources: [https://github.com/bazelbuild/bazel-watcher/pull/560]
examples:
  fires:
    - given: {bazel: {version: 7.7.1, launcher: {kind: conda, pin: 6.5.0, pinned_version: 6.5.0, lacks_pinned: false}}}
      severity: warning
    - given: {bazel: {launcher: {kind: installer, pin: 6.5.0, lacks_pinned: true}}}
      severity: error
  quiet:
    - given: {bazel: {version: 7.7.1, launcher: {kind: binary, pin: 7.x, pinned_version: "7", lacks_pinned: false}}}
    - given: {bazel: {launcher: {kind: bazelisk, pin: 6.5.0, lacks_pinned: false}}}
    - given: {bazel: {launcher: {pin: null}}}
