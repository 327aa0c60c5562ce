about: The project asks for C++17 in the copts of its own targets. A dependency that also needs C++17 is still compiled
  with the default of the toolchain, C++14. https://github.com/KhronosGroup/SPIRV-Tools/pull/5114
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "shader_tools")

    local_repository(
        name = "matcher",
        path = "third_party/matcher",
    )
  .bazelrc: |
    common --noenable_bzlmod
  build_defs.bzl: |
    COMMON_COPTS = ["-Wall", "-std=c++17"]
  BUILD.bazel: |
    load(":build_defs.bzl", "COMMON_COPTS")

    cc_binary(
        name = "asm_check",
        srcs = ["check.cc"],
        copts = COMMON_COPTS,
        deps = ["@matcher"],
    )
  check.cc: |
    #include "matcher.h"
    int main() { return !matches("OpNop", "Op"); }
  third_party/matcher/WORKSPACE: |
    workspace(name = "matcher")
  third_party/matcher/BUILD.bazel: |
    cc_library(
        name = "matcher",
        srcs = ["matcher.cc"],
        hdrs = ["matcher.h"],
        visibility = ["//visibility:public"],
    )
  third_party/matcher/matcher.h: |
    #include <string_view>
    bool matches(std::string_view text, std::string_view part);
  third_party/matcher/matcher.cc: |
    #include "matcher.h"
    bool matches(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }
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
    command: bazel build //:asm_check
    expect: block
    symptom: string_view.{1,3} is not a member of
    names: c\+\+ ?1[47]|cxxopt
  fixed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --cxxopt=-std=c++17 //:asm_check
    then: bazel-bin/asm_check
    expect: pass
  standard-from-the-environment:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      BAZEL_CXXOPTS: -std=c++17
    command: bazel build //:asm_check
    then: bazel-bin/asm_check
    expect: pass
