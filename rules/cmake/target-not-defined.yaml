summary: The project links to, or changes, a target that does not exist.
each:
  refusal: cmake.refusals("missing-target")
severity: error
at: refusal
message: "{refusal.message}"
fix:
  - when: refusal.detail == "unseen"
    text: call find_package in this directory too, or in one above it
  - when: refusal.detail == "asked"
    text: correct the name, or configure with the option that makes it; `--target help` lists them
  - when: refusal.subject == "CUDA::nvToolsExt"
    text: link CUDA::nvtx3 and include <nvtx3/nvToolsExt.h>, since CUDA 12.9 and later have no libnvToolsExt
  - when: startswith(refusal.subject, "CUDA::") and cmake.package("CUDAToolkit") is not None
    text: install the part of the CUDA toolkit that has the library of {refusal.subject}
  - when: refusal.detail == "imported" and machine.install(split(refusal.subject, "::")[0]) is not None
    text: >-
      run `{machine.install(split(refusal.subject, "::")[0])}`, or if that is installed, find its package before this line
  - when: matches(refusal.subject, "::")
    text: find the package that defines {refusal.subject} with REQUIRED, or correct the name
  - text: make {refusal.subject} before this line, or correct the name
supersedes: [library-not-found]
remedies:
  # The check follows the search for these to its end, and so can tell whether the target is then there.
  - each: {package: '["CUDAToolkit" if startswith(refusal.subject, "CUDA::") else split(refusal.subject, "::")[0]]'}
    when: >-
      matches(refusal.subject, "^(Threads|ZLIB|PNG|JPEG|OpenSSL)::|^OpenMP::OpenMP_C(XX)?$|^CUDA::cudart(_static)?$")
      and cmake.package(package) is None and not any(search.name == package for search in cmake.failed_searches)
    after_project: find_package({package} REQUIRED)
  - {when: refusal.detail == "unseen" and cmake.version >= "3.24", define: {CMAKE_FIND_PACKAGE_TARGETS_GLOBAL: "ON"}}
  # Another toolkit may have the library.
  - each: {other: first(each for each in build.groups if each.language == "CUDA").compiler.alternatives}
    when: startswith(refusal.subject, "CUDA::") and cmake.package("CUDAToolkit") is not None
    compiler: {CUDA: "{other}"}
  - each: {other: machine.other_versions(cmake.variable("CUDAToolkit_NVCC_EXECUTABLE").text)}
    when: startswith(refusal.subject, "CUDA::") and "CUDA" not in build.languages
    define: {CUDAToolkit_ROOT: "{dirname(dirname(other))}"}
    fresh: true
why: A name with `::` must be a target. Nothing is said where a package or subproject that could not be read may define it.
symptoms:
  - pattern:
      - links to:?\s+(?:target )?"?(?P<target>[^"\s]+)"?\s+but the target was not found
      - contains:\s+(?P<target>\S+)\s+but the target was not found
      - for target "(?P<target>[^"\n]+)" which is not built by this project
      - 'Can not find target to add properties to: (?P<target>\S+)'
      - The dependency target "(?P<target>[^"\n]+)" of target "[^"\n]+" does not exist
    message: there is no target {target}
    fix: find the package or make the target {target} before it is used, or correct the name
  - pattern:
      - No rule to make target '(?P<target>[\w-]+)'\.  ?Stop
      - unknown target '(?P<target>[\w-]+)'
    message: this configuration has no target {target}
    fix: correct the name, or configure with the option that makes it
  - pattern: CMake Error
    kind: ordinary
sources: [https://github.com/llnl/Caliper/issues/668]
examples:
  fires:
    - {given: {refusal: {message: no such target, subject: "CUDA::nvToolsExt", detail: ""}}, fix: "CUDA::nvtx3"}
  quiet:
    - given: {cmake: {refusals: []}}
