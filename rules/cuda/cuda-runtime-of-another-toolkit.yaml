summary: The linked CUDA runtime is of another major version than nvcc.
each:
  target: build.targets
  library: target.libraries
  group: target.link.groups
when: >
  library.cuda_runtime is not None and group.language == "CUDA" and group.compiler.id == "nvcc"
  and library.cuda_runtime.major != group.compiler.version.major
severity: warning
at: library
message: '{library.described} is from CUDA {library.cuda_runtime}, and {group} is compiled by nvcc {group.compiler.version}'
detail: The link fails on the calls that changed between them, such as cudaGetDeviceProperties.
fix: Give CMAKE_CUDA_COMPILER and CUDAToolkit_ROOT one toolkit, and configure in a new build folder.
once_per: [library.path]
why: The compiler and the toolkit's libraries are looked for separately, so they can come from two installs.
symptoms: ['undefined (?:reference to .|symbol: )(?:cudaGetDeviceProperties_v2|__cudaGetKernel|__cudaLaunchKernel)']
sources: [https://github.com/ihaque/memtestG80/issues/15]
examples:
  fires:
    - {given: {library: {cuda_runtime: "13"}, group: {language: CUDA, compiler: {id: nvcc, version: "12.4"}}}, severity: warning}
  quiet:
    - given: {library: {cuda_runtime: "12"}, group: {language: CUDA, compiler: {id: nvcc, version: "12.4"}}}
