about: An option that switches off an rc file is a startup option, and after `build` it is unrecognized. The report has --nohome_rc
  and --nosystem_rc; the latter is used here. https://github.com/bazelbuild/bazel/issues/16275
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "demo")
  BUILD: |
    cc_binary(
        name = "app",
        srcs = ["main.cc"],
    )
  main.cc: |
    int main() { return 0; }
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
  after-build:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    then: bazel-bin/app
    command: bazel build --define=product=ide //:app --nosystem_rc
    expect: block
    symptom: 'Unrecognized option: --nosystem_rc'
    names: system_rc|startup
  before-build:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    then: bazel-bin/app
    command: bazel --nosystem_rc build --define=product=ide //:app
    expect: pass
  build-option-about-rc-files:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    then: bazel-bin/app
    command: bazel build --define=product=ide //:app --noannounce_rc
    expect: pass
