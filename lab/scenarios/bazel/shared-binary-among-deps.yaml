about: A program names a shared cc_binary in deps, which builds it and does not link it.
needs:
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    cc_library(name = "headers", hdrs = ["tables.h"])
    cc_binary(name = "libtables.so", srcs = ["tables.cc"], deps = [":headers"], linkshared = True)
    cc_binary(name = "app", srcs = ["main.cc"], deps = [":headers", ":libtables.so"])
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
  in-deps:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: undefined (reference|symbol)
    names: table_size
  in-srcs:
    files:
      BUILD: |
        cc_library(name = "headers", hdrs = ["tables.h"])
        cc_binary(name = "libtables.so", srcs = ["tables.cc"], deps = [":headers"], linkshared = True)
        cc_binary(name = "app", srcs = ["main.cc", ":libtables.so"], deps = [":headers"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  nothing-is-called:
    files:
      main.cc: |
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
