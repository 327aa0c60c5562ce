about: A configure script writes an absolute import into .bazelrc. The checkout's path has a space, so the line splits into
  too many words. https://github.com/tensorflow/tensorflow/issues/23569
needs:
- bazel-7
files:
  README: |
    The checkout lies in a subfolder.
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
  absolute-path-with-space:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c opt //:app
    then: bazel-bin/app
    folder: molecular work/engine
    files:
      molecular work/engine/WORKSPACE: |
        workspace(name = "demo")
      molecular work/engine/BUILD: |
        cc_binary(
            name = "app",
            srcs = ["main.cc"],
        )
      molecular work/engine/main.cc: |
        int main() { return 0; }
      molecular work/engine/.configure.bazelrc: |
        build --copt=-O1
    setup: printf 'common --noenable_bzlmod\nimport %s/.configure.bazelrc\n' "$PROJECT/molecular work/engine" > 'molecular
      work/engine/.bazelrc'
    expect: block
    symptom: Invalid import declaration
    names: import|space
  checkout-moved:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c opt //:app
    then: bazel-bin/app
    folder: work/engine
    files:
      work/engine/WORKSPACE: |
        workspace(name = "demo")
      work/engine/BUILD: |
        cc_binary(
            name = "app",
            srcs = ["main.cc"],
        )
      work/engine/main.cc: |
        int main() { return 0; }
      work/engine/.configure.bazelrc: |
        build --copt=-O1
    setup: printf 'common --noenable_bzlmod\nimport %s/.configure.bazelrc\n' "$PROJECT/work/engine" > 'work/engine/.bazelrc'
    expect: pass
  workspace-relative-import:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c opt //:app
    then: bazel-bin/app
    folder: molecular work/engine
    files:
      molecular work/engine/WORKSPACE: |
        workspace(name = "demo")
      molecular work/engine/BUILD: |
        cc_binary(
            name = "app",
            srcs = ["main.cc"],
        )
      molecular work/engine/main.cc: |
        int main() { return 0; }
      molecular work/engine/.configure.bazelrc: |
        build --copt=-O1
    setup: printf 'common --noenable_bzlmod\nimport %s/.configure.bazelrc\n' "%workspace%" > 'molecular work/engine/.bazelrc'
    expect: pass
