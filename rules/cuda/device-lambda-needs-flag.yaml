summary: A source has a `__device__` lambda, and nvcc is not given --extended-lambda.
each:
  group: build.groups
  code: group.doubtful_code
when: code.kind == "device-lambda" and build.system == "cmake" and group.is_built and code.failure is not None
severity: error
at: code
message: '{code.file} has a __device__ lambda, and {group} is compiled without --extended-lambda'
fix: Add target_compile_options({group} PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda>)
once_per: [group]
remedies:
  - flags: {CUDA: --extended-lambda}
why: nvcc takes `__device__` on a lambda only with that flag, which a header library cannot add for its users.
symptoms:
  - pattern: annotation on lambda requires --(?:expt-)?extended-lambda
    fix: Add --extended-lambda to CMAKE_CUDA_FLAGS.
sources: [https://github.com/kokkos/kokkos/issues/6170]
examples:
  fires:
    - {given: {build: {system: cmake}, group: {is_built: true}, code: {kind: device-lambda, failure: requires}}, severity: error}
  quiet:
    - {given: {build: {system: cmake}, group: {is_built: true}, code: {kind: device-lambda, failure: null}}}
