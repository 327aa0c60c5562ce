about: The user's target asks for the newer standard in its copts, which an external dependency that needs it never
  gets. Moved from C++14 to C++17. https://github.com/grpc/grpc/issues/31789
needs:
- debian
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "greeter")

    local_repository(
        name = "rpc",
        path = "third_party/rpc",
    )
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    cc_binary(
        name = "server",
        srcs = ["server.cc"],
        copts = ["-std=c++17"],
        deps = ["@rpc//:channel"],
    )
  server.cc: |
    #include "channel.h"
    int main() { return open_channel(); }
  third_party/rpc/WORKSPACE: |
    workspace(name = "rpc")
  third_party/rpc/.bazelrc: |
    build --cxxopt=-std=c++17
  third_party/rpc/BUILD: |
    cc_library(
        name = "channel",
        srcs = ["channel.cc"],
        hdrs = ["channel.h"],
        visibility = ["//visibility:public"],
    )
  third_party/rpc/channel.h: |
    int open_channel();
  third_party/rpc/channel.cc: |
    #include "channel.h"
    #include <optional>
    int open_channel() { return std::optional<int>().value_or(0); }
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
  copts-only:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:server
    expect: block
    symptom: optional.* is not a member of
    names: cxxopt|c\+\+1[47]
  standard-in-the-rc-file:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --cxxopt='-std=c++17'
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:server
    expect: pass
  standard-from-the-environment:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      BAZEL_CXXOPTS: -std=c++17
    command: bazel build //:server
    expect: pass
