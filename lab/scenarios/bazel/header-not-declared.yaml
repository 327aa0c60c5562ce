about: A source includes a header that is on disk, and that no rule brings into the sandbox.
needs:
- bazel-6
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "w")
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    cc_binary(name = "app", srcs = ["main.cc"])
  main.cc: |
    #include "lib/util.h"
    int main() {}
  lib/util.h: |
    int util();
  lib/BUILD: |
    cc_library(name = "lib", hdrs = ["util.h"], visibility = ["//visibility:public"])
    exports_files(["util.h"])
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
  dependency-left-out:
    env: &path
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: 'util\.h: No such file'
    names: //lib:lib
  fixed:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], deps = ["//lib"])
    env: *path
    command: bazel build //:app
    expect: pass
  through-a-filegroup-of-a-dependency:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], deps = [":a"])
        alias(name = "a", actual = ":b")
        cc_library(name = "b", srcs = [":f"])
        filegroup(name = "f", srcs = ["//lib:util.h"])
    env: *path
    command: bazel build //:app
    expect: pass
  only-as-data:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], data = ["//lib:util.h"])
    env: *path
    command: bazel build //:app
    expect: block
    symptom: 'util\.h: No such file'
    names: util\.h
  included-only-if-present:
    files:
      main.cc: |
        #if __has_include("lib/util.h")
        #include "lib/util.h"
        #endif
        int main() {}
    env: *path
    command: bazel build //:app
    expect: pass
  system-has-one-of-that-name:
    files:
      main.cc: |
        #include "error.h"
        int main() {}
      error.h: |
        #include "lib/util.h"
    env: *path
    command: bazel build //:app
    expect: pass
  generated-copy-is-declared:
    files:
      main.cc: |
        #include "config.h"
        int main() {}
      config.h: ''
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], deps = [":made"])
        genrule(name = "g", outs = ["out/config.h"], cmd = "touch $@")
        cc_library(name = "made", hdrs = ["out/config.h"], includes = ["out"])
    env: *path
    command: bazel build //:app
    expect: pass
  no-sandbox-and-a-system-folder:
    files:
      main.cc: |
        #include <util.h>
        int main() {}
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], includes = ["lib"])
    env: *path
    command: bazel build --spawn_strategy=local //:app
    expect: pass
  declared-by-a-select-with-a-relative-key:
    files:
      cfg/BUILD: |
        config_setting(name = "on", define_values = {"off": "1"})
      cfg/d.bzl: |
        H = select({":on": ["u.h"], "//conditions:default": []})
      BUILD: |
        load("//cfg:d.bzl", "H")
        config_setting(name = "on", values = {"compilation_mode": "fastbuild"})
        cc_binary(name = "app", srcs = ["main.cc"] + H)
      main.cc: |
        #include "u.h"
        int main() {}
      u.h: ''
    command: bazel build //:app
    env: *path
    expect: pass
  left-out-under-the-opt-feature:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], features = ["opt", "-fastbuild"])
      main.cc: |
        #ifndef NDEBUG
        #include "config.h"
        #endif
        int main() {}
      config.h: ''
    command: bazel build //:app
    env: *path
    expect: pass
  left-out-under-a-macro-of-bazel-6:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"])
      main.cc: |
        #ifndef BAZEL_CURRENT_REPOSITORY
        #include "config.h"
        #endif
        int main() {}
      config.h: ''
    command: bazel build //:app
    setup: |
      echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
      printf '%s\n' java_{runtime,import,toolchain} | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    expect: pass
  included-by-an-undeclared-namesake:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], deps = [":l"])
        cc_library(name = "l", hdrs = ["bazel/config.h"], includes = ["bazel"])
      main.cc: |
        #include "config.h"
        int main() {}
      config.h: |
        #include "cmake_only.h"
      cmake_only.h: ''
      bazel/config.h: ''
    command: bazel build //:app
    env: *path
    expect: pass
