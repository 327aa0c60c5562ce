about: A program's data is built where it may be run, and not for a rule that takes it as a file.
needs:
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  main.cc: |
    int main() {}
  bad.cc: |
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
  asked-for:
    files:
      BUILD: |
        cc_binary(name = "bad", srcs = ["bad.cc"])
        cc_library(name = "lib", srcs = ["bad.cc"])
        cc_binary(name = "app", srcs = ["main.cc"], data = [":bad"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: not to be compiled
    names: not to be compiled
  tool:
    files:
      BUILD: |
        cc_binary(name = "bad", srcs = ["bad.cc"])
        cc_library(name = "lib", srcs = ["bad.cc"])
        cc_binary(name = "app", srcs = ["main.cc"], data = [":bad"])
        genrule(name = "g", tools = [":app"], outs = ["o"], cmd = "touch $@")
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:g
    expect: block
    symptom: not to be compiled
    names: not to be compiled
  through-a-filegroup:
    files:
      BUILD: |
        cc_binary(name = "bad", srcs = ["bad.cc"])
        cc_library(name = "lib", srcs = ["bad.cc"])
        cc_binary(name = "app", srcs = ["main.cc"], data = [":bad"])
        filegroup(name = "f", srcs = [":app"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:f
    expect: block
    symptom: not to be compiled
    names: not to be compiled
  data-of-data:
    files:
      BUILD: |
        cc_binary(name = "bad", srcs = ["bad.cc"])
        cc_library(name = "lib", srcs = ["bad.cc"])
        cc_binary(name = "app", srcs = ["main.cc"], data = [":bad"])
        filegroup(name = "f", data = [":bad"])
        cc_binary(name = "g", srcs = ["main.cc"], data = [":f"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:g
    expect: block
    symptom: not to be compiled
    names: not to be compiled
  input:
    files:
      BUILD: |
        cc_binary(name = "bad", srcs = ["bad.cc"])
        cc_library(name = "lib", srcs = ["bad.cc"])
        cc_binary(name = "app", srcs = ["main.cc"], data = [":bad"])
        genrule(name = "g", srcs = [":app"], outs = ["o"], cmd = "touch $@")
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:g
    expect: pass
  input-through-a-filegroup:
    files:
      BUILD: |
        cc_binary(name = "bad", srcs = ["bad.cc"])
        cc_library(name = "lib", srcs = ["bad.cc"])
        cc_binary(name = "app", srcs = ["main.cc"], data = [":bad"])
        filegroup(name = "f", srcs = [":app"])
        genrule(name = "g", srcs = [":f"], outs = ["o"], cmd = "touch $@")
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:g
    expect: pass
  filegroup-as-tool:
    files:
      BUILD: |
        cc_binary(name = "bad", srcs = ["bad.cc"])
        cc_library(name = "lib", srcs = ["bad.cc"])
        cc_binary(name = "app", srcs = ["main.cc"], data = [":bad"])
        filegroup(name = "f", data = [":bad"])
        genrule(name = "g", tools = [":f"], outs = ["o"], cmd = "touch $@")
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:g
    expect: pass
  another-output-group:
    files:
      BUILD: |
        cc_binary(name = "bad", srcs = ["bad.cc"])
        cc_library(name = "lib", srcs = ["bad.cc"])
        cc_binary(name = "app", srcs = ["main.cc"], data = [":bad"])
        filegroup(name = "f", srcs = [":bad"], output_group = "other")
        genrule(name = "g", srcs = [":f"], outs = ["o"], cmd = "touch $@")
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:g
    expect: pass
  dependency-of-an-import:
    files:
      BUILD: |
        cc_binary(name = "bad", srcs = ["bad.cc"])
        cc_library(name = "lib", srcs = ["bad.cc"])
        cc_binary(name = "app", srcs = ["main.cc"], data = [":bad"])
        cc_import(name = "g", deps = [":lib"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:g
    expect: pass
  only-default-outputs:
    files:
      BUILD: |
        cc_binary(name = "bad", srcs = ["bad.cc"])
        cc_library(name = "lib", srcs = ["bad.cc"])
        cc_binary(name = "app", srcs = ["main.cc"], data = [":bad"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --output_groups=default //:app
    expect: pass
  no-runfile-links:
    files:
      BUILD: |
        cc_binary(name = "bad", srcs = ["bad.cc"])
        cc_library(name = "lib", srcs = ["bad.cc"])
        cc_binary(name = "app", srcs = ["main.cc"], data = [":bad"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --nobuild_runfile_links //:app
    expect: block
    symptom: not to be compiled
    names: not to be compiled
  no-runfile-manifests:
    files:
      BUILD: |
        cc_binary(name = "bad", srcs = ["bad.cc"])
        cc_library(name = "lib", srcs = ["bad.cc"])
        cc_binary(name = "app", srcs = ["main.cc"], data = [":bad"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --nobuild_runfile_manifests //:app
    expect: block
    symptom: not to be compiled
    names: not to be compiled
