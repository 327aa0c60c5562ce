summary: rc files import each other.
each:
  refusal: bazel.refusals("rc-cycle")
severity: error
at: refusal
message: "{refusal.message}"
detail: Bazel stops before it reads the command.
fix: remove this import
remedies:
  - {remove: refusal.line}
why: >-
  A file may be imported twice, but not by a file that it imports itself, even through try-import.
symptoms:
  - 'Import loop detected'
examples:
  fires:
    - given: {refusal: {message: the rc files import each other}}
      fix: remove
  quiet:
    - given: {bazel: {refusals: []}}
    - given: {bazel: null}
