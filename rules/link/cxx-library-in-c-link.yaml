summary: A C program links a static library that was written in C++, and no C++ runtime.
each:
  target: build.targets
  library: target.libraries
when: >
  target.kind == "executable" and target.link.language == "C" and library.format == "elf" and library.members is not None
  and library.members.cxx_runtime_symbol is not None and not target.link.has_cxx_runtime
  and library.pulled.cxx_runtime_symbol is not None and not target.link.compiles(library.pulled.cxx_runtime_symbol)
verdicts:
  - when: target.link.option("--?gc-sections|-fsanitize=.*|-flto.*|--(unresolved|warn-unresolved).*") is None
    severity: error
  - {severity: warning, detail: The link fails unless that code is dropped or something else supplies the symbols.}
at: library
message: '{library.described} is C++ code, and {target} is linked as C, without the C++ library'
detail: The link fails on {library.pulled.cxx_runtime_symbol}.
fix: Link {"c++" if "libc++" in library.standard_libraries else "stdc++"} after it.
once_per: [library.path]
remedies:
  - {replace: library, with: ["{library}", "-l{'c++' if 'libc++' in library.standard_libraries else 'stdc++'}"]}
  - link: {"{target}": "-l{'c++' if 'libc++' in library.standard_libraries else 'stdc++'}"}
why: A static library does not record what it needs, and the C driver does not add the C++ library.
symptoms:
  - pattern: 'undefined (?:reference to .|symbol: )(?:operator new|operator delete|__gxx_personality_v0|__cxa_(?:throw|guard|begin)|vtable for __cxxabiv1)'
    kind: usual
    fix: Link with the C++ compiler (LINKER_LANGUAGE CXX), or add -lstdc++ after the library.
  - pattern: 'undefined (?:reference to .|symbol: )std::(?:ios_base::Init|__throw_|cout\b)'
    kind: shared
  - pattern: 'undefined (?:reference to .|symbol: )'
    kind: ordinary
examples:
  fires:
    - given:
        target: {kind: executable, link: {language: C, has_cxx_runtime: false, compiles: false, option: null}}
        library: {format: elf, members: {cxx_runtime_symbol: _Znwm}, pulled: {cxx_runtime_symbol: _Znwm}}
      severity: error
  quiet:
    - given: {target: {kind: executable, link: {language: CXX}}}
