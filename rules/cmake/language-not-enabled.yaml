summary: A compile check, or all the sources of a target, are in a language that the project has not enabled.
each:
  refusal: cmake.refusals("language-not-enabled")
severity: error
at: refusal
message: '{refusal.message}, and the project has not enabled {refusal.subject}'
detail: CMake reports an error, and writes no build files.
fix: Add {refusal.subject} to the LANGUAGES of project(), or call enable_language({refusal.subject}) before this line.
once_per: [refusal.subject]
remedies:
  - {after_project: "enable_language({refusal.subject})"}
why: >-
  Find modules and package files, such as LLVM's, test their dependencies with small C programs, also for a project that
  has only C++.
symptoms:
  - 'check_source_compiles: \w+: needs to be enabled before use'
  - '(?i:can ?not) determine link(?:er)? language for target'
  - 'try_compile\(\) works only for enabled languages'
sources: [https://github.com/llvm/llvm-project/issues/53950]
examples:
  fires:
    - {given: {refusal: {subject: C}}, fix: enable_language}
  quiet:
    - {given: {cmake: {refusals: []}}}
