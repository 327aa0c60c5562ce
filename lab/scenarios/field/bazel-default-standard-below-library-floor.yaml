about: Bazel's own toolchain passes an old -std although gcc's default is new enough, and a library's header refuses it. The
  report has C++11 against 14; here it is 14 against 17. https://github.com/bazelbuild/bazel/issues/18181
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "basics")
  .bazelrc: |
    common --noenable_bzlmod
  lib/base/BUILD: |
    cc_library(
        name = "config",
        hdrs = ["config.h", "policy.h"],
    )

    cc_library(
        name = "hooks",
        srcs = ["hooks.cc"],
        copts = ["-Wall", "-Wextra"],
        deps = [":config"],
    )
  lib/base/policy.h: |
    #pragma once
    #if defined(_MSVC_LANG)
    #if _MSVC_LANG < 201703L
    #error "This library needs C++17."
    #endif
    #elif defined(__cplusplus)
    #if __cplusplus < 201703L
    #error "This library needs C++17."
    #endif
    #endif
  lib/base/config.h: |
    #pragma once
    #include "lib/base/policy.h"
  lib/base/hooks.cc: |
    #include "lib/base/config.h"
    int hooks() { return 0; }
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
    command: bazel build //lib/base:hooks
    expect: block
    symptom: '#error "This library needs'
    names: c\+\+ ?1[47]|cxxopt|-std=
  fixed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --cxxopt=-std=c++17 //lib/base:hooks
    expect: pass
  default-replaced-by-environment:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      BAZEL_CXXOPTS: -Wall
    command: bazel build //lib/base:hooks
    expect: pass
