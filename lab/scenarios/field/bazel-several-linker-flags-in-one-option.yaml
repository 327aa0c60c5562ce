about: The rpath, search path and library for a privately installed runtime are given as one quoted linker option. gcc gets
  a single -Wl argument, so the library is never linked. https://github.com/bazelbuild/bazel/issues/659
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
    extern "C" int site_init();
    int main() { return site_init(); }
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
  mkdir -p ~/rt/lib64
  echo 'int site_init(void) { return 0; }' | gcc -xc -shared -fPIC - -o ~/rt/lib64/libsitert.so
cases:
  one-quoted-option:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    then: bazel-bin/app
    setup: echo "build --linkopt='-Wl,-rpath,$HOME/rt/lib64 -L$HOME/rt/lib64 -lsitert'" >> .bazelrc
    files:
      .bazelrc: |
        common --noenable_bzlmod
    expect: block
    symptom: undefined (reference|symbol).*site_init
    names: linkopt|(one|single) (argument|word|option|flag)|space|split
  one-option-each:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    then: bazel-bin/app
    setup: echo "build --linkopt=-Wl,-rpath,$HOME/rt/lib64 --linkopt=-L$HOME/rt/lib64 --linkopt=-lsitert" >> .bazelrc
    files:
      .bazelrc: |
        common --noenable_bzlmod
    expect: pass
  joined-with-commas:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    then: bazel-bin/app
    setup: echo "build --linkopt='-Wl,-rpath,$HOME/rt/lib64,-L$HOME/rt/lib64,-lsitert'" >> .bazelrc
    files:
      .bazelrc: |
        common --noenable_bzlmod
    expect: pass
