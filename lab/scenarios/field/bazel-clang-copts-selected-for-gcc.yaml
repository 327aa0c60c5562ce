about: A library selects its warning flags by the toolchain's compiler name. The name says clang while the compiler is still
  gcc, so gcc gets Clang's flags. https://github.com/abseil/abseil-cpp/issues/972
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "basics")
  .bazelrc: |
    common --noenable_bzlmod
    build:clang --action_env=BAZEL_COMPILER=clang
    try-import %workspace%/clang.bazelrc
  lib/BUILD: |
    config_setting(
        name = "clang_compiler",
        flag_values = {"@bazel_tools//tools/cpp:compiler": "clang"},
        visibility = [":__subpackages__"],
    )
  lib/copts.bzl: |
    GCC_FLAGS = ["-Wall", "-Wextra", "-Wcast-qual"]
    LLVM_FLAGS = ["-Wall", "-Wextra", "-Wfloat-zero-conversion", "-Wfor-loop-analysis", "-Wstring-conversion"]

    DEFAULT_COPTS = select({
        "//lib:clang_compiler": LLVM_FLAGS,
        "//conditions:default": GCC_FLAGS,
    })
  lib/base/BUILD: |
    load("//lib:copts.bzl", "DEFAULT_COPTS")

    cc_library(
        name = "severity",
        srcs = ["severity.cc"],
        copts = DEFAULT_COPTS,
    )
  lib/base/severity.cc: |
    int lowest_severity() { return 0; }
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
  gcc-called-clang:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=clang //lib/base:severity
    expect: block
    symptom: unrecognized command.line option .-Wf
    names: Wfloat-zero|Wfor-loop|Wstring-conv|BAZEL_COMPILER|clang
  fixed:
    files:
      clang.bazelrc: |
        build:clang --action_env=CC=clang-14
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=clang //lib/base:severity
    expect: pass
  config-not-used:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //lib/base:severity
    expect: pass
