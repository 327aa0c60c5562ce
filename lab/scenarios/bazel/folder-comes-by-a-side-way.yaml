about: A header of another target is found, since a variable or an extra library names its folder.
needs:
- bazel-7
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
  relative-cpath:
    files:
      WORKSPACE: ''
      .bazelrc: |
        common --noenable_bzlmod
      BUILD: |
        cc_library(name = "other", srcs = ["o.cc"], hdrs = ["lib/include/api.h"], copts = ["-Ilib/include"])
        cc_binary(name = "app", srcs = ["main.cc"], deps = [":other"], )
      o.cc: |
        #include "api.h"
      lib/include/api.h: |
        #pragma once
      main.cc: |
        #include "api.h"
        int main() {}
    command: bazel build --action_env=CPATH=lib/include //:app
    expect: pass
    may_warn: true
    env:
      PATH: $LAB/bazel-7/bin:$PATH
  relative-cplus-include-path:
    files:
      WORKSPACE: ''
      .bazelrc: |
        common --noenable_bzlmod
      BUILD: |
        cc_library(name = "other", srcs = ["o.cc"], hdrs = ["lib/include/api.h"], copts = ["-Ilib/include"])
        cc_binary(name = "app", srcs = ["main.cc"], deps = [":other"], )
      o.cc: |
        #include "api.h"
      lib/include/api.h: |
        #pragma once
      main.cc: |
        #include "api.h"
        int main() {}
    command: bazel build --action_env=CPLUS_INCLUDE_PATH=lib/include //:app
    expect: pass
    may_warn: true
    env:
      PATH: $LAB/bazel-7/bin:$PATH
  from-link-extra-lib:
    files:
      WORKSPACE: ''
      .bazelrc: |
        common --noenable_bzlmod
      BUILD: |
        cc_library(name = "other", srcs = ["o.cc"], hdrs = ["lib/include/api.h"], copts = ["-Ilib/include"])
        cc_library(name = "api", hdrs = ["lib/include/api.h"], includes = ["lib/include"])
        cc_binary(name = "app", srcs = ["main.cc"], deps = [":other"], link_extra_lib = ":api")
      o.cc: |
        #include "api.h"
      lib/include/api.h: |
        #pragma once
      main.cc: |
        #include "api.h"
        int main() {}
    command: bazel build  //:app
    expect: pass
    may_warn: true
    env:
      PATH: $LAB/bazel-7/bin:$PATH
