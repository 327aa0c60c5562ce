about: The root BUILD file lists a third-party header by its path, but a folder on that path has a BUILD file of its own, so the label
  crosses a package boundary. https://github.com/bazelbuild/bazel/issues/1309
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "rpc")
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    cc_library(
        name = "rpc",
        srcs = [
            "src/channel.c",
            "third_party/mobile/net/stream.h",
        ],
    )
  src/channel.c: |
    #include "third_party/mobile/net/stream.h"
    int channel_limit(void) { return STREAM_LIMIT; }
  third_party/mobile/net/stream.h: |
    #define STREAM_LIMIT 100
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
  crosses-the-boundary:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      third_party/mobile/BUILD: |
        exports_files(["net/stream.h"])
    command: bazel build //:rpc
    expect: block
    symptom: is a subpackage|crosses boundary
    names: (?i)sub-?package|boundary|third_party/mobile
  label-of-the-subpackage:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      third_party/mobile/BUILD: |
        exports_files(["net/stream.h"])
      BUILD: |
        cc_library(
            name = "rpc",
            srcs = [
                "src/channel.c",
                "//third_party/mobile:net/stream.h",
            ],
        )
    command: bazel build //:rpc
    expect: pass
  package-in-a-sibling-folder:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      third_party/mobile/examples/BUILD: |
        # Examples.
    command: bazel build //:rpc
    expect: pass
