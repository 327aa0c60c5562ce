summary: A static library lacks its table of symbols.
each:
  target: build.targets
  library: target.libraries
when: not library.indexed and library.format == "elf" and not library.whole
verdicts:
  - {when: target.link.uses_gnu_ld, severity: error}
  - {when: not target.link.uses_lld, severity: warning, detail: Only some linkers take it.}
at: library
message: '{library.described} has no index of its symbols'
detail: Everything compiles, and then the linker refuses it.
fix: ranlib {quote(library.path)}
once_per: [library.path]
why: The index is lost when an archive is stripped, or is made by an `ar` that does not know its members' format.
symptoms:
  - pattern: '(?P<library>(?<!\S)\S+\.a): .*archive has no index'
    message: '{library} has no table of symbols'
    fix: ranlib {library}
examples:
  fires:
    - {given: {target: {link: {uses_gnu_ld: true}}, library: {indexed: false, format: elf, whole: false}}, severity: error}
  quiet:
    - given: {library: {indexed: true}}
