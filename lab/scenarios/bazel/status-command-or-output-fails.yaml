about: The workspace status script cannot pass, or a shared binary is named like its library's own output.
needs:
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
    build --workspace_status_command=tools/stamp.sh
  BUILD: |
    cc_binary(name = "app", srcs = ["main.cc"])
  main.cc: |
    int main() { return 0; }
  mix.h: ''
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
  absent:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: Failed to determine workspace status
    names: does not exist
  not-executable:
    files:
      tools/stamp.sh: |
        #!/bin/sh
        echo A 1
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: Failed to determine workspace status
    names: chmod
  through-a-shell:
    files:
      tools/stamp.sh: |
        echo A 1
      .bazelrc: |
        common --noenable_bzlmod
        build --workspace_status_command="sh tools/stamp.sh"
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  tests-the-status:
    files:
      tools/stamp.sh: |
        #!/bin/bash
        # The revision.
        git_rev=$(git rev-parse HEAD)
        if [[ $? != 0 ]];
        then
            exit 1
        fi
        echo "REVISION ${git_rev}"
    setup: |
      chmod +x tools/stamp.sh
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: Failed to determine workspace status
    names: git
  goes-on-without-git:
    files:
      tools/stamp.sh: |
        #!/bin/bash
        revision=$(git rev-parse HEAD)
        echo "REVISION $revision"
    setup: |
      chmod +x tools/stamp.sh
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  has-a-fallback:
    files:
      tools/stamp.sh: |
        #!/bin/bash
        set -e
        revision=$(git rev-parse HEAD || echo none)
        echo "REVISION $revision"
    setup: |
      chmod +x tools/stamp.sh
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  only-analysed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app --nobuild
    expect: pass
  turned-off:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app --workspace_status_command=
    expect: pass
  same-output:
    files:
      BUILD: |
        cc_library(name = "mix", srcs = ["main.cc"], )
        cc_binary(name = "libmix.so", linkshared = True, deps = [":mix"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build :libmix.so --workspace_status_command=
    expect: block
    symptom: conflicting actions
    names: libmix.so
  only-headers:
    files:
      BUILD: |
        cc_library(name = "mix", hdrs = ["mix.h"])
        cc_binary(name = "libmix.so", linkshared = True, deps = [":mix"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build :libmix.so --workspace_status_command=
    expect: pass
  no-dynamic-linker:
    files:
      BUILD: |
        cc_library(name = "mix", srcs = ["main.cc"], features = ["-supports_dynamic_linker"])
        cc_binary(name = "libmix.so", linkshared = True, deps = [":mix"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build :libmix.so --workspace_status_command=
    expect: pass
  always-linked:
    files:
      BUILD: |
        cc_library(name = "mix", srcs = ["main.cc"], alwayslink = True)
        cc_binary(name = "libmix.so", linkshared = True, deps = [":mix"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build :libmix.so --workspace_status_command= -c opt
    expect: pass
