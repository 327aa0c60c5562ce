about: Bazel's toolchain detection sees an lld on the user's PATH and tells gcc to use it. Actions run with a fixed
  PATH that lacks lld's folder, so every link fails. https://github.com/bazelbuild/bazel/issues/18834
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "demo")
  app/BUILD: |
    cc_binary(
        name = "app",
        srcs = ["main.cc"],
    )
  app/main.cc: |
    int main() {}
  .bazelrc: |
    common --noenable_bzlmod
    build --incompatible_strict_action_env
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
  strict-environment:
    command: bazel build //app
    then: bazel-bin/app/app
    expect: block
    symptom: cannot find .ld
    names: lld|linker
    env:
      PATH: $LAB/bazel-7/bin:$PATH:/usr/lib/llvm-14/bin
  fixed:
    command: bazel build //app --linkopt=-B/usr/lib/llvm-14/bin
    then: bazel-bin/app/app
    expect: pass
    env:
      PATH: $LAB/bazel-7/bin:$PATH:/usr/lib/llvm-14/bin
  path-is-passed-to-actions:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --incompatible_strict_action_env --action_env=PATH
    command: bazel build //app
    then: bazel-bin/app/app
    expect: pass
    env:
      PATH: $LAB/bazel-7/bin:$PATH:/usr/lib/llvm-14/bin
