summary: A flag makes an executable's device code relocatable, and CMake is not told to link it.
each:
  target: build.targets
  group: target.groups
let:
  flag: group.cuda.relocatable_by
when: >-
  group.cuda is not None and build.system == "cmake" and target.kind == "executable" and group.is_built
  and flag is not None and not matches(flag.text, "ewp|whole") and not group.cuda.is_device_linked and group.cuda.has_kernel
severity: error
at: flag
message: '{target} is compiled with {flag}, but without CUDA_SEPARABLE_COMPILATION CMake does not link its device code'
fix: Add set_target_properties({target} PROPERTIES CUDA_SEPARABLE_COMPILATION ON), which brings the flag too.
remedies:
  - define: {CMAKE_CUDA_SEPARABLE_COMPILATION: "ON"}
why: Relocatable device code needs a link step of its own, which CMake adds for that property and not for a flag.
symptoms:
  - pattern: 'undefined (?:reference to .|symbol: )__cudaRegisterLinkedBinary'
    fix: Set CUDA_SEPARABLE_COMPILATION, or CUDA_RESOLVE_DEVICE_SYMBOLS, on the target that is linked.
sources: [https://github.com/llnl/blt/issues/270]
examples:
  fires:
    - given:
        build: {system: cmake}
        target: {kind: executable}
        group: {is_built: true, cuda: {relocatable_by: -rdc=true, is_device_linked: false, has_kernel: true}}
      severity: error
  quiet:
    - given:
        build: {system: cmake}
        target: {kind: executable}
        group: {is_built: true, cuda: {relocatable_by: -rdc=true, is_device_linked: true}}
