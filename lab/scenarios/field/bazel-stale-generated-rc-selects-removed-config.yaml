about: A file left by an earlier configure step is still imported, and selects a config whose expansion names one
  that the project has since removed. https://github.com/bazelbuild/bazel/issues/20554
needs:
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
    import %workspace%/tools/devices.bazelrc
    try-import %workspace%/.configure.bazelrc
  tools/devices.bazelrc: |
    build:cpu --define=device=cpu
    build:gpu --define=device=gpu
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
  leftover-file:
    command: bazel build //:data
    files:
      .configure.bazelrc: |
        build:this_machine --config=cpu --config=npu
        build --config this_machine
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    expect: block
    symptom: Config value 'npu' is not defined
    names: npu
  regenerated:
    command: bazel build //:data
    files:
      .configure.bazelrc: |
        build:this_machine --config=cpu
        build --config this_machine
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    expect: pass
  removed-config-only-for-tests:
    command: bazel build //:data
    files:
      .configure.bazelrc: |
        build:this_machine --config=cpu
        test:this_machine --config=npu
        build --config this_machine
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    expect: pass
