summary: A target depends on one that is not visible to it or is only for tests, on one twice, or in a circle.
each:
  refusal: bazel.refusals("not-visible") + bazel.refusals("dependency")
severity: error
at: refusal
message: "{refusal.message}"
detail: Bazel stops while it analyses the target.
fix:
  - {when: 'refusal.kind == "not-visible"', text: 'add "{refusal.detail}" to the `visibility` of {refusal.subject}'}
  - text: "{refusal.detail}"
why: A target is private to its package unless it, or the package's default_visibility, says otherwise.
symptoms:
  - pattern:
      - target '(?P<subject>[^'\n]+)' is not visible from
      - depends on testonly target '(?P<subject>[^'\n]+)'
      - Label '(?P<subject>[^'\n]+)' is duplicated
      - 'rule (?P<subject>\S+): cycle in dependency graph'
    message: Bazel does not allow a dependency on {subject}
    fix: change that dependency, or the `visibility` or `testonly` of the target
examples:
  fires:
    - given: {refusal: {kind: not-visible, subject: "//:lib", detail: "//app:__pkg__", message: not visible}}
      fix: //app:__pkg__
  quiet:
    - given: {bazel: {refusals: []}}
