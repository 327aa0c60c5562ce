about: The build script asks for configs that are defined in tools/bazel.rc. Bazel no longer reads that file. https://github.com/XiaoMi/mace/issues/255
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "infer")
  .bazelrc: |
    common --noenable_bzlmod
  tools/bazel.rc: |
    build --verbose_failures --copt=-fPIC
    build:mobile --define=target=mobile
    build:optimization -c opt --copt=-ffunction-sections
  infer/lib/BUILD: |
    cc_binary(
        name = "libinfer.so",
        srcs = ["engine.cc"],
        linkshared = 1,
    )
  infer/lib/engine.cc: |
    int run_graph() { return 0; }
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
  not-read:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config mobile --config optimization infer/lib:libinfer.so --define neon=false
    expect: block
    symptom: Config value 'mobile' is not defined
    names: mobile|optimization|tools/bazel\.rc
  fixed:
    setup: cat tools/bazel.rc >> .bazelrc && rm tools/bazel.rc
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config mobile --config optimization infer/lib:libinfer.so --define neon=false
    expect: pass
  named-on-the-command-line:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel --bazelrc=tools/bazel.rc build --config mobile --config optimization infer/lib:libinfer.so --define neon=false
    expect: pass
