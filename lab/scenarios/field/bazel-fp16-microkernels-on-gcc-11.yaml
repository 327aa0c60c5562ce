about: A framework's vendored kernel library builds its AVX512-FP16 microkernels unless a define turns them off. The machine's
  gcc 11 does not know the option they are compiled with. https://github.com/tensorflow/tensorflow/issues/77950
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "framework")

    local_repository(
        name = "NNKERNELS",
        path = "third_party/nnkernels",
    )
  .bazelrc: |
    common --noenable_bzlmod
    build -c opt
  runtime/BUILD: |
    cc_binary(
        name = "interpreter",
        srcs = ["main.cc"],
        deps = ["@NNKERNELS//:kernels"],
    )
  runtime/main.cc: |
    extern "C" int add_scalar(int, int);
    int main() { return add_scalar(1, -1); }
  third_party/nnkernels/WORKSPACE: ''
  third_party/nnkernels/scalar.c: |
    int add_scalar(int a, int b) { return a + b; }
  third_party/nnkernels/fp16.c: |
    int fp16_lanes(void) { return 32; }
  third_party/nnkernels/BUILD.bazel: |
    config_setting(
        name = "fp16_off",
        define_values = {"nn_enable_avx512fp16": "false"},
    )

    cc_library(
        name = "avx512fp16_microkernels",
        srcs = ["fp16.c"],
        copts = ["-mf16c", "-mavx512f", "-mavx512vl", "-mavx512fp16"],
    )

    cc_library(
        name = "kernels",
        srcs = ["scalar.c"],
        visibility = ["//visibility:public"],
        deps = select({
            ":fp16_off": [],
            "//conditions:default": [":avx512fp16_microkernels"],
        }),
    )
setup: |
  # Offline: stand-ins for the rule sets that Bazel would download, and no server left behind.
  mkdir -p ~/stub/{cc,java,python,toolchains} && cd ~/stub
  touch WORKSPACE {cc,java,python,toolchains}/BUILD
  printf '%s\n' cc_toolchain{,_suite} | sed 's/.*/& = native.&/' > cc/defs.bzl
  echo 'def py_runtime_pair(name, **_): native.filegroup(name = name)' > python/defs.bzl
  printf 'def rules_java_%s(): pass\n' dependencies toolchains > java/repositories.bzl
  echo 'def local_java_repository(**_): pass' > toolchains/local_java_repository.bzl
  echo 'JDK_BUILD_TEMPLATE = ""' > toolchains/jdk_build_file.bzl
  echo "startup --batch --output_base=$HOME/out --host_jvm_args=-XX:TieredStopAtLevel=1" > ~/.bazelrc
  echo "common --experimental_repository_disable_download" >> ~/.bazelrc
  printf "common --override_repository=rules_%s=$HOME/stub\n" cc python java_builtin >> ~/.bazelrc
cases:
  gcc-11:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: gcc-11
    command: bazel build //runtime:interpreter
    expect: block
    symptom: unrecognized command-line option .-mavx512fp16
    names: (?i)avx512fp16
  gcc-12:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: gcc-12
    command: bazel build //runtime:interpreter
    expect: pass
  gcc-11-with-kernels-off:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: gcc-11
    command: bazel build --define=nn_enable_avx512fp16=false //runtime:interpreter
    expect: pass
