summary: This Bazel is outside the module's bazel_compatibility.
each:
  bound: bazel.workspace.compatibility
let:
  mode: lower(bazel.last("check_bazel_compatibility").value)
when: >-
  bazel.command in ["build", "test", "run", "coverage", "query", "cquery", "aquery", "fetch", "mod", "vendor"]
  and mode != "off" and bazel.workspace.module_file_is_read and (
    (bound.operator == ">=" and bazel.version < bound.version)
    or (bound.operator == ">" and bazel.version <= bound.version)
    or (bound.operator == "<=" and bazel.version > bound.version)
    or (bound.operator == "<" and bazel.version >= bound.version)
    or (bound.operator == "-" and bazel.version == bound.version))
  and bazel.launcher.is_exact
verdicts:
  - {when: mode == "warning", severity: warning}
  - {severity: error}
at: bound
message: MODULE.bazel's bazel_compatibility has {bound}, and Bazel {bazel.version} will run
fix:
  - when: bazel.launcher.kind == "bazelisk"
    text: put a version that meets {bound} in .bazelversion
  - text: use a Bazel that meets {bound}, or pass --check_bazel_compatibility=warning to try this one anyway
why: With Bzlmod on, Bazel holds its own version against the list in `module()` before it resolves anything.
symptoms:
  - pattern:
      - Bazel version (?P<version>\S+) is not compatible with module
      - Bazel compatibility check failed
    message: Bazel {version} is outside a module's bazel_compatibility
    fix: use a Bazel that the module allows, or pass --check_bazel_compatibility=warning to try this one anyway
examples:
  fires:
    - given:
        bound: {text: ">=8.0.0", operator: ">=", version: 8.0.0}
        bazel: {command: build, version: 7.7.1, last: null, launcher: {is_exact: true}, workspace: {module_file_is_read: true}}
      severity: error
  quiet:
    - given:
        bound: {operator: ">=", version: 7.0.0}
        bazel: {command: build, version: 7.7.1, last: null, launcher: {is_exact: true}, workspace: {module_file_is_read: true}}
    - given:
        bound: {operator: ">=", version: 8.0.0}
        bazel: {command: build, version: 7.7.1, last: null, workspace: {module_file_is_read: false}}
