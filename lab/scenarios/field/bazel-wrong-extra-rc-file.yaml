about: The config is defined in one extra rc file, but --bazelrc names another with a similar name. https://github.com/bazelbuild/bazel/issues/24096
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "app")
  BUILD: |
    cc_library(
        name = "util",
        srcs = ["util.cc"],
    )

    cc_binary(
        name = "app",
        srcs = ["app.cc"],
        deps = [":util"],
    )
  util.cc: |
    int util() { return 0; }
  app.cc: |
    int util();
    int main() { return util(); }
  .bazelrc: |
    common --noenable_bzlmod
  tmprc: |
    common:tidy --show_progress
  temprc: |
    build --verbose_failures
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
  similar-name:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel --bazelrc=./temprc build --config=tidy //:app
    then: bazel-bin/app
    expect: block
    symptom: Config value 'tidy' is not defined
    names: tidy|te?mprc
  right-name:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel --bazelrc=./tmprc build --config=tidy //:app
    then: bazel-bin/app
    expect: pass
  one-imports-the-other:
    files:
      temprc: |
        build --verbose_failures
        import %workspace%/tmprc
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel --bazelrc=./temprc build --config=tidy //:app
    then: bazel-bin/app
    expect: pass
