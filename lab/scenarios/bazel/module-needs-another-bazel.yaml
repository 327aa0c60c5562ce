about: >
  The module names the versions of Bazel that can build it. That counts only with Bzlmod on.
needs: [bazel-7]
files:
  WORKSPACE: |
    workspace(name = "demo")
  BUILD: |
    genrule(name = "notes", outs = ["notes.txt"], cmd = "echo ok > $@")
  .bazelrc: |
    common --noenable_bzlmod
    try-import %workspace%/user.rc
  MODULE.bazel: |
    module(name = "demo", bazel_compatibility = [">=8.0.0"])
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
  bzlmod-on:
    files:
      stub/MODULE.bazel: |
        module(name = "bazel_tools")
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:notes --enable_bzlmod --lockfile_mode=off --override_repository=bazel_tools=$PROJECT/stub
    expect: block
    symptom: 'is not compatible with module'
    names: 'bazel_compatibility'
  bzlmod-off:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:notes
    expect: pass
