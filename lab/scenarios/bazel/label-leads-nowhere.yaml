about: A rule needs a package, a target, a file or a program that is not there, or a choice that the command does not make.
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "w")
  .bazelrc: |+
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
  package-in-empty-submodule:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], deps = ["//third_party/fmt"])
      .gitmodules: |
        [submodule "fmt"]
         path = third_party/fmt
         url = ../fmt
    setup: mkdir -p third_party/fmt
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: no such package
    names: submodule
  target-misspelt:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], deps = ["//lib:util"])
      lib/BUILD: |
        cc_library(name = "utils", visibility = ["//visibility:public"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: no such target
    names: util
  source-absent:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc", "gone.cc"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: missing input file
    names: gone.cc
  target-from-a-list-that-a-macro-extends:
    files:
      m.bzl: |
        def add(l):
            l += ["x"]
        def m():
            names = []
            add(names)
            for n in names:
                native.cc_library(name = n)
      BUILD: |
        load(":m.bzl", "m")
        m()
        cc_binary(name = "app", srcs = ["main.cc"], deps = [":x"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  load-without-its-suffix:
    files:
      m.bzl: |
        NAME = "app"
      BUILD: |
        load(":m", "NAME")
        cc_binary(name = "app", srcs = ["main.cc"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: must reference a file with extension
    names: write //:m.bzl
  label-relative-to-its-macro:
    files:
      t/BUILD: |
        cc_library(name = "rt", visibility = ["//visibility:public"])
      t/m.bzl: |
        def m(name):
            native.cc_binary(name = name, srcs = ["main.cc"], deps = [Label(":rt")])
      BUILD: |
        load("//t:m.bzl", "m")
        m("app")
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  genrule-program-absent:
    files:
      BUILD: |
        genrule(name = "app", outs = ["o"], cmd = "flatc --version > $@")
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: 'flatc: command not found'
    names: flatc
  genrule-does-without-it:
    files:
      BUILD: |
        genrule(name = "app", outs = ["o"], cmd = "flatc --version > $@ || touch $@")
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  select-without-a-match:
    files:
      BUILD: |
        config_setting(name = "gpu", define_values = {"backend": "gpu"})
        cc_binary(name = "app", srcs = ["main.cc"], copts = select({":gpu": ["-DGPU"]}))
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: doesn't match this configuration
    names: select|backend|condition
  select-with-a-match:
    files:
      BUILD: |
        config_setting(name = "gpu", define_values = {"backend": "gpu"})
        cc_binary(name = "app", srcs = ["main.cc"], copts = select({":gpu": ["-DGPU"]}))
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --define=backend=gpu //:app
    expect: pass
  select-is-another-for-tools:
    files:
      BUILD: |
        config_setting(name = "o", values = {"compilation_mode": "opt"})
        cc_binary(name = "t", srcs = ["main.cc"], copts = select({":o": [], "//conditions:default": ["-Wthread-safety"]}))
        genrule(name = "app", outs = ["x"], tools = [":t"], cmd = "touch $@")
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
