about: Under Bzlmod, a repository rule or the extension that calls it fails without a variable.
needs:
- bazel-9
files:
  MODULE.bazel: |
    sdk = use_repo_rule("//:sdk.bzl", "sdk")

    sdk(name = "sdk")
  BUILD: |
    filegroup(name = "g", srcs = ["@sdk"])
  sdk.bzl: |
    def _sdk(ctx):
        if not ctx.attr.bundled and not ctx.getenv("SDK_ROOT"):
            fail("set SDK_ROOT")
        ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

    sdk = repository_rule(_sdk, attrs = {"bundled": attr.bool()})

    def _found(ctx):
        sdk(name = "local_sdk")
        sdk(name = "bundled_sdk", bundled = True)

    found = module_extension(_found)
setup: |
  # Offline: a bazel_tools that needs no module, an empty registry, and no server left behind.
  mkdir -p ~/stub/tools/{genrule,build_defs/repo} && cd ~/stub
  echo 'module(name = "bazel_tools")' > MODULE.bazel
  echo 'platform(name = "host_platform", visibility = ["//visibility:public"])' > tools/BUILD
  echo 'exports_files(["genrule-setup.sh"])' > tools/genrule/BUILD
  echo 'set -e' > tools/genrule/genrule-setup.sh
  touch tools/build_defs/repo/BUILD
  cp "$LAB"/bazel-9/share/bazel/install/*/embedded_tools/tools/build_defs/repo/local.bzl tools/build_defs/repo
  echo "startup --batch --output_base=$HOME/out --host_jvm_args=-XX:TieredStopAtLevel=1" > ~/.bazelrc
  echo "common --repository_disable_download --registry=file://$HOME/stub" >> ~/.bazelrc
  echo "common --override_repository=bazel_tools=$HOME/stub" >> ~/.bazelrc
cases:
  rule:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:all
    expect: block
    symptom: set SDK_ROOT
    names: repo_env=SDK_ROOT
  rule-with-the-variable:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:all --repo_env=SDK_ROOT=/usr
    expect: pass
  action-env-does-not-count:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:all --action_env=SDK_ROOT=/usr
    expect: block
    symptom: set SDK_ROOT
    names: repo_env=SDK_ROOT
  extension:
    files:
      MODULE.bazel: |
        found = use_extension("//:sdk.bzl", "found")
        use_repo(found, sdk = "local_sdk")
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:all
    expect: block
    symptom: set SDK_ROOT
    names: repo_env=SDK_ROOT
  another-repository-of-the-extension:
    files:
      MODULE.bazel: |
        found = use_extension("//:sdk.bzl", "found")
        use_repo(found, sdk = "bundled_sdk")
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:all
    expect: pass
  overridden:
    files:
      MODULE.bazel: |
        found = use_extension("//:sdk.bzl", "found")
        use_repo(found, sdk = "local_sdk")
      copy/REPO.bazel: ''
      copy/BUILD: |
        filegroup(name = "sdk", visibility = ["//visibility:public"])
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:all --override_repository=+found+local_sdk=$PROJECT/copy
    expect: pass
