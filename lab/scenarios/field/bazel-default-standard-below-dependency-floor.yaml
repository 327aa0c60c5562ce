about: A base library raised its minimum C++ standard. The compiler's own default is enough, but Bazel's detected toolchain
  passes an older -std. The report had C++11 and 14; with Bazel 7 the same gap is 14 and 17. https://github.com/google-deepmind/lab/issues/241
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "lab")

    local_repository(
        name = "com_example_base",
        path = "third_party/base",
    )
  .bazelrc: |
    common --noenable_bzlmod
  third_party/base/WORKSPACE: ''
  third_party/base/base/BUILD: |
    cc_library(
        name = "hash",
        srcs = ["hash.cc"],
        hdrs = ["hash.h", "policy_checks.h"],
        visibility = ["//visibility:public"],
    )
  third_party/base/base/policy_checks.h: |
    #if defined(__cplusplus) && __cplusplus < 201703L
    #error "C++ versions less than C++17 are not supported."
    #endif
  third_party/base/base/hash.h: |
    #include "base/policy_checks.h"
    int mix(int v);
  third_party/base/base/hash.cc: |
    #include "base/hash.h"
    int mix(int v) { return v * 31; }
  BUILD: |
    cc_binary(
        name = "game",
        srcs = ["game.cc"],
        deps = ["@com_example_base//base:hash"],
    )
  game.cc: |
    #include "base/hash.h"
    int main() { return mix(0); }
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
    command: bazel build -c opt //:game
    expect: block
    symptom: versions less than C\+\+17 are not supported
    names: c\+\+ ?1[47]|cxxopt
  standard-in-rc:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --cxxopt=-std=c++17
    command: bazel build -c opt //:game
    then: bazel-bin/game
    expect: pass
  standard-in-environment:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      BAZEL_CXXOPTS: -std=c++17
    command: bazel build -c opt //:game
    then: bazel-bin/game
    expect: pass
