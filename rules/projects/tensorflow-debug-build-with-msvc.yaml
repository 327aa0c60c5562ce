summary: Two TensorFlow kernels call an undefined functor in dead code, which MSVC keeps when it does not optimise.
let:
  toolchain_flags: bazel.every("extra_toolchains") + [bazel.last("compiler")]
  uses_msvc: >-
    not any(matches(flag.value, "clang|mingw|msys") for flag in toolchain_flags)
    and bazel.variable("USE_CLANG_CL").text != "1"
  mode: lower(bazel.last("compilation_mode").value) or "fastbuild"
  level: '[flag.value for flag in bazel.every("copt") + bazel.every("cxxopt") if matches(flag.value, "^[-/]O[d12x]$")][-1]'
  unoptimised: endswith(level, "d") if level is not None else mode != "opt"
  kernels: >-
    [build.file("tensorflow/core/kernels/" + name) for name in ["depthtospace_op.cc", "spacetodepth_op.cc"]]
  dead_calls: >-
    [line for file in kernels for line in file.code
     if matches(line.text, "\\bif *\\( *std::is_same<Device, *GPUDevice>::value *\\)")
     and not any(matches(each, "^(?!!).*(GOOGLE_CUDA|TENSORFLOW_USE_ROCM)|^0$") for each in line.conditions)]
  unstubbed: >-
    any(any(line in dead_calls for line in file.code)
        and not any(matches(line.text, "^struct \\w+OpFunctor<CPUDevice, *T, *FORMAT_NCHW>") for line in file.code)
        for file in kernels)
  stub_is_broken: >-
    any(line.text == "#define TF_MINOR_VERSION 6" for line in build.file("tensorflow/core/public/version.h").lines)
  wanted: '[each.text for each in bazel.patterns if not startswith(each.text, "-")]'
  links_kernels: >-
    any(matches(each, "^//tensorflow:(tensorflow(_cc)?\\.dll|libtensorflow(_cc)?\\.so|\\w+_dll_import_lib)$")
        or matches(each, ":tfcompile$|^//tensorflow/tools/pip_package:") for each in wanted)
when: >-
  bazel.compiles and machine.system == "Windows" and bazel.workspace.name == "org_tensorflow"
  and (not wanted or any(not startswith(each, "//tensorflow/lite") for each in wanted))
  and uses_msvc and unoptimised and len(dead_calls) > 0
verdicts:
  - {when: 'mode == "dbg" and links_kernels and (unstubbed or stub_is_broken)', severity: error}
  - severity: warning
    message: MSVC keeps this dead call to an undefined functor at /Od, so linking TensorFlow's kernels may fail with LNK2019
at: first(dead_calls)
message: with -c dbg, MSVC keeps this dead call to an undefined functor, so TensorFlow's last link fails with LNK2019
detail: The functor is declared for the CPU and never defined. Only the optimiser removes the branch.
fix: >-
  put this `if` block, and the same one in the other of depthtospace_op.cc and spacetodepth_op.cc with its `else`, under
  `#if GOOGLE_CUDA || TENSORFLOW_USE_ROCM`; or build with `-c opt --copt=/Z7`{" and without /Od" if level else ""}, which
  keeps the symbols
why: >-
  DepthToSpaceOp and SpaceToDepthOp test the device with a plain `if`, and call a functor that exists only for the GPU.
  gcc, Clang and clang-cl drop the dead branch even when they do not optimise. MSVC at /Od, which -c dbg and -c fastbuild
  select, does not. A stub that some releases have stopped working by 2.6. No later release is known to be free of it.
symptoms:
  - pattern: 'error LNK20(?:19|01): unresolved external symbol .*(?P<functor>(?:DepthToSpace|SpaceToDepth)OpFunctor)'
    message: without optimisation, MSVC keeps a dead call of TensorFlow's {functor}, which is never defined
    fix: >-
      build with `-c opt --copt=/Z7`; or put the `if (std::is_same<Device, GPUDevice>::value)` blocks of
      depthtospace_op.cc and spacetodepth_op.cc under `#if GOOGLE_CUDA || TENSORFLOW_USE_ROCM`
sources:
  - https://github.com/tensorflow/tensorflow/issues/41118
  - https://github.com/tensorflow/tensorflow/issues/51799
confirmed: false
examples:
  fires:
    - given:
        machine: {system: Windows}
        build: {file: {code: [{text: "if (std::is_same<Device, GPUDevice>::value) {", conditions: []}]}}
        bazel: &debug
          compiles: true
          workspace: {name: org_tensorflow}
          patterns: ["//tensorflow:tensorflow.dll"]
          last: {value: dbg}
          every: []
          variable: null
      severity: error
  quiet:
    - given:
        machine: {system: Windows}
        build: {file: {code: [{text: "if (std::is_same<Device, GPUDevice>::value) {", conditions: [GOOGLE_CUDA]}]}}
        bazel: *debug
    - given: {machine: {system: Linux}, bazel: *debug}
