summary: A config that is used expands to itself.
each:
  refusal: bazel.refusals("config-cycle")
severity: error
at: refusal
message: "{refusal.message}"
detail: Bazel stops before it loads a target.
fix: remove --config={refusal.subject} from this line
remedies:
  - {remove: refusal}
why: >-
  Each --config is replaced by its lines, in place, so one that leads back to itself never ends. A cycle among
  configs that the command does not use is harmless.
symptoms:
  - pattern: Config expansion has a cycle
    fix: remove the --config that closes the cycle from the rc file
examples:
  fires:
    - given: {refusal: {message: the config a expands to itself, subject: a}}
      fix: --config=a
  quiet:
    - given: {bazel: {refusals: []}}
    - given: {bazel: null}
