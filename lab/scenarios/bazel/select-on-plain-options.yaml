about: A select() on the options that describe a machine gives gcc a flag of Clang's, or keeps it away.
needs: [bazel-7]
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  main.cc: |
    int main() {}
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
  not-android:
    files:
      BUILD: |
        config_setting(name = "it", values = {"crosstool_top": "//external:android/crosstool"})
        cc_binary(name = "app", srcs = ["main.cc"], copts = select({":it": [], "//conditions:default": ["-Wshadow-field"]}))
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: unrecognized command-line option
    names: shadow-field
  not-msvc:
    files:
      BUILD: |
        config_setting(name = "it", values = {"compiler": "msvc-cl"})
        cc_binary(name = "app", srcs = ["main.cc"], copts = select({":it": [], "//conditions:default": ["-Wshadow-field"]}))
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: unrecognized command-line option
    names: shadow-field
  only-on-a-mac:
    files:
      BUILD: |
        config_setting(name = "it", values = {"cpu": "darwin_arm64"})
        cc_binary(name = "app", srcs = ["main.cc"], copts = select({":it": ["-Wshadow-field"], "//conditions:default": []}))
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  default-crosstool:
    files:
      BUILD: |
        config_setting(name = "it", values = {"crosstool_top": "@bazel_tools//tools/cpp:toolchain"})
        cc_binary(name = "app", srcs = ["main.cc"], copts = select({":it": [], "//conditions:default": ["-Wshadow-field"]}))
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  this-processor:
    files:
      BUILD: |
        config_setting(name = "k8", values = {"cpu": "k8"})
        config_setting(name = "arm", values = {"cpu": "aarch64"})
        cc_binary(name = "app", srcs = ["main.cc"], copts = select({":k8": [], ":arm": [], "//conditions:default": ["-Wshadow-field"]}))
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
