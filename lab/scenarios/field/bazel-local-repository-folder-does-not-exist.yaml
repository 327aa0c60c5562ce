about: WORKSPACE expects a prebuilt library in a fixed folder, and on this machine it is installed somewhere else.
  https://github.com/google-ai-edge/mediapipe/issues/1664
needs:
- bazel-7
files:
  .bazelrc: |
    common --noenable_bzlmod
  WORKSPACE: |
    workspace(name = "hands")

    new_local_repository(
        name = "prebuilt_imaging",
        build_file = "@//third_party:imaging.BUILD",
        path = "/opt/imaging-3",
    )
  third_party/BUILD: |
    package(default_visibility = ["//visibility:public"])

    config_setting(
        name = "bundled",
        define_values = {"IMAGING": "bundled"},
    )

    cc_library(
        name = "imaging_bundled",
        hdrs = ["small/imaging.h"],
        includes = ["small"],
    )

    alias(
        name = "imaging",
        actual = select({
            ":bundled": ":imaging_bundled",
            "//conditions:default": "@prebuilt_imaging//:imaging",
        }),
    )
  third_party/small/imaging.h: |
    inline int Channels() { return 3; }
  third_party/imaging.BUILD: |
    cc_library(
        name = "imaging",
        hdrs = ["include/imaging.h"],
        includes = ["include"],
        visibility = ["//visibility:public"],
    )
  examples/BUILD: |
    cc_binary(
        name = "track",
        srcs = ["track.cc"],
        deps = ["//third_party:imaging"],
    )
  examples/track.cc: |
    #include "imaging.h"
    int main() { return Channels() - 3; }
setup: |
  mkdir -p installed/imaging/include
  echo 'inline int Channels() { return 3; }' > installed/imaging/include/imaging.h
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
  folder-missing:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c opt //examples:track
    then: bazel-bin/examples/track
    expect: block
    symptom: /opt/imaging-3.*(not exist|existing directory)
    names: imaging-3|prebuilt_imaging
  path-corrected:
    files:
      WORKSPACE: |
        workspace(name = "hands")

        new_local_repository(
            name = "prebuilt_imaging",
            build_file = "@//third_party:imaging.BUILD",
            path = "installed/imaging",
        )
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c opt //examples:track
    then: bazel-bin/examples/track
    expect: pass
  missing-but-not-selected:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c opt //examples:track --define IMAGING=bundled
    then: bazel-bin/examples/track
    expect: pass
