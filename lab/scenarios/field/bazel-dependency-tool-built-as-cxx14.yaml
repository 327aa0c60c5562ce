about: A dependency's code generator now needs C++17. Bazel 7 builds it as a tool, with its default of C++14. https://github.com/bazelbuild/rules_android/issues/400
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "journey")

    local_repository(
        name = "wire",
        path = "third_party/wire",
    )
  .bazelrc: |
    common --noenable_bzlmod
    build --cxxopt=-std=c++17
  app/BUILD: |
    load("@wire//:defs.bzl", "wire_schema")

    wire_schema(name = "messages")
  third_party/wire/WORKSPACE: ''
  third_party/wire/BUILD: |
    cc_binary(
        name = "wirec",
        srcs = ["port.h", "wirec.cc"],
        visibility = ["//visibility:public"],
    )
  third_party/wire/defs.bzl: |
    def wire_schema(name):
        native.genrule(
            name = name,
            outs = [name + ".txt"],
            tools = ["@wire//:wirec"],
            cmd = "$(location @wire//:wirec) > $@",
        )
  third_party/wire/port.h: |
    #pragma once
    static_assert(__cplusplus >= 201703L, "wire needs C++17");
  third_party/wire/wirec.cc: |
    #include "port.h"
    int main() { return 0; }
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
  as-reported:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app:messages
    then: 'true'
    expect: block
    symptom: \[for tool\] failed
    names: host_cxxopt|\+\+ ?17
  fixed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app:messages
    then: 'true'
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --cxxopt=-std=c++17
        build --host_cxxopt=-std=c++17
    expect: pass
  near-miss:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      BAZEL_CXXOPTS: -std=c++17
    command: bazel build //app:messages
    then: 'true'
    expect: pass
