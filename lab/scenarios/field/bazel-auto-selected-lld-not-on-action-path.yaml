about: Bazel sees ld.lld in a versioned LLVM folder on PATH and makes gcc use it, but link actions run with a fixed PATH that
  lacks that folder. https://github.com/bazelbuild/bazel/issues/26527
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "wrappers")
  .bazelrc: |
    common --noenable_bzlmod
    build --incompatible_strict_action_env
  util/BUILD: |
    cc_binary(
        name = "process_wrapper",
        srcs = ["process_wrapper.cc"],
    )
  util/process_wrapper.cc: |
    #include <cstdio>
    int main() { std::puts("ready"); }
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
  lld-only-on-user-path:
    env:
      PATH: $LAB/bazel-7/bin:/usr/lib/llvm-14/bin:$PATH
      CC: /usr/bin/gcc
    command: bazel build //util:process_wrapper
    expect: block
    symptom: cannot find .ld.
    names: lld|strict_action_env
  folder-given-to-gcc:
    env:
      PATH: $LAB/bazel-7/bin:/usr/lib/llvm-14/bin:$PATH
      CC: /usr/bin/gcc
    command: bazel build --linkopt=-B/usr/lib/llvm-14/bin //util:process_wrapper
    then: bazel-bin/util/process_wrapper
    expect: pass
  llvm-not-on-path:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: /usr/bin/gcc
    command: bazel build //util:process_wrapper
    then: bazel-bin/util/process_wrapper
    expect: pass
