summary: The sources call a function of LLVM's C interface that this release does not have.
each:
  target: build.targets
let:
  call: target.absent_llvm_call
when: call is not None
severity: error
at: call
message: '{target} calls {call}(), which LLVM {call.llvm.release} in {call.llvm.prefix} does not have'
detail: The compile or the link fails on it.
fix: Use the release of LLVM that the code was written for, or the function that took the place of {call}().
once_per: [call.llvm.prefix]
remedies:
  - each: {folder: machine.other_versions(call.llvm.cmake_folder)}
    define: {LLVM_DIR: "{folder}"}
    fresh: true
why: The C interface changes too. LLVM 16 dropped the functions that took a value's type from its pointer, such as LLVMBuildLoad.
symptoms:
  - pattern:
      - 'error: .(?P<symbol>LLVM[A-Z]\w+). was not declared'
      - 'error: (?:use of undeclared identifier|call to undeclared function|implicit declaration of function) .(?P<symbol>LLVM[A-Z]\w+)'
    kind: usual
    message: this release of LLVM may not have {symbol}
  - pattern: 'undefined (?:reference to .|symbol: )(?P<symbol>LLVM[A-Z]\w+)'
    also: implicit declaration of function .LLVM
    message: this release of LLVM does not have {symbol}
examples:
  fires:
    - given: {target: {absent_llvm_call: {text: LLVMBuildLoad}}}
  quiet:
    - given: {target: {absent_llvm_call: null}}
