about: A prebuilt archive gets what it needs from a source that is generated, or is assembly.
needs:
- bazel-7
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
  generated-source:
    files:
      BUILD: |
        cc_import(name = "v", static_library = "libv.a")
        genrule(name = "g", outs = ["w.c"], cmd = "echo 'int w(void) { return 0; }' > $@")
        cc_binary(name = "app", srcs = ["main.c", ":g"], deps = [":v"])
      s/v.c: |
        int w(void); int v(void) { return w(); }
      main.c: |
        int v(void); int main(void) { return v(); }
      WORKSPACE: ''
      .bazelrc: |
        common --noenable_bzlmod
    setup: gcc -fPIC -c $PROJECT/s/v.c -o $PROJECT/v.o; cd $PROJECT; ar rcs libv.a v.o
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  assembly-source:
    files:
      BUILD: |
        cc_import(name = "v", static_library = "libv.a")
        cc_binary(name = "app", srcs = ["main.c", "w.S"], deps = [":v"])
      s/v.c: |
        int w(void); int v(void) { return w(); }
      s/w.c: |
        int w(void) { return 0; }
      main.c: |
        int v(void); int main(void) { return v(); }
      WORKSPACE: ''
      .bazelrc: |
        common --noenable_bzlmod
    setup: gcc -fPIC -c $PROJECT/s/v.c -o $PROJECT/v.o; cd $PROJECT; ar rcs libv.a v.o; gcc -S s/w.c -o w.S
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
