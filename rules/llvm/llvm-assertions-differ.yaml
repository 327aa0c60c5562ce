summary: The headers are of an LLVM with assertions, and the library or the loading tool is of one without, or the reverse.
each:
  target: build.targets
let:
  headers: target.llvm_assertions_differ
when: headers is not None
verdicts:
  - {when: 'headers.tool is None or startswith(headers.tool.name, "clang")', severity: error}
  - {severity: warning, detail: 'The tool goes on without the plugin, and fails if it is asked for one of its passes.'}
at: headers
message: >-
  {target} is compiled against an LLVM {"with" if headers.in_headers else "without"} assertions in {headers}, and is
  {"linked with" if headers.tool is None else "loaded by"} {headers.other}, which has {"none" if headers.in_headers else "them"}
detail: The {"link" if headers.tool is None else "load"} fails on llvm::{"Enable" if headers.in_headers else "Disable"}ABIBreakingChecks.
fix:
  - when: headers.other_package is not None and build.system == "cmake"
    text: Take both from one build of LLVM, such as with -DLLVM_DIR={headers.other_package}.
  - text: Take both from one build of LLVM.
once_per: [headers, headers.other]
remedies:
  - {replace: headers.tool, with: "{dirname(headers.folder)}/bin/{headers.tool.name}", when: 'not build.lacks(dirname(headers.folder) + "/bin/" + headers.tool.name)'}
  - define: {LLVM_DIR: "{headers.other_package}"}
why: Assertions add members to LLVM's classes, so its headers refer to a symbol that only a build with the same setting has.
symptoms:
  - 'undefined (?:reference to .|symbol: )(?:llvm::|_ZN4llvm23)EnableABIBreakingChecks'
  - pattern: 'undefined (?:reference to .|symbol: )(?:llvm::|_ZN4llvm24)DisableABIBreakingChecks'
    kind: shared
sources: [https://github.com/sampsyo/llvm-pass-skeleton/issues/12]
examples:
  fires:
    - given: {target: {llvm_assertions_differ: {in_headers: true, tool: null}}}
      message: with assertions
  quiet:
    - given: {target: {llvm_assertions_differ: null}}
