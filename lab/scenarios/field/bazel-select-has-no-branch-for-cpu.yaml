about: A mobile runtime's CPU-detection dependency selects its sources by CPU, with no branch for aarch64 Linux and no default.
  The report's machine was an aarch64 host; here --cpu stands in for it. https://github.com/tensorflow/tensorflow/issues/37472
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "org_lite")

    local_repository(
        name = "cpuprobe",
        path = "third_party/cpuprobe",
    )
  .bazelrc: |
    common --noenable_bzlmod
  third_party/cpuprobe/WORKSPACE: ''
  third_party/cpuprobe/BUILD: |
    [config_setting(
        name = "linux_" + cpu,
        values = {"cpu": cpu},
    ) for cpu in ["k8", "arm", "armhf", "aarch64"]]

    cc_library(
        name = "cpuprobe",
        srcs = select({
            ":linux_k8": ["x86.c"],
            ":linux_arm": ["arm.c"],
            ":linux_armhf": ["arm.c"],
        }),
        visibility = ["//visibility:public"],
    )
  third_party/cpuprobe/x86.c: |
    int core_count(void) { return 1; }
  third_party/cpuprobe/arm.c: |
    int core_count(void) { return 2; }
  lite/benchmark/BUILD: |
    cc_binary(
        name = "benchmark_model",
        srcs = ["main.cc"],
        deps = ["@cpuprobe"],
    )
  lite/benchmark/main.cc: |
    extern "C" int core_count();
    int main() { return core_count() < 1; }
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
  aarch64:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c opt --cpu=aarch64 //lite/benchmark:benchmark_model
    expect: block
    symptom: onfigurable attribute \"srcs\".*doesn't match this configuration
    names: select|aarch64|conditions:default
  branch-added:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      third_party/cpuprobe/BUILD: |
        [config_setting(
            name = "linux_" + cpu,
            values = {"cpu": cpu},
        ) for cpu in ["k8", "arm", "armhf", "aarch64"]]

        cc_library(
            name = "cpuprobe",
            srcs = select({
                ":linux_k8": ["x86.c"],
                ":linux_arm": ["arm.c"],
                ":linux_armhf": ["arm.c"],
                ":linux_aarch64": ["arm.c"],
            }),
            visibility = ["//visibility:public"],
        )
    command: bazel build -c opt --cpu=aarch64 //lite/benchmark:benchmark_model
    expect: pass
  x86-64:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c opt --cpu=k8 //lite/benchmark:benchmark_model
    then: bazel-bin/lite/benchmark/benchmark_model
    expect: pass
