summary: nvcc is given the headers of another CUDA toolkit than its own.
each:
  group: build.groups
let:
  headers: group.cuda.leading_toolkit
  uses_the_old_module: build.system == "cmake" and cmake.package("CUDA") is not None
when: group.cuda is not None and headers is not None and headers.version != group.cuda.release
verdicts:
  - when: '(headers.version >= "13") != (group.cuda.release >= "13") and group.is_built and group.cuda.has_kernel'
    severity: error
  - {severity: warning}
at: headers
message: nvcc {group.cuda.release} is given the headers of CUDA {headers.version} in {headers}
fix: >-
  Take both from one toolkit: configure a fresh build folder with -DCUDAToolkit_ROOT={quote(headers.root)}
  -DCMAKE_CUDA_COMPILER={quote(headers.root + "/bin/nvcc")}{" -DCUDA_TOOLKIT_ROOT_DIR=" + quote(headers.root) if uses_the_old_module else ""}
remedies:
  - {when: uses_the_old_module, define: {CUDA_TOOLKIT_ROOT_DIR: "{headers.root}"}, fresh: true}
  - compiler: {CUDA: "{machine.which(headers.root + '/bin/nvcc')}"}
  - {define: {CUDAToolkit_ROOT: "{group.cuda.root}"}, fresh: true}
why: >-
  CUDAToolkit_ROOT chooses the headers and libraries but not nvcc. Between CUDA 12 and 13 the code that nvcc writes to
  launch a kernel no longer fits the headers; any other mix is silent.
symptoms:
  - pattern:
      - macro "__cudaLaunch"
      - CUDA compiler and CUDA toolkit headers are incompatible
    fix: >-
      Take both from one toolkit: configure a fresh build folder with CUDAToolkit_ROOT and CMAKE_CUDA_COMPILER in it.
examples:
  fires:
    - {given: {group: {is_built: true, cuda: {release: "13.0", leading_toolkit: {version: "12.4"}, has_kernel: true}}}, severity: error}
    - {given: {group: {is_built: true, cuda: {release: "12.9", leading_toolkit: {version: "12.4"}}}}, severity: warning}
  quiet:
    - {given: {group: {cuda: {release: "12.4", leading_toolkit: {version: "12.4"}}}}}
