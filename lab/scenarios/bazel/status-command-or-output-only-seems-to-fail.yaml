about: A status script goes on without git's history, or a library declares no shared output of its own.
needs:
- bazel-7
cases:
  so-toolchain:
    files:
      WORKSPACE: |
        register_toolchains("//tc:t")
      .bazelrc: |
        common --noenable_bzlmod
      BUILD: |
        cc_library(name="mix",srcs=["mix.cc"])
        cc_binary(name="libmix.so",linkshared=True,deps=[":mix"])
        cc_binary(name="app",srcs=["main.cc"])
      main.cc: |
        int main() { return 0; }
      mix.h: ''
      mix.cc: |
        int mix(){return 0;}
      tc/BUILD: |
        load(":c.bzl","cfg")
        cfg(name="cfg")
        filegroup(name="e")
        cc_toolchain(name="cc",toolchain_config=":cfg",all_files=":e",compiler_files=":e",dwp_files=":e",linker_files=":e",objcopy_files=":e",strip_files=":e")
        toolchain(name="t",toolchain=":cc",toolchain_type="@bazel_tools//tools/cpp:toolchain_type")
      tc/c.bzl: |
        load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl","tool_path")
        def _i(ctx):
            return cc_common.create_cc_toolchain_config_info(ctx=ctx,toolchain_identifier="l",host_system_name="l",target_system_name="l",target_cpu="k8",target_libc="u",compiler="gcc",abi_version="u",abi_libc_version="u",cxx_builtin_include_directories=["/usr"],tool_paths=[tool_path(name=n,path="/usr/bin/"+n) for n in ["gcc","ld","ar","cpp","gcov","nm","objdump","strip"]])
        cfg=rule(implementation=_i,provides=[CcToolchainConfigInfo])
    setup: |-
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
    command: bazel build //:libmix.so
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    expect: pass
  so-cquery:
    files:
      WORKSPACE: ''
      .bazelrc: |
        common --noenable_bzlmod
      BUILD: |
        cc_library(name="mix",srcs=["mix.cc"])
        cc_binary(name="libmix.so",linkshared=True,deps=[":mix"])
        cc_binary(name="app",srcs=["main.cc"])
      main.cc: |
        int main() { return 0; }
      mix.h: ''
      mix.cc: |
        int mix(){return 0;}
    setup: |-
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
    command: bazel cquery //:libmix.so
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    expect: pass
  dash-double-brackets:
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
      tools/stamp.sh: |
        #!/bin/sh
        rev=$(git rev-parse HEAD)
        if [[ $? != 0 ]];
        then
            exit 1
        fi
        echo "REV $rev"
    setup: |-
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
      cd $PROJECT && chmod +x tools/stamp.sh
    command: bazel build //:app
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    expect: pass
  crlf-bash:
    files:
      WORKSPACE: ''
      .bazelrc: |
        common --noenable_bzlmod
        build --workspace_status_command="bash tools/stamp.sh"
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"])
      main.cc: |
        int main() { return 0; }
      mix.h: ''
      tools/stamp.sh: "set -e\r\nrev=$(git rev-parse HEAD)\r\necho \"REV $rev\"\r\n"
    setup: |-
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
    command: bazel build //:app
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    expect: pass
  git-stub:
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
      tools/stamp.sh: |
        #!/bin/bash
        set -e
        rev=$(git rev-parse HEAD)
        echo "REV $rev"
      bin/git: |
        #!/bin/sh
        echo 1.0
    setup: |-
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
      cd $PROJECT && chmod +x tools/stamp.sh bin/git
    command: bazel build //:app
    env:
      PATH: $PROJECT/bin:$LAB/bazel-7/bin:$PATH
    expect: pass
