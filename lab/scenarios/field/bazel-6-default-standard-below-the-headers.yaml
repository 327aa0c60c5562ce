about: Bazel 6 compiles as C++14 unless told otherwise, and the portability header refuses anything below C++17. After https://github.com/google/googletest/issues/4254
needs:
- bazel-6
files:
  WORKSPACE: |
    workspace(name = "check")
  .bazelrc: |
    build:ci --cxxopt=-std=c++17
  BUILD.bazel: |
    cc_library(
        name = "check",
        srcs = ["src/registry.cc"],
        hdrs = glob(["include/check/*.h"]),
        includes = ["include"],
    )
  include/check/port.h: |
    #pragma once
    #if __cplusplus < 201703L
    #error "check needs C++17 or later"
    #endif
  src/registry.cc: |
    #include "check/port.h"
    auto registered() { return 0; }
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
  printf "common --override_repository=rules_%s=$HOME/stub\n" cc python java >> ~/.bazelrc
  printf '%s\n' java_{runtime,import,toolchain} | sed 's/.*/& = native.&/' > java/defs.bzl
cases:
  default-standard:
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:check
    expect: block
    symptom: needs C\+\+17
    names: c\+\+ ?(17|14)|cxxopt
  config-given:
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build --config=ci //:check
    expect: pass
  standard-from-environment:
    env:
      PATH: $LAB/bazel-6/bin:$PATH
      BAZEL_CXXOPTS: -std=c++17
    command: bazel build //:check
    expect: pass
