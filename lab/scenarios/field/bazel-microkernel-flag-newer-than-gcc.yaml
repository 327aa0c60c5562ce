about: The XNNPACK dependency compiles one family of kernels with -mavxvnniint8 unless a define turns it off, and gcc 11 does
  not know that option. https://github.com/google-ai-edge/mediapipe/issues/5797
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "pipeline")

    local_repository(
        name = "XNNPACK",
        path = "third_party/xnnpack",
    )
  .bazelrc: |
    common --noenable_bzlmod
    build --cxxopt=-std=c++17
    build --copt=-Wno-sign-compare
  examples/desktop/BUILD: |
    cc_binary(
        name = "hand_tracking_cpu",
        srcs = ["main.cc"],
        deps = ["@XNNPACK"],
    )
  examples/desktop/main.cc: |
    extern "C" int xnn_initialize(void);
    int main() { return xnn_initialize(); }
  third_party/xnnpack/WORKSPACE: ''
  third_party/xnnpack/BUILD.bazel: |
    config_setting(
        name = "avxvnniint8_off",
        define_values = {"xnn_enable_avxvnniint8": "false"},
    )

    cc_library(
        name = "avx2_prod_microkernels",
        srcs = ["gemm_avx2.c"],
        copts = ["-mavx2", "-mfma"],
    )

    cc_library(
        name = "avxvnniint8_prod_microkernels",
        srcs = ["gemm_avxvnniint8.c"],
        copts = ["-mavx2", "-mavxvnniint8"],
    )

    cc_library(
        name = "XNNPACK",
        srcs = ["init.c"],
        visibility = ["//visibility:public"],
        deps = [":avx2_prod_microkernels"] + select({
            ":avxvnniint8_off": [],
            "//conditions:default": [":avxvnniint8_prod_microkernels"],
        }),
    )
  third_party/xnnpack/init.c: |
    int xnn_initialize(void) { return 0; }
  third_party/xnnpack/gemm_avx2.c: |
    int gemm_avx2(int a) { return a; }
  third_party/xnnpack/gemm_avxvnniint8.c: |
    int gemm_int8(int a) { return a; }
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
    command: bazel build -c opt --define MEDIAPIPE_DISABLE_GPU=1 //examples/desktop:hand_tracking_cpu
    expect: block
    symptom: unrecognized command-line option .-mavxvnniint8
    names: avxvnniint8
  kernels-turned-off:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: gcc-11
    command: bazel build -c opt --define MEDIAPIPE_DISABLE_GPU=1 --define xnn_enable_avxvnniint8=false //examples/desktop:hand_tracking_cpu
    expect: pass
  clang-16:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: clang-16
    command: bazel build -c opt --define MEDIAPIPE_DISABLE_GPU=1 //examples/desktop:hand_tracking_cpu
    expect: pass
