summary: clang is the CUDA compiler, and does not know the toolkit or one of the GPU architectures.
each:
  refusal: build.rejections
when: refusal.kind == "cuda-clang"
severity: error
at: refusal
message: "{refusal.message}"
detail: CMake's test of the compiler fails.
fix: Use a newer clang, or nvcc, as CMAKE_CUDA_COMPILER, or else an older {refusal.detail}.
why: clang has its own list of architectures, and its own headers around the toolkit's, which CUDA 12 and 13 each broke.
symptoms:
  - pattern:
      - 'clang.*: error: [Uu]nsupported CUDA gpu architecture'
      - '__clang_cuda_\w+\.h:\d+:\d+:\s+(?:fatal\s+)?error:'
    fix: Use a newer clang, or nvcc, as the CUDA compiler.
  # CMake 3.25 keeps clang's words out of the log.
  - {pattern: _CMAKE_CUDA_WHOLE_FLAG, also: /clang\+\+, kind: shared}
examples:
  fires:
    - given: {refusal: {kind: cuda-clang, detail: architecture, message: clang++ does not know the CUDA architecture 90}}
  quiet:
    - given: {refusal: {kind: cuda-native}}
