summary: A source has a `__device__` lambda, or a kernel calls a constexpr function of the host, without nvcc's flag for that.
each:
  group: build.groups
  code: group.doubtful_code
when: code.kind == "device-flag" and build.system == "cmake" and group.is_built and code.failure is not None
severity: error
at: code
message: >-
  {code.file} {"has a __device__ lambda" if code.text == "__device__" else "calls " + code.text + " on the GPU"}, and {group}
  is compiled without {code.needs}
fix: Add target_compile_options({group} PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:{code.needs}>)
once_per: [group, code.needs]
remedies:
  - flags: {CUDA: "{code.needs}"}
why: nvcc takes such code only with that flag, which a header library cannot add for its users.
symptoms:
  - pattern: annotation on lambda requires --(?:expt-)?extended-lambda
    fix: Add --extended-lambda to CMAKE_CUDA_FLAGS.
  - pattern: 'error: calling a constexpr __host__ function'
    fix: Add --expt-relaxed-constexpr to CMAKE_CUDA_FLAGS.
sources: [https://github.com/kokkos/kokkos/issues/6170]
examples:
  fires:
    - {given: {build: {system: cmake}, group: {is_built: true}, code: {kind: device-flag, failure: requires}}, severity: error}
  quiet:
    - {given: {build: {system: cmake}, group: {is_built: true}, code: {kind: device-flag, failure: null}}}
