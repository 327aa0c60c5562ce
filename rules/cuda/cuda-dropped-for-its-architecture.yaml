summary: CUDA is asked for, but CUDAARCHS names an architecture that nvcc lacks, so the project goes on without it.
each:
  group: build.optional_groups
  flag: group.refused_flags
when: flag.by.id == "nvcc" and matches(flag.reason, "gpu.architecture")
verdicts:
  - {when: 'any("CMAKE_CUDA_COMPILER" in guard.detail for guard in cmake.refusals("guard"))', severity: error}
  - {severity: warning}
at: flag
message: 'CUDA will be reported as not found, because nvcc {group.cuda.release} lacks an architecture of CUDAARCHS: {flag.reason}'
detail: It knows {group.cuda.architectures}.
fix: Take that architecture out of CUDAARCHS, or use a toolkit that has it, and configure a fresh build folder.
once_per: [group.compiler]
remedies:
  - {each: {other: group.compiler.alternatives}, compiler: {CUDA: "{other}"}}
why: check_language(CUDA) compiles for the architectures in that variable, and hides why its test failed.
symptoms:
  - pattern: CMake Error
    also: Looking for a CUDA compiler - NOTFOUND
    kind: ordinary
examples:
  fires:
    - given: {flag: {by: {id: nvcc}, reason: Unsupported gpu architecture 'compute_35'}, cmake: {refusals: []}}
      severity: warning
  quiet:
    - given: {flag: {by: {id: nvcc}, reason: Unknown option}}
