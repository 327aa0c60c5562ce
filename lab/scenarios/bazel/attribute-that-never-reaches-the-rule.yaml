about: Another repository's code takes an attribute away, or gives it None.
needs:
- bazel-6
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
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
  passed-on:
    files:
      WORKSPACE: |
        local_repository(name = "d", path = "d")
      d/WORKSPACE: ''
      d/BUILD: ''
      d/x.bzl: |
        NOTHING = None

        def take(table):
            return table.pop("extra")
      m.bzl: |
        load("@d//:x.bzl", "take")

        def program(**kwargs):
            native.cc_binary(**kwargs)
      BUILD: |
        load(":m.bzl", "program")
        program(name = "app", srcs = ["main.cc"], extra = 1)
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: no such attribute
    names: extra
  taken-by-a-helper:
    files:
      WORKSPACE: |
        local_repository(name = "d", path = "d")
      d/WORKSPACE: ''
      d/BUILD: ''
      d/x.bzl: |
        NOTHING = None

        def take(table):
            return table.pop("extra")
      m.bzl: |
        load("@d//:x.bzl", "take")

        def program(**kwargs):
            take(table = kwargs)
            native.cc_binary(**kwargs)
      BUILD: |
        load(":m.bzl", "program")
        program(name = "app", srcs = ["main.cc"], extra = 1)
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  none-on-6:
    files:
      WORKSPACE: |
        local_repository(name = "d", path = "d")
      d/WORKSPACE: ''
      d/BUILD: ''
      d/x.bzl: |
        NOTHING = None

        def take(table):
            return table.pop("extra")
      BUILD: |
        load("@d//:x.bzl", "NOTHING")
        cc_binary(name = "app", srcs = ["main.cc"], hdrs = NOTHING)
    setup: |
      printf '%s\n' java_runtime java_import java_toolchain | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
      echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:app
    expect: pass
