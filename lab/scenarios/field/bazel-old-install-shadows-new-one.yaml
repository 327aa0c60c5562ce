about: Two Bazels are installed and the old one runs. It does not know a flag on a common line of the project's rc file. Versions
  and flag are moved to those of the lab. https://github.com/google-ai-edge/mediapipe/issues/752
needs:
- bazel-7
- debian
- bazel-6
files:
  WORKSPACE: |
    workspace(name = "demo")
  examples/hello/BUILD: |
    cc_binary(
        name = "hello",
        srcs = ["main.cc"],
    )
  examples/hello/main.cc: |
    int main() { return 0; }
  .bazelrc: |
    common --noenable_bzlmod
    common --enable_workspace
    build --jobs 128
    build --cxxopt=-std=c++17
    build --copt=-Wno-sign-compare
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
      PATH: $LAB/bazel-6/bin:$LAB/bazel-7/bin:$PATH
    command: bazel run --define NO_GPU=1 examples/hello:hello
    then: 'true'
    expect: block
    symptom: 'Unrecognized option: --enable_workspace'
    names: enable_workspace
  fixed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel run --define NO_GPU=1 examples/hello:hello
    then: 'true'
    expect: pass
  near-miss:
    env:
      PATH: $LAB/bazel-7/bin:$LAB/bazel-6/bin:$PATH
    command: bazel run --define NO_GPU=1 examples/hello:hello
    then: 'true'
    expect: pass
