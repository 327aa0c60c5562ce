summary: A file that the build reads has a syntax error, a name of a later release, a repeated target, a wrong attribute, or a glob, path or change of a list that is not allowed.
each:
  refusal: bazel.refusals("file-invalid") + bazel.refusals("glob-empty") + bazel.refusals("remotable")
severity: error
at: refusal
message: "{refusal.message}"
detail: Bazel refuses the whole file, whichever of its targets is asked for.
fix:
  - {when: 'refusal.detail != ""', text: "{refusal.detail}"}
  - text: correct that line
remedies:
  - {when: refusal.kind == "remotable", arguments: --experimental_repo_remote_exec}
why: Bazel 8 began to refuse a glob() with a pattern that matches nothing. The others every release refuses.
symptoms:
  - pattern:
      - 'ERROR: .*(?:syntax error at|Implicit string concatenation|unclosed string)'
      - rule '\S+' (?:in package '\S*' )?conflicts with existing
      - no such attribute '\w+' in '\w+' rule
      - "is invalid because '[^'\\n]*' is a subpackage"
      - parameter 'remotable' is experimental
      - trying to mutate a frozen list
      - glob pattern '[^'\n]*' didn't match anything
    fix: correct the line of the BUILD or .bzl file that the log names
examples:
  fires:
    - given: {refusal: {detail: move its items to `srcs`, message: app sets `hdrs`}}
      fix: srcs
  quiet:
    - given: {bazel: {refusals: []}}
