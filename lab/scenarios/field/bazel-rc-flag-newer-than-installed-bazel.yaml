about: The rc file uses a flag that arrived in Bazel 7.4, nothing pins the version, and the installed Bazel is older.
  https://github.com/UCLA-VAST/tapa/issues/272
needs:
- bazel-6
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "demo")
  app/BUILD: |
    cc_binary(
        name = "app",
        srcs = ["main.cc"],
    )
  app/main.cc: |
    int main() { return 0; }
  .bazelrc: |
    common --noenable_bzlmod
    build --copt=-Wall --copt=-Werror
    build --incompatible_autoload_externally=+@rules_shell
    build --incompatible_strict_action_env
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
  mkdir -p ~/shell_stub/shell && cd ~/shell_stub && touch WORKSPACE shell/BUILD
  for r in binary library test; do echo "def sh_$r(name, **_): native.filegroup(name = name)" > shell/sh_$r.bzl; done
  echo "common --override_repository=rules_shell=$HOME/shell_stub" >> ~/.bazelrc
  printf 'def %s(name, **_): native.filegroup(name = name)\n' java_runtime java_import > ~/stub/java/defs.bzl
  echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
cases:
  bazel-6:
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //app
    expect: block
    symptom: 'Unrecognized option: --incompatible_autoload_externally'
    names: autoload_externally
  fixed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    then: bazel-bin/app/app
    expect: pass
  flag-in-unused-config:
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --copt=-Wall --copt=-Werror
        build:next --incompatible_autoload_externally=+@rules_shell
        build --incompatible_strict_action_env
    command: bazel build //app
    then: bazel-bin/app/app
    expect: pass
