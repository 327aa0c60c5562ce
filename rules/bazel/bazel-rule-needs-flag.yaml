summary: A built-in rule is used, which this release of Bazel offers only under a flag.
each:
  refusal: bazel.refusals("needs-flag")
severity: error
at: refusal
message: "{refusal.message}"
fix: Add `build {refusal.subject}` to the end of .bazelrc.
once_per: [refusal.subject]
remedies:
  - {arguments: "{refusal.subject}"}
why: The file loads, and the rule fails as soon as a target of it is analysed. The other targets of the package build.
symptoms:
  - pattern:
      - Pass --experimental_cc_shared_library to use
      - The built-in rule cc_static_library is experimental|cc_static_library is an experimental rule
    fix: Add the flag that the log names to .bazelrc.
  - {pattern: In order to use find_cpp_toolchain, also: in cc_static_library rule, fix: Add --incompatible_enable_cc_toolchain_resolution.}
examples:
  fires:
    - given: {refusal: {subject: --experimental_cc_shared_library, message: it needs a flag}}
      fix: --experimental_cc_shared_library
  quiet:
    - given: {bazel: {refusals: []}}
