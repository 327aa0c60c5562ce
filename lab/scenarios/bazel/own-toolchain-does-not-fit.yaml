about: 'The workspace defines its own C++ toolchain for another machine: its compiler or archiver is absent, it lists the
  include folders of another release, or its flags do not fit.'
needs:
- debian
- bazel-6
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "demo")

    register_toolchains("//toolchain:all")
  .bazelrc: |
    common --noenable_bzlmod
  toolchain/config.bzl: |
    load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
    load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "feature", "flag_group", "flag_set", "tool_path")

    _LINKS = [ACTION_NAMES.cpp_link_executable, ACTION_NAMES.cpp_link_dynamic_library]

    def _flags(name, actions, flags, enabled = True):
        if not flags:
            return []
        sets = [flag_set(actions = actions, flag_groups = [flag_group(flags = flags)])]
        return [feature(name = name, enabled = enabled, flag_sets = sets)]

    def _impl(ctx):
        paths = {"gcc": ctx.attr.gcc, "ar": ctx.attr.ar}
        return cc_common.create_cc_toolchain_config_info(
            ctx = ctx,
            toolchain_identifier = "pinned",
            target_system_name = "local",
            target_cpu = "k8",
            target_libc = "glibc",
            compiler = "gcc",
            features = _flags("default_linker_flags", _LINKS, ctx.attr.libraries) +
                       _flags("strict", [ACTION_NAMES.cpp_compile], ctx.attr.flags, ctx.attr.strict),
            cxx_builtin_include_directories = ctx.attr.folders,
            tool_paths = [
                tool_path(name = name, path = paths.get(name, "/bin/false"))
                for name in ["gcc", "ld", "ar", "cpp", "gcov", "nm", "objdump", "strip"]
            ],
        )

    gcc_config = rule(
        implementation = _impl,
        attrs = {
            "gcc": attr.string(default = "/usr/bin/gcc"),
            "ar": attr.string(default = "/usr/bin/ar"),
            "folders": attr.string_list(default = ["/usr/include", "/usr/lib/gcc/x86_64-linux-gnu/12/include"]),
            "libraries": attr.string_list(default = ["-lstdc++"]),
            "flags": attr.string_list(),
            "strict": attr.bool(default = True),
        },
        provides = [CcToolchainConfigInfo],
    )
  toolchain/BUILD: |
    load(":config.bzl", "gcc_config")

    package(default_visibility = ["//visibility:public"])

    filegroup(name = "none")

    gcc_config(name = "config")

    cc_toolchain(
        name = "cc",
        all_files = ":none",
        compiler_files = ":none",
        dwp_files = ":none",
        linker_files = ":none",
        objcopy_files = ":none",
        strip_files = ":none",
        toolchain_config = ":config",
    )

    toolchain(
        name = "gcc",
        toolchain = ":cc",
        toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
    )

    cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

    platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
  app/BUILD: |
    cc_library(name = "sum", srcs = ["sum.cc"])

    cc_binary(name = "app", srcs = ["main.cc"], deps = [":sum"])
  app/sum.cc: |
    int sum(int a, int b) { return a + b; }
  app/main.cc: |
    #include <iostream>
    int sum(int a, int b);
    int main() { std::cout << sum(1, 2) << "\n"; }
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
  printf '%s\n' java_runtime java_import java_toolchain | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
cases:
  healthy:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    then: bazel-bin/app/app
    expect: pass
  folders-of-another-release:
    files:
      toolchain/BUILD: |
        load(":config.bzl", "gcc_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        gcc_config(name = "config", folders = ["/usr/include", "/usr/lib/gcc/x86_64-linux-gnu/9/include"])

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: block
    symptom: absolute path inclusion|undeclared inclusion
    names: 12/include
  folders-of-another-release-under-a-suite:
    files:
      toolchain/BUILD: |
        load(":config.bzl", "gcc_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        gcc_config(name = "config", folders = ["/usr/include", "/usr/lib/gcc/x86_64-linux-gnu/9/include"])

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
      WORKSPACE: |
        workspace(name = "demo")
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //app --crosstool_top=//toolchain:suite
    expect: block
    symptom: absolute path inclusion|undeclared inclusion
    names: 12/include
  registered-but-resolution-is-off:
    files:
      toolchain/BUILD: |
        load(":config.bzl", "gcc_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        gcc_config(name = "config", folders = ["/usr/include", "/usr/lib/gcc/x86_64-linux-gnu/9/include"])

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //app
    then: bazel-bin/app/app
    expect: pass
  no-header-of-that-folder-is-read:
    files:
      toolchain/BUILD: |
        load(":config.bzl", "gcc_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        gcc_config(name = "config", folders = ["/usr/include", "/usr/lib/gcc/x86_64-linux-gnu/9/include"])

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
      app/main.cc: |
        #include <errno.h>
        int sum(int a, int b);
        int main() { return sum(0, errno) * 0; }
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    then: bazel-bin/app/app
    expect: pass
  a-parent-folder-is-listed:
    files:
      toolchain/BUILD: |
        load(":config.bzl", "gcc_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        gcc_config(name = "config", folders = ["/usr"])

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    then: bazel-bin/app/app
    expect: pass
  not-registered:
    files:
      toolchain/BUILD: |
        load(":config.bzl", "gcc_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        gcc_config(name = "config", folders = ["/usr/include", "/usr/lib/gcc/x86_64-linux-gnu/9/include"])

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
      WORKSPACE: |
        workspace(name = "demo")
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    then: bazel-bin/app/app
    expect: pass
  compiler-absent:
    files:
      toolchain/BUILD: |
        load(":config.bzl", "gcc_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        gcc_config(name = "config", gcc = "/usr/bin/gcc-9")

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
      WORKSPACE: |
        workspace(name = "demo")
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app --extra_toolchains=//toolchain:gcc
    expect: block
    symptom: No such file
    names: gcc-9
  cross-compiler-absent:
    files:
      toolchain/BUILD: |
        load(":config.bzl", "gcc_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        gcc_config(name = "config", gcc = "/opt/sdk/bin/aarch64-linux-gnu-gcc")

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            target_compatible_with = ["@platforms//cpu:arm64"],
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app --platforms=//toolchain:board
    expect: block
    symptom: No such file
    names: aarch64-linux-gnu-gcc
  cross-compiler-is-not-wanted:
    files:
      toolchain/BUILD: |
        load(":config.bzl", "gcc_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        gcc_config(name = "config", gcc = "/opt/sdk/bin/aarch64-linux-gnu-gcc")

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            target_compatible_with = ["@platforms//cpu:arm64"],
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    then: bazel-bin/app/app
    expect: pass
  usual-compiler-beside-a-cross-toolchain:
    files:
      toolchain/BUILD: |
        load(":config.bzl", "gcc_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        gcc_config(name = "config", gcc = "/opt/sdk/bin/aarch64-linux-gnu-gcc")

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            target_compatible_with = ["@platforms//cpu:arm64"],
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app --copt=-Wthread-safety
    expect: block
    symptom: unrecognized
    names: thread-safety
  archiver-is-a-placeholder:
    files:
      toolchain/BUILD: |
        load(":config.bzl", "gcc_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        gcc_config(name = "config", ar = "/bin/false")

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: block
    symptom: false failed
    names: 'false'
  archiver-is-not-needed:
    files:
      toolchain/BUILD: |
        load(":config.bzl", "gcc_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        gcc_config(name = "config", ar = "/bin/false")

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
      app/BUILD: |
        cc_binary(name = "app", srcs = ["main.cc", "sum.cc"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    then: bazel-bin/app/app
    expect: pass
  no-cxx-library:
    files:
      toolchain/BUILD: |
        load(":config.bzl", "gcc_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        gcc_config(name = "config", libraries = [])

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: block
    symptom: undefined reference
    names: stdc
  cxx-library-by-a-flag:
    files:
      toolchain/BUILD: |
        load(":config.bzl", "gcc_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        gcc_config(name = "config", libraries = [])

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app --linkopt=-lstdc++
    then: bazel-bin/app/app
    expect: pass
  cxx-driver:
    files:
      toolchain/BUILD: |
        load(":config.bzl", "gcc_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        gcc_config(name = "config", libraries = [], gcc = "/usr/bin/g++")

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    then: bazel-bin/app/app
    expect: pass
  feature-with-a-clang-flag:
    files:
      toolchain/BUILD: |
        load(":config.bzl", "gcc_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        gcc_config(name = "config", flags = ["-Wthread-safety"])

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: block
    symptom: unrecognized
    names: thread-safety
  feature-is-not-enabled:
    files:
      toolchain/BUILD: |
        load(":config.bzl", "gcc_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        gcc_config(name = "config", flags = ["-Wthread-safety"], strict = False)

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    then: bazel-bin/app/app
    expect: pass
    may_warn: true
  feature-is-turned-off:
    files:
      toolchain/BUILD: |
        load(":config.bzl", "gcc_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        gcc_config(name = "config", flags = ["-Wthread-safety"])

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app --features=-strict
    then: bazel-bin/app/app
    expect: pass
    may_warn: true
  unix-rule-omits-clangs-folder:
    files:
      toolchain/BUILD: |
        load("@bazel_tools//tools/cpp:unix_cc_toolchain_config.bzl", "cc_toolchain_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        cc_toolchain_config(
            name = "config",
            abi_libc_version = "local",
            abi_version = "local",
            compiler = "clang",
            cpu = "k8",
            cxx_builtin_include_directories = ["/usr/include"],
            host_system_name = "local",
            link_libs = ["-lstdc++", "-lm"],
            target_libc = "local",
            target_system_name = "local",
            tool_paths = dict({name: "/usr/bin/" + name for name in ["ld", "ar", "cpp", "gcov", "nm", "objdump", "strip", "llvm-cov", "objcopy", "dwp"]}, gcc = "/usr/bin/clang-14"),
            toolchain_identifier = "pinned",
            unfiltered_compile_flags = [],
        )

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: block
    symptom: absolute path inclusion|undeclared inclusion
    names: clang
  unix-rule-with-a-gcc-flag:
    files:
      toolchain/BUILD: |
        load("@bazel_tools//tools/cpp:unix_cc_toolchain_config.bzl", "cc_toolchain_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        cc_toolchain_config(
            name = "config",
            abi_libc_version = "local",
            abi_version = "local",
            compiler = "clang",
            cpu = "k8",
            cxx_builtin_include_directories = ["/usr"],
            host_system_name = "local",
            link_libs = ["-lstdc++", "-lm"],
            target_libc = "local",
            target_system_name = "local",
            tool_paths = dict({name: "/usr/bin/" + name for name in ["ld", "ar", "cpp", "gcov", "nm", "objdump", "strip", "llvm-cov", "objcopy", "dwp"]}, gcc = "/usr/bin/clang-14"),
            toolchain_identifier = "pinned",
            unfiltered_compile_flags = ["-fno-canonical-system-headers"],
        )

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: block
    symptom: unknown argument
    names: canonical
  unix-rule:
    files:
      toolchain/BUILD: |
        load("@bazel_tools//tools/cpp:unix_cc_toolchain_config.bzl", "cc_toolchain_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        cc_toolchain_config(
            name = "config",
            abi_libc_version = "local",
            abi_version = "local",
            compiler = "clang",
            cpu = "k8",
            cxx_builtin_include_directories = ["/usr/include", "/usr/lib/llvm-14/lib/clang"],
            host_system_name = "local",
            link_libs = ["-lstdc++", "-lm"],
            target_libc = "local",
            target_system_name = "local",
            tool_paths = dict({name: "/usr/bin/" + name for name in ["ld", "ar", "cpp", "gcov", "nm", "objdump", "strip", "llvm-cov", "objcopy", "dwp"]}, gcc = "/usr/bin/clang-14"),
            toolchain_identifier = "pinned",
            unfiltered_compile_flags = [],
        )

        cc_toolchain(
            name = "cc",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":config",
        )

        toolchain(
            name = "gcc",
            toolchain = ":cc",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )

        cc_toolchain_suite(name = "suite", toolchains = {"k8": ":cc"})

        platform(name = "board", constraint_values = ["@platforms//cpu:aarch64", "@platforms//os:linux"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    then: bazel-bin/app/app
    expect: pass
