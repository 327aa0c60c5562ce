about: The BUILD file of a local repository does not provide a header that a source includes.
needs:
- bazel-7
files:
  WORKSPACE: |
    new_local_repository(name = "sdk", path = "../sdk", build_file = "//:sdk.BUILD")
  .bazelrc: |
    common --noenable_bzlmod
  sdk.BUILD: |
    cc_library(name = "sdk", hdrs = glob(["include/**/*.h"]), includes = ["include"], visibility = ["//visibility:public"])
  BUILD: |
    cc_binary(name = "app", srcs = ["main.cc"], deps = ["@sdk"])
  main.cc: |
    #include <sdk/sdk.h>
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
  mkdir -p $PROJECT/../sdk/include/sdk && touch $PROJECT/../sdk/include/sdk/sdk.h
cases:
  no-includes:
    files:
      WORKSPACE: |
        new_local_repository(name = "sdk", path = "../sdk", build_file = "//:sdk.BUILD")
      sdk.BUILD: |
        cc_library(name = "sdk", hdrs = glob(["include/**/*.h"]), visibility = ["//visibility:public"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: No such file
    names: includes
  wrong-prefix-stripped:
    files:
      WORKSPACE: |
        new_local_repository(name = "sdk", path = "../sdk", build_file = "//:sdk.BUILD")
      sdk.BUILD: |
        cc_library(name = "sdk", hdrs = glob(["include/**/*.h"]), strip_include_prefix = "include/sdk", visibility = ["//visibility:public"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: No such file
    names: sdk.h
  glob-too-shallow:
    files:
      WORKSPACE: |
        new_local_repository(name = "sdk", path = "../sdk", build_file = "//:sdk.BUILD")
      sdk.BUILD: |
        cc_library(name = "sdk", hdrs = glob(["include/*.h"]), includes = ["include"], visibility = ["//visibility:public"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: No such file
    names: hdrs
  listed-header-is-gone:
    files:
      WORKSPACE: |
        new_local_repository(name = "sdk", path = "../sdk", build_file = "//:sdk.BUILD")
      sdk.BUILD: |
        cc_library(name = "sdk", hdrs = ["include/sdk/sdk.h", "include/sdk/old.h"], includes = ["include"], visibility = ["//visibility:public"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: missing input file
    names: old.h
  fixed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  prefix-stripped:
    files:
      WORKSPACE: |
        new_local_repository(name = "sdk", path = "../sdk", build_file = "//:sdk.BUILD")
      sdk.BUILD: |
        cc_library(name = "sdk", hdrs = glob(["include/**/*.h"]), strip_include_prefix = "/include", visibility = ["//visibility:public"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  prefix-added:
    files:
      WORKSPACE: |
        new_local_repository(name = "sdk", path = "../sdk", build_file = "//:sdk.BUILD")
      sdk.BUILD: |
        cc_library(name = "sdk", hdrs = glob(["include/**/*.h"]), strip_include_prefix = "include/sdk", include_prefix = "kit", visibility = ["//visibility:public"])
      main.cc: |
        #include <kit/sdk.h>
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  named-from-above:
    files:
      WORKSPACE: |
        new_local_repository(name = "sdk", path = "../sdk", build_file = "//:sdk.BUILD")
      sdk.BUILD: |
        cc_library(name = "sdk", hdrs = glob(["include/**/*.h"]), includes = [".."], visibility = ["//visibility:public"])
      main.cc: |
        #include <sdk/include/sdk/sdk.h>
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  folder-in-copts:
    files:
      WORKSPACE: |
        new_local_repository(name = "sdk", path = "../sdk", build_file = "//:sdk.BUILD")
      sdk.BUILD: |
        cc_library(name = "sdk", hdrs = glob(["include/**/*.h"]), visibility = ["//visibility:public"])
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], deps = ["@sdk"], copts = ["-Iexternal/sdk/include"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  headers-behind-a-link:
    setup: cd ../sdk; mv include/sdk real; ln -s ../real include/sdk
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  the-system-has-it:
    files:
      WORKSPACE: |
        new_local_repository(name = "sdk", path = "/usr", build_file = "//:sdk.BUILD")
      sdk.BUILD: |
        cc_library(name = "sdk", includes = ["include"], visibility = ["//visibility:public"])
      main.cc: |
        #include <zlib.h>
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  undeclared-namesake-of-a-standard-header:
    files:
      inc/stdint.h: |
        #error not the real one
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], includes = ["inc"])
      main.cc: |
        #include <stdint.h>
        int main() { uint32_t n = 0; return n; }
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  repository-is-usr:
    files:
      WORKSPACE: |
        new_local_repository(name = "sdk", path = "/usr", build_file = "//:sdk.BUILD")
      sdk.BUILD: |
        cc_library(name = "sdk", hdrs = ["include/zlib.h"], includes = ["include"], visibility = ["//visibility:public"])
      main.cc: |
        #include <zlib.h>
        #include <cmath>
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  private-namesake-comes-first:
    files:
      BUILD: |
        cc_library(name = "own", srcs = ["own/sdk/sdk.h"], hdrs = ["own/own.h"], strip_include_prefix = "own")
        cc_binary(name = "app", srcs = ["main.cc"], deps = [":own", "@sdk"])
      own/own.h: |
        int own();
      own/sdk/sdk.h: |
        #include <windows.h>
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  undeclared-namesake-beside-the-source:
    files:
      main.cc: |
        #include "sdk/sdk.h"
        int main() {}
      sdk/sdk.h: |
        #error left by another build system
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  undeclared-namesake-of-a-generated-header:
    files:
      BUILD: |
        genrule(name = "configure", outs = ["made/config.h"], cmd = "touch $@")
        cc_library(name = "config", hdrs = ["made/config.h"], includes = ["made"])
        cc_binary(name = "app", srcs = ["main.cc"], deps = [":config"])
      main.cc: |
        #include "config.h"
        int main() {}
      config.h: |
        #error left by another build system
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
