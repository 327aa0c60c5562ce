summary: A command loads a pass plugin that does not export llvmGetPassPluginInfo.
each:
  target: build.targets
let:
  loader: target.missing_plugin_entry
when: loader is not None
verdicts:
  - {when: 'startswith(loader.tool.name, "clang")', severity: error}
  - {severity: warning, detail: 'Some releases go on without the plugin, and fail if they are asked for one of its passes.'}
at: loader
message: >-
  {loader} loads {target} as a pass plugin, and
  {"no source of it defines" if loader.hidden_by is None else loader.hidden_by.text + " hides its"} llvmGetPassPluginInfo()
detail: The build fails at that step.
fix:
  - when: loader.hidden_by is not None
    text: Mark that function __attribute__((visibility("default"))), or compile {target} with the default visibility.
  - text: Define llvmGetPassPluginInfo(), and register the pass with the PassBuilder there. RegisterPass serves only the old pass manager.
remedies:
  - when: loader.hidden_by is not None
    after_target: {"{target}": "target_compile_options({target} PRIVATE -fvisibility=default)"}
why: The new pass manager looks that one function up in a plugin, and LLVM's header does not export it.
symptoms:
  - Plugin entry point not found in
examples:
  fires:
    - given: {target: {missing_plugin_entry: {hidden_by: null, tool: {name: clang}}}}
      severity: error
  quiet:
    - given: {target: {missing_plugin_entry: null}}
