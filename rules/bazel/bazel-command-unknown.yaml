summary: The command is not one of Bazel's.
each:
  refusal: bazel.refusals("command-unknown")
severity: error
at: refusal
message: "{refusal.message}"
detail: Bazel stops at once.
fix: replace `{refusal.subject}` with a command such as build, test or run
remedies:
  - {replace: refusal, with: '{nearest(refusal.subject, ["build", "test", "query", "clean"])}'}
why: >-
  The first word that is no startup flag, or the value of one, is the command.
symptoms:
  - pattern: Command '(?P<command>[^'\n]*)' not found\. Try 'bazel help'
    message: Bazel has no command {command}
    fix: use a command such as build, test or run
examples:
  fires:
    - given: {refusal: {message: Bazel has no such command, subject: biuld}}
      fix: biuld
  quiet:
    - given: {bazel: {refusals: []}}
    - given: {bazel: null}
