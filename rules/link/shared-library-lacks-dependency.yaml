summary: A prebuilt shared library needs a symbol that nothing in the link defines.
each:
  target: build.targets
  library: target.libraries
let:
  unmet: library.unmet
when: >
  target.kind == "executable" and library.format == "elf" and library.kind == "shared" and unmet is not None
  and target.link.checks_shared_symbols
verdicts:
  - {when: target.link.uses_gnu_ld, severity: error}
  - {severity: warning, detail: 'The link fails, or the program does when it gets there.'}
at: library
message: '{library.described} needs {unmet}, which nothing in the link of {target} defines'
detail: Everything compiles, and then the link fails on that symbol.
fix:
  - text: Link {unmet.supplier} after {library.name}.
  - text: Link the library that defines it. If {library.name} names that one already, it was built against another version of it.
once_per: [library.path]
remedies:
  - {when: 'not startswith(unmet.supplier, "-fsanitize")', replace: library, with: ["{library}", "{unmet.supplier}"]}
  - {when: 'not startswith(unmet.supplier, "-fsanitize")', link: {"{target}": "{unmet.supplier}"}}
why: A shared library may be linked with symbols left undefined. The link of a program that uses it has to find them all.
symptoms:
  - pattern: '(?P<library>(?<!\S)/\S+\.so[\d.]*): undefined reference to .(?P<symbol>[^''@\n]+)'''
    kind: usual
    message: '{library} needs {symbol}, which nothing in the link defines'
examples:
  fires:
    - given:
        target: {kind: executable, link: {checks_shared_symbols: true, uses_gnu_ld: true}}
        library: {format: elf, kind: shared, unmet: {supplier: -lz}}
      severity: error
  quiet:
    - given: {target: {kind: executable}, library: {format: elf, kind: shared, unmet: null}}
