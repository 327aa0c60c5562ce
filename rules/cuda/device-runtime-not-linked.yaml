summary: A kernel launches a kernel, and the program does not link CUDA's device runtime.
each:
  target: build.targets
  group: target.groups
when: >-
  group.cuda is not None and build.system == "cmake" and target.kind == "executable" and group.is_built
  and group.cuda.relocatable_by is not None and target.link is not None
  and target.link.lacks_device_runtime(group.cuda.root) and group.cuda.launches_from_a_kernel and target.link.checks_symbols
severity: error
at: target
message: A kernel of {target} launches another, and {target} does not link cudadevrt
detail: Everything compiles, and then the link fails on the device runtime.
fix: Add target_link_libraries({target} ${{CUDA_cudadevrt_LIBRARY}}).
remedies:
  - after_target: {"{target}": "target_link_libraries({target} ${{CUDA_LINK_LIBRARIES_KEYWORD}} ${{CUDA_cudadevrt_LIBRARY}})"}
why: FindCUDA adds the device runtime in cuda_add_library(), and not in cuda_add_executable().
symptoms:
  - pattern: 'undefined (?:reference to .|symbol: )__fatbinwrap\w*cuda_device_runtime'
    fix: Link cudadevrt.
sources: [https://github.com/ddemidov/amgcl/issues/232]
examples:
  fires:
    - given:
        build: {system: cmake}
        target: {kind: executable, link: {lacks_device_runtime: true, checks_symbols: true}}
        group: {is_built: true, cuda: {relocatable_by: -rdc=true, root: /opt/cuda, launches_from_a_kernel: true}}
      severity: error
  quiet:
    - given:
        build: {system: cmake}
        target: {kind: executable, link: {lacks_device_runtime: false}}
        group: {is_built: true, cuda: {relocatable_by: -rdc=true, root: /opt/cuda}}
