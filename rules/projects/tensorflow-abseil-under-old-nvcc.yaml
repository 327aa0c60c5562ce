summary: TensorFlow's CUDA kernels use an Abseil whose __builtin_bit_cast this nvcc does not know.
let:
  nvcc: bazel.cuda.compiler
  host: bazel.cuda.host
  pin: first(line for line in build.file("third_party/absl/workspace.bzl").lines if startswith(line.text, "ABSL_COMMIT"))
  version_h: build.file("tensorflow/core/public/version.h")
  major: first(line.version for line in version_h.lines if startswith(line.text, "#define TF_MAJOR_VERSION"))
  minor: first(line.version for line in version_h.lines if startswith(line.text, "#define TF_MINOR_VERSION"))
  # 997aaf3a is Abseil 20210324, and the other three are 20220623 and later. TensorFlow 2.10 is the first with one.
  abseil_has_it: >-
    not matches(pin.text, '"997aaf3a') and (
      matches(pin.text, '"(273292d1|b971ac52|fb3621f4)') or build.file("tensorflow/tf_version.bzl") is not None
      or major > "2" or (major == "2" and minor >= "10"))
  wanted: '[each.text for each in bazel.patterns if not startswith(each.text, "-")]'
  builds_kernels: >-
    any(matches(each, "^//(tensorflow(/core(/kernels)?)?/)?\\.\\.\\.$|^//tensorflow/tools/(pip|lib)_package[:/]")
        or matches(each, "^//tensorflow:(lib)?tensorflow(_cc)?(\\.so[.0-9]*)?$") for each in wanted)
    or not wanted or any(group.language == "CUDA" for group in build.groups)
when: >-
  bazel.cuda is not None and bazel.compiles and bazel.workspace.name == "org_tensorflow"
  and (not wanted or any(not startswith(each, "//tensorflow/lite") for each in wanted))
  and abseil_has_it and nvcc.version < "11.7" and ((host.id == "gcc" and host.version >= "11") or host.id == "clang")
verdicts:
  - {when: 'nvcc.version < "11.4" and host.id == "gcc" and builds_kernels', severity: error}
  - severity: warning
    message: nvcc {nvcc.version} may not know __builtin_bit_cast, which TensorFlow's Abseil uses under {host.title}
at: host
message: nvcc {nvcc.version} does not know __builtin_bit_cast, which TensorFlow's Abseil uses under {host.title}
detail: GpuLaunchKernel calls bit_cast, so the build stops in absl/base/casts.h at a .cu.cc file, often after an hour.
supersedes: [nvcc-lacks-builtin-bit-cast]
fix:
  - when: machine.which("gcc-9") is not None
    text: run ./configure again, with CUDA 11.8 or with GCC_HOST_COMPILER_PATH={machine.which("gcc-9")}
  - text: run ./configure again, with CUDA 11.8 or with GCC_HOST_COMPILER_PATH set to a gcc 9
remedies:
  - environment: {GCC_HOST_COMPILER_PATH: "{machine.which('gcc-9')}"}
why: >-
  This is nvcc-lacks-builtin-bit-cast, for a tree whose CUDA sources sit behind conditions that only Bazel can decide.
  Abseil is not on disk before the build, so its release comes from the commit in third_party/absl/workspace.bzl, or
  else from TensorFlow's own version.
symptoms:
  - pattern: identifier "__builtin_bit_cast" is undefined
    kind: ordinary
sources: [https://github.com/tensorflow/tensorflow/issues/58316]
confirmed: false
examples:
  fires:
    - given:
        build: {file: {lines: ['ABSL_COMMIT = "273292d1cfc0"']}}
        bazel:
          compiles: true
          workspace: {name: org_tensorflow}
          patterns: ["//tensorflow/tools/pip_package:build_pip_package"]
          cuda: {compiler: {version: 11.3.109}, host: {id: gcc, version: 11.2.0}}
      severity: error
  quiet:
    - given:
        build: {file: {lines: ['ABSL_COMMIT = "997aaf3a2830"']}}
        bazel:
          compiles: true
          workspace: {name: org_tensorflow}
          patterns: ["//tensorflow/tools/pip_package:build_pip_package"]
          cuda: {compiler: {version: 11.3.109}, host: {id: gcc, version: 11.2.0}}
    - given: {bazel: {cuda: null}}
