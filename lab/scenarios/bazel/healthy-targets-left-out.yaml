about: Bazel leaves a broken target out, or matches a condition that looks unmet.
needs:
- bazel-7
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
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  a.c: |
    int main(void) { return 0; }
cases:
  tags-of-a-suite:
    files:
      BUILD: |
        test_suite(name = "s", tags = ["-gpu"], tests = [":a", ":g"])
        cc_test(name = "a", srcs = ["a.c"])
        cc_test(name = "g", srcs = ["a.c"], tags = ["gpu"], deps = ["@cuda//:rt"])
    env: {PATH: '$LAB/bazel-7/bin:$PATH'}
    command: bazel build //:s
    expect: pass
  only-tests-are-built:
    files:
      BUILD: |
        cc_test(name = "a", srcs = ["a.c"])
        cc_binary(name = "g", srcs = ["a.c"], deps = ["@cuda//:rt"])
    env: {PATH: '$LAB/bazel-7/bin:$PATH'}
    command: bazel build --build_tests_only //:a //:g
    expect: pass
  header-that-no-source-needs:
    files:
      BUILD: |
        genrule(name = "g", outs = ["o.h"], cmd = "no-such-generator > $@")
        cc_library(name = "l", srcs = ["o.h"])
    env: {PATH: '$LAB/bazel-7/bin:$PATH'}
    command: bazel build //:l
    expect: pass
  header-of-an-import:
    files:
      BUILD: |
        genrule(name = "g", outs = ["o.h"], cmd = "no-such-generator > $@")
        cc_import(name = "l", hdrs = ["o.h"])
        alias(name = "a", actual = ":l")
    env: {PATH: '$LAB/bazel-7/bin:$PATH'}
    command: bazel build //:a
    expect: pass
  mode-in-capitals:
    files:
      BUILD: |
        config_setting(name = "m", values = {"compilation_mode": "OPT"})
        filegroup(name = "f", srcs = select({":m": ["a.c"]}))
    env: {PATH: '$LAB/bazel-7/bin:$PATH'}
    command: bazel build -c opt //:f
    expect: pass
