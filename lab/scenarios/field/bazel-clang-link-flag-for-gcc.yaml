about: A link flag that only Clang has reaches gcc. In the report the toolchain added it; here an rc file does,
  for every platform. https://github.com/envoyproxy/envoy/issues/2639
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "proxy")
  BUILD: |
    cc_binary(name = "app", srcs = ["main.cc"])
  main.cc: |
    int main(void) { return 0; }
  .bazelrc: |
    common --noenable_bzlmod
    build --enable_platform_specific_config
    build:apple_link --linkopt=-fobjc-link-runtime
    build --config=apple_link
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
  everywhere:
    command: bazel build //:app
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    then: bazel-bin/app
    expect: block
    symptom: unrecognized command-line option
    names: fobjc-link-runtime
  flag-deleted:
    command: bazel build //:app
    files:
      .bazelrc: |
        common --noenable_bzlmod
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    then: bazel-bin/app
    expect: pass
  macos-only:
    command: bazel build //:app
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --enable_platform_specific_config
        build:apple_link --linkopt=-fobjc-link-runtime
        build:macos --config=apple_link
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    then: bazel-bin/app
    expect: pass
