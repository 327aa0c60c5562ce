about: Flags of a workspace's toolchain and of a link that Bazel orders or joins in an unusual way.
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "demo")
    register_toolchains("//toolchain:own")
  .bazelrc: |
    common --noenable_bzlmod
  toolchain/BUILD: |
    load(":config.bzl", "config")

    package(default_visibility = ["//visibility:public"])

    filegroup(name = "none")

    config(name = "config")

    cc_toolchain(name = "cc", all_files = ":none", compiler_files = ":none", dwp_files = ":none", linker_files = ":none", objcopy_files = ":none", strip_files = ":none", toolchain_config = ":config")

    toolchain(name = "own", toolchain = ":cc", toolchain_type = "@bazel_tools//tools/cpp:toolchain_type")
  app/main.cc: |
    #include <optional>
    int main(){std::optional<int> o; return o.value_or(0);}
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
  legacy-flags-come-first:
    files:
      app/BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], )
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
                features = [f("libs", LINK, ["-lstdc++", "-lm"]), f("default_compile_flags", CXX, ['-std=c++17']), f("legacy_compile_flags", CXX, ['-std=c++11']), ],
                cxx_builtin_include_directories = ["/usr"],
                tool_paths = [tool_path(name = n, path = paths.get(n, "/bin/false")) for n in ["gcc", "ld", "ar", "cpp", "gcov", "nm", "objdump", "strip"]],
            )

        config = rule(implementation = _impl, attrs = {}, provides = [CcToolchainConfigInfo])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: 'bazel build //app '
    expect: pass
  xlinker-l:
    files:
      app/BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], linkopts=["-Xlinker","-l","-Xlinker","m"])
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
                features = [f("libs", LINK, ["-lstdc++", "-lm"]), ],
                cxx_builtin_include_directories = ["/usr"],
                tool_paths = [tool_path(name = n, path = paths.get(n, "/bin/false")) for n in ["gcc", "ld", "ar", "cpp", "gcov", "nm", "objdump", "strip"]],
            )

        config = rule(implementation = _impl, attrs = {}, provides = [CcToolchainConfigInfo])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: 'bazel build //app '
    expect: pass
