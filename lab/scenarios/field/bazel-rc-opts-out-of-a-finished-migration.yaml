about: The rc file turns off an incompatible change whose flag the installed, newer Bazel has dropped. https://github.com/google-ai-edge/mediapipe/issues/375
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "demo")
  app/BUILD: |
    cc_binary(
        name = "app",
        srcs = ["main.cc"],
    )
  app/main.cc: |
    int main() { return 0; }
  .bazelrc: |
    common --noenable_bzlmod
    build --jobs 128
    build --define=logging=1
    build --cxxopt=-std=c++14
    build --incompatible_depset_is_not_iterable=false
    build --apple_platform_type=macos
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
  flag-gone:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c opt --define DISABLE_GPU=1 app:app
    expect: block
    symptom: 'Unrecognized option: --incompatible_depset_is_not_iterable'
    names: depset_is_not_iterable
  fixed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --jobs 128
        build --define=logging=1
        build --cxxopt=-std=c++14
        build --apple_platform_type=macos
    command: bazel build -c opt --define DISABLE_GPU=1 app:app
    then: bazel-bin/app/app
    expect: pass
  opt-out-that-still-exists:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --jobs 128
        build --define=logging=1
        build --cxxopt=-std=c++14
        build --incompatible_disallow_empty_glob=false
        build --apple_platform_type=macos
    command: bazel build -c opt --define DISABLE_GPU=1 app:app
    then: bazel-bin/app/app
    expect: pass
