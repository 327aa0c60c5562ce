about: A target reaches the system's LLVM headers through an absolute -I in its copts. Bazel refuses a path outside the execution root.
  https://github.com/bazelbuild/bazel/issues/8846
needs:
  - bazel-7
  - debian
files:
  WORKSPACE: |
    workspace(name = "irtool")
  .bazelrc: |
    common --noenable_bzlmod
  main/main.cc: |
    #include <llvm/Config/llvm-config.h>
    int main() { return LLVM_VERSION_MAJOR != 14; }
  main/BUILD: |
    cc_binary(
        name = "ir-tool",
        srcs = glob(["*.cc"]),
        copts = ["-I/usr/lib/llvm-14/include"],
    )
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
  outside-the-root:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //main:ir-tool
    then: bazel-bin/main/ir-tool
    expect: warn
    symptom: references a path outside of the execution root
    names: /usr/lib/llvm-14/include|execution root|absolute
  fixed:
    files:
      main/BUILD: |
        cc_binary(
            name = "ir-tool",
            srcs = glob(["*.cc"]),
            deps = ["@llvm//:config"],
        )
      WORKSPACE: |
        workspace(name = "irtool")

        new_local_repository(
            name = "llvm",
            path = "/usr/include/llvm-14",
            build_file_content = """
        cc_library(name = "config", hdrs = glob(["llvm/Config/*.h"]), includes = ["."], visibility = ["//visibility:public"])
        """,
        )
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //main:ir-tool
    then: bazel-bin/main/ir-tool
    expect: pass
  under-a-built-in-folder:
    files:
      main/BUILD: |
        cc_binary(
            name = "ir-tool",
            srcs = glob(["*.cc"]),
            copts = ["-I/usr/include/llvm-14"],
        )
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //main:ir-tool
    then: bazel-bin/main/ir-tool
    expect: pass
