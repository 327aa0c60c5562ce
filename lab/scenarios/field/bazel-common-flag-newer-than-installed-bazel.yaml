about: A common line in the project's rc file holds a flag that the user's older Bazel lacks. Bazel 6 and a flag from 7.1 stand in for
  the report's. https://github.com/google-ai-edge/mediapipe/issues/1035
needs:
- bazel-6
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "demo")
  examples/hello/BUILD: |
    cc_binary(
        name = "hello",
        srcs = ["hello.cc"],
    )
  examples/hello/hello.cc: |
    int main(void) { return 0; }
  .bazelrc: |
    common --noenable_bzlmod
    common --enable_workspace
    build --jobs 2
    build --cxxopt=-std=c++14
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
  failing:
    command: bazel run //examples/hello:hello
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    expect: block
    symptom: 'Unrecognized option: --enable_workspace'
    names: enable_workspace
  fixed:
    command: bazel run //examples/hello:hello
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    expect: pass
  flag-only-in-an-unused-config:
    command: bazel run //examples/hello:hello
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    files:
      .bazelrc: |
        common --noenable_bzlmod
        common:modern --enable_workspace
        build --jobs 2
        build --cxxopt=-std=c++14
    expect: pass
