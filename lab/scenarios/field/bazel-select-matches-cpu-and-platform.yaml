about: A mobile build chooses Android through --platforms and leaves the legacy --cpu at the host's k8. A kernel library's
  select() has one key for each, so both match with different link options. https://github.com/tensorflow/tensorflow/issues/104763
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "lite")
  .bazelrc: |
    common --noenable_bzlmod
    build -c opt
    build:android --platforms=//build_config:android_x86_64
  build_config/BUILD: |
    package(default_visibility = ["//visibility:public"])

    # No NDK here: the Android platform is the host's with one more constraint.
    constraint_setting(name = "runtime")

    constraint_value(
        name = "bionic",
        constraint_setting = ":runtime",
    )

    platform(
        name = "android_x86_64",
        constraint_values = [":bionic"],
        parents = ["@local_config_platform//:host"],
    )

    config_setting(
        name = "android",
        constraint_values = [":bionic"],
    )

    config_setting(
        name = "linux_k8",
        values = {"cpu": "k8"},
    )
  kernels/BUILD: |
    cc_library(
        name = "kernels",
        srcs = ["clamp.c"],
        linkopts = select({
            "//build_config:linux_k8": ["-lpthread"],
            "//build_config:android": ["-lm"],
            "//conditions:default": [],
        }),
    )
  kernels/clamp.c: |
    int clamp8(int v) { return v > 127 ? 127 : v; }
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
  platform-only:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=android //kernels
    expect: block
    symptom: Illegal ambiguous match
    names: (?i)ambiguous|linux_k8|both match|--cpu
  cpu-set-as-well:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build -c opt
        build:android --platforms=//build_config:android_x86_64 --cpu=x86_64
    command: bazel build --config=android //kernels
    expect: pass
  host-build:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //kernels
    expect: pass
