about: The gpu config expands to a cuda config that only a generated, optionally imported rc file defines, and that file was
  generated for a CPU machine. https://github.com/ApolloAuto/apollo/issues/13217
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "rover")
  .bazelrc: |
    common --noenable_bzlmod
    try-import %workspace%/tools/shared.rc
    try-import %workspace%/.rover.bazelrc
  tools/shared.rc: |
    build --show_timestamps
    build:cpu --define=device=cpu
    build:gpu --define=device=gpu
    build:gpu --config=cuda
  .rover.bazelrc: |
    # Written by the bootstrap script.
    build:opt --compilation_mode=opt
  modules/BUILD: |
    genrule(name = "manifest", outs = ["manifest.txt"], cmd = "echo planning > $@")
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
  cd "$PROJECT"
cases:
  generated-without-cuda:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=gpu //modules:manifest
    then: test -s bazel-bin/modules/manifest.txt
    expect: block
    symptom: Config value 'cuda' is not defined
    names: cuda
  generated-with-cuda:
    files:
      .rover.bazelrc: |
        # Written by the bootstrap script.
        build:cuda --define=using_cuda=true
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=gpu //modules:manifest
    then: test -s bazel-bin/modules/manifest.txt
    expect: pass
  cpu-config-never-reaches-it:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=cpu --config=opt //modules:manifest
    then: test -s bazel-bin/modules/manifest.txt
    expect: pass
  defined-for-common-in-home-rc:
    setup: |
      echo 'common:cuda --define=using_cuda=true' >> ~/.bazelrc
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --config=gpu //modules:manifest
    then: test -s bazel-bin/modules/manifest.txt
    expect: pass
