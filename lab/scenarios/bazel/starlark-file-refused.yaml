about: A BUILD or .bzl file has an undefined name, a syntax error or a declaration that Bazel refuses.
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "w")
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    cc_binary(name = "app", srcs = ["main.cc"])
  main.cc: |
    int main() {}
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
  rule-never-loaded:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"])
        cuda_library(name = "kernels")
    env: &path
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: name 'cuda_library' is not defined
    names: cuda_library
  macro-forgets-native:
    files:
      BUILD: |
        load(":m.bzl", "m")
        m()
      m.bzl: |
        def m():
            native.cc_binary(name = "app", srcs = glob(["*.cc"]))
    env: *path
    command: bazel build //:app
    expect: block
    symptom: name 'glob' is not defined
    names: native\.glob
  symbol-not-in-the-file:
    files:
      BUILD: |
        load(":m.bzl", "m")
        m()
      m.bzl: |
        def n():
            pass
    env: *path
    command: bazel build //:app
    expect: block
    symptom: does not contain symbol
    names: does not define m
  names-bound-in-other-ways:
    files:
      BUILD: |
        load(":m.bzl", make = "m")
        [make(n) for n in ["app"]]
      m.bzl: |
        def m(name):
            if native.existing_rule("x"):
                return later
            for a, (b, c) in [(1, (2, 3))]:
                later = [a, b, c, CcInfo, json, LAST]
            native.cc_binary(name = name, srcs = ["main.cc"])

        LAST = 1
    env: *path
    command: bazel build //:app
    expect: pass
  name-from-the-prelude:
    files:
      BUILD: |
        program(name = "app", srcs = ["main.cc"])
      tools/build_rules/BUILD: ''
      tools/build_rules/prelude_bazel: |
        load("//:m.bzl", "program")
      m.bzl: |
        def program(**given):
            native.cc_binary(**given)
    env: *path
    command: bazel build //:app
    expect: pass
  faults-in-packages-not-read:
    files:
      a/BUILD: |
        nothing()
      b/BUILD: |
        cc_library(
    env: *path
    command: bazel build //:app
    expect: pass
  comma-missing-between-attributes:
    files:
      BUILD: |
        cc_binary(
            name = "app"
            srcs = ["main.cc"],
        )
    env: *path
    command: bazel build //:app
    expect: block
    symptom: syntax error
    names: comma
  comma-missing-between-strings:
    files:
      BUILD: |
        cc_binary(
            name = "app",
            srcs = ["main.cc"],
            copts = [
                "-O2"
                "-g",
            ],
        )
    env: *path
    command: bazel build //:app
    expect: block
    symptom: Implicit string concatenation
    names: comma
  starlark-that-is-not-python:
    files:
      BUILD: |
        load(":m.bzl", make = "m", "n")
        make()
      m.bzl: |
        """
            "one"
            "two"
        """
        n = 1
        def m():
            native.cc_binary(name = "app", srcs = ["main.cc"])
    env: *path
    command: bazel build //:app
    expect: pass
  target-twice:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"])
        cc_library(name = "app")
    env: *path
    command: bazel build //:app
    expect: block
    symptom: conflicts with existing
    names: twice
  target-unless-it-exists:
    files:
      BUILD: |
        load(":m.bzl", "m")
        m()
        m()
      m.bzl: |
        def m():
            if "app" in native.existing_rules():
                return
            native.cc_binary(name = "app", srcs = ["main.cc"])
    env: *path
    command: bazel build //:app
    expect: pass
  headers-on-a-program:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], hdrs = ["a.h"])
      a.h: ''
    env: *path
    command: bazel build //:app
    expect: block
    symptom: no such attribute 'hdrs'
    names: srcs
  headers-taken-by-a-macro:
    files:
      BUILD: |
        load(":m.bzl", "cc_binary")
        cc_binary(name = "app", srcs = ["main.cc"], hdrs = ["a.h"])
      a.h: ''
      m.bzl: |
        def cc_binary(name, srcs, hdrs):
            native.cc_binary(name = name, srcs = srcs + hdrs)
    env: *path
    command: bazel build //:app
    expect: pass
  source-in-a-subpackage:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["src/a.cc"])
      src/a.cc: |
        int main() {}
      src/BUILD: ''
    env: *path
    command: bazel build //:app
    expect: block
    symptom: is a subpackage
    names: //src:a.cc
  subpackage-is-deleted:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["src/a.cc"])
      src/a.cc: |
        int main() {}
      src/BUILD: ''
    env: *path
    command: bazel build --deleted_packages=src //:app
    expect: pass
  empty-glob-before-bazel-8:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = glob(["*.cc", "*.h"]))
    env: *path
    command: bazel build //:app
    expect: pass
  loaded-name-follows-a-select:
    files:
      defs.bzl: |
        OPTS = select({"//lib:fast": ["-O2"], "//conditions:default": []})
        NAME = "lib"
      BUILD: |
        load(":defs.bzl", "OPTS")
        cc_binary(name = "app", srcs = ["main.cc"], copts = OPTS, deps = ["//lib"])
      lib/BUILD: |
        load("//:defs.bzl", "NAME")
        package(default_visibility = ["//visibility:public"])
        config_setting(name = "fast", define_values = {"fast": "1"})
        cc_library(name = NAME)
    command: bazel build //:app
    env: *path
    expect: pass
  struct-in-an-scl-file:
    files:
      d.scl: |
        C = struct(name = "app")
      BUILD: |
        load(":d.scl", "C")
        cc_binary(name = C.name, srcs = ["main.cc"])
    command: bazel build --experimental_enable_scl_dialect //:app
    env: *path
    expect: pass
  target-repeated-through-maybe:
    files:
      BUILD: |
        load("@bazel_tools//tools/build_defs/repo:utils.bzl", "maybe")
        maybe(filegroup, name = "f")
        maybe(filegroup, name = "f")
        cc_binary(name = "app", srcs = ["main.cc"])
    command: bazel build //:app
    env: *path
    expect: pass
  empty-select-is-true:
    files:
      m.bzl: |
        def m(srcs):
            native.cc_binary(name = "app", srcs = ["main.cc"], visibility = ["//visibility:public"])
            native.cc_library(name = "x" if srcs else "app", srcs = srcs)
      BUILD: |
        load(":m.bzl", "m")
        m(select({"//conditions:default": []}))
    command: bazel build //:app
    env: *path
    expect: pass
