about: An accelerator plugin's rc file still sets --distinct_host_configuration, and the user's Bazel is a release that no
  longer has the option. https://github.com/intel/intel-extension-for-openxla/issues/28
needs:
- bazel-6
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "xpu_plugin")
  .bazelrc: |
    common --noenable_bzlmod
    build --nocheck_visibility --config=gpu
    build --spawn_strategy=standalone -c opt
    build --define=PREFIX=/usr
    build:gpu --define=using_sycl=true
    build --distinct_host_configuration=false
  plugin/BUILD: |
    cc_binary(
        name = "package",
        srcs = ["package.cc"],
    )
  plugin/package.cc: |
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
  bazel-7:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //plugin:package
    expect: block
    symptom: 'Unrecognized option: --distinct_host_configuration'
    names: distinct_host_configuration
  option-removed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --nocheck_visibility --config=gpu
        build --spawn_strategy=standalone -c opt
        build --define=PREFIX=/usr
        build:gpu --define=using_sycl=true
    command: bazel build //plugin:package
    then: bazel-bin/plugin/package
    expect: pass
  bazel-6:
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    setup: |
      printf "common --override_repository=%s=$HOME/stub\n" rules_java >> ~/.bazelrc
      mkdir -p ~/stub/java
      printf '%s\n' java_runtime java_toolchain java_import java_library java_binary | sed 's/.*/def &(**k): native.&(**k)/' > ~/stub/java/defs.bzl
    command: bazel build //plugin:package
    then: bazel-bin/plugin/package
    expect: pass
