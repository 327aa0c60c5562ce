about: --cxxopt sets the C++ standard for the target configuration only. Built as a tool, a generator keeps its own -std=c++20
  while its library falls back to C++14, and their string view types differ (a crash in the report, a link error here). https://github.com/bazelbuild/bazel/issues/23117
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "demo")
  .bazelrc: |
    common --noenable_bzlmod
    build --cxxopt=-std=c++20
  BUILD: |
    cc_library(
        name = "text",
        srcs = ["text.cc"],
        hdrs = ["text.h"],
    )

    cc_binary(
        name = "generator",
        srcs = ["main.cc"],
        copts = ["-std=c++20"],
        deps = [":text"],
    )

    genrule(
        name = "table",
        outs = ["table.txt"],
        cmd = "$(location :generator) > $@",
        tools = [":generator"],
    )
  text.h: |
    #if __cplusplus >= 201703L
    #include <string_view>
    using View = std::string_view;
    #else
    struct View { const char* p; unsigned long n; unsigned long size() const { return n; } };
    #endif
    int Width(View v);
  text.cc: |
    #include "text.h"
    int Width(View v) { return v.size(); }
  main.cc: |
    #include "text.h"
    int main() { return Width("ab") - 2; }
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
  built-as-tool:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:table
    expect: block
    symptom: undefined (reference|symbol).*Width
    names: host_cxxopt|exec configuration|host_copt
  host-cxxopt-added:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:table
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --cxxopt=-std=c++20 --host_cxxopt=-std=c++20
    expect: pass
  built-as-target:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:generator
    then: bazel-bin/generator
    expect: pass
