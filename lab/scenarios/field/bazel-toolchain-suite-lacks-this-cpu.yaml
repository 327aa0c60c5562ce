about: An rc file given on the command line selects a pinned C++ toolchain suite. Its table uses an outdated key, so Bazel finds no
  entry for the host's CPU. https://github.com/grpc/grpc/issues/17422
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "calls")

    local_repository(
        name = "farm_toolchains",
        path = "third_party/farm",
    )
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    cc_binary(
        name = "server",
        srcs = ["server.cc"],
    )
  server.cc: |
    int main(void) { return 0; }
  tools/farm/manual.bazelrc: |
    import %workspace%/tools/farm/common.bazelrc
    build --verbose_failures
  tools/farm/common.bazelrc: |
    build --noincompatible_enable_cc_toolchain_resolution
    build --crosstool_top=@farm_toolchains//ubuntu:toolchain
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
    )

    cc_toolchain_suite(
        name = "toolchain",
        toolchains = {"k8|clang": ":linux"},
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
  outdated-key:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel --bazelrc=tools/farm/manual.bazelrc build //:server
    expect: block
    symptom: does not contain a toolchain for cpu
    names: crosstool|toolchain|k8
  toolchains-updated:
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
    command: bazel --bazelrc=tools/farm/manual.bazelrc build //:server
    expect: pass
  local-build:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:server
    expect: pass
