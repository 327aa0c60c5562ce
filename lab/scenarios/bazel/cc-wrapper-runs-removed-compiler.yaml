about: CC, set by a config of an imported rc file, is a wrapper on the absolute path that execs a compiler which is no longer
  installed.
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "demo")
  .bazelrc: |
    common --noenable_bzlmod
    try-import %workspace%/.configure.rc
    build --config=site
  tools/cc.sh: |
    #!/bin/sh
    exec /opt/rh/devtoolset-9/root/usr/bin/gcc "$@"
  app/BUILD: |
    cc_binary(name = "app", srcs = ["main.cc"])
  app/main.cc: |
    int main() { return 0; }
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
  echo "common --noenable_bzlmod" >> ~/.bazelrc
  cd - >/dev/null
  chmod +x tools/cc.sh
  echo "build:site --action_env=CC=$PWD/tools/cc.sh" > .configure.rc
cases:
  compiler-gone:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //app
    expect: block
    symptom: 'devtoolset-9/root/usr/bin/gcc: (not found|No such file)'
    names: devtoolset|cc\.sh|\bCC\b
  wrapper-updated:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      tools/cc.sh: |
        #!/bin/sh
        exec /usr/bin/gcc "$@"
    command: bazel build //app
    expect: pass
  earlier-repo-env-beats-the-action-env:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --repo_env=CC=gcc
        try-import %workspace%/.configure.rc
        build --config=site
    command: bazel build //app
    expect: pass
