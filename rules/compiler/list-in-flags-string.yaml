summary: A CMake list was put into a string of flags, so the shell cuts the command at the semicolon.
each:
  group: build.groups
  flag: group.listed_flags
when: group.is_built and machine.system != "Windows"
severity: error
at: flag
message: CMAKE_{group.language}_FLAGS holds a list, so the compile command is cut at the semicolon of {flag}
fix: Use string(APPEND CMAKE_{group.language}_FLAGS " ...") with spaces between the flags, not list(APPEND) or several arguments of set().
once_per: [group.language]
supersedes: [compiler-rejects-flag, linker-rejects-flag]
remedies:
  - {replace: flag, with: '{split(flag.text, ";")}'}
why: CMake copies this variable into the command line as it is, and a shell reads a semicolon as the end of the command.
symptoms:
  - pattern: '/bin/sh: (?:\d+: |line \d+: )?(?P<flag>-[\w=+-]+): (?:command )?not found'
    message: a semicolon before {flag} cut the compiler's command in two
    fix: >-
      Use string(APPEND CMAKE_CXX_FLAGS " ...") with spaces between the flags, not list(APPEND) or several arguments of
      set().
  - pattern: no input files
    kind: ordinary
examples:
  fires:
    - {given: {machine: {system: Linux}, group: {is_built: true}, flag: -Wall;-Wextra}, severity: error}
  quiet:
    - {given: {machine: {system: Linux}, group: {is_built: false}, flag: -Wall;-Wextra}}
