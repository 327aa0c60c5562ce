summary: A kernel launches a kernel, or calls a `__device__` function of another source, without separable compilation.
each:
  group: build.groups
let:
  launch: first(code for code in group.doubtful_code if code.kind == "device-launch" and code.failure is not None)
  call: first(each for each in group.cuda.calls_across_sources if each.is_only_declared and each.certain)
when: >-
  group.cuda is not None and build.system == "cmake" and group.is_built and group.cuda.relocatable_by is None
  and (launch is not None or call is not None)
verdicts:
  - when: launch is not None
    severity: error
    message: A kernel in {launch.file} launches another, and {group} is compiled without CUDA_SEPARABLE_COMPILATION
  - {severity: error}
at: group
message: >-
  A kernel in {call.file} calls {call}, which {call.defined_in} defines, and {group} is compiled without
  CUDA_SEPARABLE_COMPILATION
fix: Add set_target_properties({group} PROPERTIES CUDA_SEPARABLE_COMPILATION ON), or -DCMAKE_CUDA_SEPARABLE_COMPILATION=ON
remedies:
  - define: {CMAKE_CUDA_SEPARABLE_COMPILATION: "ON"}
why: By default nvcc makes a whole GPU program of each source, in which nothing may be left for a linker.
symptoms:
  - pattern:
      - 'ptxas fatal\s*: Unresolved extern function'
      - kernel launch from __device__ or __global__ functions requires separate compilation
    fix: Configure with -DCMAKE_CUDA_SEPARABLE_COMPILATION=ON
sources: [https://github.com/celeritas-project/celeritas/pull/52]
examples:
  fires:
    - given:
        build: {system: cmake}
        group:
          is_built: true
          doubtful_code: []
          cuda: {relocatable_by: null, calls_across_sources: [{is_only_declared: true, certain: true}]}
      severity: error
  quiet:
    - {given: {build: {system: cmake}, group: {is_built: true, cuda: {relocatable_by: -rdc=true}}}}
