summary: A command loads a pass plugin that does not export llvmGetPassPluginInfo.
each:
  target: build.targets
let:
  loader: target.missing_plugin_entry
when: loader is not None
verdicts:
  - when: loader.hidden_by is not None
    severity: error
    message: '{loader} loads {target} as a pass plugin, and {loader.hidden_by} hides its llvmGetPassPluginInfo()'
    fix: Mark that function __attribute__((visibility("default"))), or compile {target} with the default visibility.
  - severity: error
at: loader
message: '{loader} loads {target} as a pass plugin, and no source of it defines llvmGetPassPluginInfo()'
detail: The build fails at that step.
fix: Define llvmGetPassPluginInfo(), and register the pass with the PassBuilder there. RegisterPass serves only the old pass manager.
remedies:
  - when: loader.hidden_by is not None
    after_target: {"{target}": "target_compile_options({target} PRIVATE -fvisibility=default)"}
why: The new pass manager looks that one function up in a plugin, and LLVM's header does not export it.
symptoms:
  - Plugin entry point not found in
examples:
  fires:
    - given: {target: {missing_plugin_entry: {hidden_by: null}}}
  quiet:
    - given: {target: {missing_plugin_entry: null}}
