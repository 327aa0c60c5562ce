summary: A source has a `__device__` lambda, a constexpr call of the host's or arithmetic on halves, without nvcc's flag for that.
each:
  group: build.groups
  code: group.doubtful_code
when: code.kind == "device-flag" and build.system == "cmake" and group.is_built and code.failure is not None
verdicts:
  - when: code.text == "__half"
    severity: error
    message: '{code.file} does arithmetic on __half, and {group} is compiled with -D__CUDA_NO_HALF_OPERATORS__'
  - {severity: error}
at: code
message: >-
  {code.file} {"has a __device__ lambda" if code.text == "__device__" else "calls " + code.text + " on the GPU"}, and {group}
  is compiled without {code.needs}
fix: Add target_compile_options({group} PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:{code.needs}>)
once_per: [group, code.needs]
remedies:
  - flags: {CUDA: "{code.needs}"}
why: >-
  nvcc takes such code only with that flag, which a header library cannot add for its users. PyTorch's flags turn the
  operators of __half off.
symptoms:
  - pattern: annotation on lambda requires --(?:expt-)?extended-lambda
    fix: Add --extended-lambda to CMAKE_CUDA_FLAGS.
  - pattern: 'error: calling a constexpr __host__ function'
    fix: Add --expt-relaxed-constexpr to CMAKE_CUDA_FLAGS.
  - pattern: 'error: more than one conversion function from "(?:const )?(?:__)?half" to a built-in type'
    fix: Add -U__CUDA_NO_HALF_OPERATORS__ to CMAKE_CUDA_FLAGS.
sources: [https://github.com/kokkos/kokkos/issues/6170]
examples:
  fires:
    - {given: {build: {system: cmake}, group: {is_built: true}, code: {kind: device-flag, text: __device__, failure: requires}}, severity: error}
  quiet:
    - {given: {build: {system: cmake}, group: {is_built: true}, code: {kind: device-flag, failure: null}}}
