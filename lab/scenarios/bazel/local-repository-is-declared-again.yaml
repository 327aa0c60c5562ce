about: A repository rule in the macro of a local repository replaces a local_repository of the same name.
needs:
- bazel-6
files:
  hello.c: |
    int main(void) { return 0; }
  helpers/WORKSPACE: ''
  helpers/BUILD: ''
  BUILD: |
    cc_binary(name = "hello", srcs = ["hello.c"], deps = ["@dep//:dep"])
  bad/WORKSPACE: ''
  bad/BUILD: ''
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
  touch ~/stub/java/defs.bzl
  mkdir ~/nojdk && touch ~/nojdk/{WORKSPACE,BUILD}
  echo 'filegroup(name = "unused")' > ~/nojdk/BUILD
  printf '%s\n' 'toolchain_type(name = "none")' 'toolchain(name = "runtime_toolchain_definition", toolchain_type = ":none", toolchain = ":unused")' 'toolchain(name = "bootstrap_runtime_toolchain_definition", toolchain_type = ":none", toolchain = ":unused")' >> ~/nojdk/BUILD
  echo "common --override_repository=local_jdk=$HOME/nojdk" >> ~/.bazelrc
  echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
cases:
  by-a-macro-that-is-not-followed:
    files:
      WORKSPACE: |
        local_repository(name = "helpers", path = "helpers")
        load("@helpers//:deps.bzl", "deps")
        load("@helpers//:fix.bzl", "fix")
        deps()
        fix()
      helpers/deps.bzl: |
        def deps():
            native.local_repository(name = "dep", path = "bad")
      helpers/fix.bzl: |
        _SELF = Label("//:BUILD")
        def _impl(ctx):
            ctx.file("BUILD", 'cc_library(name = "dep", visibility = ["//visibility:public"])')

        conf = repository_rule(_impl)

        def fix():
            conf(name = "dep")
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:hello
    expect: pass
  by-a-macro-that-is-followed:
    files:
      WORKSPACE: |
        local_repository(name = "helpers", path = "helpers")
        load("@helpers//:deps.bzl", "deps")
        local_repository(name = "dep", path = "bad")
        deps()
      helpers/deps.bzl: |
        def _impl(ctx):
            ctx.file("BUILD", 'cc_library(name = "dep", visibility = ["//visibility:public"])')

        conf = repository_rule(_impl)

        def deps():
            conf(name = "dep")
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:hello
    expect: pass
