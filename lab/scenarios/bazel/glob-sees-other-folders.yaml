about: glob() leaves out ignored folders, takes in deleted packages, and excludes by name.
needs:
- bazel-6
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  main.cc: |
    int main() {}
  BUILD: |
    cc_binary(name = "app", srcs = glob(["**/*.cc"]))
  ex/x.cc: |
    #error not to be compiled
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
  not-ignored:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: not to be compiled
    names: not to be compiled
  ignored:
    files:
      .bazelignore: |
        ex
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  ignored-on-6:
    files:
      .bazelignore: |
        # examples
        ./ex/
    setup: |
      printf '%s\n' java_runtime java_import java_toolchain | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
      echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:app
    expect: pass
  only-a-prefix-is-ignored:
    files:
      .bazelignore: |
        e
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: not to be compiled
    names: not to be compiled
  ignored-in-a-local-repository:
    files:
      WORKSPACE: |
        local_repository(name = "d", path = "d")
      BUILD: |
        cc_binary(name = "app", deps = ["@d"])
      d/WORKSPACE: ''
      d/.bazelignore: |
        ex
      d/BUILD: |
        cc_library(name = "d", srcs = glob(["**/*.cc"]), visibility = ["//visibility:public"])
      d/main.cc: |
        int main() {}
      d/ex/x.cc: |
        #error not to be compiled
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  pattern-below-an-ignored-folder:
    files:
      .bazelignore: |
        ex
      ex/sub/BUILD: |
        cc_library(name = "y", srcs = ["y.cc"])
      ex/sub/y.cc: |
        #error not to be compiled
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app //ex/sub/...
    expect: pass
  deleted-package:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = glob(["a.cc", "src/*.cc"]))
      a.cc: |
        int a;
      src/BUILD: ''
      src/main.cc: |
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --deleted_packages=src //:app
    expect: pass
  excluded-behind-a-link:
    files:
      BUILD: |
        cc_binary(name = "app", srcs = glob(["main.cc", "link/*.cc"], exclude = ["**/x.cc"]))
    setup: |
      ln -s ex link
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
