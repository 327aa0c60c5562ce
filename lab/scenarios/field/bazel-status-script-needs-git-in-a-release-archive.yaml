about: The rc file runs a workspace status script that asks git for the revision. A release archive is no repository, so the script
  exits with an error and every build stops. https://github.com/stratum/stratum/pull/950
needs:
- debian
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "switchd")
  .bazelrc: |
    common --noenable_bzlmod
    build --workspace_status_command=tools/stamp.sh
  tools/stamp.sh: |
    #!/bin/bash
    set -e
    revision=$(git rev-parse HEAD)
    echo "BUILD_SCM_REVISION $revision"
  BUILD: |
    cc_binary(
        name = "switchd",
        srcs = ["main.cc"],
    )
  main.cc: |
    int main() { return 0; }
setup: |
  chmod +x tools/stamp.sh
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
  unpacked-archive:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:switchd
    expect: block
    symptom: Failed to determine workspace status
    names: (?i)workspace.status|stamp\.sh|\bgit\b
  script-allows-for-archives:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      tools/stamp.sh: |
        #!/bin/bash
        set -e
        [ -e .git ] || exit 0
        revision=$(git rev-parse HEAD)
        echo "BUILD_SCM_REVISION $revision"
    setup: |
      chmod +x tools/stamp.sh
    command: bazel build //:switchd
    expect: pass
  git-clone:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    setup: |
      cd $PROJECT && git init -q . && git add -A && git -c user.name=dev -c user.email=dev@example.org commit -qm start
    command: bazel build //:switchd
    expect: pass
