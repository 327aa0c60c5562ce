summary: A flag is given to a command that does not take it.
each:
  refusal: bazel.refusals("flag-misplaced")
severity: error
at: refusal
message: "{refusal.message}"
detail: Bazel stops before it loads a target.
fix:
  - when: refusal.detail == "startup"
    text: put {refusal.subject} before the command, or on a `startup` line of the rc file
  - text: remove {refusal.subject} here. In an rc file it belongs on a `{refusal.detail}` line
remedies:
  - {when: refusal.detail == "startup", remove: refusal, arguments: "{refusal.subject}"}
why: >-
  Each flag belongs to some commands, and startup flags go before the command. Only a common line of an rc file drops
  the flags that the command lacks.
symptoms:
  - pattern: 'Unrecognized option: (?P<subject>--(?:output_base|output_user_root|host_jvm_args|bazelrc|batch))\b'
    message: '{subject} is a startup option, and was given after the command'
    fix: put it before the command, or on a `startup` line of the rc file
  - pattern:
      - 'Unrecognized option: (?P<subject>--[\w-]+)'
      - 'Unknown startup option: ''(?P<subject>--[\w-]+)'
    kind: shared
    message: '{subject} may belong to another Bazel command'
    fix: remove it, or move it to the rc line of the command that takes it
examples:
  fires:
    - given: {refusal: {message: it is no flag of build, subject: --output_base, detail: startup}}
      fix: before the command
  quiet:
    - given: {bazel: {refusals: []}}
    - given: {bazel: null}
