about: A header uses uint64_t and counts on other standard headers to declare it. Those of GCC 15 no longer do, so a release that builds
  with older compilers fails. https://github.com/bazelbuild/bazel/issues/25514
needs:
- debian
- bazel-7
- gcc-15
files:
  WORKSPACE: |
    workspace(name = "launcher")
  .bazelrc: |
    common --noenable_bzlmod
    build --cxxopt=-std=c++17
  client/BUILD: |
    cc_library(
        name = "unpack",
        srcs = ["unpack.cc"],
        hdrs = ["unpack.h"],
    )
  client/unpack.h: |
    #pragma once
    #include <memory>
    #include <string>
    #include <vector>

    struct Elapsed {
      uint64_t ticks;
    };
    Elapsed Unpack(const std::vector<std::string>& members);
  client/unpack.cc: |
    #include "client/unpack.h"
    Elapsed Unpack(const std::vector<std::string>& members) { return {members.size()}; }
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
  gcc-15:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: $LAB/gcc-15/bin/gcc
    command: bazel build //client:unpack
    expect: block
    symptom: uint64_t.{1,3} does not name a type
    names: (?i)stdint|uint64_t
  header-forced-in:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: $LAB/gcc-15/bin/gcc
    command: bazel build --cxxopt=-include --cxxopt=cstdint //client:unpack
    expect: pass
  gcc-12:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: /usr/bin/gcc-12
    command: bazel build //client:unpack
    expect: pass
