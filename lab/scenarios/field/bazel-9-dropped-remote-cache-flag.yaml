about: The ci config pulls in a remote config from an imported rc file, which still has a Merkle tree cache flag that Bazel
  9 has dropped. https://github.com/bazelbuild/bazel/issues/28271
needs:
- bazel-9
files:
  MODULE.bazel: |
    module(name = "notes")
  BUILD: |
    genrule(name = "notes", outs = ["notes.txt"], cmd = "echo released > $@")
  .bazelrc: |
    import %workspace%/tools/remote.bazelrc
    build:ci --keep_going --config=remote_shared
  tools/remote.bazelrc: |
    build:remote_shared --remote_retries=3
    build:remote_shared --remote_timeout=600 \
      --experimental_remote_merkle_tree_cache
setup: |
  mkdir -p ~/stub/tools/{genrule,build_defs/repo} && cd ~/stub  # offline stand-in for bazel_tools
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
  flag-gone:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build --config=ci //:notes
    then: test -s bazel-bin/notes.txt
    expect: block
    symptom: 'Unrecognized option: --experimental_remote_merkle_tree_cache'
    names: merkle_tree_cache
  flag-removed:
    files:
      tools/remote.bazelrc: |
        build:remote_shared --remote_retries=3
        build:remote_shared --remote_timeout=600
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build --config=ci //:notes
    then: test -s bazel-bin/notes.txt
    expect: pass
  only-for-the-test-command:
    files:
      tools/remote.bazelrc: |
        build:remote_shared --remote_retries=3
        test:remote_shared --experimental_remote_merkle_tree_cache
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build --config=ci //:notes
    then: test -s bazel-bin/notes.txt
    expect: pass
  config-not-selected:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:notes
    then: test -s bazel-bin/notes.txt
    expect: pass
