about: A registered toolchain names a constraint of @bazel_tools//platforms, which Bazel 6 refuses.
needs:
- bazel-6
files:
  WORKSPACE: |
    register_toolchains("//tools:cc")
  .bazelrc: |
    build --incompatible_enable_cc_toolchain_resolution
  tools/BUILD: |
    toolchain(
        name = "cc",
        target_compatible_with = ["@bazel_tools//platforms:linux"],
        toolchain = "@local_config_cc//:cc-compiler-k8",
        toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
    )
  BUILD: |
    cc_binary(name = "hello", srcs = ["hello.c"])
  hello.c: |
    int main(void) { return 0; }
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
  registered:
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:hello
    expect: block
    symptom: bazel_tools//platforms
    names: '@platforms//os:linux'
  updated:
    files:
      tools/BUILD: |
        toolchain(
            name = "cc",
            target_compatible_with = ["@platforms//os:linux"],
            toolchain = "@local_config_cc//:cc-compiler-k8",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:hello
    expect: pass
  not-registered:
    files:
      WORKSPACE: ''
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:hello
    expect: pass
  without-cxx-resolution:
    files:
      .bazelrc: ''
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:hello
    expect: block
    symptom: bazel_tools//platforms
    names: '@platforms//os:linux'
  whole-package:
    files:
      .bazelrc: ''
      WORKSPACE: |
        register_toolchains("//tools:all")
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:hello
    expect: block
    symptom: bazel_tools//platforms
    names: '@platforms//os:linux'
  first-of-two-flags:
    files:
      .bazelrc: ''
      WORKSPACE: ''
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:hello --extra_toolchains=//tools:cc --extra_toolchains=@local_config_cc_toolchains//:all
    expect: block
    symptom: bazel_tools//platforms
    names: '@platforms//os:linux'
  old-constraints-allowed:
    files:
      .bazelrc: |
        build --noincompatible_use_platforms_repo_for_constraints
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:hello
    expect: pass
  no-rule-needs-a-toolchain:
    files:
      .bazelrc: ''
      BUILD: |
        filegroup(name = "hello", srcs = ["hello.c"])
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:hello
    expect: pass
  package-holds-an-unused-setting:
    files:
      .bazelrc: ''
      WORKSPACE: |
        register_toolchains("//tools:all")
      tools/BUILD: |
        config_setting(name = "old", constraint_values = ["@bazel_tools//platforms:linux"])
        toolchain(
            name = "cc",
            toolchain = "@local_config_cc//:cc-compiler-k8",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:hello
    expect: pass
