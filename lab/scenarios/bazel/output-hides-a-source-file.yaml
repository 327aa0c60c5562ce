about: A rule, or its output, takes the place of a file of the same name in the package.
needs:
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  main.cc: |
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
  nothing-hides-it:
    files:
      main.cc: |
        #include "config.h"
        int main() {}
      config.h: |
        #error not to be compiled
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc", "config.h"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: not to be compiled
    names: not to be compiled
  header:
    files:
      main.cc: |
        #include "config.h"
        int main() {}
      config.h: |
        #error not to be compiled
      BUILD: |
        genrule(name = "g", outs = ["config.h"], cmd = "touch $@")
        cc_binary(name = "app", srcs = ["main.cc", "config.h"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  header-by-its-rule:
    files:
      main.cc: |
        #include "config.h"
        int main() {}
      config.h: |
        #error not to be compiled
      BUILD: |
        genrule(name = "g", outs = ["config.h"], cmd = "touch $@")
        cc_binary(name = "app", srcs = ["main.cc", ":g"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  header-through-a-filegroup:
    files:
      main.cc: |
        #include "config.h"
        int main() {}
      config.h: |
        #error not to be compiled
      BUILD: |
        genrule(name = "g", outs = ["config.h"], cmd = "touch $@")
        filegroup(name = "f", srcs = [":g"])
        cc_library(name = "l", textual_hdrs = [":f"])
        cc_binary(name = "app", srcs = ["main.cc"], deps = [":l"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  source:
    files:
      v.cc: |
        #error not to be compiled
      BUILD: |
        genrule(name = "g", outs = ["v.cc"], cmd = "touch $@")
        cc_binary(name = "app", srcs = ["main.cc", "v.cc"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  rule-of-that-name:
    files:
      v.cc: |
        #error not to be compiled
      w.cc: ''
      BUILD: |
        alias(name = "v.cc", actual = "w.cc")
        cc_binary(name = "app", srcs = ["main.cc", "v.cc"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  custom-rule:
    files:
      main.cc: |
        #include "config.h"
        int main() {}
      config.h: |
        #error not to be compiled
      make.bzl: |
        def _impl(ctx):
            ctx.actions.write(ctx.outputs.made, "")

        make = rule(_impl, attrs = {"made": attr.output()})
      BUILD: |
        load(":make.bzl", "make")
        make(name = "g", made = "config.h")
        cc_binary(name = "app", srcs = ["main.cc", "config.h"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  implicit-output:
    files:
      main.cc: |
        #include "config.h"
        int main() {}
      config.h: |
        #error not to be compiled
      make.bzl: |
        def _impl(ctx):
            ctx.actions.write(ctx.outputs.made, "")

        make = rule(_impl, outputs = {"made": "%{name}.h"})
      BUILD: |
        load(":make.bzl", "make")
        make(name = "config")
        cc_binary(name = "app", srcs = ["main.cc", "config.h"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  archive:
    files:
      libv.a: |
        a placeholder
      BUILD: |
        genrule(name = "g", outs = ["libv.a"], cmd = "ar rc $@")
        cc_binary(name = "app", srcs = ["main.cc", "libv.a"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
