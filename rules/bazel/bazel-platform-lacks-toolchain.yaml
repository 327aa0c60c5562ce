summary: C++ is built for another system or processor, and no toolchain is registered for it.
each:
  refusal: bazel.refusals("no-platform-toolchain")
severity: error
at: refusal
message: "{refusal.message}"
detail: Bazel stops when it analyses the first C++ rule.
fix: Name a toolchain for that platform in register_toolchains() or --extra_toolchains, or build without --platforms.
why: A platform only describes a machine. The C++ toolchain that Bazel detects is for the machine on which it runs.
symptoms: ['No matching toolchains found for types[^\n]*cpp:toolchain_type', Unable to find a CC toolchain using toolchain resolution]
sources: [https://github.com/bazelbuild/bazel/issues/12859]
examples:
  fires:
    - given: {refusal: {message: "no C++ toolchain is registered for //:pi, which has @platforms//cpu:aarch64"}}
  quiet:
    - given: {bazel: {refusals: []}}
