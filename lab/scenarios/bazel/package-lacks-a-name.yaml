about: The installed release of a package lacks a function that a source calls.
needs: [bazel-7]
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    cc_binary(name = "app", srcs = ["main.cc"])
  main.cc: |
    #include <zlib.h>
    int main() { return zlibRegisterAll(); }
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
  function-is-absent:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: zlibRegisterAll. was not declared
    names: zlibRegisterAll
  fixed:
    files:
      main.cc: |
        #include <zlib.h>
        int main() { return Z_OK; }
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  flag-supplies-it:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app --copt=-DzlibRegisterAll=int
    expect: pass
  generated-header-supplies-it:
    files:
      BUILD: |
        genrule(name = "compat", outs = ["compat.h"], cmd = "echo 'inline int zlibRegisterAll() { return 0; }' > $@")
        cc_binary(name = "app", srcs = ["main.cc", "compat.h"])
      main.cc: |
        #include <zlib.h>
        #include "compat.h"
        int main() { return zlibRegisterAll(); }
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
