summary: The command names a target whose target_compatible_with, or a dependency's, rules this platform out.
each:
  refusal: bazel.refusals("incompatible")
severity: error
at: refusal
message: "{refusal.message}"
fix:
  - {when: 'refusal.subject != ""', text: 'Pass a --platforms that has {refusal.subject}, or leave that target out.'}
  - text: Pass the flags that the select() in its target_compatible_with asks for, or leave that target out.
why: Bazel passes over such a target under a wildcard, and refuses it by name.
symptoms:
  - pattern: Target (?P<target>\S+) is incompatible and cannot be built, but was explicitly requested
    message: '{target} is not for the platform that is built for'
    fix: Choose a platform that meets the constraints which the log lists, or leave the target out.
examples:
  fires:
    - given: {refusal: {subject: "@platforms//os:macos", message: it is only for macOS}}
      fix: --platforms
  quiet:
    - given: {bazel: {refusals: []}}
