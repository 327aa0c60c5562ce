summary: The configure needs a file of a git submodule that is empty.
each:
  refusal: cmake.refusals("missing-file")
let:
  submodule: first(folder for folder in build.empty_submodules if startswith(refusal.subject, folder + "/"))
when: submodule is not None
severity: error
at: refusal
message: the submodule {basename(submodule)} is not checked out
detail: "{refusal.message}."
fix: git submodule update --init --recursive
why: A clone without --recursive leaves each submodule's folder empty. One that this configuration does not use is no fault.
symptoms:
  - pattern: does not contain a CMakeLists\.txt file
    kind: usual
    message: a folder that the project adds is empty, as a submodule is before it is checked out
    fix: git submodule update --init --recursive
  - pattern: (?:include could not find (?:requested|load)|Cannot find source) file:\s+\S*(?:third.?party|3rd.?party|extern|vendor|deps)
    kind: shared
  - pattern: CMake Error
    kind: ordinary
sources: [https://github.com/dmlc/dgl/issues/379]
examples:
  fires:
    - given: {refusal: {subject: /p/ext/fmt/CMakeLists.txt, message: it is absent}, build: {empty_submodules: [/p/ext/fmt]}}
  quiet:
    - given: {refusal: {subject: /p/ext/fmt2/CMakeLists.txt}, build: {empty_submodules: [/p/ext/fmt]}}
