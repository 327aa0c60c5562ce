summary: A command names passes to opt as options, which LLVM 16 and later refuse.
each:
  target: build.targets
  command: target.llvm_commands
let:
  passes: >
    [each for each in command.options if matches(each.text, "^--?(mem2reg|reg2mem|instcombine|instnamer|simplifycfg|inline"
    + "|always-inline|internalize|globaldce|globalopt|a?dce|dse|sroa|gvn|licm|loop-(unroll|simplify|rotate|vectorize)|strip"
    + "|sccp|early-cse|reassociate|indvars|lcssa|mergereturn|constmerge|deadargelim|tailcallelim|jump-threading)$")]
  legacy: first(each for each in command.options if matches(each.text, "^--?enable-new-pm"))
  analyze: first(each for each in command.options if matches(each.text, "^--?analyze$"))
  release: command.tool.release
when: >
  command.tool.name == "opt" and not any(endswith(each.text, "-enable-legacy-pm") for each in command.options)
  and (release >= 17 if legacy is not None else (len(passes) > 0 and release >= 16) or (analyze is not None and release >= 14))
severity: error
at: command.tool
message: '{command.tool.described} is opt {release}, which does not take {legacy or analyze or passes[0]}'
detail: The build fails at that step.
fix:
  - when: analyze is not None
    text: Name a printing pass with -passes=, such as -passes='print<loops>', or use an older opt.
  - text: Name the passes with -passes=, such as -passes=mem2reg,instcombine, or use an older opt.
once_per: [command.tool]
remedies:
  # These have the same name in a pipeline, and need no adaptor. The first takes all the names, and the rest then go.
  - each: {names: '[[join(split(each.text, "-"), "-") for each in passes]]'}
    when: >-
      all(each in passes or each.text in ["-S", "-o"] for each in command.options)
      and matches(join(names, ","), "^((mem2reg|reg2mem|instcombine|instnamer|simplifycfg|globaldce|a?dce|sroa|gvn),?)+$")
    replace: passes[0]
    with: -passes={join(names, ",")}
  - when: any(startswith(each.text, "-passes=") and split(passes[0].text, "-")[0] in each.text for each in command.options)
    remove: passes[0]
why: The old pass manager had one option for each pass. LLVM 16 keeps it behind -enable-new-pm=0, and later releases lack that.
symptoms:
  - The `opt -passname` syntax for the new pass manager is not supported
  - Unknown command line argument '--?(?:enable-new-pm|analyze')
  - Cannot specify -analyze under new pass manager
examples:
  fires:
    - given: {command: {tool: {name: opt, release: 16}, options: [-mem2reg]}}
    - given: {command: {tool: {name: opt, release: 14}, options: [-analyze]}}
  quiet:
    - given: {command: {tool: {name: opt, release: 14}, options: [-mem2reg]}}
    - given: {command: {tool: {name: opt, release: 16}, options: [-enable-new-pm=0, -mem2reg]}}
