summary: A linked file is for another processor than the compiler's target.
each:
  target: build.targets
  library: target.libraries
when: >
  library.format == "elf" and len(library.architectures) > 0 and target.link.format == "elf"
  and target.link.architectures[0] not in library.architectures
verdicts:
  - {when: 'library.kind != "archive" or library.whole or library.used_symbol is not None', severity: error}
  - {severity: warning, detail: The link fails if anything in it is needed.}
at: library
message: '{library.described} is for the architecture {library.architectures}, and {target} is linked for {target.link.architectures}'
detail: Everything compiles, and then the linker refuses it.
fix:
  - when: library.replacement is not None and library.setting(library.replacement) is not None
    text: '{library.setting(library.replacement)}'
  - when: library.replacement is not None
    text: Link {library.replacement} instead.
  - text: Use a build of {library.name} for {target.link.architectures}.
once_per: [library.path]
remedies:
  - {replace: library, with: "{library.replacement}"}
why: The build system does not look inside a library. The linker skips a wrong one only when it searches for a -lname.
symptoms:
  - pattern:
      - file in wrong format
      - Relocations in generic ELF
      - architecture of input file .* is incompatible with
      - is incompatible with (?:elf\w+|aarch64\w+|\S+\.o\b)
    fix: Use a build of the library for the processor that you build for.
  - pattern: cannot find -l
    also: skipping incompatible (?P<library>\S+) when searching for -l
    message: '{library} is for another processor than the compiler''s target'
  - pattern: file not recognized
    kind: ordinary
sources: [https://github.com/HebiRobotics/hebi-cpp-examples/issues/79]
examples:
  fires:
    - given: {target: {link: {format: elf, architectures: [x86_64]}}, library: {format: elf, kind: shared, architectures: [aarch64]}}
      severity: error
  quiet:
    - given: {target: {link: {format: elf, architectures: [aarch64]}}, library: {format: elf, architectures: [aarch64]}}
