summary: A custom command compiles CUDA with a clang whose own headers do not fit the toolkit.
each:
  target: build.targets
  command: target.llvm_commands
when: command.toolkit_error is not None
severity: error
at: command
message: '{command.tool.described} is clang {command.tool.release}, which is too old for the toolkit in its --cuda-path: {command.toolkit_error}'
detail: The build fails at that step.
fix: Use a newer clang, or give --cuda-path an older toolkit.
once_per: [command.tool]
why: clang has its own headers around the toolkit's, which CUDA 12 and 13 each broke.
symptoms:
  - pattern: '__clang_cuda_\w+\.h:\d+:\d+:\s+(?:fatal\s+)?error:'
    kind: shared
sources: [https://github.com/meta-pytorch/torchcomms/pull/986]
examples:
  fires:
    - given: {command: {toolkit_error: texture_fetch_functions.h file not found}}
  quiet:
    - given: {command: {toolkit_error: null}}
