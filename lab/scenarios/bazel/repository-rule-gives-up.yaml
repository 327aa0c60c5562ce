about: A repository rule of the workspace looks for a variable, a program or a folder, and calls fail() without it.
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "demo")

    load("//tools:sdk.bzl", "sdk")

    sdk(name = "sdk")
  .bazelrc: |
    common --noenable_bzlmod
  tools/BUILD: ''
  app/BUILD: |
    cc_binary(
        name = "app",
        srcs = ["main.cc"],
        deps = ["@sdk"],
    )

    cc_binary(
        name = "alone",
        srcs = ["main.cc"],
    )
  app/main.cc: |
    int main() {}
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
  variable-unset:
    files:
      tools/sdk.bzl: |
        def _impl(ctx):
            if "SDK_ROOT" not in ctx.os.environ:
                fail("set SDK_ROOT")
            ctx.file("BUILD", 'cc_library(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl, environ = ["SDK_ROOT"], attrs = {"tool": attr.string(default = "sdk-config")})
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: block
    symptom: set SDK_ROOT
    names: repo_env=SDK_ROOT
  variable-by-a-flag:
    files:
      tools/sdk.bzl: |
        def _impl(ctx):
            if "SDK_ROOT" not in ctx.os.environ:
                fail("set SDK_ROOT")
            ctx.file("BUILD", 'cc_library(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl, environ = ["SDK_ROOT"], attrs = {"tool": attr.string(default = "sdk-config")})
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app --repo_env=SDK_ROOT=/usr
    expect: pass
  variable-exported:
    files:
      tools/sdk.bzl: |
        def _impl(ctx):
            if "SDK_ROOT" not in ctx.os.environ:
                fail("set SDK_ROOT")
            ctx.file("BUILD", 'cc_library(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl, environ = ["SDK_ROOT"], attrs = {"tool": attr.string(default = "sdk-config")})
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      SDK_ROOT: /usr
    command: bazel build //app
    expect: pass
  program-absent:
    files:
      tools/sdk.bzl: |
        def _impl(ctx):
            if ctx.which(ctx.attr.tool) == None:
                fail("%s is not installed" % ctx.attr.tool)
            ctx.file("BUILD", 'cc_library(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl, environ = ["SDK_ROOT"], attrs = {"tool": attr.string(default = "sdk-config")})
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: block
    symptom: sdk-config is not installed
    names: sdk-config on PATH
  program-named-by-an-attribute:
    files:
      tools/sdk.bzl: |
        def _impl(ctx):
            if ctx.which(ctx.attr.tool) == None:
                fail("%s is not installed" % ctx.attr.tool)
            ctx.file("BUILD", 'cc_library(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl, environ = ["SDK_ROOT"], attrs = {"tool": attr.string(default = "sdk-config")})
      WORKSPACE: |
        workspace(name = "demo")

        load("//tools:sdk.bzl", "sdk")

        sdk(name = "sdk", tool = "ls")
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: pass
  absent-program-is-run:
    files:
      tools/sdk.bzl: |
        def _impl(ctx):
            if ctx.execute(["sdk-config", "--prefix"]).return_code:
                fail("it failed")
            ctx.file("BUILD", 'cc_library(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl, environ = ["SDK_ROOT"], attrs = {"tool": attr.string(default = "sdk-config")})
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: block
    symptom: it failed
    names: sdk-config on PATH
  no-folder:
    files:
      tools/sdk.bzl: |
        def _impl(ctx):
            for root in [ctx.os.environ.get("SDK_ROOT", "/opt/sdk"), "/usr/local/sdk"]:
                if ctx.path(root).get_child("include").exists:
                    ctx.file("BUILD", 'cc_library(name = "sdk", visibility = ["//visibility:public"])')
                    return
            fail("no SDK")
            ctx.file("BUILD", 'cc_library(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl, environ = ["SDK_ROOT"], attrs = {"tool": attr.string(default = "sdk-config")})
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: block
    symptom: no SDK
    names: /opt/sdk/include
  folder-given:
    files:
      tools/sdk.bzl: |
        def _impl(ctx):
            for root in [ctx.os.environ.get("SDK_ROOT", "/opt/sdk"), "/usr/local/sdk"]:
                if ctx.path(root).get_child("include").exists:
                    ctx.file("BUILD", 'cc_library(name = "sdk", visibility = ["//visibility:public"])')
                    return
            fail("no SDK")
            ctx.file("BUILD", 'cc_library(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl, environ = ["SDK_ROOT"], attrs = {"tool": attr.string(default = "sdk-config")})
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app --repo_env=SDK_ROOT=/usr
    expect: pass
  package-absent:
    files:
      tools/sdk.bzl: |
        def _impl(ctx):
            done = ctx.execute(["pkg-config", "--exists", "no-such-sdk"])
            if done.return_code != 0:
                fail("pkg-config lacks it: " + done.stderr)
            ctx.file("BUILD", 'cc_library(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl, environ = ["SDK_ROOT"], attrs = {"tool": attr.string(default = "sdk-config")})
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: block
    symptom: pkg-config lacks it
    names: will fail
  package-present:
    files:
      tools/sdk.bzl: |
        def _impl(ctx):
            done = ctx.execute(["pkg-config", "--exists", "zlib"])
            if done.return_code != 0:
                fail("pkg-config lacks it: " + done.stderr)
            ctx.file("BUILD", 'cc_library(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl, environ = ["SDK_ROOT"], attrs = {"tool": attr.string(default = "sdk-config")})
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: pass
  script-decides:
    files:
      tools/sdk.bzl: |
        def _impl(ctx):
            if ctx.execute(["sh", "-c", "true"]).return_code:
                fail("no")
            ctx.file("BUILD", 'cc_library(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl, environ = ["SDK_ROOT"], attrs = {"tool": attr.string(default = "sdk-config")})
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: pass
  nothing-needs-it:
    files:
      tools/sdk.bzl: |
        def _impl(ctx):
            if "SDK_ROOT" not in ctx.os.environ:
                fail("set SDK_ROOT")
            ctx.file("BUILD", 'cc_library(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl, environ = ["SDK_ROOT"], attrs = {"tool": attr.string(default = "sdk-config")})
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app:alone
    expect: pass
  declared-again:
    files:
      tools/sdk.bzl: |
        def _impl(ctx):
            if ctx.which(ctx.attr.tool) == None:
                fail("%s is not installed" % ctx.attr.tool)
            ctx.file("BUILD", 'cc_library(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl, environ = ["SDK_ROOT"], attrs = {"tool": attr.string(default = "sdk-config")})
      WORKSPACE: |
        workspace(name = "demo")

        load("//tools:sdk.bzl", "sdk")

        sdk(name = "sdk")

        sdk(name = "sdk", tool = "ls")
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: pass
  fetched-by-an-earlier-build:
    files:
      tools/sdk.bzl: |
        def _impl(ctx):
            if ctx.which(ctx.attr.tool) == None:
                fail("%s is not installed" % ctx.attr.tool)
            ctx.file("BUILD", 'cc_library(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl, environ = ["SDK_ROOT"], attrs = {"tool": attr.string(default = "sdk-config")})
    setup: |
      mkdir ~/bin && ln -s /bin/true ~/bin/sdk-config
      cd $PROJECT && PATH=$LAB/bazel-7/bin:~/bin:$PATH bazel build //app
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: pass
