about: A cc_binary with linkshared also passes -static, so gcc picks start files that cannot go into a shared object. After
  https://github.com/bazelbuild/bazel/issues/1477
needs:
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    cc_binary(name = "libmeter.so", srcs = glob(["src/*.cc"]), linkshared = True, linkopts = ["-static"])
  src/meter.cc: |
    #include <string>
    std::string unit(int n) { return std::to_string(n) + " mV"; }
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
  static-and-shared:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:libmeter.so
    expect: block
    symptom: crtbeginT|recompile with -fPIC
    names: -static|linkshared|crtbegin
  only-the-runtime-is-static:
    files:
      BUILD: |
        cc_binary(name = "libmeter.so", srcs = glob(["src/*.cc"]), linkshared = True, linkopts = ["-static-libstdc++", "-static-libgcc"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:libmeter.so
    expect: pass
  static-program-beside-it:
    files:
      BUILD: |
        cc_binary(name = "libmeter.so", srcs = glob(["src/*.cc"]), linkshared = True, linkopts = [])
        cc_binary(name = "probe", srcs = ["probe.cc"], linkopts = ["-static"])
      probe.cc: |
        int main(void) { return 0; }
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //...
    expect: pass
