about: The project's .bazelrc sets a display flag that the distribution's newer Bazel has removed. After https://github.com/ray-project/ray/issues/11237
needs:
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
    build --enable_platform_specific_config
    build -c opt
    build --experimental_ui_deduplicate
    build --verbose_failures
  BUILD: |
    cc_binary(name = "scheduler", srcs = ["scheduler.cc"])
  scheduler.cc: |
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
  flag-set:
    command: bazel build //:scheduler
    expect: block
    symptom: 'Unrecognized option: --experimental_ui_deduplicate'
    names: ui_deduplicate
    env:
      PATH: $LAB/bazel-7/bin:$PATH
  flag-dropped:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --enable_platform_specific_config
        build -c opt
        build --verbose_failures
    command: bazel build //:scheduler
    expect: pass
    env:
      PATH: $LAB/bazel-7/bin:$PATH
  flag-for-another-system:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --enable_platform_specific_config
        build -c opt
        build:windows --experimental_ui_deduplicate
        build --verbose_failures
    command: bazel build //:scheduler
    expect: pass
    env:
      PATH: $LAB/bazel-7/bin:$PATH
