about: A macro selects on a config_setting of another package that declares no visibility. The CI command turns on the flag
  that makes such settings private. https://github.com/protocolbuffers/protobuf/issues/13749
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "main")
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    config_setting(
        name = "fasttable",
        values = {"define": "fasttable=1"},
    )
  bazel/BUILD: |
    # Build definitions.
  bazel/defs.bzl: |
    DEFAULT_COPTS = ["-Wall"] + select({
        "//:fasttable": ["-DFASTTABLE"],
        "//conditions:default": [],
    })
  wire/BUILD: |
    load("//bazel:defs.bzl", "DEFAULT_COPTS")

    cc_binary(
        name = "wire",
        srcs = ["wire.c"],
        copts = DEFAULT_COPTS,
    )
  wire/wire.c: |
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
cases:
  flag-on:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //wire --incompatible_config_setting_private_default_visibility
    then: bazel-bin/wire/wire
    expect: block
    symptom: not visible
    names: visib
  fixed:
    files:
      BUILD: |
        config_setting(
            name = "fasttable",
            visibility = ["//visibility:public"],
            values = {"define": "fasttable=1"},
        )
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //wire --incompatible_config_setting_private_default_visibility
    then: bazel-bin/wire/wire
    expect: pass
  flag-off:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //wire
    then: bazel-bin/wire/wire
    expect: pass
  package-is-public:
    files:
      BUILD: |
        package(default_visibility = ["//visibility:public"])
        config_setting(name = "fasttable", values = {"define": "fasttable=1"})
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //wire --incompatible_config_setting_private_default_visibility
    expect: pass
  not-enforced:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //wire --incompatible_config_setting_private_default_visibility --noincompatible_enforce_config_setting_visibility
    expect: pass
  select-is-not-used:
    files:
      wire/BUILD: |
        load("//bazel:defs.bzl", "DEFAULT_COPTS")
        cc_library(name = "other", copts = DEFAULT_COPTS)
        cc_binary(name = "wire", srcs = ["wire.c"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //wire --incompatible_config_setting_private_default_visibility
    expect: pass
