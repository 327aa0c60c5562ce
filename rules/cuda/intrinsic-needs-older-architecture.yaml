summary: A kernel calls a warp function without `_sync`, which architectures from 70 on do not have.
each:
  group: build.groups
  code: group.doubtful_code
when: code.kind == "older-architecture" and build.system == "cmake" and group.is_built and code.failure is not None
severity: error
at: code
message: '{code.file} calls {code}, which no architecture from {code.needs} on has, and is compiled with {code.architecture}'
fix: Call {code}_sync, with the mask 0xffffffff as its first argument.
why: The threads of a warp no longer run in step on these GPUs, so each such call must name those that take part.
symptoms:
  - pattern:
      - identifier "__shfl(?:_up|_down|_xor)?" is undefined
      - Instruction '(?:shfl|vote)' without '\.sync' is not supported
    fix: Call the _sync form of the function, with the mask 0xffffffff as its first argument.
examples:
  fires:
    - {given: {build: {system: cmake}, group: {is_built: true}, code: {kind: older-architecture, failure: undefined}}, severity: error}
  quiet:
    - {given: {build: {system: cmake}, group: {is_built: true}, code: {kind: older-architecture, failure: null}}}
