about: A macro selects sources by a --define that names the product and has no default branch; the build is started without
  it. After https://github.com/bazelbuild/intellij/issues/541
needs:
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  product/BUILD: |
    [config_setting(name = p, define_values = {"product": p}, visibility = ["//visibility:public"]) for p in ["stable", "preview"]]
  product/defs.bzl: |
    def per_product(**choices):
        return select({"//product:" + k: v for k, v in choices.items()}, no_match_error = "choose a product")
  plugin/BUILD: |
    load("//product:defs.bzl", "per_product")

    cc_binary(name = "plugin", srcs = per_product(stable = ["stable.cc"], preview = ["preview.cc"]))
  plugin/stable.cc: |
    int main(void) { return 0; }
  plugin/preview.cc: |
    int main(void) { return 0; }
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
  no-product:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //...
    expect: block
    symptom: doesn't match this configuration
    names: select|product|define
  product-given:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --define=product=stable //...
    expect: pass
  product-from-the-platform-config:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --enable_platform_specific_config
        build:linux --define=product=preview
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //...
    expect: pass
