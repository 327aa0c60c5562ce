summary: A -L folder gives the linker an older libstdc++ than the compiler's own.
each:
  target: build.targets
let:
  runtime: target.link.shadowing_runtime
when: target.kind == "executable" and runtime is not None and len(runtime.lacks) > 0
verdicts:
  - when: runtime.unmet_glibc is not None and target.link.uses_gnu_ld and target.link.checks_shared_symbols
    severity: error
    detail: That copy also needs {runtime.unmet_glibc}, which this compiler's C library does not have, so the link fails.
  - {severity: warning}
at: runtime
message: '{target} is linked with {runtime} and not with the libstdc++ of its compiler, and that copy lacks {runtime.lacks[-1]}'
detail: The link fails if the compiler or its headers call anything that is new.
fix:
  - when: matches(runtime.folder, "/lib/gcc/") and "CUDA" in build.languages
    text: Give nvcc the compiler that links as its host, or compile the C++ sources with nvcc's host compiler.
  - text: Name the libraries in {runtime.folder} by their full paths, and take that folder off the link's -L list.
once_per: [runtime]
remedies:
  - each: {group: '[first(each for each in target.groups if each.host is not None)]'}
    compiler: {CXX: "{group.host}"}
why: >
  The linker searches -L folders first, for the C++ library too. Conda environments and SDKs keep a libstdc++ of their own
  beside their other libraries, and CMake adds the folder of nvcc's host compiler.
symptoms:
  - pattern: undefined reference to .(?:__cxa_call_terminate|std::__throw_bad_array_new_length|std::ios_base_library_init)
    kind: shared
sources: [https://github.com/zdevito/ATen/issues/26]
examples:
  fires:
    - given: {target: {kind: executable, link: {shadowing_runtime: {lacks: [CXXABI_1.3.15], folder: /opt/sdk/lib, unmet_glibc: null}}}}
  quiet:
    - given: {target: {kind: executable, link: {shadowing_runtime: {lacks: []}}}}
