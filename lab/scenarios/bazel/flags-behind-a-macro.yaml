about: >
  A macro and a select() decide the flags of a target, and one flag names a folder outside the workspace.
needs: [bazel-7]
files:
  WORKSPACE: |
    workspace(name = "demo")
  .bazelrc: |
    common --noenable_bzlmod
  main.cc: |
    int main() {}
  defs.bzl: |
    WARNINGS = select({
        "//:strict": ["-Werror=thread-safety-analysis"],
        "//conditions:default": ["-Wextra"],
    })

    def program(name, copts = [], **kwargs):
        native.cc_binary(name = name, copts = WARNINGS + copts, **kwargs)
  BUILD: |
    load(":defs.bzl", "program")

    config_setting(name = "strict", define_values = {"strict": "1"})

    program(name = "app", srcs = glob(["*.cc"]))

    cc_binary(name = "for_windows", srcs = ["main.cc"], copts = ["/W4"], target_compatible_with = ["@platforms//os:windows"])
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
  selected:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --define=strict=1 //:app
    expect: block
    symptom: 'no option .-Wthread-safety-analysis'
    names: 'thread-safety-analysis'
  not-selected-or-not-compatible:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //...
    expect: pass
  folder-outside:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --copt=-I/opt //:app
    expect: warn
    symptom: 'outside of the execution root'
    names: '/opt'
  folder-of-the-compiler-and-flag-of-gold:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --copt=-I/usr/local/include --linkopt=-Wl,--icf=all //:app
    expect: pass
