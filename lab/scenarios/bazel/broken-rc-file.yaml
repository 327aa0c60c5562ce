about: >
  An rc file imports what is not there, or imports or expands to itself.
needs: [bazel-7]
files:
  WORKSPACE: |
    workspace(name = "demo")
  BUILD: |
    genrule(name = "notes", outs = ["notes.txt"], cmd = "echo ok > $@")
  .bazelrc: |
    common --noenable_bzlmod
    try-import %workspace%/user.rc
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
  import-missing:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        import %workspace%/local.rc
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:notes
    expect: block
    symptom: 'Unexpected error reading config file'
    names: 'local\.rc'
  import-loop:
    files:
      user.rc: |
        import %workspace%/.bazelrc
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:notes
    expect: block
    symptom: 'Import loop detected'
    names: 'user\.rc'
  import-of-two-words:
    files:
      user.rc: |
        try-import %workspace%/my flags.rc
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:notes
    expect: block
    symptom: 'Invalid import declaration'
    names: 'try-import'
  config-loop:
    files:
      user.rc: |
        build:a --config=b
        build:b --config=a
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:notes --config=a
    expect: block
    symptom: 'Config expansion has a cycle'
    names: 'a -> b'
  unused-loop-and-optional-import:
    files:
      user.rc: |
        build:a --config=b
        build:b --config=a
        try-import "%workspace%/my flags.rc"
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:notes
    expect: pass
