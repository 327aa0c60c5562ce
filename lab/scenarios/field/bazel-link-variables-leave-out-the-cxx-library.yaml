about: >
  Bazel links with the gcc driver. The environment replaces its default libraries and asks for a static C++
  library with a flag that does nothing for that driver, so the C++ library is never linked.
  https://github.com/sub-mod/bazel-builds/issues/1
needs:
- bazel-7
files:
  .bazelrc: |
    common --noenable_bzlmod
    build --verbose_failures
  WORKSPACE: |
    workspace(name = "packer")
  util/BUILD: |
    cc_library(
        name = "paths",
        srcs = ["paths.cc"],
        hdrs = ["paths.h"],
        visibility = ["//zip:__pkg__"],
    )
  util/paths.h: |
    #include <string>
    std::string base_name(const std::string& path);
  util/paths.cc: |
    #include "util/paths.h"
    std::string base_name(const std::string& path) { return path.substr(path.rfind('/') + 1); }
  zip/BUILD: |
    cc_binary(
        name = "packer",
        srcs = ["main.cc"],
        deps = ["//util:paths"],
    )
  zip/main.cc: |
    #include "util/paths.h"
    int main(int, char** argv) { return base_name(argv[0]).empty(); }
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
  library-dropped:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      BAZEL_LINKOPTS: -static-libstdc++:-static-libgcc
      BAZEL_LINKLIBS: -lm
    command: bazel build //zip:packer
    then: bazel-bin/zip/packer
    expect: block
    symptom: 'undefined (reference|symbol).*std::'
    names: BAZEL_LINKLIBS|stdc\+\+|C\+\+ (standard |runtime )?library
  fixed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      BAZEL_LINKOPTS: -static-libstdc++:-static-libgcc
      BAZEL_LINKLIBS: -l%:libstdc++.a:-lm
    command: bazel build //zip:packer
    then: bazel-bin/zip/packer
    expect: pass
  rc-file-adds-it-back:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --verbose_failures
        build --linkopt=-lstdc++
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      BAZEL_LINKOPTS: -static-libstdc++:-static-libgcc
      BAZEL_LINKLIBS: -lm
    command: bazel build //zip:packer
    then: bazel-bin/zip/packer
    expect: pass
