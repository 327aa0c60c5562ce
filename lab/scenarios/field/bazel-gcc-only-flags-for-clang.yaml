about: A wrapper macro gives every C target code generation flags that only GCC knows, and the chosen config selects Clang.
  https://github.com/firedancer-io/firedancer/issues/29
needs:
- debian
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "ledger")
  .bazelrc: |
    common --noenable_bzlmod
    build:llvm --repo_env=CC=clang-14 --define=cc=clang
  bazel/BUILD: |
    config_setting(name = "clang", define_values = {"cc": "clang"}, visibility = ["//visibility:public"])
  bazel/rules.bzl: |
    _COMMON = ["-std=c17", "-Wall"]
    _TUNING = ["-fno-tree-pre", "-mbranch-cost=5"]

    def ledger_binary(name, copts = [], **kwargs):
        native.cc_binary(name = name, copts = copts + _COMMON + _TUNING, **kwargs)
  src/BUILD: |
    load("//bazel:rules.bzl", "ledger_binary")
    ledger_binary(name = "ledger", srcs = ["ledger.c"])
  src/ledger.c: |
    int main(void) { return 0; }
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
  cd "$PROJECT"
cases:
  clang-gets-gcc-flags:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=llvm //src:ledger
    then: bazel-bin/src/ledger
    expect: block
    symptom: unknown argument
    names: fno-tree-pre|mbranch-cost|clang
  flags-selected-by-compiler:
    files:
      bazel/rules.bzl: |
        _COMMON = ["-std=c17", "-Wall"]
        _TUNING = ["-fno-tree-pre", "-mbranch-cost=5"]

        def ledger_binary(name, copts = [], **kwargs):
            native.cc_binary(name = name, copts = copts + _COMMON + select({"//bazel:clang": [], "//conditions:default": _TUNING}), **kwargs)
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=llvm //src:ledger
    then: bazel-bin/src/ledger
    expect: pass
  default-gcc:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //src:ledger
    then: bazel-bin/src/ledger
    expect: pass
  command-line-returns-to-gcc:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: clang-14
    command: bazel build --config=llvm --repo_env=CC=gcc //src:ledger
    then: bazel-bin/src/ledger
    expect: pass
