about: The compile options are a select() without a default whose conditions only the project's configs meet, and the user
  builds without naming one. After https://github.com/Confirm-Solutions/imprint/issues/43
needs:
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
    build:gnu --define=family=gnu
    build:llvm --define=family=llvm --repo_env=CC=clang-16
  trials/BUILD: |
    config_setting(name = "gnu", define_values = {"family": "gnu"})
    config_setting(name = "llvm", define_values = {"family": "llvm"})
    cc_library(
        name = "trials",
        srcs = ["grid.cc"],
        copts = ["-Wall"] + select({
            ":gnu": ["-fopenmp"],
            ":llvm": ["-fopenmp-simd"],
        }),
    )
  trials/grid.cc: |
    int cells() { return 64; }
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
  no-config:
    command: bazel build //trials
    expect: block
    symptom: doesn't match this configuration
    names: select|family|condition
    env:
      PATH: $LAB/bazel-7/bin:$PATH
  config-named:
    command: bazel build --config=gnu //trials
    expect: pass
    env:
      PATH: $LAB/bazel-7/bin:$PATH
  config-in-the-users-rc:
    setup: echo 'build --config=gnu' >> ~/.bazelrc
    command: bazel build //trials
    expect: pass
    env:
      PATH: $LAB/bazel-7/bin:$PATH
