about: Under layering_check, a header is declared under the name of a link to it.
needs:
- bazel-7
- debian
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
    build --features=layering_check
  BUILD: |
    cc_library(name = "bytes", hdrs = ["bytes.h"])
    cc_library(name = "stream", hdrs = ["stream.h", "octets.h"], deps = [":bytes"])
    cc_binary(name = "dump", srcs = ["dump.cc"], deps = [":stream"])
  bytes.h: |
    #pragma once
    inline int width() { return 0; }
  stream.h: |
    #pragma once
    #include "bytes.h"
  dump.cc: |
    #include "bytes.h"
    #include "stream.h"
    int main() { return width(); }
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
  ln -s bytes.h $PROJECT/octets.h
cases:
  declared-through-a-link:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: clang-14
    command: bazel build //:dump
    expect: pass
    may_warn: true
