summary: Device code suits only older GPUs. It calls a warp function without `_sync`, or has its own atomicAdd for doubles.
each:
  group: build.groups
  code: group.doubtful_code
when: code.kind == "older-architecture" and build.system == "cmake" and group.is_built and code.failure is not None
verdicts:
  - when: code.needs == "60"
    severity: error
    message: '{code.file} defines {code} for doubles, which architectures from 60 on have, and is compiled with {code.architecture}'
    fix: 'Put that definition between `#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600` and `#endif`.'
  - when: '"." in code.text'
    severity: error
    fix: Write the instruction in its .sync form, with the mask 0xffffffff as its last operand.
  - {severity: error}
at: code
message: '{code.file} calls {code}, which no architecture from {code.needs} on has, and is compiled with {code.architecture}'
fix: Call {code}_sync, with the mask 0xffffffff as its first argument.
why: The threads of a warp no longer run in step on these GPUs, so each such call must name those that take part.
symptoms:
  - pattern:
      - identifier "__shfl(?:_up|_down|_xor)?" is undefined
      - Instruction '(?:shfl|vote)' without '\.sync' is not supported
    fix: Call the _sync form of the function, with the mask 0xffffffff as its first argument.
  - pattern: function "atomicAdd\(double \*, double\)" has already been defined
    message: the project defines an atomicAdd for doubles, which CUDA has too
    fix: 'Put that definition between `#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600` and `#endif`.'
examples:
  fires:
    - {given: {build: {system: cmake}, group: {is_built: true}, code: {kind: older-architecture, needs: "70", failure: undefined}}, severity: error}
  quiet:
    - {given: {build: {system: cmake}, group: {is_built: true}, code: {kind: older-architecture, failure: null}}}
