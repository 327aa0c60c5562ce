about: Only the binary asks for C++17 in copts. Its dependency, a stand-in for Abseil, builds as C++14, where string_view
  is another type. https://github.com/abseil/abseil-cpp/issues/1756
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "tool")
    local_repository(name = "baselib", path = "third_party/baselib")
  .bazelrc: |
    common --noenable_bzlmod
  .bazelignore: |
    third_party
  BUILD: |
    cc_binary(
        name = "greet",
        srcs = ["greet.cc"],
        copts = ["-std=c++17"],
        deps = ["@baselib//log"],
    )
  greet.cc: |
    #include "log/log.h"
    int main() { return base::Log(base::string_view("hi", 2)); }
  third_party/baselib/WORKSPACE: |
    workspace(name = "baselib")
  third_party/baselib/log/BUILD: |
    cc_library(
        name = "log",
        srcs = ["log.cc"],
        hdrs = ["log.h"],
        visibility = ["//visibility:public"],
    )
  third_party/baselib/log/log.h: |
    #include <cstddef>
    #if __cplusplus >= 201703L
    #include <string_view>
    namespace base { using string_view = std::string_view; }
    #else
    namespace base { struct string_view { string_view(const char*, std::size_t) {} }; }
    #endif
    namespace base { int Log(string_view text); }
  third_party/baselib/log/log.cc: |
    #include "log/log.h"
    int base::Log(string_view) { return 0; }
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
  failing:
    command: bazel build //:greet
    then: bazel-bin/greet
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    symptom: undefined (reference|symbol).*base::Log
    names: c\+\+ ?1[47]|string_view|standard
    expect: block
  fixed:
    command: bazel build --cxxopt=-std=c++17 //:greet
    then: bazel-bin/greet
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    expect: pass
  target-standard-is-the-default:
    command: bazel build //:greet
    then: bazel-bin/greet
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      BUILD: |
        cc_binary(
            name = "greet",
            srcs = ["greet.cc"],
            copts = ["-std=c++14"],
            deps = ["@baselib//log"],
        )
    expect: pass
