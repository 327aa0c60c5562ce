summary: A prebuilt static library needs another library, which is not on the link line or stands before it.
each:
  target: build.targets
  library: target.libraries
let:
  unmet: library.unmet
when: >
  target.kind == "executable" and library.format == "elf" and unmet is not None
  and (unmet.earlier is None or not target.link.uses_lld)
verdicts:
  - when: >
      all(each in ["C", "CXX"] for each in build.languages)
      and target.link.option("--?(gc-sections|unresolved-symbols=.*|warn-unresolved-symbols)") is None
      and (unmet.earlier is None or target.link.uses_gnu_ld)
    severity: error
  - {severity: warning, detail: The link fails unless that code is dropped or something else supplies the symbol.}
at: library
message: >-
  {library.described} needs {unmet} from {unmet.supplier}, which {target}
  {"does not link" if unmet.earlier is None else "links too early"}
detail: Everything compiles, and then the link fails on {unmet}.
fix: Link {unmet.supplier} after {library.name}.
once_per: [library.path]
remedies:
  - {replace: library, with: ["{library}", "{unmet.supplier}"]}
why: >
  A static library does not record what it needs. The linker takes from an archive only what is wanted when it gets there, so
  a library has to stand after its users.
symptoms:
  - pattern:
      - '\.a\([^)\n]*\): [Ii]n function.*\n.*undefined reference to .(?P<symbol>(?!main\b|_Z)\w+(?=''|$))'
      - 'undefined symbol: (?P<symbol>(?!main\b|_Z)\w+(?=''|$))\n.*\n.* in archive '
    kind: usual
    message: a static library needs {symbol}, and the library that has it is not linked after it
    fix: Link the library that defines the symbol, after the one that needs it.
  - pattern: 'undefined (?:reference to .|symbol: )(?P<symbol>(?!main\b|_Z)\w+(?=''|$))'
    kind: shared
    message: >-
      the library that defines {symbol} may be missing from the link line, or stand before the one that needs it
  - pattern: '(?P<library>(?<!\S)\S+): error adding symbols: DSO missing from command line'
    message: '{library} is needed, and is not on the link line'
    fix: Link {library} too.
  - pattern: 'undefined (?:reference to .|symbol: )'
    kind: ordinary
examples:
  fires:
    - given:
        build: {languages: [C]}
        target: {kind: executable, link: {option: null}}
        library: {format: elf, unmet: {earlier: null}}
      severity: error
  quiet:
    - given: {target: {kind: executable}, library: {format: elf, unmet: null}}
    - given: {target: {kind: executable, link: {uses_lld: true}}, library: {format: elf, unmet: {earlier: libz.a}}}
