summary: A prebuilt library needs a newer libstdc++, glibc or other library than the link has.
each:
  target: build.targets
  library: target.libraries
  need: library.needs + library.indirect_needs
when: len(need.missing_versions) > 0 and not (library.certainly_unused and target.link.driver.id == "gcc")
verdicts:
  - when: >-
      target.kind == "executable" and library.used_symbol is not None and target.link.checks_shared_symbols
      and (need.through is None or (target.link.uses_gnu_ld and need.is_linked))
    severity: error
    detail: Everything compiles, and then the link fails on the symbols of that version.
  - when: >-
      target.kind == "shared" and need.through is None and need.program_with_same_copy is not None and library.used_symbol is not None
      and library.unresolved_symbol is not None
    severity: error
    detail: '{target} is linked, and then the link of {need.program_with_same_copy} fails on the symbols of that version.'
  - severity: warning
at: library
message: >-
  {library.described} needs {need.missing_versions[-1]}{" through " + need.through if need.through else ""}, which
  {need.offered} does not have
detail: '{target} will load only where there is a newer {need}.'
fix:
  - when: need.newer_copy is not None and need.soname != "libc.so.6" and need.soname != "libm.so.6"
    text: Link {need.newer_copy} as well, with -Wl,-rpath,{dirname(need.newer_copy)}.
  - when: startswith(need.soname, "libstdc++")
    text: Use a compiler with a newer libstdc++, or rebuild {basename(need.through or library.name)} with {target.link.driver}.
  - text: Use a build of {library.name} that was made for this system, or rebuild it here.
once_per: [dirname(library.path), need]
remedies:
  - when: not startswith(need.soname, ["libc.", "libm."])
    replace: library
    with: ["{library}", "{need.newer_copy}", "-Wl,-rpath,{dirname(need.newer_copy)}"]
  - when: not startswith(need.soname, ["libc.", "libm."])
    link: {"{target}": ["{need.newer_copy}", "-Wl,-rpath,{dirname(need.newer_copy)}"]}
  # A compiler may bring an older runtime than the system's, as conda's sysroot does.
  - each: {other: target.link.driver.alternatives}
    compiler: {"{target.link.groups[0].language}": "{other}"}
why: >
  A shared library records the version of each symbol that it was linked against. What counts is those versions, and not the
  compiler that made it. The library's own run path does not change which libstdc++ the link takes.
symptoms:
  - pattern:
      - undefined (?:reference|symbol).*@(?P<version>(?:GLIBCXX|CXXABI|GLIBC|GCC)_[\d.]+)
      - version .(?P<version>(?:GLIBCXX|CXXABI|GLIBC|GCC)_[\d.]+). not found
    message: a binary needs {version}, and the runtime library in use is older
    fix: >-
      Use a build of the library that was made for this system, or rebuild it here, or use the newer compiler that built
      it.
  - pattern: 'undefined (?:reference to .|symbol: ).*@(?P<version>[A-Z]\w*_[\d.]+)'
    kind: shared
    message: a library needs the symbol version {version}, which the copy of its dependency on this link lacks
sources: [https://github.com/open-ce/open-ce/issues/1443]
examples:
  fires:
    - given:
        target: {kind: executable, link: {checks_shared_symbols: true}}
        library: {certainly_unused: false, used_symbol: solve}
        need: {missing_versions: [GLIBCXX_3.4.32], through: null}
      severity: error
    - given: {target: {kind: shared}, library: {certainly_unused: false}, need: {missing_versions: [GLIBC_2.38], program_with_same_copy: null}}
      severity: warning
  quiet:
    - given: {need: {missing_versions: []}}
