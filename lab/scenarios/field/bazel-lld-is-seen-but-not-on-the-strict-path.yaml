about: Bazel finds lld on the user's PATH and tells gcc to link with it. The strict action environment then gives
  the link a short PATH without that folder. https://github.com/bazelbuild/bazel/issues/21334
needs:
- debian
- bazel-7
files:
  .bazelrc: |
    common --noenable_bzlmod
    build --incompatible_strict_action_env
    build --cxxopt=-std=c++17
  WORKSPACE: |
    workspace(name = "ledger")
  lib/BUILD: |
    cc_library(
        name = "sum",
        srcs = ["sum.cc"],
        visibility = ["//visibility:public"],
    )
  lib/sum.cc: |
    int Balance() { return 0; }
  cli/BUILD: |
    cc_binary(
        name = "ledger",
        srcs = ["main.cc"],
        deps = ["//lib:sum"],
    )
  cli/main.cc: |
    int Balance();
    int main() { return Balance(); }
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
      CC: /usr/bin/gcc
    command: bazel build //cli:ledger
    then: bazel-bin/cli/ledger
    expect: block
    symptom: cannot find .ld.
    names: lld|strict_action_env
  path-passed-on:
    env:
      PATH: $LAB/bazel-7/bin:$PATH:/usr/lib/llvm-14/bin
      CC: /usr/bin/gcc
    command: bazel build //cli:ledger --action_env=PATH
    then: bazel-bin/cli/ledger
    expect: pass
  strict-path-and-lld-never-seen:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: /usr/bin/gcc
    command: bazel build //cli:ledger
    then: bazel-bin/cli/ledger
    expect: pass
