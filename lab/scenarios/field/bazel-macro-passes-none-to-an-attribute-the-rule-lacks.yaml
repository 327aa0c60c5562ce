about: A macro hands None to an attribute that its rule does not declare. Bazel 6 ignores that and Bazel 7 refuses it. After
  https://github.com/bazel-contrib/rules_go/issues/3742
needs:
- bazel-7
- bazel-6
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  tools/BUILD: ''
  tools/stubs.bzl: |
    def _stub_impl(ctx):
        ctx.actions.write(ctx.outputs.out, "inline int stub() { return 0; }\n")

    _stub = rule(implementation = _stub_impl, attrs = {"out": attr.output()})

    def stub_header(name, out, banner = None):
        _stub(name = name, out = out, banner = banner)
  BUILD: |
    load("//tools:stubs.bzl", "stub_header")

    stub_header(name = "stub", out = "stub.h")
    cc_binary(name = "client", srcs = ["client.cc", "stub.h"])
  client.cc: |
    #include "stub.h"
    int main() { return stub(); }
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
  on-bazel-7:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:client
    expect: block
    symptom: no such attribute 'banner'
    names: banner|unknown_attributes
  attribute-declared:
    files:
      tools/stubs.bzl: |
        def _stub_impl(ctx):
            ctx.actions.write(ctx.outputs.out, "inline int stub() { return 0; }\n")

        _stub = rule(implementation = _stub_impl, attrs = {"out": attr.output(), "banner": attr.string()})

        def stub_header(name, out, banner = None):
            _stub(name = name, out = out, banner = banner)
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:client
    expect: pass
  on-bazel-6:
    setup: |
      echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
      printf '%s\n' java_{runtime,import,toolchain} | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:client
    expect: pass
