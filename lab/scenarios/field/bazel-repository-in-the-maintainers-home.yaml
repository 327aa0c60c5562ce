about: A local repository points into the home folder of the maintainer, and the add-on being built depends on it (declared in WORKSPACE
  here). https://github.com/fcitx/mozc/pull/70
needs:
- debian
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "ime")

    new_local_repository(
        name = "imframework",
        path = "/home/maintainer/build/imframework",
        build_file = "//bazel:imframework.BUILD",
    )
  .bazelrc: |
    common --noenable_bzlmod
    build:linux --copt=-DOS_LINUX
  bazel/BUILD: ''
  bazel/imframework.BUILD: |
    cc_library(
        name = "headers",
        hdrs = glob(["**/*.h"]),
        includes = ["."],
        visibility = ["//visibility:public"],
    )
  unix/addon/BUILD: |
    cc_binary(
        name = "addon.so",
        srcs = ["addon.cc"],
        linkshared = True,
        deps = ["@imframework//:headers"],
    )
  unix/addon/addon.cc: |
    #include <im.h>
    int addon_abi() { return IM_ABI; }
  server/BUILD: |
    cc_binary(
        name = "server",
        srcs = ["main.cc"],
    )
  server/main.cc: |
    int main() { return 0; }
  third_party/im/im.h: |
    #define IM_ABI 4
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
  missing-folder:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=linux //server //unix/addon:addon.so
    expect: block
    symptom: does not exist|not an existing directory
    names: imframework|/home/maintainer
  path-corrected:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      WORKSPACE: |
        workspace(name = "ime")

        new_local_repository(
            name = "imframework",
            path = "third_party/im",
            build_file = "//bazel:imframework.BUILD",
        )
    command: bazel build --config=linux //server //unix/addon:addon.so
    expect: pass
  repository-not-needed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=linux //server
    expect: pass
