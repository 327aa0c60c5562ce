about: The workspace registers a pinned toolchain package written for an older Bazel. Its cc_toolchain has an attribute that no longer
  exists, so even a local build fails on loading it. https://github.com/grpc/grpc/issues/18528
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "calls")

    local_repository(
        name = "farm_toolchains",
        path = "third_party/farm",
    )

    register_toolchains("@farm_toolchains//ubuntu:all")
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    cc_binary(
        name = "server",
        srcs = ["server.cc"],
    )
  server.cc: |
    int main(void) { return 0; }
  third_party/farm/WORKSPACE: ''
  third_party/farm/ubuntu/config.bzl: |
    load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "feature", "flag_group", "flag_set", "tool_path")

    def _impl(ctx):
        tools = {t: "/usr/bin/" + t for t in ["ar", "cpp", "gcov", "ld", "nm", "objdump", "strip"]}
        tools["gcc"] = ctx.attr.driver
        link = flag_set(actions = ["c++-link-executable"], flag_groups = [flag_group(flags = ctx.attr.link_flags)])
        return cc_common.create_cc_toolchain_config_info(
            ctx = ctx,
            toolchain_identifier = ctx.label.name,
            target_system_name = "local",
            target_cpu = "k8",
            target_libc = "local",
            compiler = "compiler",
            cxx_builtin_include_directories = ["/usr"],
            tool_paths = [tool_path(name = k, path = v) for k, v in tools.items()],
            features = [feature(name = "site_link_flags", enabled = True, flag_sets = [link])],
        )

    toolchain_config = rule(
        implementation = _impl,
        attrs = {"driver": attr.string(), "link_flags": attr.string_list()},
        provides = [CcToolchainConfigInfo],
    )
  third_party/farm/ubuntu/BUILD: |
    load(":config.bzl", "toolchain_config")

    package(default_visibility = ["//visibility:public"])

    filegroup(name = "none")

    toolchain_config(
        name = "settings",
        driver = "/usr/bin/gcc",
        link_flags = ["-lstdc++"],
    )

    cc_toolchain(
        name = "linux",
        all_files = ":none",
        compiler_files = ":none",
        dwp_files = ":none",
        linker_files = ":none",
        objcopy_files = ":none",
        strip_files = ":none",
        toolchain_config = ":settings",
        dynamic_runtime_libs = [":none"],
    )

    cc_toolchain_suite(
        name = "toolchain",
        toolchains = {"k8": ":linux"},
    )

    toolchain(
        name = "cc",
        toolchain = ":linux",
        toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
    )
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
  old-attribute:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:server
    expect: block
    symptom: no such attribute 'dynamic_runtime_libs'
    names: runtime_libs|cc_toolchain|farm_toolchains
  pin-updated:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      third_party/farm/ubuntu/BUILD: |
        load(":config.bzl", "toolchain_config")

        package(default_visibility = ["//visibility:public"])

        filegroup(name = "none")

        toolchain_config(
            name = "settings",
            driver = "/usr/bin/gcc",
            link_flags = ["-lstdc++"],
        )

        cc_toolchain(
            name = "linux",
            all_files = ":none",
            compiler_files = ":none",
            dwp_files = ":none",
            linker_files = ":none",
            objcopy_files = ":none",
            strip_files = ":none",
            toolchain_config = ":settings",
        )

        cc_toolchain_suite(
            name = "toolchain",
            toolchains = {"k8": ":linux"},
        )

        toolchain(
            name = "cc",
            toolchain = ":linux",
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
        )
    command: bazel build //:server
    expect: pass
  package-not-registered:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      WORKSPACE: |
        workspace(name = "calls")

        local_repository(
            name = "farm_toolchains",
            path = "third_party/farm",
        )
    command: bazel build //:server
    expect: pass
