summary: A prebuilt static library was compiled against libc++, which the link does not have.
each:
  target: build.targets
  library: target.libraries
let:
  link: target.link
  symbol: library.pulled.libcxx_symbol
when: >
  target.kind == "executable" and library.format == "elf" and library.members is not None
  and library.members.libcxx_symbol is not None and symbol is not None and link.lacks_libcxx(symbol) and link.checks_symbols
verdicts:
  - {when: 'link.option("--?gc-sections|-flto.*") is None', severity: error}
  - {severity: warning, detail: The link fails unless that code is dropped.}
at: library
message: '{library.described} was compiled against libc++, which {target} does not link'
detail: The link fails on {symbol}, even though only a C interface may lie between them.
fix: Link c++ after it, or use a build of {library.name} for libstdc++.
once_per: [library.path]
supersedes: [cxx-library-in-c-link]
remedies:
  - {when: '"libc++" not in library.standard_libraries', link: {"{target}": "-lc++"}}
why: A static library does not record what it needs. Chromium's libraries, and others that clang builds, often use libc++.
symptoms:
  - pattern: 'undefined (?:reference to .|symbol: )std::__1::'
    kind: shared
    message: a static library may have been compiled against libc++, which is not linked
    fix: Link c++ after the library.
examples:
  fires:
    - given:
        target: {kind: executable, link: {lacks_libcxx: true, checks_symbols: true, option: null}}
        library: {format: elf, members: {libcxx_symbol: _ZNSt3__14coutE}, pulled: {libcxx_symbol: _ZNSt3__14coutE}}
      severity: error
  quiet:
    - given: {target: {kind: executable}, library: {format: elf, members: {libcxx_symbol: null}}}
