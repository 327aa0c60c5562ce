about: A source calls a function whose source or library no rule brings into the link.
needs:
- bazel-6
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    cc_library(name = "tables", srcs = ["tables.cc"], hdrs = ["tables.h"])
    cc_binary(name = "app", srcs = ["main.cc"], deps = [":tables"])
  tables.h: |
    int table_size();
  tables.cc: |
    #include "tables.h"
    int table_size() { return 0; }
  main.cc: |
    #include "tables.h"
    int main() { return table_size(); }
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
  source-left-out:
    files:
      BUILD: |
        cc_library(name = "tables", hdrs = ["tables.h"])
        cc_binary(name = "app", srcs = ["main.cc"], deps = [":tables"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: undefined (reference|symbol)
    names: tables.cc
  system-library-left-out:
    files:
      tables.cc: |
        #include <zlib.h>
        int table_size() { return zlibVersion() == 0; }
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: undefined (reference|symbol)
    names: -lz
  two-mains:
    files:
      demo.cc: |
        int main() {}
      BUILD: |
        cc_binary(name = "app", srcs = glob(["*.cc", "*.h"]))
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: multiple definition|duplicate symbol
    names: main
  fixed:
    files:
      tables.cc: |
        #include <zlib.h>
        int table_size() { return zlibVersion() == 0; }
      BUILD: |
        cc_library(name = "tables", srcs = ["tables.cc"], hdrs = ["tables.h"], linkopts = ["-lz"])
        cc_binary(name = "app", srcs = ["main.cc"], deps = [":tables"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  dead-function-is-collected:
    files:
      main.cc: |
        #include <zlib.h>
        int version() { return zlibVersion() == 0; }
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c opt //:app
    expect: pass
  shared-library-may-leave-it-open:
    files:
      tables.cc: |
        #include <zlib.h>
        int table_size() { return zlibVersion() == 0; }
      BUILD: |
        cc_library(name = "tables", srcs = ["tables.cc"], hdrs = ["tables.h"])
        cc_test(name = "app", srcs = ["main.cc"], deps = [":tables"], linkopts = ["-Wl,--allow-shlib-undefined"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  comes-with-the-allocator:
    files:
      BUILD: |
        cc_library(name = "tables", srcs = ["tables.cc"], hdrs = ["tables.h"])
        cc_binary(name = "app", srcs = ["main.cc", "tables.h"], malloc = ":tables")
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  comes-with-the-allocator-flag:
    files:
      BUILD: |
        cc_library(name = "tables", srcs = ["tables.cc"], hdrs = ["tables.h"])
        cc_binary(name = "app", srcs = ["main.cc", "tables.h"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --custom_malloc=//:tables //:app
    expect: pass
  source-behind-a-link:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc", "tables.h"] + glob(["src/**/*.cc"]))
    setup: mkdir src real; cp tables.cc real; ln -s ../real src/linked
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  defined-in-a-generated-header:
    files:
      main.cc: |
        #include "tables.h"
        #include "made.h"
        int main() { return table_size(); }
      BUILD: |
        genrule(name = "made", srcs = ["tables.cc"], outs = ["made.h"], cmd = "cp $< $@")
        cc_binary(name = "app", srcs = ["main.cc", "tables.h", "made.h"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  source-in-a-local-repository:
    files:
      WORKSPACE: |
        new_local_repository(name = "dep", path = "../dep", build_file = "//:dep.BUILD")
      dep.BUILD: |
        cc_library(name = "dep", srcs = glob(["**/*.cc"]), hdrs = glob(["**/*.h"]), visibility = ["//visibility:public"])
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc", "tables.h"], deps = ["@dep"])
    setup: mkdir -p ../dep/src; cp tables.cc tables.h ../dep/src
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  library-named-after-a-blank:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], linkopts = ["-l z"])
      main.cc: |
        #include <zlib.h>
        int main() { return !zlibVersion(); }
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  made-script-below-the-execution-root:
    files:
      BUILD: |
        genrule(name = "script", outs = ["app.lds"], cmd = "echo '{ local: *; };' > $@")
        cc_binary(
            name = "app", srcs = ["main.cc"], deps = ["app.lds"],
            linkopts = ["-Wl,--version-script=/proc/self/cwd/bazel-out/k8-fastbuild/bin/app.lds"],
        )
      main.cc: |
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  bazel-6-parts-two-libraries-in-one-flag:
    files:
      .bazelrc: |
        build --linkopt='-lz -lm'
      tables.cc: |
        #include <zlib.h>
        int table_size() { return zlibVersion() == 0; }
    setup: |
      echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
      printf '%s\n' java_{runtime,import,toolchain} | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:app
    expect: pass
