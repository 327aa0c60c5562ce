summary: A library of TensorFlow ops does not link libtensorflow_framework.
each:
  target: build.targets
let:
  header: target.header("tensorflow/core/framework/op(_kernel)?\\.h")
  package: dirname(header.folder)
  # A TensorFlow that is built in one piece has no such file, and makes its symbols global.
  framework: >-
    first(path for path in [package + "/libtensorflow_framework.so" + each for each in [".2", ".1", ""]] if not build.lacks(path))
when: >-
  target.kind in ["module", "shared"] and header is not None and (header.path is None or framework is not None)
  and target.code_beside(header, "(?m)^\\s*REGISTER_(?:OP|KERNEL_BUILDER)\\(")
  and not target.may_load("tensorflow") and not any(each.kind == "executable" and each.may_load("tensorflow") for each in build.targets)
severity: warning
at: target
message: '{target} registers TensorFlow ops, and does not link libtensorflow_framework'
detail: It builds, and tf.load_op_library() then fails on an undefined symbol.
fix:
  - {when: header.path is not None, text: 'Link {target} with {framework}.'}
  - text: Link {target} with the flags of tf.sysconfig.get_link_flags().
why: >
  Python loads the framework without making its symbols global. The library still works in a C++ program that links the
  framework, and the build does not say which will load it.
symptoms:
  - pattern: 'NotFoundError: .*undefined symbol: _Z\w*10tensorflow'
    kind: shared
    message: the op library may not link libtensorflow_framework
sources: [https://github.com/tensorflow/tensorflow/issues/13607]
examples:
  fires:
    - given:
        build: {lacks: false, targets: [{kind: module}]}
        target: {kind: module, header: {path: null}, code_beside: true, may_load: false}
  quiet:
    - given: {target: {kind: module, may_load: true}}
