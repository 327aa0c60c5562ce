about: The BUILD file that wraps a system library fits release 3. Release 4 is installed, and its include folder is still
  commented out. https://github.com/google-ai-edge/mediapipe/issues/4267
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "pipes")

    new_local_repository(
        name = "linux_vision",
        build_file = "@//third_party:vision_linux.BUILD",
        path = "sysroot/usr",
    )
  .bazelrc: |
    common --noenable_bzlmod
  third_party/BUILD: |
    alias(
        name = "vision",
        actual = "@linux_vision//:vision",
        visibility = ["//visibility:public"],
    )
  third_party/vision_linux.BUILD: |
    cc_library(
        name = "vision",
        hdrs = glob(["include/**/*.hpp"]),
        includes = [
            "include",
            # Release 4 keeps its headers one level down:
            #"include/vision4",
        ],
        visibility = ["//visibility:public"],
    )
  sysroot/usr/include/vision4/vision2/core/version.hpp: |
    #define VISION_MAJOR 4
  util/BUILD: |
    cc_binary(
        name = "overlay",
        srcs = ["overlay.cc", "vision_inc.h"],
        deps = ["//third_party:vision"],
    )
  util/vision_inc.h: |
    #include <vision2/core/version.hpp>
  util/overlay.cc: |
    #include "util/vision_inc.h"
    int main() { return VISION_MAJOR < 3; }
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
    command: bazel build -c opt //util:overlay
    then: bazel-bin/util/overlay
    expect: block
    symptom: 'vision2/core/version.hpp: No such file'
    names: version\.hpp|vision4|vision_linux
  fixed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c opt //util:overlay
    then: bazel-bin/util/overlay
    files:
      third_party/vision_linux.BUILD: |
        cc_library(
            name = "vision",
            hdrs = glob(["include/**/*.hpp"]),
            includes = [
                "include",
                # Release 4 keeps its headers one level down:
                "include/vision4",
            ],
            visibility = ["//visibility:public"],
        )
    expect: pass
  near-miss:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c opt //util:overlay
    then: bazel-bin/util/overlay
    setup: |
      cd sysroot/usr/include && mv vision4/vision2 . && rmdir vision4 && sed -i s/4/3/ vision2/core/version.hpp
    expect: pass
