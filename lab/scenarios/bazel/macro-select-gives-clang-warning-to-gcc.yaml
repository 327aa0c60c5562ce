about: A .bzl macro chooses warnings with a select whose default branch holds Clang's flags. The gcc branch needs a define
  that the command does not give, and the compiler is gcc.
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "workq")
  .bazelrc: |
    common --noenable_bzlmod
    build --cxxopt=-std=c++17
    build:gcc --repo_env=CC=gcc --define=toolchain=gcc
    build:clang --repo_env=CC=clang-14
  bazel/BUILD: |
    package(default_visibility = ["//visibility:public"])

    config_setting(name = "gcc", define_values = {"toolchain": "gcc"})

    config_setting(name = "msvc", values = {"cpu": "x64_windows"})
  bazel/copts.bzl: |
    _COMMON = ["-Wall", "-Wextra"]
    _LLVM = _COMMON + ["-Wthread-safety", "-Wshadow-field"]
    _GCC = _COMMON + ["-Wlogical-op"]

    WORKQ_COPTS = select({
        "//bazel:msvc": ["/W3"],
        "//bazel:gcc": _GCC,
        "//conditions:default": _LLVM,
    })
  bazel/rules.bzl: |
    load(":copts.bzl", "WORKQ_COPTS")

    def workq_library(name, copts = [], **kwargs):
        native.cc_library(name = name, copts = WORKQ_COPTS + copts, linkstatic = True, **kwargs)
  queue/BUILD: |
    load("//bazel:rules.bzl", "workq_library")

    workq_library(
        name = "queue",
        srcs = ["queue.cc"],
    )

    cc_binary(
        name = "demo",
        srcs = ["demo.cc"],
        deps = [":queue"],
    )
  queue/queue.cc: |
    int pending() { return 0; }
  queue/demo.cc: |
    int pending();
    int main() { return pending(); }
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
  default-compiler:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //queue:demo
    then: bazel-bin/queue/demo
    expect: block
    symptom: unrecognized command-line option .-W(thread-safety|shadow-field)
    names: thread-safety|shadow-field
  fixed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //queue:demo --config=gcc
    then: bazel-bin/queue/demo
    expect: pass
  default-branch-with-clang:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //queue:demo --config=clang
    then: bazel-bin/queue/demo
    expect: pass
