about: The rc file still opts out of a migration whose flag Bazel has since removed. https://github.com/bazelbuild/bazel/issues/16211
needs:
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
    int main() {}
  .bazelrc: |
    common --noenable_bzlmod
    build --copt=-O2
    build --incompatible_no_support_tools_in_action_inputs=false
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
  flag-on-a-build-line:
    command: bazel build //app
    then: bazel-bin/app/app
    expect: block
    symptom: Unrecognized option
    names: no_support_tools_in_action_inputs
    env:
      PATH: $LAB/bazel-7/bin:$PATH
  fixed:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --copt=-O2
    command: bazel build //app
    then: bazel-bin/app/app
    expect: pass
    env:
      PATH: $LAB/bazel-7/bin:$PATH
  flag-for-another-platform:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --copt=-O2
        build --enable_platform_specific_config
        build:macos --incompatible_no_support_tools_in_action_inputs=false
    command: bazel build //app
    then: bazel-bin/app/app
    expect: pass
    env:
      PATH: $LAB/bazel-7/bin:$PATH
