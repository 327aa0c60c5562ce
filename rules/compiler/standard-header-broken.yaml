summary: A standard header does not compile, because of a flag or because a file of the project hides another.
each:
  group: build.groups
  header: group.broken_headers
# Bazel's sandbox may leave out the file that hides another.
when: group.is_built and header.failure is not None and (header.hidden_by is None or build.system == "cmake")
verdicts:
  - when: header.hidden_by is not None
    severity: error
    message: '{header.hidden_by} hides the standard header of that name from the headers that {header.file} includes'
    fix: Rename the file, or search its folder with -iquote in place of {header.cause}.
  - when: header.cause is not None
    severity: error
    message: 'The standard headers that {header.file} includes do not compile with {header.cause}'
    fix: Remove {header.cause}, or add what the header asks for.
  - {severity: error}
at: header if header.cause is None else header.cause
message: '{header.file} includes <{header}>, which {group.compiler.title} refuses under -Werror'
detail: '{group.compiler.title} says: {header.failure}'
fix: Include what has replaced <{header}>, or add -Wno-error=cpp.
once_per: [header.cause]
remedies:
  - {when: '"_FILE_OFFSET_BITS" in header.failure', flags: {"{group.language}": -D_FILE_OFFSET_BITS=64}}
  - when: '"-Werror=cpp" in header.failure and group.compiler.id == "gcc"'
    after_target: {"{group}": "target_compile_options({group} PRIVATE -Wno-error=cpp)"}
why: >-
  The library's headers heed the project's macros, and they look for each other in the project's include folders first.
  A #warning of theirs is an error under -Werror.
symptoms:
  - pattern: '/(?:features|backward_warning)\.h:\d+:\d+: error: #warning'
    message: a standard header warns of a macro or of its own use, and -Werror makes that an error
    fix: Do as it says, or add -Wno-error=cpp.
  - {pattern: '(?:/include/\S+|/version):\d+:\d+: error: ', kind: ordinary}
examples:
  fires:
    - given: {build: {system: cmake}, group: {is_built: true}, header: {failure: no clock_t, hidden_by: time.h, cause: -I.}}
      message: hides
  quiet:
    - given: {build: {system: cmake}, group: {is_built: true}, header: {failure: null}}
