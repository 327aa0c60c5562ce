about: A target sets an attribute that the project's own rule does not declare.
needs:
- bazel-7
- bazel-6
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  defs.bzl: |
    def _stamp(ctx):
        ctx.actions.write(ctx.outputs.out, "")

    BASE = {"out": attr.output()}
    stamp = rule(implementation = _stamp, attrs = BASE)
  BUILD: |
    load(":defs.bzl", "stamp")
    stamp(name = "mark", out = "mark.txt", label = "x")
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
  undeclared:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:mark
    expect: block
    symptom: no such attribute 'label'
    names: label
  added-to-a-shared-dict:
    files:
      defs.bzl: |
        def _stamp(ctx):
            ctx.actions.write(ctx.outputs.out, "")

        BASE = {"out": attr.output()}
        stamp = rule(implementation = _stamp, attrs = dict(BASE, label = attr.string()))
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:mark
    expect: pass
  added-by-a-union:
    files:
      defs.bzl: |
        def _stamp(ctx):
            ctx.actions.write(ctx.outputs.out, "")

        BASE = {"out": attr.output()}
        stamp = rule(implementation = _stamp, attrs = BASE | {"label": attr.string()})
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:mark
    expect: pass
  made-in-a-loop:
    files:
      defs.bzl: |
        def _stamp(ctx):
            ctx.actions.write(ctx.outputs.out, "")

        BASE = {"out": attr.output()}
        stamp = rule(implementation = _stamp, attrs = dict(BASE.items() + {each: attr.string() for each in ["label"]}.items()))
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:mark
    expect: pass
  of-every-rule:
    files:
      BUILD: |
        load(":defs.bzl", "stamp")
        stamp(name = "mark", out = "mark.txt", tags = ["x"], testonly = False, exec_properties = {})
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:mark
    expect: pass
  none-is-allowed:
    files:
      BUILD: |
        load(":defs.bzl", "stamp")
        stamp(name = "mark", out = "mark.txt", label = None)
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --noincompatible_fail_on_unknown_attributes //:mark
    expect: pass
  attrs-dict-changed-after-rule:
    files:
      WORKSPACE: ''
      .bazelrc: |
        common --noenable_bzlmod
      d.bzl: |
        def _impl(ctx):
            return []
        B = {"a": attr.string()}
        r = rule(_impl, attrs = B)
        B.pop("a")
        B["b"] = attr.int()
        q = rule(_impl, attrs = B)
      BUILD: |
        load(":d.bzl", "r")
        r(name = "x", a = "1")
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //...
    expect: pass
    may_warn: true
  rule-takes-attrs-by-position:
    files:
      WORKSPACE: ''
      .bazelrc: |
        common --noenable_bzlmod
      d.bzl: |
        def _impl(ctx):
            return []
        r = rule(_impl, False, {"a": attr.string()})
      BUILD: |
        load(":d.bzl", "r")
        r(name = "x", a = "1")
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //...
    expect: pass
    may_warn: true
  starlark-true-and-one-are-different-keys:
    files:
      WORKSPACE: ''
      .bazelrc: |
        common --noenable_bzlmod
      BUILD: |
        D = {k: v for k, v in [(1, ["A"]), (True, [])]}
        cc_binary(name = "x", srcs = ["m.cc"], defines = D[1])
      m.cc: |
        #ifndef A
        #error a
        #endif
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //...
    expect: pass
    may_warn: true
