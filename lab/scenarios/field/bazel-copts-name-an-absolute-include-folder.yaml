about: A target's copts name a folder of system headers by its absolute path. It exists, but is not one of the compiler's
  own include folders, so Bazel refuses it. https://github.com/bazelbuild/bazel/issues/23325
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "demo")
  app/BUILD: |
    cc_binary(
        name = "app",
        srcs = ["main.cc"],
        copts = [
            "-DTOOL_NAME=1",
            "-I/usr/lib/llvm-14/include",
        ],
    )
  app/main.cc: |
    int main() {}
  .bazelrc: |
    common --noenable_bzlmod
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
  outside-the-toolchain:
    command: bazel build //app
    then: bazel-bin/app/app
    expect: warn
    symptom: references a path outside of the execution root
    names: /usr/lib/llvm-14/include
    env:
      PATH: $LAB/bazel-7/bin:$PATH
  fixed:
    files:
      app/BUILD: |
        cc_binary(
            name = "app",
            srcs = ["main.cc"],
            copts = [
                "-DTOOL_NAME=1",
            ],
        )
    command: bazel build //app
    then: bazel-bin/app/app
    expect: pass
    env:
      PATH: $LAB/bazel-7/bin:$PATH
  below-a-built-in-folder:
    files:
      app/BUILD: |
        cc_binary(
            name = "app",
            srcs = ["main.cc"],
            copts = [
                "-DTOOL_NAME=1",
                "-I/usr/include/libxml2",
            ],
        )
    command: bazel build //app
    then: bazel-bin/app/app
    expect: pass
    env:
      PATH: $LAB/bazel-7/bin:$PATH
