about: A vendored repository gives a genrule the exec_tools attribute, which Bazel 7 no longer has. After https://github.com/hdl/bazel_rules_hdl/issues/310
needs:
- bazel-7
- bazel-6
files:
  WORKSPACE: |
    local_repository(name = "wire", path = "vendor/wire")
  .bazelrc: |
    common --noenable_bzlmod
  .bazelignore: |
    vendor
  vendor/wire/WORKSPACE: ''
  vendor/wire/BUILD: |
    genrule(name = "table", outs = ["table.h"], cmd = "sh $(location emit.sh) > $@", exec_tools = ["emit.sh"])
    cc_library(name = "wire", hdrs = ["table.h"], includes = ["."], visibility = ["//visibility:public"])
  vendor/wire/emit.sh: |
    echo '#define SLOTS 4'
  BUILD: |
    cc_binary(name = "synth", srcs = ["synth.cc"], deps = ["@wire"])
  synth.cc: |
    #include "table.h"
    int main() { return SLOTS - 4; }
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
    command: bazel build //...
    expect: block
    symptom: no such attribute 'exec_tools'
    names: exec_tools
  attribute-renamed:
    files:
      vendor/wire/BUILD: |
        genrule(name = "table", outs = ["table.h"], cmd = "sh $(location emit.sh) > $@", tools = ["emit.sh"])
        cc_library(name = "wire", hdrs = ["table.h"], includes = ["."], visibility = ["//visibility:public"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //...
    expect: pass
  on-bazel-6:
    setup: |
      echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
      printf '%s\n' java_{runtime,import,toolchain} | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //...
    expect: pass
