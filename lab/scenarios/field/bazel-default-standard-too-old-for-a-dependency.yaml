about: A dependency has raised its minimum C++ standard, and the build still uses the older one that Bazel's own
  toolchain passes. https://github.com/google-deepmind/lab/issues/248
needs:
- bazel-7
files:
  .bazelrc: |
    common --noenable_bzlmod
    build --copt=-fno-strict-aliasing
    build:modern --cxxopt=-std=c++17
  WORKSPACE: |
    workspace(name = "maze")

    local_repository(
        name = "basekit",
        path = "third_party/basekit",
    )
  third_party/basekit/WORKSPACE: ''
  third_party/basekit/BUILD: |
    cc_library(
        name = "log",
        srcs = ["log.cc"],
        hdrs = ["log.h", "policy.h"],
        visibility = ["//visibility:public"],
    )
  third_party/basekit/policy.h: |
    #if __cplusplus < 201703L
    #error "basekit needs C++17 or later"
    #endif
  third_party/basekit/log.h: |
    #include "policy.h"
    int LogLevel();
  third_party/basekit/log.cc: |
    #include "log.h"
    int LogLevel() { return 0; }
  engine/BUILD: |
    cc_binary(
        name = "maze",
        srcs = ["main.cc"],
        deps = ["@basekit//:log"],
    )
  engine/main.cc: |
    #include "log.h"
    int main() { return LogLevel(); }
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
  default-standard:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c opt //engine:maze
    then: bazel-bin/engine/maze
    expect: block
    symptom: basekit needs C\+\+17
    names: (?i)c\+\+ ?1[47]|-std
  standard-given:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c opt //engine:maze --config=modern
    then: bazel-bin/engine/maze
    expect: pass
  standard-from-the-environment:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      BAZEL_CXXOPTS: -std=c++17
    command: bazel build -c opt //engine:maze
    then: bazel-bin/engine/maze
    expect: pass
