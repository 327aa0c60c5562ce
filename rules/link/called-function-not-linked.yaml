summary: The sources call a function whose library is not linked, or is linked too early.
each:
  target: build.targets
let:
  call: target.link.unlinked_call
when: build.system == "cmake" and target.link is not None and call is not None and target.link.checks_symbols
verdicts:
  - when: call.among_flags
    severity: error
    message: '{target} needs {call}() from {call.supplier}, which is in {call.earlier.label} and so stands before the objects'
    fix: Link it with target_link_libraries(), or pass -DCMAKE_{target.link.language}_STANDARD_LIBRARIES={call.supplier}.
  - when: call.earlier is not None
    severity: error
    message: '{target} needs {call}() from {call.supplier}, which stands before its user in the link order'
    fix: Add {call.supplier} to the target_link_libraries() of the library that calls {call}().
  - when: call.supplier is not None
    severity: error
    message: '{target} needs {call}() from {call.supplier}, which it does not link'
    fix: Add {call.supplier} to the target_link_libraries() of {target}.
  - severity: error
at: call
message: '{target} needs {call}(), which none of its sources and libraries{"" if len(target.libraries) == 0 else " (" + join([each.name for each in target.libraries], ", ") + ")"} defines'
detail: Everything compiles, and then the link fails on {call}.
fix: Link the library that defines it. If that one is linked, its headers are of another version or configuration.
once_per: [call]
remedies:
  - when: startswith(call.supplier, "-l") and target.kind == "executable" and (call.earlier is None or call.among_flags)
    define: {"CMAKE_{target.link.language}_STANDARD_LIBRARIES": "{call.supplier}"}
  - {when: 'call.earlier is None and not startswith(call.supplier, "-f")', link: {"{target}": "{call.supplier}"}}
  # It is moved and not repeated, since the check does not follow what the second copy of an archive needs.
  - {remove: call.earlier, link: {"{target}": "{call.supplier}"}}
why: >
  A header is found without its library being linked. GNU ld also reads its line once: it takes from an archive, and under
  --as-needed from a shared library, only what is wanted by then.
symptoms:
  - pattern: '(?P<library>(?<!\S)\S+): error adding symbols: DSO missing from command line'
    message: '{library} is needed, and is not on the link line'
    fix: Link {library} too.
  - pattern: 'undefined (?:reference to .|symbol: )(?P<symbol>(?!main\b|_Z)\w+(?=''|$))'
    kind: shared
    message: the library that defines {symbol} may be missing from the link line, or stand too early on it
  - pattern: 'undefined (?:reference to .|symbol: )'
    kind: ordinary
examples:
  fires:
    - given:
        build: {system: cmake}
        target: {link: {checks_symbols: true, unlinked_call: {among_flags: false, earlier: null, supplier: -lz}}}
      severity: error
  quiet:
    - given: {build: {system: cmake}, target: {link: {unlinked_call: null}}}
