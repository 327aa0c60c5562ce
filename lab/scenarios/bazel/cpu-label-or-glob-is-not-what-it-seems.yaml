about: Healthy workspaces near the checks of select() and of repository rules.
needs:
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  core.c: |
    int core;
  BUILD: |
    cc_library(name = "core", srcs = ["core.c"])
cases:
  platform-mappings-file-changes-the-cpu:
    files:
      platform_mappings: |
        platforms:
          //:p
            --cpu=k8

        flags:
          --cpu=x86_64
            //:p
      BUILD: |
        config_setting(name = "k8", values = {"cpu": "k8"})
        platform(name = "p")
        filegroup(name = "core", srcs = select({":k8": ["core.c"]}))
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --cpu=x86_64 //:core
    expect: pass
    may_warn: true
  host-platform-is-mapped-to-another-cpu:
    files:
      platform_mappings: |
        platforms:
          //:p
            --cpu=k8
      BUILD: |
        config_setting(name = "k8", values = {"cpu": "k8"})
        platform(name = "p")
        filegroup(name = "core", srcs = select({":k8": ["core.c"]}))
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --cpu=x86_64 --host_platform=//:p //:core
    expect: pass
    may_warn: true
  generated-build-file-globs-its-own-files:
    files:
      WORKSPACE: |
        load("//:sdk.bzl", "sdk")
        sdk(name = "sdk")
      BUILD: |
        cc_library(name = "core", srcs = ["core.c"], deps = ["@sdk//:lib"])
      sdk.bzl: |
        T = 'cc_library(name = "%s", visibility = ["//visibility:public"])\n'

        def _impl(ctx):
            ctx.file("lib.h", "")
            ctx.file("BUILD", '[cc_library(name = h[:-2], visibility = ["//visibility:public"]) for h in glob(["*.h"])]')

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:core
    expect: pass
    may_warn: true
  linker-script-written-with-dot-slash:
    files:
      WORKSPACE: |
        load("//:sdk.bzl", "sdk")
        sdk(name = "sdk")
      BUILD: |
        cc_binary(name = "core", srcs = ["m.c"], deps = ["@sdk//:v.lds"])
      sdk.bzl: |
        T = 'cc_library(name = "%s", visibility = ["//visibility:public"])\n'

        def _impl(ctx):
            ctx.file("BUILD", 'exports_files(["v.lds"])')
            ctx.file("./v.lds", "")

        sdk = repository_rule(implementation = _impl)
      m.c: |
        int main(){}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:core
    expect: pass
    may_warn: true
  formatted-label-begins-with-at:
    files:
      WORKSPACE: |
        load("//:sdk.bzl", "sdk")
        sdk(name = "sdk")
      BUILD: |
        cc_library(name = "core", srcs = ["core.c"], deps = ["@sdk//:lib"])
      sdk.bzl: |
        T = 'cc_library(name = "%s", visibility = ["//visibility:public"])\n'

        def _impl(ctx):
            canonical = "{}".format(Label("//:core.c"))
            if canonical.startswith("//"):
                fail("Bazel 6 or newer is needed")
            ctx.file("BUILD", T % "lib")

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:core
    expect: pass
    may_warn: true
  first-character-of-a-label:
    files:
      WORKSPACE: |
        load("//:sdk.bzl", "sdk")
        sdk(name = "sdk")
      BUILD: |
        cc_library(name = "core", srcs = ["core.c"], deps = ["@sdk//:lib"])
      sdk.bzl: |
        T = 'cc_library(name = "%s", visibility = ["//visibility:public"])\n'

        def _impl(ctx):
            if str(Label("//:x"))[0] != "@":
                fail("no")
            ctx.file("BUILD", T % "lib")

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:core
    expect: pass
    may_warn: true
  two-spellings-of-one-label-are-equal:
    files:
      WORKSPACE: |
        load("//:sdk.bzl", "sdk")
        sdk(name = "sdk")
      BUILD: |
        cc_library(name = "core", srcs = ["core.c"], deps = ["@sdk//:lib"])
      sdk.bzl: |
        T = 'cc_library(name = "%s", visibility = ["//visibility:public"])\n'

        def _impl(ctx):
            if Label("//:x") != Label("@//:x"):
                fail("no")
            ctx.file("BUILD", T % "lib")

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:core
    expect: pass
    may_warn: true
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
