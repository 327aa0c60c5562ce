about: Following a README, the user put the config into tools/bazel.rc, which Bazel no longer reads. https://github.com/mjbots/rpi_bazel/issues/9
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "demo")
  blink/BUILD: |
    cc_binary(
        name = "blink",
        srcs = ["main.cc"],
    )
  blink/main.cc: |
    int main() { return 0; }
  .bazelrc: |
    common --noenable_bzlmod
  tools/bazel.rc: |
    build:board --copt=-DON_BOARD
    build:board -c opt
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
  as-reported:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=board //...
    then: bazel-bin/blink/blink
    expect: block
    symptom: Config value 'board' is not defined
    names: board|bazel\.rc
  fixed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=board //...
    then: bazel-bin/blink/blink
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build:board --copt=-DON_BOARD
        build:board -c opt
    setup: |
      rm tools/bazel.rc
    expect: pass
  near-miss:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=board //...
    then: bazel-bin/blink/blink
    files:
      .bazelrc: |
        common --noenable_bzlmod
        try-import %workspace%/tools/bazel.rc
    expect: pass
