summary: CMake cannot use the list of CUDA architectures, because it is empty, spelt in a newer way, or native with no GPU.
each:
  refusal: >-
    cmake.refusals("cuda-architectures-empty") + cmake.refusals("cuda-architecture-spelling")
    + cmake.refusals("cuda-native")
severity: error
at: refusal
message: "{refusal.message}"
fix:
  - when: refusal.kind == "cuda-architectures-empty"
    text: add -DCMAKE_CUDA_ARCHITECTURES=80 or your GPU's number, or enable CUDA before {refusal.subject} is made
  - when: refusal.subject == "detected"
    text: turn off the project's option that takes the detected architectures, and add -DCMAKE_CUDA_ARCHITECTURES=80 or your GPU's number
  - when: refusal.kind == "cuda-native"
    text: add -DCMAKE_CUDA_ARCHITECTURES=80, or the number of the GPU that will run it
  - when: matches(refusal.subject, "^\\d+[af]")
    text: use a newer CMake, or drop the letter from {refusal.subject}
  - text: write each architecture as a whole number such as 86, with ; between them
remedies:
  - {when: refusal.kind == "cuda-architectures-empty" and cmake.version >= "3.24", define: {CMAKE_CUDA_ARCHITECTURES: native}}
  # With no GPU to go by: every toolkit since 11.0 has this one, and its PTX runs on all later GPUs.
  - {when: refusal.kind != "cuda-architecture-spelling", define: {CMAKE_CUDA_ARCHITECTURES: "80"}}
  - {when: 'matches(refusal.subject, "^\\d+\\.\\d$")', replace: refusal, with: '{join(split(refusal.subject, "."), "")}'}
  - {when: 'matches(refusal.subject, "^(sm|compute)_\\d+$")', replace: refusal, with: '{split(refusal.subject, "_")[-1]}'}
  - {when: 'matches(refusal.subject, "^\\d+( \\d+)+$")', replace: refusal, with: '{join(split(refusal.subject, " "), ";")}'}
  - {each: {other: cmake.alternatives}, when: 'matches(refusal.subject, "^\\d+[af]")', program: "{other}"}
why: >-
  A target copies CMAKE_CUDA_ARCHITECTURES when it is made. CMake 3.25 asks the driver for `native`, where CMake 4 leaves
  it to nvcc.
symptoms:
  - pattern:
      - CUDA_ARCHITECTURES is empty for target
      - CMAKE_CUDA_ARCHITECTURES must be non-empty
      - CMAKE_CUDA_ARCHITECTURES:\s+\S+\s+is not one of the following
      - Option '--generate-code arch=\w+', missing code
      - but no (?:NVIDIA )?GPU was detected
      - Unsupported gpu architecture 'compute_No CUDA
    fix: set CMAKE_CUDA_ARCHITECTURES before the first target, to whole numbers such as 86 with ; between them
sources: [https://github.com/EXP-code/EXP/issues/63, https://github.com/colmap/colmap/issues/2807]
examples:
  fires:
    - {given: {refusal: {kind: cuda-architecture-spelling, message: unknown, subject: 120f}}, fix: newer CMake}
  quiet:
    - given: {cmake: {refusals: []}}
