about: A build file written inside a library's own tree gives its header folder as a relative -I in copts. As an external repository
  the library lies under external/, and the folder is no longer there. https://github.com/bazelbuild/bazel/issues/22885
needs:
- debian
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "vault")

    new_local_repository(
        name = "brine",
        build_file = "//deps:brine.BUILD",
        path = "vendor/brine",
    )
  .bazelrc: |
    common --noenable_bzlmod
  deps/BUILD: |
    # Build files of dependencies.
  deps/brine.BUILD: |
    PRIVATE_FLAGS = [
        "-fno-strict-aliasing",
        "-Isrc/include/brine",
    ]

    cc_library(
        name = "brine",
        srcs = ["src/box/seal.c"],
        hdrs = glob(["src/include/**/*.h"]),
        copts = PRIVATE_FLAGS,
        visibility = ["//visibility:public"],
    )
  vendor/brine/src/box/seal.c: |
    #include "seal_api.h"
    int brine_seal(int x) { return x ^ 90; }
  vendor/brine/src/include/brine/seal_api.h: |
    int brine_seal(int x);
  BUILD: |
    cc_binary(
        name = "vault",
        srcs = ["main.c"],
        deps = ["@brine"],
    )
  main.c: |
    #include "src/include/brine/seal_api.h"
    int main(void) { return brine_seal(90); }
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
  as-external-repository:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:vault
    expect: block
    symptom: 'seal_api\.h: No such file'
    names: (?i)seal_api\.h|src/include/brine|copts
  includes-attribute:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      deps/brine.BUILD: |
        PRIVATE_FLAGS = [
            "-fno-strict-aliasing",
        ]

        cc_library(
            name = "brine",
            srcs = ["src/box/seal.c"],
            hdrs = glob(["src/include/**/*.h"]),
            copts = PRIVATE_FLAGS,
            includes = ["src/include/brine"],
            visibility = ["//visibility:public"],
        )
    command: bazel build //:vault
    expect: pass
  built-in-its-own-tree:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    folder: vendor/brine
    files:
      vendor/brine/BUILD: |
        PRIVATE_FLAGS = [
            "-fno-strict-aliasing",
            "-Isrc/include/brine",
        ]

        cc_library(
            name = "brine",
            srcs = ["src/box/seal.c"],
            hdrs = glob(["src/include/**/*.h"]),
            copts = PRIVATE_FLAGS,
            visibility = ["//visibility:public"],
        )
      vendor/brine/WORKSPACE: |
        workspace(name = "brine")
      vendor/brine/.bazelrc: |
        common --noenable_bzlmod
    command: bazel build //:brine
    expect: pass
