about: The project selects clang, which is not on PATH. Exporting CC=/usr/bin/gcc does not help. https://github.com/pixie-io/pixie/issues/279
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "demo")
  src/tracer/BUILD: |
    cc_binary(
        name = "tracer",
        srcs = ["main.cc"],
    )
  src/tracer/main.cc: |
    int main() { return 0; }
  .bazelrc: |
    common --noenable_bzlmod
    build --config=clang
    build --incompatible_strict_action_env
    build:clang --action_env=CC=clang --action_env=CXX=clang++
    build:gcc --action_env=CC=gcc --action_env=CXX=g++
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
      CC: /usr/bin/gcc
    command: bazel build //src/tracer:tracer --verbose_failures
    then: bazel-bin/src/tracer/tracer
    expect: block
    symptom: Cannot find gcc or CC \(clang\)
    names: clang
  fixed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH:/usr/lib/llvm-14/bin
      CC: /usr/bin/gcc
    command: bazel build //src/tracer:tracer --verbose_failures
    then: bazel-bin/src/tracer/tracer
    expect: pass
  near-miss:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: /usr/bin/gcc
    command: bazel build //src/tracer:tracer --verbose_failures --config=gcc
    then: bazel-bin/src/tracer/tracer
    expect: pass
