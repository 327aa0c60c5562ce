about: Tools take their compiler from --host_crosstool_top, whatever --crosstool_top lacks.
needs:
- bazel-6
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  main.cc: |
    int main() {}
  tc/BUILD: |
    cc_toolchain_suite(name = "suite", toolchains = {}, visibility = ["//visibility:public"])
  BUILD: |
    cc_binary(name = "app", srcs = ["main.cc"])
    genrule(name = "g", tools = [":app"], outs = ["o"], cmd = "touch $@")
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
  program:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --noincompatible_enable_cc_toolchain_resolution --crosstool_top=//tc:suite --host_crosstool_top=@bazel_tools//tools/cpp:toolchain
      //:app
    expect: block
    symptom: does not contain a toolchain
    names: crosstool_top
  tool:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --noincompatible_enable_cc_toolchain_resolution --crosstool_top=//tc:suite --host_crosstool_top=@bazel_tools//tools/cpp:toolchain
      //:g
    expect: pass
  tool-on-6:
    setup: |
      printf '%s\n' java_runtime java_import java_toolchain | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
      echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build --noincompatible_enable_cc_toolchain_resolution --crosstool_top=//tc:suite --host_crosstool_top=@bazel_tools//tools/cpp:toolchain
      //:g
    expect: pass
