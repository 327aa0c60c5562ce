about: A macro adds --icf=all to every link, and the GPU toolchain links with GNU ld, which lacks it. Here -fuse-ld=bfd stands
  in for that toolchain. https://github.com/tensorflow/tensorflow/issues/17237
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "org_ml")
  .bazelrc: |
    common --noenable_bzlmod
    build:gpu --define=using_gpu=true --linkopt=-fuse-ld=bfd
    build:opt -c opt
  lite/BUILD: ''
  lite/build_def.bzl: |
    def lite_linkopts():
        return select({
            "//conditions:default": ["-Wl,--gc-sections", "-Wl,--icf=all"],
        })
  lite/examples/BUILD: |
    load("//lite:build_def.bzl", "lite_linkopts")

    cc_binary(
        name = "classify",
        srcs = ["classify.cc"],
        linkopts = lite_linkopts(),
    )
  lite/examples/classify.cc: |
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
cases:
  gnu-ld:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=opt --config=gpu //lite/examples:classify
    expect: block
    symptom: unrecognized option '--icf=all'
    names: (?i)icf
  option-dropped:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      lite/build_def.bzl: |
        def lite_linkopts():
            return select({
                "//conditions:default": ["-Wl,--gc-sections"],
            })
    command: bazel build --config=opt --config=gpu //lite/examples:classify
    expect: pass
  default-linker:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=opt //lite/examples:classify
    expect: pass
