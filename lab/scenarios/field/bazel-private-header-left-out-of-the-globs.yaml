about: >
  The hand-written BUILD file for a test library declares its sources and public headers, but not a private
  header beside the sources. The sandbox therefore lacks it.
  https://github.com/bazelbuild/bazel/issues/734
needs:
- bazel-7
files:
  .bazelrc: |
    common --noenable_bzlmod
    build --verbose_failures
  WORKSPACE: |
    workspace(name = "depot")

    new_local_repository(
        name = "checkkit",
        build_file = "//third_party:checkkit.BUILD",
        path = "vendor/checkkit",
    )
  third_party/BUILD: |
    exports_files(["checkkit.BUILD"])
  third_party/checkkit.BUILD: |
    cc_library(
        name = "main",
        srcs = glob(["src/*.cc"]),
        hdrs = glob(["include/**/*.h"]),
        includes = ["include"],
        visibility = ["//visibility:public"],
    )
  vendor/checkkit/include/checkkit/check.h: |
    int failures();
  vendor/checkkit/src/state.h: |
    static int failure_count = 0;
  vendor/checkkit/src/check.cc: |
    #include "checkkit/check.h"
    #include "src/state.h"
    int failures() { return failure_count; }
  test/BUILD: |
    cc_binary(
        name = "smoke",
        srcs = ["smoke.cc"],
        deps = ["@checkkit//:main"],
    )
  test/smoke.cc: |
    #include "checkkit/check.h"
    int main() { return failures(); }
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
  header-undeclared:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //test:smoke
    then: bazel-bin/test/smoke
    expect: block
    symptom: 'state\.h: No such file|undeclared inclusion'
    names: state\.h
  fixed:
    files:
      third_party/checkkit.BUILD: |
        cc_library(
            name = "main",
            srcs = glob(["src/*.cc", "src/*.h"]),
            hdrs = glob(["include/**/*.h"]),
            includes = ["include"],
            visibility = ["//visibility:public"],
        )
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //test:smoke
    then: bazel-bin/test/smoke
    expect: pass
  declared-by-a-helper-target:
    files:
      third_party/checkkit.BUILD: |
        cc_library(
            name = "main",
            srcs = glob(["src/*.cc"]),
            hdrs = glob(["include/**/*.h"]),
            includes = ["include"],
            deps = [":internal"],
            visibility = ["//visibility:public"],
        )

        cc_library(
            name = "internal",
            textual_hdrs = ["src/state.h"],
        )
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //test:smoke
    then: bazel-bin/test/smoke
    expect: pass
