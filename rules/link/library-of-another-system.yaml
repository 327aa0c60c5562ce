summary: A linked file is in the format of another operating system.
each:
  target: build.targets
  library: target.libraries
let:
  system: '"macOS" if library.format == "mach-o" else "Windows" if library.format == "coff" else "Linux"'
when: library.format in ["elf", "mach-o", "coff"] and library.format != target.link.format
verdicts:
  - when: library.format == "mach-o" and library.kind == "shared" and target.link.format == "elf"
    severity: error
  - {when: 'library.kind == "archive" and library.used_symbol is not None', severity: error}
  - {when: 'library.kind == "shared" and library.format == "coff" and target.link.format == "elf"', severity: warning}
  - {severity: warning, detail: The link fails if anything in it is needed.}
at: library
message: '{library.described} is a library for {system}, and {target} is not linked for that system'
detail: Everything compiles, and then the linker refuses it.
fix:
  - when: library.replacement is not None and library.setting(library.replacement) is not None
    text: '{library.setting(library.replacement)}'
  - text: Use a build of {library.name} for the system that you build for.
once_per: [library.path]
supersedes: [called-function-not-linked]
remedies:
  - {replace: library, with: "{library.replacement}"}
why: Static libraries have the same name on Linux and macOS, so a copied or committed one passes every search.
symptoms:
  - pattern:
      - '\.(?:dylib|dll|lib): file not recognized'
      - archive member \S+ is neither ET_REL nor LLVM bitcode
      - not a mach-o file
    fix: Use a build of the library for the system that you build for.
  - pattern: 'file not recognized: [Ff]ile format not recognized'
    kind: shared
  - pattern: file format not recognized
    kind: ordinary
examples:
  fires:
    - {given: {target: {link: {format: elf}}, library: {format: mach-o, kind: shared}}, severity: error}
  quiet:
    - given: {target: {link: {format: elf}}, library: {format: elf}}
