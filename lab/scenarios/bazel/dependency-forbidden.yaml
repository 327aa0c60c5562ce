about: A target depends on what is private or only for tests, on one thing twice, or on itself.
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "w")
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    cc_binary(name = "app", srcs = ["main.cc"], deps = ["//lib"])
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
  granted-to-another-package:
    files:
      lib/BUILD: |
        package(default_visibility = ["//visibility:public"])
        cc_library(name = "lib", visibility = ["//tools:__subpackages__", ":friends"])
        package_group(name = "friends", packages = ["//tests/..."])
    env: &path
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: is not visible from
    names: //:__pkg__
  granted-through-groups:
    files:
      lib/BUILD: |
        cc_library(name = "lib", visibility = [":friends"])
        package_group(name = "friends", includes = [":top"])
        package_group(name = "top", packages = ["//"])
    env: *path
    command: bazel build //:app
    expect: pass
  granted-below-the-top:
    files:
      lib/BUILD: |
        cc_library(name = "lib", visibility = ["//:__subpackages__"])
      a/b/BUILD: |
        cc_library(name = "b", deps = ["//lib"])
    env: *path
    command: bazel build //...
    expect: pass
  default-from-a-macro:
    files:
      lib/open.bzl: |
        def open():
            native.package(default_visibility = ["//visibility:public"])
      lib/BUILD: |
        load(":open.bzl", "open")
        open()
        cc_library(name = "lib")
    env: *path
    command: bazel build //:app
    expect: pass
  default-from-another-repository:
    files:
      WORKSPACE: |
        local_repository(name = "r", path = "r")
      r/WORKSPACE: ''
      r/BUILD: ''
      r/open.bzl: |
        def open():
            native.package(default_visibility = ["//visibility:public"])
      lib/BUILD: |
        load("@r//:open.bzl", "open")
        open()
        cc_library(name = "lib")
    env: *path
    command: bazel build //:app
    expect: pass
  private-behind-a-public-alias:
    files:
      lib/BUILD: |
        cc_library(name = "real")
        alias(name = "lib", actual = ":real", visibility = ["//visibility:public"])
    env: *path
    command: bazel build //:app
    expect: pass
  private-in-a-branch-not-taken:
    files:
      lib/BUILD: |
        cc_library(name = "lib")
      BUILD: |
        config_setting(name = "x", define_values = {"x": "1"})
        cc_binary(name = "app", srcs = ["main.cc"], deps = select({":x": ["//lib"], "//conditions:default": []}))
    env: *path
    command: bazel build //:app
    expect: pass
  private-in-a-local-repository:
    files:
      WORKSPACE: |
        new_local_repository(name = "z", path = "z", build_file_content = "cc_library(name = 'z')")
      z/README: ''
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], deps = ["@z"])
    env: *path
    command: bazel build //:app
    expect: block
    symptom: is not visible from
    names: visibility:public
  only-for-tests:
    files:
      lib/BUILD: |
        cc_library(name = "lib", testonly = True, visibility = ["//visibility:public"])
    env: *path
    command: bazel build //:app
    expect: block
    symptom: depends on testonly target
    names: only for tests
  both-for-tests:
    files:
      lib/BUILD: |
        cc_library(name = "lib", testonly = True, visibility = ["//visibility:public"])
      BUILD: |
        package(default_testonly = True)
        cc_binary(name = "app", srcs = ["main.cc"], deps = ["//lib"])
    env: *path
    command: bazel build //:app
    expect: pass
  circle:
    files:
      lib/BUILD: |
        cc_library(name = "lib", deps = [":b"], visibility = ["//visibility:public"])
        cc_library(name = "b", deps = [":lib"])
    env: *path
    command: bazel build //:app
    expect: block
    symptom: cycle in dependency graph
    names: //lib:b -> //lib:lib
  circle-that-is-not-built:
    files:
      lib/BUILD: |
        cc_library(name = "lib", visibility = ["//visibility:public"])
        cc_library(name = "a", deps = [":b"])
        cc_library(name = "b", deps = [":a"])
    env: *path
    command: bazel build //:app
    expect: pass
  source-also-in-the-glob:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = glob(["*.cc"]) + ["main.cc"])
    env: *path
    command: bazel build //:app
    expect: block
    symptom: is duplicated
    names: twice
  dependency-also-in-a-select:
    files:
      lib/BUILD: |
        cc_library(name = "lib", visibility = ["//visibility:public"])
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], deps = ["//lib"] + select({"//conditions:default": ["//lib:lib"]}))
    env: *path
    command: bazel build //:app
    expect: block
    symptom: is duplicated
    names: twice
  source-in-each-branch:
    files:
      BUILD: |
        config_setting(name = "x", values = {"stamp": "1"})
        cc_binary(name = "app", srcs = select({":x": ["main.cc"], "//conditions:default": ["main.cc"]}))
    env: *path
    command: bazel build //:app
    expect: pass
  glob-leaves-out-a-folder-named-as-a-rule:
    files:
      lib/BUILD: |
        filegroup(name = "all_files", srcs = glob(["**"]))
        cc_library(name = "lib", data = [":all_files"], visibility = ["//visibility:public"])
      lib/lib/a.txt: ''
    command: bazel build //:app
    env: *path
    expect: pass
  glob-leaves-out-a-hidden-file:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], data = glob(["*.yml"]) + [".ci.yml"])
      a.yml: ''
      .ci.yml: ''
    command: bazel build //:app
    env: *path
    expect: pass
  granted-by-a-union-in-place:
    files:
      lib/m.bzl: |
        def h(kw):
            kw |= {"visibility": ["//visibility:public"]}
        def m(**kw):
            h(kw)
            native.cc_library(**kw)
      lib/BUILD: |
        load(":m.bzl", "m")
        m(name = "lib")
    command: bazel build //:app
    env: *path
    expect: pass
  granted-by-a-helper-of-another-repository:
    files:
      WORKSPACE: |
        local_repository(name = "r", path = "r")
      r/WORKSPACE: ''
      r/BUILD: ''
      r/h.bzl: |
        def publish(kw):
            kw["visibility"] = ["//visibility:public"]
      lib/m.bzl: |
        load("@r//:h.bzl", "publish")
        def m(**kw):
            publish(kw)
            native.cc_library(**kw)
      lib/BUILD: |
        load(":m.bzl", "m")
        package(default_visibility = ["//visibility:private"])
        m(name = "lib")
    command: bazel build //:app
    env: *path
    expect: pass
