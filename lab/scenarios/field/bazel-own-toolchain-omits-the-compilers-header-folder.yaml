about: A checked-in toolchain runs a side-by-side GCC but does not list that compiler's own header folder as built in, so stddef.h counts
  as an undeclared inclusion. The report's CROSSTOOL file is a toolchain rule here. https://github.com/bazelbuild/bazel/issues/715
needs:
- debian
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "streams")

    register_toolchains("//tools/cpp:linux")
  .bazelrc: |
    common --noenable_bzlmod
  tools/cpp/BUILD: |
    load(":config.bzl", "gcc_config")

    filegroup(name = "nothing")

    gcc_config(
        name = "config",
        gcc = "/usr/bin/gcc-11",
        system_includes = [
            "/usr/lib/gcc/x86_64-linux-gnu/12/include",
            "/usr/local/include",
            "/usr/include",
        ],
    )

    cc_toolchain(
        name = "gcc",
        all_files = ":nothing",
        compiler_files = ":nothing",
        dwp_files = ":nothing",
        linker_files = ":nothing",
        objcopy_files = ":nothing",
        strip_files = ":nothing",
        toolchain_config = ":config",
    )

    toolchain(
        name = "linux",
        toolchain = ":gcc",
        toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
    )
  tools/cpp/config.bzl: |
    load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "tool_path")

    def _impl(ctx):
        others = ["ar", "cpp", "gcov", "ld", "nm", "objdump", "strip"]
        return cc_common.create_cc_toolchain_config_info(
            ctx = ctx,
            toolchain_identifier = "linux-gcc",
            host_system_name = "local",
            target_system_name = "local",
            target_cpu = "k8",
            target_libc = "glibc",
            compiler = "gcc",
            cxx_builtin_include_directories = ctx.attr.system_includes,
            tool_paths = [tool_path(name = "gcc", path = ctx.attr.gcc)] +
                         [tool_path(name = t, path = "/usr/bin/" + t) for t in others],
        )

    gcc_config = rule(
        implementation = _impl,
        attrs = {"gcc": attr.string(), "system_includes": attr.string_list()},
        provides = [CcToolchainConfigInfo],
    )
  basics/BUILD: |
    cc_library(
        name = "basics",
        srcs = ["random.cpp"],
    )
  basics/random.cpp: |
    #include <stddef.h>
    #include <stdlib.h>
    size_t pick(size_t n) { return rand() % n; }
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
  folder-not-listed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //basics
    expect: block
    symptom: undeclared inclusion|absolute path inclusion
    names: (?i)builtin_include|built-?in include|system_includes|undeclared inclusion|x86_64-linux-gnu/1[12]
  folder-listed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      tools/cpp/BUILD: |
        load(":config.bzl", "gcc_config")

        filegroup(name = "nothing")

        gcc_config(
            name = "config",
            gcc = "/usr/bin/gcc-11",
            system_includes = [
                "/usr/lib/gcc/x86_64-linux-gnu/11/include",
                "/usr/local/include",
                "/usr/include",
            ],
        )

        cc_toolchain(
            name = "gcc",
            all_files = ":nothing",
            compiler_files = ":nothing",
            dwp_files = ":nothing",
            linker_files = ":nothing",
            objcopy_files = ":nothing",
            strip_files = ":nothing",
            toolchain_config = ":config",
        )

        toolchain(
            name = "linux",
            toolchain = ":gcc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )
    command: bazel build //basics
    expect: pass
  parent-folder-listed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      tools/cpp/BUILD: |
        load(":config.bzl", "gcc_config")

        filegroup(name = "nothing")

        gcc_config(
            name = "config",
            gcc = "/usr/bin/gcc-11",
            system_includes = [
                "/usr/lib/gcc",
                "/usr/local/include",
                "/usr/include",
            ],
        )

        cc_toolchain(
            name = "gcc",
            all_files = ":nothing",
            compiler_files = ":nothing",
            dwp_files = ":nothing",
            linker_files = ":nothing",
            objcopy_files = ":nothing",
            strip_files = ":nothing",
            toolchain_config = ":config",
        )

        toolchain(
            name = "linux",
            toolchain = ":gcc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )
    command: bazel build //basics
    expect: pass
