summary: The NVIDIA driver is too old to run what this toolkit builds.
each:
  group: build.groups
let:
  driver: group.cuda.driver_version
  major: group.compiler.major
when: >-
  group.cuda is not None and driver is not None and not build.cross_compiling
  and ((major == 11 and driver < "450.80") or (major == 12 and driver < "525") or (major >= 13 and driver < "580"))
  and not group.cuda.has_forward_compatibility
severity: warning
at: group.compiler
message: The NVIDIA driver {driver} cannot run programs built with CUDA {group.cuda.release}
fix: Unless the result is meant for another machine, install a newer driver (525 for CUDA 12, 580 for CUDA 13) or use an older toolkit.
why: The build does not need the driver, so it succeeds and the first CUDA call fails.
symptoms:
  - CUDA driver version is insufficient for CUDA runtime version
  - PTX was compiled with an unsupported toolchain
sources: [https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html]
confirmed: false
examples:
  fires:
    - given:
        build: {cross_compiling: false}
        group: {compiler: {major: 13}, cuda: {driver_version: 550.54.14, has_forward_compatibility: false}}
      severity: warning
  quiet:
    - given:
        build: {cross_compiling: false}
        group: {compiler: {major: 12}, cuda: {driver_version: 550.54.14, has_forward_compatibility: false}}
    - {given: {group: {cuda: {driver_version: null}}}}
