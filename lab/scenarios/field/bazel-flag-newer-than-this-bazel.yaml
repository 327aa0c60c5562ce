about: A shared rc file turns WORKSPACE on with a flag that came in Bazel 7.1, in a config selected by platform.
  Bazel 6 runs. https://github.com/tweag/rules_haskell/pull/2239
needs:
- bazel-6
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "demo")
  BUILD: |
    filegroup(name = "data", srcs = ["data.txt"])
  data.txt: |
    1
  .bazelrc: |
    common --noenable_bzlmod
    build --enable_platform_specific_config
    import %workspace%/ci/shared.bazelrc
  ci/shared.bazelrc: |
    build:legacy_deps --enable_workspace
    build:linux --config=legacy_deps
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
  echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
cases:
  bazel-6:
    command: bazel build //:data
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    expect: block
    symptom: 'Unrecognized option: --enable_workspace'
    names: enable_workspace
  bazel-7:
    command: bazel build //:data
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    expect: pass
  bazel-6-flag-only-on-macos:
    command: bazel build //:data
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    files:
      ci/shared.bazelrc: |
        build:legacy_deps --enable_workspace
        build:macos --config=legacy_deps
    expect: pass
