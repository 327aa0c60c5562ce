about: 'Bazel builds that work: a $(command) in flags that stays harmless text, and a local rule set whose macro loads a label
  of its own repository.'
needs:
- bazel-7
cases:
  quoted-command-in-a-define:
    files:
      WORKSPACE: ''
      .bazelrc: |
        common --noenable_bzlmod
      main.c: |
        int main(void) { return 0; }
      BUILD: |
        cc_binary(name = "app", srcs = ["main.c"], copts = ["-DGIT_REV='\"$(git rev-parse HEAD)\"'"])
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
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //...
    expect: pass
  macro-loads-a-label-constant-from-its-own-repository:
    files:
      WORKSPACE: |
        local_repository(name = "rules_x", path = "rx")
      .bazelrc: |
        common --noenable_bzlmod
      main.c: |
        int main(void) { return 0; }
      .bazelignore: |
        rx
      rx/WORKSPACE: ''
      rx/BUILD: |
        cc_library(name = "rt", visibility = ["//visibility:public"])
      rx/defs.bzl: |
        load("@rules_x//:p.bzl", "RT")
        def m(name):
            native.cc_binary(name = name, srcs = ["main.c"], deps = [RT])
      BUILD: |
        load("@rules_x//:defs.bzl", "m")
        m(name = "app")
      rx/p.bzl: |
        RT = str(Label("//:rt"))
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
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //...
    expect: pass
