summary: Two conditions of a select() hold for this command, with different values, and neither is a special case of the other.
each:
  refusal: bazel.refusals("select-ambiguous")
severity: error
at: refusal
message: "{refusal.message}"
detail: Bazel stops while it analyses the target.
fix: "take out the --define or --config for all but one of these: {refusal.subject}"
why: Two configs, such as those of two backends, may each be right alone and not have been meant to be combined.
symptoms:
  - pattern: Illegal ambiguous match on configurable attribute "(?P<subject>\w+)"
    message: several conditions of the select() in `{subject}` hold
    fix: take out the --define or --config for all but one of the conditions in the log
examples:
  fires:
    - given: {refusal: {subject: ":cuda, :rocm", message: two conditions hold}}
      fix: ":rocm"
  quiet:
    - given: {bazel: {refusals: []}}
