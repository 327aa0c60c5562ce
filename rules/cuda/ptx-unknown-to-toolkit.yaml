summary: A kernel has inline PTX that the assembler of this toolkit does not know.
each:
  group: build.groups
  code: group.doubtful_code
when: code.kind == "newer-toolkit" and build.system == "cmake" and group.is_built and code.failure is not None
severity: error
at: code
message: '{code.file} has the PTX instruction {code}, which nvcc {group.cuda.release} at {group.compiler} does not know'
detail: 'Its assembler says: {code.failure}'
fix:
  - when: group.cuda.other_nvcc_on_path is not None
    text: >-
      It needs a newer toolkit. PATH also shows {group.cuda.other_nvcc_on_path.title}; to use that, configure a fresh build
      folder with -DCMAKE_CUDA_COMPILER={quote(group.cuda.other_nvcc_on_path.text)}.
  - text: Use a newer CUDA toolkit, or put that code under a test of __CUDACC_VER_MAJOR__ and __CUDACC_VER_MINOR__.
once_per: [group.compiler]
remedies:
  - {each: {other: group.compiler.alternatives}, compiler: {CUDA: "{other}"}}
why: Each toolkit adds instructions, also for GPUs that it already had. A test of __CUDA_ARCH__ alone does not keep them out.
symptoms:
  - 'ptxas .*; (?:error|fatal) *: (?:Unknown modifier|Not a name of any known instruction|Parsing error near)'
sources: [https://github.com/ggml-org/llama.cpp/issues/11750]
examples:
  fires:
    - given: {build: {system: cmake}, group: {is_built: true}, code: {kind: newer-toolkit, failure: Unknown modifier}}
      severity: error
  quiet:
    - given: {build: {system: cmake}, group: {is_built: true}, code: {kind: newer-toolkit, failure: null}}
