about: The command sets a build flag in repository @accel, as newer instructions say. This older checkout still gets that
  code through the framework's repository and declares no @accel. https://github.com/jax-ml/jax/issues/17045
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "numlib")

    local_repository(
        name = "org_framework",
        path = "third_party/framework",
    )
  .bazelrc: |
    common --noenable_bzlmod
    build -c opt
    build:tpu --@accel//python:enable_tpu=true
  third_party/framework/WORKSPACE: ''
  third_party/framework/python/flags.bzl: |
    switch = rule(implementation = lambda ctx: [], build_setting = config.bool(flag = True))
  third_party/framework/python/BUILD: |
    load(":flags.bzl", "switch")

    switch(
        name = "enable_tpu",
        build_setting_default = False,
        visibility = ["//visibility:public"],
    )
  build/BUILD: |
    cc_binary(
        name = "build_wheel",
        srcs = ["wheel.cc"],
    )
  build/wheel.cc: |
    int main() { return 0; }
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
  repository-unknown:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --@accel//python:enable_tpu=true //build:build_wheel
    expect: block
    symptom: Error loading option @accel//python:enable_tpu
    names: '@accel|\baccel\b'
  flag-in-the-declared-repository:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --@org_framework//python:enable_tpu=true //build:build_wheel
    then: bazel-bin/build/build_wheel
    expect: pass
  flag-only-in-an-unused-config:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //build:build_wheel
    then: bazel-bin/build/build_wheel
    expect: pass
