summary: An effective flag is one that this Bazel does not have.
each:
  refusal: bazel.refusals("flag-unknown")
severity: error
at: refusal
message: "{refusal.message}"
detail: Bazel stops before it loads a target. {refusal.detail}
fix:
  - when: bazel.launcher.pinned_version is not None and bazel.launcher.pinned_version != bazel.version
    text: use Bazel {bazel.launcher.pin}, which the project asks for (Bazelisk does that by itself), or remove {refusal.subject}
  - text: remove {refusal.subject}
remedies:
  # Another release has it, so it is no slip of the pen, and this release does without it.
  - {when: 'endswith(refusal.detail, ["has it.", "have it."])', remove: refusal}
  # These are taken out a while after their migration or their trial is over.
  - {when: 'matches(refusal.subject, "^--(no)?(incompatible|experimental)_")', remove: refusal}
why: >-
  Flags come and go with Bazel's releases. preflight holds the complete lists of a few releases. For any other
  release, a flag is wrong only if an earlier one of those had already dropped it. Old names, retired flags that are
  still accepted, Starlark flags, aliases and lines that the command does not use are all fine.
symptoms:
  - pattern:
      - 'Unrecognized option: (?P<flag>--[\w-]+)'
      - 'Unknown startup option: ''(?P<flag>--[\w-]+)'
    kind: usual
    message: this Bazel does not have {flag}
    fix: remove {flag}, correct its spelling, or use the Bazel that the project asks for
sources: [https://github.com/bazel-contrib/bazel-lib/issues/958]
examples:
  fires:
    - given: {refusal: {message: Bazel has no flag --x, subject: --x, detail: ''}}
      fix: remove --x
  quiet:
    - given: {bazel: {refusals: []}}
    - given: {bazel: null}
