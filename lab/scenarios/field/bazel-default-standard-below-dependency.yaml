about: A starter project sets no C++ standard, and the one that Bazel's detected toolchain passes is older than the dependency's headers
  demand, though the compiler's own default would do. https://github.com/abseil/abseil-cpp/issues/1444
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "starter")

    local_repository(name = "com_example_basics", path = "third_party/basics")
  .bazelrc: |
    common --noenable_bzlmod
  app/BUILD: |
    cc_binary(
        name = "hello",
        srcs = ["hello.cc"],
        deps = ["@com_example_basics//basics:strings"],
    )
  app/hello.cc: |
    #include "basics/join.h"
    int main() { return joined_size(0, 0); }
  third_party/basics/WORKSPACE: |
    workspace(name = "com_example_basics")
  third_party/basics/basics/BUILD: |
    cc_library(
        name = "strings",
        srcs = ["join.cc"],
        hdrs = [
            "join.h",
            "policy.h",
        ],
        visibility = ["//visibility:public"],
    )
  third_party/basics/basics/policy.h: |
    #pragma once
    #if defined(__cplusplus) && __cplusplus < 201703L
    #error "This library needs C++17 or later."
    #endif
  third_party/basics/basics/join.h: |
    #pragma once
    #include "basics/policy.h"
    int joined_size(int a, int b);
  third_party/basics/basics/join.cc: |
    #include "basics/join.h"
    int joined_size(int a, int b) { return a + b; }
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
  toolchain-default:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app:hello
    then: bazel-bin/app/hello
    expect: block
    symptom: needs C\+\+17 or later
    names: c\+\+ ?1[47]|cxxopt|-std
  cxxopt:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --cxxopt=-std=c++17
    command: bazel build //app:hello
    then: bazel-bin/app/hello
    expect: pass
  set-for-toolchain-detection:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      BAZEL_CXXOPTS: -std=c++17
    command: bazel build //app:hello
    then: bazel-bin/app/hello
    expect: pass
