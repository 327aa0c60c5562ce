about: A Go project builds a C++ code generator whose base library refuses Bazel's default standard. The report needed C++14
  on Bazel 5; here C++17 on Bazel 7. https://github.com/protocolbuffers/protobuf/issues/12393
needs:
- bazel-7
files:
  WORKSPACE: |
    local_repository(
        name = "base",
        path = "third_party/base",
    )
  .bazelrc: |
    common --noenable_bzlmod
  third_party/base/WORKSPACE: ''
  third_party/base/BUILD: |
    cc_library(
        name = "crc",
        srcs = ["crc.cc"],
        hdrs = ["policy.h"],
        visibility = ["//visibility:public"],
    )
  third_party/base/policy.h: |
    #if __cplusplus < 201703L
    #error "C++ versions less than C++17 are not supported."
    #endif
  third_party/base/crc.cc: |
    #include "policy.h"
    int crc() { return 0; }
  api/BUILD: |
    cc_binary(
        name = "idlc",
        srcs = ["idlc.cc"],
        deps = ["@base//:crc"],
    )

    genrule(
        name = "stubs",
        outs = ["stubs.go"],
        cmd = "$(location :idlc) > $@",
        tools = [":idlc"],
    )
  api/idlc.cc: |
    int crc();
    int main() { return crc(); }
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
    command: bazel build //api:stubs
    expect: block
    symptom: versions less than C\+\+17
    names: (?i)c\+\+ ?1[47]|cxxopt|-std
  both-options:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --cxxopt=-std=c++17 --host_cxxopt=-std=c++17
    command: bazel build //api:stubs
    expect: pass
  host-option-alone:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //api:stubs --host_cxxopt=-std=c++17
    expect: pass
