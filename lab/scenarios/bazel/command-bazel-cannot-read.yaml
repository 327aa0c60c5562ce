about: >
  The command, a flag or its value is written in a way that Bazel does not take.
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
  misspelt-command:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel biuld //:notes
    expect: block
    symptom: 'Command .biuld. not found'
    names: 'biuld'
  joined-value:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:notes -j2
    expect: block
    symptom: 'Invalid options syntax'
    names: '-j2'
  value-not-in-the-list:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:notes --strip=no
    expect: block
    symptom: 'Not a valid strip mode'
    names: 'strip'
  startup-flag-after-the-command:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:notes --max_idle_secs=5
    expect: block
    symptom: 'Unrecognized option'
    names: 'max_idle_secs'
  no-bazel:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel-7.0.0 build //:notes
    expect: block
    symptom: 'not found'
    names: 'bazel-7'
  written-right:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel --max_idle_secs=5 build //:notes -j 2 --strip=NEVER
    expect: pass
