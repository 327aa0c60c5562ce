summary: The sources need a component of LLVM that is not linked.
each:
  target: build.targets
let:
  refused: first(each for each in cmake.failed_queries if "unknown component" in each.complaint)
  need: target.unlinked_llvm
  names: >-
    need.libraries if len(need.libraries) <= 4 else [need.libraries[0], need.libraries[1], "more"]
when: build.system == "cmake" and need is not None
severity: error
at: need
message: '{target} uses {need}, which needs {names}, and {"does not link that" if len(names) == 1 else "links none of those"}'
detail: Everything compiles, and then the link fails.
fix:
  - when: refused is not None
    text: 'Correct `{refused}`, which fails ({refused.complaint}), or add {join(need.libraries, " ")} to the target_link_libraries() of {target}.'
  - text: Add {join(need.libraries, " ")} to the target_link_libraries() of {target}.
once_per: [need, need.libraries]
supersedes: [called-function-not-linked]
remedies:
  # Only LLVM's package has these targets, which bring the components that they need in turn.
  - {when: cmake.package("LLVM") is not None, link: {"{target}": "{need.libraries}"}}
why: >
  A list of static components has to name each one that the code uses. The Initialize functions are inline, and call into every
  back end that they name. MCJIT.h and Interpreter.h need their engine, and most C++ headers the support library, by being included.
symptoms:
  - pattern: 'undefined (?:reference to .|symbol: )(?P<symbol>LLVM(?:LinkIn|Initialize)\w+)'
    message: the component of LLVM that defines {symbol} is not linked
    fix: Add it to the list of components, such as mcjit, native or all-targets.
  - pattern: 'undefined (?:reference to .|symbol: )(?P<symbol>LLVM[A-Z]\w+|llvm::[\w:]+)'
    kind: shared
    message: the component of LLVM that defines {symbol} may not be linked
sources: [https://github.com/eunomia-bpf/bpftime/issues/268]
examples:
  fires:
    - given: {build: {system: cmake}, cmake: {failed_queries: []}, target: {unlinked_llvm: {libraries: [LLVMMCJIT]}}}
      fix: LLVMMCJIT
  quiet:
    - given: {build: {system: cmake}, target: {unlinked_llvm: null}}
