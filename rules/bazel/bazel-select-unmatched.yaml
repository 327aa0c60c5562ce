summary: No condition of a select() holds for this command, and it has no default.
each:
  refusal: bazel.refusals("select-unmatched")
severity: error
at: refusal
message: "{refusal.message}"
detail: Bazel stops while it analyses the target. {refusal.detail}
fix: "give the --define or --config that makes one of these hold: {refusal.subject}"
why: A project may leave a choice, such as that of a backend, to a flag without a default, or may not support this system.
symptoms:
  - pattern: configurable attribute "(?P<subject>\w+)" in \S+ doesn't match this configuration
    message: no condition of the select() in `{subject}` holds
    fix: give the --define or --config that makes one of the conditions in the log hold
examples:
  fires:
    - given: {refusal: {subject: ":gpu", detail: "", message: no condition holds}}
      fix: ":gpu"
  quiet:
    - given: {bazel: {refusals: []}}
