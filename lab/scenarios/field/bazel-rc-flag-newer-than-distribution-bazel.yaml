about: The checkout's rc file uses an experimental C++ linking flag that the distribution's older Bazel does not know yet.
  https://github.com/tensorflow/tensorflow/issues/55931
needs:
- bazel-6
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "flow")
  .bazelrc: |
    common --noenable_bzlmod
    build -c opt --announce_rc --spawn_strategy=standalone
    build --define=framework_shared_object=true
    build --enable_platform_specific_config
    build:linux --cxxopt=-std=c++17
    build --experimental_cc_static_library=true
  tools/BUILD: |
    cc_binary(
        name = "packager",
        srcs = ["packager.cc"],
    )
  tools/packager.cc: |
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
  echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
  printf '%s\n' java_{runtime,toolchain,import,library,binary} | sed 's/.*/& = native.&/' > java/defs.bzl
cases:
  bazel-6:
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //tools:packager
    expect: block
    symptom: 'Unrecognized option: --experimental_cc_static_library'
    names: experimental_cc_static_library
  bazel-7:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //tools:packager
    then: bazel-bin/tools/packager
    expect: pass
  bazel-6-flag-in-unused-config:
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build -c opt --announce_rc --spawn_strategy=standalone
        build --define=framework_shared_object=true
        build --enable_platform_specific_config
        build:linux --cxxopt=-std=c++17
        build:archives --experimental_cc_static_library=true
    command: bazel build //tools:packager
    then: bazel-bin/tools/packager
    expect: pass
