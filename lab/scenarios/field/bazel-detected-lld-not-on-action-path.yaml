about: Toolchain detection sees ld.lld on the user's PATH and selects it, but the link action runs with the strict PATH, where gcc cannot
  find it. https://github.com/hedronvision/bazel-compile-commands-extractor/issues/177
needs:
- debian
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "app0")
  .bazelrc: |
    common --noenable_bzlmod
    build --incompatible_strict_action_env
  BUILD: |
    cc_binary(
        name = "app",
        srcs = ["main.cc"],
    )
  main.cc: |
    int main() { return 0; }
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
  strict-path:
    env:
      PATH: $LAB/bazel-7/bin:$PATH:/usr/lib/llvm-14/bin
    command: bazel build //:app
    then: bazel-bin/app
    expect: block
    symptom: cannot find 'ld'
    names: lld|strict_action_env
  folder-added-for-actions:
    env:
      PATH: $LAB/bazel-7/bin:$PATH:/usr/lib/llvm-14/bin
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --incompatible_strict_action_env
        build --action_env=PATH=/bin:/usr/bin:/usr/lib/llvm-14/bin
    command: bazel build //:app
    then: bazel-bin/app
    expect: pass
  lld-not-seen:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    then: bazel-bin/app
    expect: pass
