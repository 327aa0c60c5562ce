about: CC in the user's shell makes Bazel detect clang, while the project's default rc file passes a driver flag that only
  GCC has. https://github.com/RobotLocomotion/drake/issues/4842
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "robotics")
  .bazelrc: |
    common --noenable_bzlmod
    import %workspace%/tools/bazel.rc
  tools/bazel.rc: |
    build -c opt --cxxopt=-std=c++14
    build --linkopt=-pass-exit-codes
  common/BUILD: |
    cc_binary(
        name = "parse_config",
        srcs = ["parse_config.cc"],
    )
  common/parse_config.cc: |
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
  cc-is-clang:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: clang-14
    command: bazel build //common/...
    expect: block
    symptom: (unsupported option|unknown argument):? '-pass-exit-codes'
    names: pass-exit-codes
  cc-is-gcc:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: gcc
    command: bazel build //common/...
    then: bazel-bin/common/parse_config
    expect: pass
  flag-only-in-gcc-config:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: clang-14
    files:
      tools/bazel.rc: |
        build -c opt --cxxopt=-std=c++14
        build:gcc --linkopt=-pass-exit-codes
    command: bazel build //common/...
    then: bazel-bin/common/parse_config
    expect: pass
