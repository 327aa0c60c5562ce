about: 'Bazel builds that work: the flag or the platform that a condition tests gets its value from somewhere else than the
  command.'
needs:
- bazel-7
- bazel-9
- debian
cases:
  flag-rule-computes-its-value-with-feature-flag-info:
    files:
      WORKSPACE: |
        workspace(name = "proj")
      .bazelrc: |
        common --noenable_bzlmod
      main.c: |
        int main(void) { return 0; }
      BUILD: |
        load(":flags.bzl", "backend_flag")

        backend_flag(name = "backend", build_setting_default = "auto")

        config_setting(name = "on", flag_values = {":backend": "cpu"})

        cc_binary(name = "app", srcs = ["main.c"], target_compatible_with = select({":on": [], "//conditions:default": ["@platforms//:incompatible"]}))
      flags.bzl: |
        def _impl(ctx):
            value = ctx.build_setting_value
            return [config_common.FeatureFlagInfo(value = "cpu" if value == "auto" else value)]

        backend_flag = rule(implementation = _impl, build_setting = config.string(flag = True))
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
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  mapping-chooses-the-platform-from-a-flag:
    files:
      WORKSPACE: |
        workspace(name = "proj")
      .bazelrc: |
        common --noenable_bzlmod
      main.c: |
        int main(void) { return 0; }
      BUILD: |
        filegroup(name = "app", srcs = ["main.c"], target_compatible_with = ["@platforms//os:none"])

        platform(name = "board", constraint_values = ["@platforms//os:none"])
      platform_mappings: |
        flags:
          --compiler=board-gcc
            //:board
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
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --compiler=board-gcc //:app
    expect: pass
  mapping-of-the-host-platform-sets-the-mode:
    files:
      WORKSPACE: |
        workspace(name = "proj")
      .bazelrc: |
        common --noenable_bzlmod
      main.c: |
        int main(void) { return 0; }
      BUILD: |
        config_setting(name = "on", values = {"compilation_mode": "opt"})
        cc_binary(name = "app", srcs = ["main.c"], target_compatible_with = select({":on": [], "//conditions:default": ["@platforms//:incompatible"]}))
        platform(name="p",parents=["@local_config_platform//:host"])
      platform_mappings: |
        platforms:
          //:p
            --compilation_mode=opt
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
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --host_platform=//:p //:app
    expect: pass
  host-platform-sets-the-flag:
    files:
      MODULE.bazel: |
        module(name = "atlas")
      flags.bzl: |
        def _impl(ctx):
            return []

        string_flag = rule(implementation = _impl, build_setting = config.string(flag = True))
      BUILD: |
        load(":flags.bzl", "string_flag")

        string_flag(name = "backend", build_setting_default = "none")

        config_setting(name = "cpu", flag_values = {":backend": "cpu"})

        genrule(name = "pack", outs = ["pack.txt"], cmd = "touch $@", srcs = select({":cpu": []}))

        platform(name = "workstation", flags = ["--//:backend=cpu"])
    setup: |
      # Offline: a bazel_tools that needs no module, an empty registry, and no server left behind.
      mkdir -p ~/stub/tools/{genrule,build_defs/repo} && cd ~/stub
      echo 'module(name = "bazel_tools")' > MODULE.bazel
      echo 'platform(name = "host_platform", visibility = ["//visibility:public"])' > tools/BUILD
      echo 'exports_files(["genrule-setup.sh"])' > tools/genrule/BUILD
      echo 'set -e' > tools/genrule/genrule-setup.sh
      touch tools/build_defs/repo/BUILD
      cp "$LAB"/bazel-9/share/bazel/install/*/embedded_tools/tools/build_defs/repo/local.bzl tools/build_defs/repo
      echo "startup --batch --output_base=$HOME/out --host_jvm_args=-XX:TieredStopAtLevel=1" > ~/.bazelrc
      echo "common --repository_disable_download --registry=file://$HOME/stub" >> ~/.bazelrc
      echo "common --override_repository=bazel_tools=$HOME/stub" >> ~/.bazelrc
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build --host_platform=//:workstation //:pack
    expect: pass
  project-file-sets-the-flag:
    files:
      MODULE.bazel: |
        module(name = "atlas")
      flags.bzl: |
        def _impl(ctx):
            return []

        string_flag = rule(implementation = _impl, build_setting = config.string(flag = True))
      BUILD: |
        load(":flags.bzl", "string_flag")

        string_flag(name = "backend", build_setting_default = "none")

        config_setting(name = "cpu", flag_values = {":backend": "cpu"})

        genrule(name = "pack", outs = ["pack.txt"], cmd = "touch $@", srcs = select({":cpu": []}))
      PROJECT.scl: |
        project = {
            "configs": {"cpu": ["--//:backend=cpu"]},
            "default_config": "cpu",
        }
    setup: |
      # Offline: a bazel_tools that needs no module, an empty registry, and no server left behind.
      mkdir -p ~/stub/tools/{genrule,build_defs/repo} && cd ~/stub
      echo 'module(name = "bazel_tools")' > MODULE.bazel
      echo 'platform(name = "host_platform", visibility = ["//visibility:public"])' > tools/BUILD
      echo 'exports_files(["genrule-setup.sh"])' > tools/genrule/BUILD
      echo 'set -e' > tools/genrule/genrule-setup.sh
      touch tools/build_defs/repo/BUILD
      cp "$LAB"/bazel-9/share/bazel/install/*/embedded_tools/tools/build_defs/repo/local.bzl tools/build_defs/repo
      echo "startup --batch --output_base=$HOME/out --host_jvm_args=-XX:TieredStopAtLevel=1" > ~/.bazelrc
      echo "common --repository_disable_download --registry=file://$HOME/stub" >> ~/.bazelrc
      echo "common --override_repository=bazel_tools=$HOME/stub" >> ~/.bazelrc
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:pack
    expect: pass
