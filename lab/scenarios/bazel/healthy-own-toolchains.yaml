about: Healthy builds with a toolchain of the workspace, in which the order of the flags, the choice of the toolchain or the
  spelling of a header's path is easy to get wrong.
needs:
- debian
- bazel-6
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "demo")
    register_toolchains("//toolchain:own")
  .bazelrc: |
    common --noenable_bzlmod
  app/BUILD: |
    cc_binary(name = "app", srcs = ["main.cc"])
  toolchain/BUILD: |
    load(":config.bzl", "config")

    package(default_visibility = ["//visibility:public"])

    filegroup(name = "none")

    config(name = "config")

    cc_toolchain(name = "cc", all_files = ":none", compiler_files = ":none", dwp_files = ":none", linker_files = ":none", objcopy_files = ":none", strip_files = ":none", toolchain_config = ":config")

    toolchain(name = "own", toolchain = ":cc", toolchain_type = "@bazel_tools//tools/cpp:toolchain_type")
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
  asked-freestanding:
    files:
      app/BUILD: |
        cc_library(name = "app", srcs = ["main.c"], features = ["free"])
      toolchain/config.bzl: |
        load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
        load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "env_entry", "env_set", "feature", "flag_group", "flag_set", "tool_path", "with_feature_set")

        CXX = [ACTION_NAMES.cpp_compile]
        CC = [ACTION_NAMES.c_compile, ACTION_NAMES.cpp_compile]
        LINK = [ACTION_NAMES.cpp_link_executable, ACTION_NAMES.cpp_link_dynamic_library]

        def f(name, actions, flags, enabled = True, **more):
            return feature(name = name, enabled = enabled, flag_sets = [flag_set(actions = actions, flag_groups = [flag_group(flags = flags)])], **more)

        def _impl(ctx):
            paths = {"gcc": "/usr/bin/gcc", "ar": "/usr/bin/ar"}
            return cc_common.create_cc_toolchain_config_info(
                ctx = ctx,
                toolchain_identifier = "own",
                target_system_name = "local",
                target_cpu = "k8",
                target_libc = "unknown",
                compiler = "gcc",
                features = [f("libs", LINK, ["-lstdc++", "-lm"]), f("free", CC, ["-ffreestanding"], enabled = False)],
                cxx_builtin_include_directories = ["/usr/lib/gcc/x86_64-linux-gnu/12/include"],
                tool_paths = [tool_path(name = n, path = paths.get(n, "/bin/false")) for n in ["gcc", "ld", "ar", "cpp", "gcov", "nm", "objdump", "strip"]],
            )

        config = rule(implementation = _impl, attrs = {}, provides = [CcToolchainConfigInfo])
      app/main.c: |
        #include <stdint.h>
        uint8_t x;
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: pass
  canonical-toolchain-type:
    files:
      toolchain/config.bzl: |
        load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
        load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "env_entry", "env_set", "feature", "flag_group", "flag_set", "tool_path", "with_feature_set")

        CXX = [ACTION_NAMES.cpp_compile]
        CC = [ACTION_NAMES.c_compile, ACTION_NAMES.cpp_compile]
        LINK = [ACTION_NAMES.cpp_link_executable, ACTION_NAMES.cpp_link_dynamic_library]

        def f(name, actions, flags, enabled = True, **more):
            return feature(name = name, enabled = enabled, flag_sets = [flag_set(actions = actions, flag_groups = [flag_group(flags = flags)])], **more)

        def _impl(ctx):
            paths = {"gcc": "/usr/bin/gcc", "ar": "/usr/bin/ar"}
            return cc_common.create_cc_toolchain_config_info(
                ctx = ctx,
                toolchain_identifier = "own",
                target_system_name = "local",
                target_cpu = "k8",
                target_libc = "unknown",
                compiler = "gcc",
                features = [f("libs", LINK, ["-lstdc++", "-lm"]), f("std", CXX, ["-std=c++17"])],
                cxx_builtin_include_directories = ["/usr"],
                tool_paths = [tool_path(name = n, path = paths.get(n, "/bin/false")) for n in ["gcc", "ld", "ar", "cpp", "gcov", "nm", "objdump", "strip"]],
            )

        config = rule(implementation = _impl, attrs = {}, provides = [CcToolchainConfigInfo])
      toolchain/BUILD: |
        load(":config.bzl", "config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        config(name = "config")

        cc_toolchain(name = "cc", all_files = ":none", compiler_files = ":none", dwp_files = ":none", linker_files = ":none", objcopy_files = ":none", strip_files = ":none", toolchain_config = ":config")

        toolchain(name = "own", toolchain = ":cc", toolchain_type = "@@bazel_tools//tools/cpp:toolchain_type")
      app/main.cc: |
        #include <optional>
        int main() { std::optional<int> o = 0; return *o; }
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: pass
  cpu-arm-is-aarch32:
    files:
      WORKSPACE: |
        workspace(name = "demo")
        register_toolchains("//toolchain:own", "//toolchain:any")
      app/BUILD: |
        cc_binary(name = "app", srcs = ["main.c"])
      toolchain/config.bzl: |
        load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
        load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "env_entry", "env_set", "feature", "flag_group", "flag_set", "tool_path", "with_feature_set")

        CXX = [ACTION_NAMES.cpp_compile]
        CC = [ACTION_NAMES.c_compile, ACTION_NAMES.cpp_compile]
        LINK = [ACTION_NAMES.cpp_link_executable, ACTION_NAMES.cpp_link_dynamic_library]

        def f(name, actions, flags, enabled = True, **more):
            return feature(name = name, enabled = enabled, flag_sets = [flag_set(actions = actions, flag_groups = [flag_group(flags = flags)])], **more)

        def _impl(ctx):
            paths = {"gcc": "/usr/bin/clang-14", "ar": "/usr/bin/llvm-ar-14"}
            return cc_common.create_cc_toolchain_config_info(
                ctx = ctx,
                toolchain_identifier = "own",
                target_system_name = "local",
                target_cpu = "k8",
                target_libc = "unknown",
                compiler = "gcc",
                features = [f("c", CC, ["--target=thumbv7m-none-eabi", "-ffreestanding"]), f("l", LINK, ["--target=thumbv7m-none-eabi", "-nostdlib", "-fuse-ld=lld"])],
                cxx_builtin_include_directories = ["/usr/lib/llvm-14"],
                tool_paths = [tool_path(name = n, path = paths.get(n, "/bin/false")) for n in ["gcc", "ld", "ar", "cpp", "gcov", "nm", "objdump", "strip"]],
            )

        config = rule(implementation = _impl, attrs = {}, provides = [CcToolchainConfigInfo])
      toolchain/BUILD: |
        load(":config.bzl", "config")
        load(":host.bzl", host = "config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        config(name = "config")

        cc_toolchain(name = "cc", all_files = ":none", compiler_files = ":none", dwp_files = ":none", linker_files = ":none", objcopy_files = ":none", strip_files = ":none", toolchain_config = ":config")

        toolchain(name = "own", toolchain = ":cc", toolchain_type = "@bazel_tools//tools/cpp:toolchain_type", target_compatible_with = ["@platforms//cpu:arm"])
        platform(name = "board", constraint_values = ["@platforms//cpu:aarch32", "@platforms//os:none"])
        host(name = "hc")
        cc_toolchain(name = "h", all_files = ":none", compiler_files = ":none", dwp_files = ":none", linker_files = ":none", objcopy_files = ":none", strip_files = ":none", toolchain_config = ":hc")
        toolchain(name = "any", toolchain = ":h", toolchain_type = "@bazel_tools//tools/cpp:toolchain_type")
      app/main.c: |
        #include <stdint.h>
        #ifndef __arm__
        #error arm only
        #endif
        void _start(void) { for (;;) {} }
      toolchain/host.bzl: |
        load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
        load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "env_entry", "env_set", "feature", "flag_group", "flag_set", "tool_path", "with_feature_set")

        CXX = [ACTION_NAMES.cpp_compile]
        CC = [ACTION_NAMES.c_compile, ACTION_NAMES.cpp_compile]
        LINK = [ACTION_NAMES.cpp_link_executable, ACTION_NAMES.cpp_link_dynamic_library]

        def f(name, actions, flags, enabled = True, **more):
            return feature(name = name, enabled = enabled, flag_sets = [flag_set(actions = actions, flag_groups = [flag_group(flags = flags)])], **more)

        def _impl(ctx):
            paths = {"gcc": "/usr/bin/gcc", "ar": "/usr/bin/ar"}
            return cc_common.create_cc_toolchain_config_info(
                ctx = ctx,
                toolchain_identifier = "own",
                target_system_name = "local",
                target_cpu = "k8",
                target_libc = "unknown",
                compiler = "gcc",
                features = [f("libs", LINK, ["-lstdc++", "-lm"])],
                cxx_builtin_include_directories = ["/usr"],
                tool_paths = [tool_path(name = n, path = paths.get(n, "/bin/false")) for n in ["gcc", "ld", "ar", "cpp", "gcov", "nm", "objdump", "strip"]],
            )

        config = rule(implementation = _impl, attrs = {}, provides = [CcToolchainConfigInfo])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app --platforms=//toolchain:board
    expect: pass
  default-compile-flags-come-first:
    files:
      toolchain/config.bzl: |
        load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
        load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "env_entry", "env_set", "feature", "flag_group", "flag_set", "tool_path", "with_feature_set")

        CXX = [ACTION_NAMES.cpp_compile]
        CC = [ACTION_NAMES.c_compile, ACTION_NAMES.cpp_compile]
        LINK = [ACTION_NAMES.cpp_link_executable, ACTION_NAMES.cpp_link_dynamic_library]

        def f(name, actions, flags, enabled = True, **more):
            return feature(name = name, enabled = enabled, flag_sets = [flag_set(actions = actions, flag_groups = [flag_group(flags = flags)])], **more)

        def _impl(ctx):
            paths = {"gcc": "/usr/bin/gcc", "ar": "/usr/bin/ar"}
            return cc_common.create_cc_toolchain_config_info(
                ctx = ctx,
                toolchain_identifier = "own",
                target_system_name = "local",
                target_cpu = "k8",
                target_libc = "unknown",
                compiler = "gcc",
                features = [f("libs", LINK, ["-lstdc++", "-lm"]), f("cxx17", CXX, ["-std=c++17"]), f("default_compile_flags", CXX, ["-std=c++11"])],
                cxx_builtin_include_directories = ["/usr"],
                tool_paths = [tool_path(name = n, path = paths.get(n, "/bin/false")) for n in ["gcc", "ld", "ar", "cpp", "gcov", "nm", "objdump", "strip"]],
            )

        config = rule(implementation = _impl, attrs = {}, provides = [CcToolchainConfigInfo])
      app/main.cc: |
        #include <optional>
        int main() { std::optional<int> o = 0; return *o; }
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: pass
  env-sets-library-path:
    files:
      toolchain/config.bzl: |
        load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
        load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "env_entry", "env_set", "feature", "flag_group", "flag_set", "tool_path", "with_feature_set")

        CXX = [ACTION_NAMES.cpp_compile]
        CC = [ACTION_NAMES.c_compile, ACTION_NAMES.cpp_compile]
        LINK = [ACTION_NAMES.cpp_link_executable, ACTION_NAMES.cpp_link_dynamic_library]

        def f(name, actions, flags, enabled = True, **more):
            return feature(name = name, enabled = enabled, flag_sets = [flag_set(actions = actions, flag_groups = [flag_group(flags = flags)])], **more)

        def _impl(ctx):
            paths = {"gcc": "@SDK@/gcc", "ar": "/usr/bin/ar"}
            return cc_common.create_cc_toolchain_config_info(
                ctx = ctx,
                toolchain_identifier = "own",
                target_system_name = "local",
                target_cpu = "k8",
                target_libc = "unknown",
                compiler = "gcc",
                features = [f("libs", LINK, ["-lstdc++", "-lm"]), feature(name = "env", enabled = True, env_sets = [env_set(actions = CC + LINK, env_entries = [env_entry(key = "LD_LIBRARY_PATH", value = "@SDK@")])])],
                cxx_builtin_include_directories = ["/usr"],
                tool_paths = [tool_path(name = n, path = paths.get(n, "/bin/false")) for n in ["gcc", "ld", "ar", "cpp", "gcov", "nm", "objdump", "strip"]],
            )

        config = rule(implementation = _impl, attrs = {}, provides = [CcToolchainConfigInfo])
      app/main.cc: |
        #include <iostream>
        int main() { std::cout << "hi\n"; }
    setup: |
      mkdir -p ~/sdk && echo 'void isl(void) {}' | gcc -shared -fPIC -xc - -o ~/sdk/libsdkisl.so
      printf '#include <unistd.h>\nvoid isl(void);\nint main(int n, char **v) { isl(); v[0] = "/usr/bin/gcc"; return execv(v[0], v); }\n' | gcc -xc - -o ~/sdk/gcc -L ~/sdk -lsdkisl
      sed -i "s|@SDK@|$HOME/sdk|g" toolchain/*
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      LD_LIBRARY_PATH: $HOME/sdk
    command: bazel build //app --incompatible_strict_action_env
    expect: pass
  external-alias-of-toolchain-type:
    files:
      WORKSPACE: |
        workspace(name = "demo")
        local_repository(name = "tools2", path = "t2")
        register_toolchains("//toolchain:own")
      toolchain/config.bzl: |
        load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
        load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "env_entry", "env_set", "feature", "flag_group", "flag_set", "tool_path", "with_feature_set")

        CXX = [ACTION_NAMES.cpp_compile]
        CC = [ACTION_NAMES.c_compile, ACTION_NAMES.cpp_compile]
        LINK = [ACTION_NAMES.cpp_link_executable, ACTION_NAMES.cpp_link_dynamic_library]

        def f(name, actions, flags, enabled = True, **more):
            return feature(name = name, enabled = enabled, flag_sets = [flag_set(actions = actions, flag_groups = [flag_group(flags = flags)])], **more)

        def _impl(ctx):
            paths = {"gcc": "/usr/bin/gcc", "ar": "/usr/bin/ar"}
            return cc_common.create_cc_toolchain_config_info(
                ctx = ctx,
                toolchain_identifier = "own",
                target_system_name = "local",
                target_cpu = "k8",
                target_libc = "unknown",
                compiler = "gcc",
                features = [f("libs", LINK, ["-lstdc++", "-lm"]), f("std", CXX, ["-std=c++17"])],
                cxx_builtin_include_directories = ["/usr"],
                tool_paths = [tool_path(name = n, path = paths.get(n, "/bin/false")) for n in ["gcc", "ld", "ar", "cpp", "gcov", "nm", "objdump", "strip"]],
            )

        config = rule(implementation = _impl, attrs = {}, provides = [CcToolchainConfigInfo])
      toolchain/BUILD: |
        load(":config.bzl", "config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        config(name = "config")

        cc_toolchain(name = "cc", all_files = ":none", compiler_files = ":none", dwp_files = ":none", linker_files = ":none", objcopy_files = ":none", strip_files = ":none", toolchain_config = ":config")

        toolchain(name = "own", toolchain = ":cc", toolchain_type = "@tools2//:t")
      app/main.cc: |
        #include <optional>
        int main() { std::optional<int> o = 0; return *o; }
      t2/WORKSPACE: ''
      t2/BUILD: |
        alias(name = "t", actual = "@bazel_tools//tools/cpp:toolchain_type", visibility = ["//visibility:public"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: pass
  features-follow-target-flags:
    files:
      app/BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], defines = ["LEVEL=1"])
      toolchain/config.bzl: |
        load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
        load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "env_entry", "env_set", "feature", "flag_group", "flag_set", "tool_path", "with_feature_set")

        CXX = [ACTION_NAMES.cpp_compile]
        CC = [ACTION_NAMES.c_compile, ACTION_NAMES.cpp_compile]
        LINK = [ACTION_NAMES.cpp_link_executable, ACTION_NAMES.cpp_link_dynamic_library]

        def f(name, actions, flags, enabled = True, **more):
            return feature(name = name, enabled = enabled, flag_sets = [flag_set(actions = actions, flag_groups = [flag_group(flags = flags)])], **more)

        def _impl(ctx):
            paths = {"gcc": "/usr/bin/gcc", "ar": "/usr/bin/ar"}
            return cc_common.create_cc_toolchain_config_info(
                ctx = ctx,
                toolchain_identifier = "own",
                target_system_name = "local",
                target_cpu = "k8",
                target_libc = "unknown",
                compiler = "gcc",
                features = [f("libs", LINK, ["-lstdc++", "-lm"]), f("level", CC, ["-ULEVEL", "-DLEVEL=2"])],
                cxx_builtin_include_directories = ["/usr"],
                tool_paths = [tool_path(name = n, path = paths.get(n, "/bin/false")) for n in ["gcc", "ld", "ar", "cpp", "gcov", "nm", "objdump", "strip"]],
            )

        config = rule(implementation = _impl, attrs = {}, provides = [CcToolchainConfigInfo])
      app/main.cc: |
        #if LEVEL < 2
        #error too low
        #endif
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: pass
  l-as-two-words:
    files:
      toolchain/config.bzl: |
        load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
        load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "env_entry", "env_set", "feature", "flag_group", "flag_set", "tool_path", "with_feature_set")

        CXX = [ACTION_NAMES.cpp_compile]
        CC = [ACTION_NAMES.c_compile, ACTION_NAMES.cpp_compile]
        LINK = [ACTION_NAMES.cpp_link_executable, ACTION_NAMES.cpp_link_dynamic_library]

        def f(name, actions, flags, enabled = True, **more):
            return feature(name = name, enabled = enabled, flag_sets = [flag_set(actions = actions, flag_groups = [flag_group(flags = flags)])], **more)

        def _impl(ctx):
            paths = {"gcc": "/usr/bin/gcc", "ar": "/usr/bin/ar"}
            return cc_common.create_cc_toolchain_config_info(
                ctx = ctx,
                toolchain_identifier = "own",
                target_system_name = "local",
                target_cpu = "k8",
                target_libc = "unknown",
                compiler = "gcc",
                features = [f("l", LINK, ["-l", "stdc++", "-l", "m"])],
                cxx_builtin_include_directories = ["/usr"],
                tool_paths = [tool_path(name = n, path = paths.get(n, "/bin/false")) for n in ["gcc", "ld", "ar", "cpp", "gcov", "nm", "objdump", "strip"]],
            )

        config = rule(implementation = _impl, attrs = {}, provides = [CcToolchainConfigInfo])
      app/main.cc: |
        #include <iostream>
        int main() { std::cout << "hi\n"; }
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: pass
  no-canonical-prefixes:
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
            cxx_builtin_include_directories = ["/usr/include", "/usr/lib/clang"],
            host_system_name = "local",
            target_libc = "local",
            target_system_name = "local",
            tool_paths = dict({n: "/usr/bin/" + n for n in ["ld", "cpp", "gcov", "nm", "objdump", "strip", "llvm-cov", "objcopy", "dwp"]}, gcc = "/usr/bin/clang-14", ar = "/usr/bin/ar"),
            toolchain_identifier = "own",
            unfiltered_compile_flags = ["-no-canonical-prefixes"],
            link_libs = ["-lstdc++", "-lm"],
        )

        cc_toolchain(name = "cc", all_files = ":none", compiler_files = ":none", dwp_files = ":none", linker_files = ":none", objcopy_files = ":none", strip_files = ":none", toolchain_config = ":config")

        toolchain(name = "own", toolchain = ":cc", toolchain_type = "@bazel_tools//tools/cpp:toolchain_type")
      app/main.cc: |
        #include <iostream>
        int main() { std::cout << "hi\n"; }
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: pass
  nobuiltininc:
    files:
      toolchain/config.bzl: |
        load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
        load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "env_entry", "env_set", "feature", "flag_group", "flag_set", "tool_path", "with_feature_set")

        CXX = [ACTION_NAMES.cpp_compile]
        CC = [ACTION_NAMES.c_compile, ACTION_NAMES.cpp_compile]
        LINK = [ACTION_NAMES.cpp_link_executable, ACTION_NAMES.cpp_link_dynamic_library]

        def f(name, actions, flags, enabled = True, **more):
            return feature(name = name, enabled = enabled, flag_sets = [flag_set(actions = actions, flag_groups = [flag_group(flags = flags)])], **more)

        def _impl(ctx):
            paths = {"gcc": "/usr/bin/clang-14", "ar": "/usr/bin/ar"}
            return cc_common.create_cc_toolchain_config_info(
                ctx = ctx,
                toolchain_identifier = "own",
                target_system_name = "local",
                target_cpu = "k8",
                target_libc = "unknown",
                compiler = "gcc",
                features = [f("libs", LINK, ["-lstdc++", "-lm"]), f("c", CC, ["-nobuiltininc", "-idirafter", "/usr/lib/gcc/x86_64-linux-gnu/12/include"])],
                cxx_builtin_include_directories = ["/usr/include", "/usr/lib/gcc"],
                tool_paths = [tool_path(name = n, path = paths.get(n, "/bin/false")) for n in ["gcc", "ld", "ar", "cpp", "gcov", "nm", "objdump", "strip"]],
            )

        config = rule(implementation = _impl, attrs = {}, provides = [CcToolchainConfigInfo])
      app/main.cc: |
        #include <stddef.h>
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: pass
  pic-follows-default-flags:
    files:
      app/BUILD: |
        cc_library(name = "sum", srcs = ["sum.cc"])

        cc_binary(name = "app", srcs = ["main.cc"], deps = [":sum"])
      toolchain/BUILD: |
        load("@bazel_tools//tools/cpp:unix_cc_toolchain_config.bzl", "cc_toolchain_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        cc_toolchain_config(
            name = "config",
            abi_libc_version = "local",
            abi_version = "local",
            compiler = "gcc",
            cpu = "k8",
            cxx_builtin_include_directories = ["/usr"],
            host_system_name = "local",
            target_libc = "local",
            target_system_name = "local",
            tool_paths = dict({n: "/usr/bin/" + n for n in ["ld", "cpp", "gcov", "nm", "objdump", "strip", "llvm-cov", "objcopy", "dwp"]}, gcc = "/usr/bin/gcc", ar = "/usr/bin/ar"),
            toolchain_identifier = "own",
            compile_flags = ["-fno-pie"],
            link_libs = ["-lstdc++", "-lm"],
        )

        cc_toolchain(name = "cc", all_files = ":none", compiler_files = ":none", dwp_files = ":none", linker_files = ":none", objcopy_files = ":none", strip_files = ":none", toolchain_config = ":config")

        toolchain(name = "own", toolchain = ":cc", toolchain_type = "@bazel_tools//tools/cpp:toolchain_type")
      app/main.cc: |
        #include <cstdio>
        int main() { std::puts("x"); }
      app/sum.cc: |
        int total;
        int sum(int a) { return total += a; }
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: pass
  repo-bazel-features:
    files:
      toolchain/config.bzl: |
        load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
        load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "env_entry", "env_set", "feature", "flag_group", "flag_set", "tool_path", "with_feature_set")

        CXX = [ACTION_NAMES.cpp_compile]
        CC = [ACTION_NAMES.c_compile, ACTION_NAMES.cpp_compile]
        LINK = [ACTION_NAMES.cpp_link_executable, ACTION_NAMES.cpp_link_dynamic_library]

        def f(name, actions, flags, enabled = True, **more):
            return feature(name = name, enabled = enabled, flag_sets = [flag_set(actions = actions, flag_groups = [flag_group(flags = flags)])], **more)

        def _impl(ctx):
            paths = {"gcc": "/usr/bin/gcc", "ar": "/usr/bin/ar"}
            return cc_common.create_cc_toolchain_config_info(
                ctx = ctx,
                toolchain_identifier = "own",
                target_system_name = "local",
                target_cpu = "k8",
                target_libc = "unknown",
                compiler = "gcc",
                features = [f("libs", LINK, ["-lstdc++", "-lm"]), f("strict", CC, ["-Wthread-safety"])],
                cxx_builtin_include_directories = ["/usr"],
                tool_paths = [tool_path(name = n, path = paths.get(n, "/bin/false")) for n in ["gcc", "ld", "ar", "cpp", "gcov", "nm", "objdump", "strip"]],
            )

        config = rule(implementation = _impl, attrs = {}, provides = [CcToolchainConfigInfo])
      app/main.cc: |
        #include <iostream>
        int main() { std::cout << "hi\n"; }
      REPO.bazel: |
        repo(features = ["-strict"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: pass
  uncertain-target-macros:
    files:
      app/BUILD: |
        cc_library(name = "app", srcs = ["main.c"])
      toolchain/config.bzl: |
        load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
        load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "env_entry", "env_set", "feature", "flag_group", "flag_set", "tool_path", "with_feature_set")

        CXX = [ACTION_NAMES.cpp_compile]
        CC = [ACTION_NAMES.c_compile, ACTION_NAMES.cpp_compile]
        LINK = [ACTION_NAMES.cpp_link_executable, ACTION_NAMES.cpp_link_dynamic_library]

        def f(name, actions, flags, enabled = True, **more):
            return feature(name = name, enabled = enabled, flag_sets = [flag_set(actions = actions, flag_groups = [flag_group(flags = flags)])], **more)

        def _impl(ctx):
            paths = {"gcc": "/usr/bin/clang-14", "ar": "/usr/bin/ar"}
            return cc_common.create_cc_toolchain_config_info(
                ctx = ctx,
                toolchain_identifier = "own",
                target_system_name = "local",
                target_cpu = "k8",
                target_libc = "unknown",
                compiler = "gcc",
                features = [f("c", CC, ["--target=thumbv7m-none-eabi"])],
                cxx_builtin_include_directories = ["/usr"],
                tool_paths = [tool_path(name = n, path = paths.get(n, "/bin/false")) for n in ["gcc", "ld", "ar", "cpp", "gcov", "nm", "objdump", "strip"]],
            )

        config = rule(implementation = _impl, attrs = {}, provides = [CcToolchainConfigInfo])
      toolchain/BUILD: |
        load(":config.bzl", "config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        config(name = "config")

        cc_toolchain(name = "cc", all_files = ":h", compiler_files = ":h", dwp_files = ":none", linker_files = ":h", objcopy_files = ":none", strip_files = ":none", toolchain_config = ":config")

        toolchain(name = "own", toolchain = ":cc", toolchain_type = "@bazel_tools//tools/cpp:toolchain_type")
        filegroup(name = "h", srcs = ["l.ld"])
      app/main.c: |
        #ifndef __arm__
        #error arm only
        #endif
        int x;
      toolchain/l.ld: |2+

    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: pass
  unfiltered-flags-come-last:
    files:
      toolchain/BUILD: |
        load("@bazel_tools//tools/cpp:unix_cc_toolchain_config.bzl", "cc_toolchain_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        cc_toolchain_config(
            name = "config",
            abi_libc_version = "local",
            abi_version = "local",
            compiler = "gcc",
            cpu = "k8",
            cxx_builtin_include_directories = ["/usr"],
            host_system_name = "local",
            target_libc = "local",
            target_system_name = "local",
            tool_paths = dict({n: "/usr/bin/" + n for n in ["ld", "cpp", "gcov", "nm", "objdump", "strip", "llvm-cov", "objcopy", "dwp"]}, gcc = "/usr/bin/gcc", ar = "/usr/bin/ar"),
            toolchain_identifier = "own",
            unfiltered_compile_flags = ["-std=c++17"],
            link_libs = ["-lstdc++", "-lm"],
        )

        cc_toolchain(name = "cc", all_files = ":none", compiler_files = ":none", dwp_files = ":none", linker_files = ":none", objcopy_files = ":none", strip_files = ":none", toolchain_config = ":config")

        toolchain(name = "own", toolchain = ":cc", toolchain_type = "@bazel_tools//tools/cpp:toolchain_type")
      app/main.cc: |
        #include <optional>
        int main() { std::optional<int> o = 0; return *o; }
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app --cxxopt=-std=c++14
    expect: pass
  feature-that-bazel-turns-off:
    files:
      toolchain/config.bzl: |
        load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
        load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "env_entry", "env_set", "feature", "flag_group", "flag_set", "tool_path", "with_feature_set")

        CXX = [ACTION_NAMES.cpp_compile]
        CC = [ACTION_NAMES.c_compile, ACTION_NAMES.cpp_compile]
        LINK = [ACTION_NAMES.cpp_link_executable, ACTION_NAMES.cpp_link_dynamic_library]

        def f(name, actions, flags, enabled = True, **more):
            return feature(name = name, enabled = enabled, flag_sets = [flag_set(actions = actions, flag_groups = [flag_group(flags = flags)])], **more)

        def _impl(ctx):
            paths = {"gcc": "/usr/bin/gcc", "ar": "/usr/bin/ar"}
            return cc_common.create_cc_toolchain_config_info(
                ctx = ctx,
                toolchain_identifier = "own",
                target_system_name = "local",
                target_cpu = "k8",
                target_libc = "unknown",
                compiler = "gcc",
                features = [f("libs", LINK, ["-lstdc++", "-lm"]), f("module_maps", CC, ["-fmodules-strict-decluse"])],
                cxx_builtin_include_directories = ["/usr"],
                tool_paths = [tool_path(name = n, path = paths.get(n, "/bin/false")) for n in ["gcc", "ld", "ar", "cpp", "gcov", "nm", "objdump", "strip"]],
            )

        config = rule(implementation = _impl, attrs = {}, provides = [CcToolchainConfigInfo])
      app/main.cc: |
        #include <iostream>
        int main() { std::cout << "hi\n"; }
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: pass
    may_warn: true
  detected-toolchains-are-replaced:
    files:
      toolchain/config.bzl: |
        load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
        load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "env_entry", "env_set", "feature", "flag_group", "flag_set", "tool_path", "with_feature_set")

        CXX = [ACTION_NAMES.cpp_compile]
        CC = [ACTION_NAMES.c_compile, ACTION_NAMES.cpp_compile]
        LINK = [ACTION_NAMES.cpp_link_executable, ACTION_NAMES.cpp_link_dynamic_library]

        def f(name, actions, flags, enabled = True, **more):
            return feature(name = name, enabled = enabled, flag_sets = [flag_set(actions = actions, flag_groups = [flag_group(flags = flags)])], **more)

        def _impl(ctx):
            paths = {"gcc": "/usr/bin/clang-14", "ar": "/usr/bin/ar"}
            return cc_common.create_cc_toolchain_config_info(
                ctx = ctx,
                toolchain_identifier = "own",
                target_system_name = "local",
                target_cpu = "k8",
                target_libc = "unknown",
                compiler = "gcc",
                features = [f("libs", LINK, ["-lstdc++", "-lm"]), f("std", CXX, ["-std=c++17"])],
                cxx_builtin_include_directories = ["/usr"],
                tool_paths = [tool_path(name = n, path = paths.get(n, "/bin/false")) for n in ["gcc", "ld", "ar", "cpp", "gcov", "nm", "objdump", "strip"]],
            )

        config = rule(implementation = _impl, attrs = {}, provides = [CcToolchainConfigInfo])
      WORKSPACE: |
        workspace(name = "demo")
        local_repository(name = "local_config_cc_toolchains", path = "own")
      own/WORKSPACE: ''
      own/BUILD: |
        toolchain(name = "own", toolchain = "@demo//toolchain:cc", toolchain_type = "@bazel_tools//tools/cpp:toolchain_type")
      app/BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], copts = ["-Wthread-safety"])
      app/main.cc: |
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: pass
