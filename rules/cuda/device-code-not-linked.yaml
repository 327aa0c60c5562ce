summary: Relocatable device code goes into a program or a shared library, and CMake runs no device link for it.
each:
  target: build.targets
  group: target.link.groups if target.link is not None and "CUDA" in build.languages else []
let:
  flag: group.cuda.relocatable_by
  is_own: group in target.groups
when: >-
  group.cuda is not None and build.system == "cmake" and group.is_built
  and flag is not None and not matches(flag.text, "ewp|whole") and not target.link.links_device_code(group)
  and target.link.takes(group)
verdicts:
  - when: is_own and target.link.checks_symbols
    severity: error
    message: '{target} is compiled with {flag}, but CMake does not link its device code'
  - {when: target.link.checks_symbols or target.link.is_loaded_by_a_program, severity: error}
  - {severity: warning, detail: '{target} links, and whatever loads it fails on __cudaRegisterLinkedBinary.'}
at: flag
message: '{group} is compiled with {flag}, but CMake does not link that device code for {target}'
fix:
  - when: is_own
    text: Set CUDA_SEPARABLE_COMPILATION on {target}, and do not turn its CUDA_RESOLVE_DEVICE_SYMBOLS off.
  - text: >-
      Add set_target_properties({target} PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS ON), and enable CUDA in its directory or one
      above it.
once_per: [group]
remedies:
  - define: {CMAKE_CUDA_SEPARABLE_COMPILATION: "ON"}
  - after_target: {"{target}": "set_target_properties({target} PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS ON)"}
  - after_target: {"{group}": "set_target_properties({group} PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS ON)"}
why: >
  Relocatable device code needs a link step of its own. CMake adds it for CUDA_SEPARABLE_COMPILATION on the target or on a
  static library of it. It does not for a flag, for an object library, or in a directory where CUDA is not enabled.
symptoms:
  - pattern: 'undefined (?:reference to .|symbol: )__cudaRegisterLinkedBinary'
    fix: Set CUDA_SEPARABLE_COMPILATION, or CUDA_RESOLVE_DEVICE_SYMBOLS, on the target that is linked.
sources: [https://github.com/llnl/blt/issues/270, https://github.com/ornladios/ADIOS2/issues/4375]
examples:
  fires:
    - given:
        build: {system: cmake}
        target: {groups: [], link: {links_device_code: false, takes: true, checks_symbols: true}}
        group: {is_built: true, cuda: {relocatable_by: -rdc=true}}
      severity: error
  quiet:
    - given:
        build: {system: cmake}
        target: {link: {links_device_code: true}}
        group: {is_built: true, cuda: {relocatable_by: -rdc=true}}
