summary: An executable has parallel regions or calls `omp_` functions, and is linked without an OpenMP runtime.
each:
  link: build.link_trials
  group: link.groups + link.library_groups
let:
  flag: group.last_flag(["-fopenmp", "-fno-openmp"])
  has_flag: flag is not None and flag.text == "-fopenmp"
  use: >-
    first(each for each in group.openmp_uses
    if each.certain and not each.is_redefined and link.takes_source_of(group, each))
when: >-
  link.kind == "executable" and group.is_built
  and (use is not None
  or (has_flag and group not in link.library_groups and any(each.certain for each in group.parallel_regions)))
  and link.word_matching("omp|openmp|openacc|parallelize|unresolved|undefined,") is None
verdicts:
  # A library on the line may hold a runtime, and an optimiser may drop a result that nothing uses.
  - when: >-
      use is not None and not link.may_get(use.text) and not link.may_get("GOMP_parallel") and not group.lto
      and (group.host or group.compiler).id == "gcc"
      and (has_flag or not use.may_be_supplied) and link.word_matching("gc-sections|dead_strip") is None
      and group.last_flag(["-fwhole-program"]) is None
    severity: error
  - when: has_flag
    severity: warning
    detail: The link fails unless the compiler drops every parallel region as unused.
at: flag if has_flag else group
message: '{group} {"is compiled with -fopenmp" if has_flag else "calls " + use.text}, but {link} is linked without -fopenmp'
fix:
  - {when: 'build.system == "bazel"', text: Add --linkopt=-fopenmp}
  - {text: 'Add target_link_options({link} PRIVATE -fopenmp)'}
remedies:
  - {when: has_flag, flags: {"{link.kind}": -fopenmp}}
  - flags: {"{group.language}": -fopenmp}
why: Compile options do not reach the link, and -fopenmp is also what links the runtime.
symptoms:
  - pattern: 'undefined (?:reference to .|symbol: )(?:GOMP_\w+|__kmpc_\w+|omp_[gs]et_)'
    fix: Link the target with OpenMP::OpenMP_CXX, or add -fopenmp to its link options.
examples:
  fires:
    - given:
        link: {kind: executable, library_groups: [], word_matching: null}
        group: {is_built: true, last_flag: -fopenmp, openmp_uses: [], parallel_regions: [{certain: true}]}
      severity: warning
    - given:
        link: {kind: executable, takes_source_of: true, word_matching: null, may_get: false}
        group:
          {is_built: true, last_flag: null, lto: false, compiler: {id: gcc},
           openmp_uses: [{text: omp_get_wtime, certain: true, is_redefined: false, may_be_supplied: false}]}
      severity: error
  quiet:
    - given:
        link: {kind: executable, library_groups: [], word_matching: null}
        group: {is_built: true, last_flag: -fopenmp, openmp_uses: [], parallel_regions: []}
