about: >
  WORKSPACE was written when git_repository was built in. It now has to be loaded, so the file does not
  evaluate.
  https://github.com/hiveco/conntrack_exporter/issues/12
needs:
- debian
- bazel-7
files:
  .bazelrc: |
    common --noenable_bzlmod
    build --verbose_failures
  WORKSPACE: |
    workspace(name = "flow_exporter")

    git_repository(
        name = "metrics",
        remote = "METRICS_CLONE",
        tag = "v1",
    )
  BUILD: |
    cc_binary(
        name = "flow_exporter",
        srcs = glob(["src/*.cc"]),
        linkopts = ["-pthread"],
        deps = ["@metrics//:gauge"],
    )
  src/main.cc: |
    #include "gauge.h"
    int main() { return Gauge{}.value; }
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
  mkdir ~/metrics && cd ~/metrics
  touch WORKSPACE
  echo 'struct Gauge { int value = 0; };' > gauge.h
  echo 'cc_library(name = "gauge", hdrs = ["gauge.h"], visibility = ["//visibility:public"])' > BUILD
  git init -q . && git add . && git -c user.name=test -c user.email=test@example.invalid commit -qm first && git tag v1
cases:
  not-loaded:
    setup: |
      sed -i "s|METRICS_CLONE|$HOME/metrics|" "$PROJECT/WORKSPACE"
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c dbg //:flow_exporter
    then: bazel-bin/flow_exporter
    expect: block
    symptom: name 'git_repository' is not defined
    names: git_repository
  fixed:
    files:
      WORKSPACE: |
        workspace(name = "flow_exporter")

        load("@bazel_tools//tools/build_defs/repo:git.bzl", "git_repository")

        git_repository(
            name = "metrics",
            remote = "METRICS_CLONE",
            tag = "v1",
        )
    setup: |
      sed -i "s|METRICS_CLONE|$HOME/metrics|" "$PROJECT/WORKSPACE"
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c dbg //:flow_exporter
    then: bazel-bin/flow_exporter
    expect: pass
  name-comes-from-the-projects-own-macro:
    files:
      WORKSPACE: |
        workspace(name = "flow_exporter")

        load("//:clones.bzl", "git_repository")

        git_repository(
            name = "metrics",
            remote = "METRICS_CLONE",
            tag = "v1",
        )
      clones.bzl: |
        def git_repository(name, remote, **_):
            """Uses a clone that is already on disk."""
            native.local_repository(name = name, path = remote)
    setup: |
      sed -i "s|METRICS_CLONE|$HOME/metrics|" "$PROJECT/WORKSPACE"
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c dbg //:flow_exporter
    then: bazel-bin/flow_exporter
    expect: pass
