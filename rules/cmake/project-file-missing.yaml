summary: A file that the configure includes, reads or compiles does not exist.
each:
  refusal: cmake.refusals("missing-file")
when: not any(startswith(refusal.subject, folder + "/") for folder in build.empty_submodules)
severity: error
at: refusal
message: "{refusal.message}"
detail: Nothing in the configure or the build makes {refusal.subject}.
fix: restore {refusal.subject}, or correct the path
why: CMake stops at a file that it cannot open. A file that an earlier command may write or download is never reported.
symptoms:
  - 'include could not find (requested|load) file'
  - 'Cannot find source file'
  - 'which is not an existing directory'
  - 'failed to open for reading|Could not find toolchain file|does not appear to contain CMakeLists\.txt'
examples:
  fires:
    - given: {refusal: {subject: /p/a.cmake, message: include() cannot find a.cmake}, build: {empty_submodules: []}}
  quiet:
    - given: {refusal: {subject: /p/ext/a.cmake}, build: {empty_submodules: [/p/ext]}}
