about: A config selects an aarch64 platform, but no C++ toolchain for that platform is registered, so toolchain resolution
  finds none. https://github.com/bazelbuild/bazel/issues/12859
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "cross")
  .bazelrc: |
    common --noenable_bzlmod
    build:aarch64 --platforms=//toolchain:linux_aarch64
    build:x86_64 --platforms=//toolchain:linux_x86_64
  toolchain/BUILD: |
    platform(
        name = "linux_aarch64",
        constraint_values = [
            "@platforms//os:linux",
            "@platforms//cpu:aarch64",
        ],
    )

    platform(
        name = "linux_x86_64",
        constraint_values = [
            "@platforms//os:linux",
            "@platforms//cpu:x86_64",
        ],
    )

    toolchain(
        name = "cross",
        target_compatible_with = [
            "@platforms//os:linux",
            "@platforms//cpu:aarch64",
        ],
        # Stand-in: this machine has no cross compiler.
        toolchain = "@local_config_cc//:cc-compiler-k8",
        toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
    )
  example/BUILD: |
    cc_binary(
        name = "hello",
        srcs = ["hello.c"],
    )
  example/hello.c: |
    int main(void) { return 0; }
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
  not-registered:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config aarch64 //example:hello
    expect: block
    symptom: No matching toolchains found|Unable to find a CC toolchain
    names: (?i)toolchain
  registered:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      WORKSPACE: |
        workspace(name = "cross")

        register_toolchains("//toolchain:cross")
    command: bazel build --config aarch64 //example:hello
    expect: pass
  platform-equals-the-host:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config x86_64 //example:hello
    expect: pass
  detected-toolchains-are-replaced:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      WORKSPACE: |
        local_repository(name = "local_config_cc_toolchains", path = "own")
      own/WORKSPACE: ''
      own/BUILD: |
        toolchain(
            name = "any",
            toolchain = "@local_config_cc//:cc-compiler-k8",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )
    command: bazel build --config aarch64 //example:hello
    expect: pass
