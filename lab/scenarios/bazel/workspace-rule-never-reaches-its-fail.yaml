about: Healthy WORKSPACE repository rules whose fail() is not reached.
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    load("//:sdk.bzl", "sdk")

    sdk(name = "sdk")
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    filegroup(name = "g", srcs = ["@sdk"])
  sdk.bzl: |
    def _impl(ctx):
        if not ctx.os.environ.get("SDK_ROOT"):
            fail("set SDK_ROOT")
        ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

    sdk = repository_rule(implementation = _impl)
  sdk.cfg: |
    root=/usr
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
  helper-of-bazel-tools-installs:
    files:
      sdk.bzl: |
        load("@bazel_tools//tools/cpp:lib_cc_configure.bzl", "execute")

        def _impl(ctx):
            home = ctx.os.environ["HOME"] + "/.sdk"
            if not ctx.path(home).exists:
                execute(ctx, ["sh", "-c", "mkdir -p %s && echo done" % home])
            if not ctx.path(home).exists:
                fail("the SDK was not installed")
            ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:g
    expect: pass
    may_warn: true
  another-repository-installs:
    files:
      WORKSPACE: |
        load("//:get.bzl", "get")

        get(name = "get")

        load("@get//:defs.bzl", "VERSION")
        load("//:sdk.bzl", "sdk")

        sdk(name = "sdk")
      get.bzl: |
        def _impl(ctx):
            ctx.execute(["mkdir", "-p", ctx.os.environ["HOME"] + "/.sdk"])
            ctx.file("BUILD", "")
            ctx.file("defs.bzl", "VERSION = 1")

        get = repository_rule(_impl)
      sdk.bzl: |
        def _impl(ctx):
            if not ctx.path(ctx.os.environ["HOME"] + "/.sdk").exists:
                fail("the SDK was not installed")
            ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:g
    expect: pass
    may_warn: true
  maybe-after-a-macro-of-another-repository:
    files:
      WORKSPACE: |
        load("//:unpack.bzl", "unpack")

        unpack(name = "deps")

        load("@deps//:deps.bzl", "deps")

        deps()

        load("@bazel_tools//tools/build_defs/repo:utils.bzl", "maybe")
        load("//:sdk.bzl", "sdk")

        maybe(sdk, name = "sdk")
      unpack.bzl: |
        def _impl(ctx):
            ctx.file("BUILD", "")
            ctx.file("deps.bzl", 'def deps(): native.local_repository(name = "sdk", path = "vendor")')

        unpack = repository_rule(_impl)
      vendor/WORKSPACE: ''
      vendor/BUILD: |
        filegroup(name = "sdk", visibility = ["//visibility:public"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:g
    expect: pass
    may_warn: true
  dict-changed-later:
    files:
      WORKSPACE: |
        load("//:m.bzl", "m")
        m()
      m.bzl: |
        load("//:sdk.bzl", "sdk")
        def m():
            d = {}
            for n, v in [("sdk", "a"), ("other", "b")]:
                d["k"] = v
                sdk(name = n, p = d)
      sdk.bzl: |
        def _impl(ctx):
            if ctx.attr.p["k"] != "a":
                fail("x")
            ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl, attrs = {"p": attr.string_dict()})
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:g
    expect: pass
    may_warn: true
  module-repo-name-hides-workspace:
    files:
      .bazelrc: |
        common --enable_bzlmod
      MODULE.bazel: |
        bazel_dep(name = "vendor_sdk", repo_name = "sdk")
        local_path_override(module_name = "vendor_sdk", path = "vendor")
        bazel_dep(name = "platforms")
        local_path_override(module_name = "platforms", path = "platforms")
      vendor/MODULE.bazel: |
        module(name = "vendor_sdk")
      vendor/BUILD: |
        filegroup(name = "sdk", visibility = ["//visibility:public"])
      platforms/MODULE.bazel: |
        module(name = "platforms")
      platforms/os/BUILD: |
        constraint_setting(name = "os")
        constraint_value(name = "linux", constraint_setting = ":os", visibility = ["//visibility:public"])
      platforms/cpu/BUILD: |
        constraint_setting(name = "cpu")
        constraint_value(name = "x86_64", constraint_setting = ":cpu", visibility = ["//visibility:public"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:g
    expect: pass
    may_warn: true
    setup: |
      # Bzlmod offline: a bazel_tools that needs no module, and an empty registry.
      mkdir -p ~/bt/tools && cd ~/bt
      echo 'module(name = "bazel_tools")' > MODULE.bazel
      echo 'platform(name = "host_platform", visibility = ["//visibility:public"])' > tools/BUILD
      echo "common --registry=file://$HOME/bt --override_repository=bazel_tools=$HOME/bt" >> ~/.bazelrc
      cp $PROJECT/WORKSPACE $PROJECT/WORKSPACE.bzlmod
