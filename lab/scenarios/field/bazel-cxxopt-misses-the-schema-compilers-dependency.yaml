about: The user raises the standard with --cxxopt, but a rule builds its schema compiler as a tool. That tool's base library refuses
  the default standard. Standards are moved up by one. https://github.com/protocolbuffers/protobuf/issues/10471 Only the rule's implementation
  shows that the tool is built, so a warning is all that is asked.
needs:
  - bazel-7
files:
  WORKSPACE: |
    workspace(name = "demo")
    local_repository(name = "basekit", path = "third_party/basekit")
  third_party/basekit/WORKSPACE: ''
  third_party/basekit/BUILD: |
    cc_library(
        name = "base",
        srcs = ["base.cc"],
        hdrs = ["policy.h"],
        visibility = ["//visibility:public"],
    )
  third_party/basekit/policy.h: |
    #if __cplusplus < 201703L
    #error "basekit needs C++17"
    #endif
    int base_id();
  third_party/basekit/base.cc: |
    #include "policy.h"
    int base_id() { return 0; }
  schemac.cc: |
    int base_id();
    int main() { return base_id(); }
  schema.bzl: |
    def _impl(ctx):
        out = ctx.actions.declare_file(ctx.label.name + ".desc")
        ctx.actions.run_shell(outputs = [out], tools = [ctx.executable._compiler], command = "%s > %s" % (ctx.executable._compiler.path, out.path))
        return [DefaultInfo(files = depset([out]))]

    schema_library = rule(
        implementation = _impl,
        attrs = {"_compiler": attr.label(default = "//:schemac", executable = True, cfg = "exec")},
    )
  BUILD: |
    load(":schema.bzl", "schema_library")

    cc_binary(
        name = "schemac",
        srcs = ["schemac.cc"],
        deps = ["@basekit//:base"],
    )

    schema_library(name = "wrappers")
  .bazelrc: |
    common --noenable_bzlmod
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
  failing:
    command: bazel build --cxxopt=-std=c++1z //:wrappers
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    expect: warn
    symptom: basekit needs C\+\+17
    names: host_cxxopt|\+\+ ?(17|1z)
    may_block: true
  fixed:
    command: bazel build --cxxopt=-std=c++1z --host_cxxopt=-std=c++1z //:wrappers
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    expect: pass
  compiler-built-as-a-plain-target:
    command: bazel build --cxxopt=-std=c++1z //:schemac
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    expect: pass
