summary: A prebuilt static library calls a function that only a newer libstdc++ or glibc has.
each:
  target: build.targets
  library: target.libraries
let:
  symbol: library.unmet_runtime_symbol
  runtime: '"libstdc++" if startswith(symbol, ["_Z", "__cxa"]) else "glibc"'
when: >-
  target.kind == "executable" and library.format == "elf" and symbol is not None
  and "libc++" not in library.standard_libraries
verdicts:
  - when: >-
      all(each in ["C", "CXX"] for each in build.languages)
      and target.link.option("--?(gc-sections|unresolved-symbols=.*|warn-unresolved-symbols)") is None
    severity: error
  - {severity: warning, detail: The link fails unless that code is dropped or something else supplies the symbol.}
at: library
message: '{library.described} needs {symbol}, which the {runtime} of {target.link.driver} does not have'
detail: Everything compiles, and then the link fails on that symbol.
fix:
  - when: runtime == "libstdc++"
    text: Build with the compiler that made {library.name} or a newer one, or rebuild it with {target.link.driver}.
  - text: Use a build of {library.name} that was made for this system, or rebuild it here.
once_per: [library.path]
remedies:
  - each: {other: target.link.driver.alternatives}
    compiler: {"{'CXX' if runtime == 'libstdc++' else target.link.groups[0].language}": "{other}"}
why: >-
  An archive records no symbol versions. A newer compiler and its headers call helpers such as __cxa_call_terminate and
  __isoc23_strtol where an older one did not, so the link's runtime must be at least as new as the one it was built for.
symptoms: ['undefined (?:reference to|symbol:) .?(?:__cxa_call_terminate|__isoc23_|__libc_single_threaded|std::ios_base_library_init)']
sources: [https://github.com/espressomd/espresso/issues/5256]
examples:
  fires:
    - given:
        build: {languages: [CXX]}
        target: {kind: executable, link: {option: null}}
        library: {format: elf, unmet_runtime_symbol: __cxa_call_terminate, standard_libraries: []}
      severity: error
  quiet:
    - given: {target: {kind: executable}, library: {format: elf, unmet_runtime_symbol: null}}
