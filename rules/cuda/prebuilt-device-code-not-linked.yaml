summary: A prebuilt static library holds relocatable device code, and no device link is run for it.
each:
  target: build.targets
  library: target.libraries
when: >
  library.members is not None and library.members.device_link_symbol is not None
  and library.pulled.device_link_symbol is not None and target.link.lacks_device_link(library.pulled.device_link_symbol)
verdicts:
  - {when: target.link.checks_symbols or target.link.is_loaded_by_a_program, severity: error}
  - {severity: warning, detail: '{target} links, and whatever loads it fails on __cudaRegisterLinkedBinary.'}
at: library
message: '{library.described} holds relocatable device code, and nothing links that code for {target}'
detail: Everything compiles, and then the link lacks __cudaRegisterLinkedBinary.
fix:
  - when: build.system == "cmake" and "CUDA" in build.languages
    text: >-
      Add set_target_properties({target} PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS ON), in a directory where CUDA is enabled.
  - when: build.system == "cmake"
    text: >-
      Call enable_language(CUDA) and add set_target_properties({target} PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS ON), or build
      {library.name} with that property.
  - text: Build {library.name} with its device code linked, by `nvcc -dlink` or CUDA_RESOLVE_DEVICE_SYMBOLS.
once_per: [library.path]
remedies:
  - when: '"CUDA" in build.languages'
    after_target: {"{target}": "set_target_properties({target} PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS ON)"}
why: >
  A separable static library leaves the link of its device code to its users. CMake knows that of a library in the same build,
  but an installed package does not record it.
symptoms:
  - pattern: '\.a\([^)\n]*\): [Ii]n function.*\n.*undefined reference to .__cudaRegisterLinkedBinary'
    kind: shared
sources: [https://github.com/DrTimothyAldenDavis/SuiteSparse/pull/498]
examples:
  fires:
    - given:
        target: {link: {lacks_device_link: true, checks_symbols: true}}
        library: {members: {device_link_symbol: __cudaRegisterLinkedBinary_a}, pulled: {device_link_symbol: __cudaRegisterLinkedBinary_a}}
      severity: error
  quiet:
    - given: {library: {members: {device_link_symbol: null}}}
