summary: The loader takes another copy of a shared library than the linker, and that one lacks a symbol in use.
each:
  target: build.targets
  library: target.libraries
when: >
  build.system == "cmake" and target.kind == "executable" and library.soname is not None and library.other_copy is not None
  and library.lacking_in_other_copy is not None
verdicts:
  - {when: target.link.always_calls(library.lacking_in_other_copy), severity: error}
  - {severity: warning, detail: 'The build succeeds, and {target} fails if it comes to that call.'}
at: library
message: '{target} links {library.path}, but will load {library.other_copy}, which lacks {library.lacking_in_other_copy}'
detail: The build succeeds, and {target} fails when it runs.
fix: Take {dirname(library.other_copy)} out of LD_LIBRARY_PATH, or link nothing else from there.
once_per: [library.path]
remedies:
  - environment: {LD_LIBRARY_PATH: ["{dirname(library.path)}", "{machine.environment('LD_LIBRARY_PATH').text or ''}"]}
why: The loader goes by the soname alone. It looks in LD_LIBRARY_PATH first, and then in the folder of every linked library.
symptoms:
  - {pattern: 'symbol lookup error: .*undefined symbol: (?!_Z)', kind: usual}
  - {pattern: ['symbol lookup error', 'version \S+ not found'], kind: shared}
examples:
  fires:
    - given:
        build: {system: cmake}
        target: {kind: executable, link: {always_calls: true}}
        library: {soname: liba.so, other_copy: /old/liba.so, lacking_in_other_copy: a_open}
      severity: error
  quiet:
    - given: {build: {system: cmake}, target: {kind: executable}, library: {soname: liba.so, other_copy: null}}
