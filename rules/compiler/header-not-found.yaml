summary: A source includes a header that is in none of the folders that the compiler searches.
each:
  group: build.groups
  header: group.missing_headers
let:
  variable: >-
    first([name for name in ["CPATH", "C_INCLUDE_PATH"] if bazel.variable(name) is not None
    and any(machine.is_file(folder + "/" + header.name) for folder in split(bazel.variable(name).text, ":"))])
  has_other_release: any(machine.is_folder(each.text + "/" + split(header.name, "/")[0]) for each in group.include_folders)
  installed: >-
    first(each.text for each in group.include_folders
          if "/" in header.name and not startswith(each.text, build.source + "/") and machine.is_folder(each.text + "/" + header.package))
when: >-
  header.path_is_known and not header.may_be_generated and not header.is_standard
  and len(header.empty_submodules) == 0 and header.library is None and header.near_miss is None
  and not header.follows_missing_header and header.certain
verdicts:
  - when: header.target_with_it is not None and build.system == "bazel"
    severity: error
    fix: >-
      The target {header.target_with_it} has it. {group} finds it once that target is among its `deps` and names the folder in
      `includes`. A folder in `copts` does not reach other targets.
  # The dependency between two targets is missing, which may spoil only a test that nobody builds.
  - when: header.target_with_it is not None
    severity: warning
    fix: The target {header.target_with_it} has it. Link {group} to the target that provides it, or do not build {group}.
  - {severity: error}
at: header
message: '{header.file} includes {header}, which is in no include folder of {group} and in none of the compiler''s'
fix:
  - when: build.system == "bazel" and variable is not None
    text: Bazel keeps {variable} from its actions. Pass --action_env={variable}.
  - {when: len(header.absent_folders) > 0, text: 'The include folder {header.absent_folders[0]} does not exist. Correct {header.absent_folders[0].label}.'}
  - when: header.system_subfolder is not None and has_other_release
    text: Build with the release of {header.system_subfolder}, which has it, or include the header that the release in use has.
  - when: installed is not None and header.system_subfolder is None
    text: The release of {header.package} in {installed} does not have it. Build with one that does, or include the header that took its place.
  - {when: 'header.system_subfolder is not None and build.system == "bazel"', text: 'Add --copt=-isystem{header.system_subfolder}'}
  - {when: header.system_subfolder is not None, text: 'Add target_include_directories({group} PRIVATE {header.system_subfolder})'}
  - {when: 'header.name == "omp.h" and group.compiler.id == "clang"', text: 'Install the OpenMP runtime of this clang (libomp-{group.compiler.major}-dev on Debian and Ubuntu).'}
  - text: '{machine.install(header.package + "/") or machine.install(header.package)}'
  - {when: '"debian" in machine.distributions', text: 'Install the package that has it (`apt-file search {quote(header.name)}` names it), or add its folder to the include path.'}
  - {when: '"fedora" in machine.distributions', text: 'Run `sudo dnf install {quote("*/" + header.name)}`, or add its folder to the include path.'}
  - {text: 'Install the package that has it, or add its folder to the include path.'}
once_per: [header.package]
remedies:
  - {when: 'build.system == "bazel" and variable is not None', arguments: "--action_env={variable}"}
  # Where another release of that library is on the path already, the two must not be mixed.
  - when: not has_other_release
    flags: {"{group.language}": "-I{header.system_subfolder}"}
  - each: {other: group.compiler.alternatives}
    when: header.name == "omp.h"
    compiler: {"{group.language}": "{other}"}
  - when: matches(header.name, "^cuda_(runtime(_api)?|fp16|bf16)\\.h$") and group.host is None
    after_project: find_package(CUDAToolkit REQUIRED)
    link: {"{group}": "CUDA::cudart"}
  - each: {folder: '["/include", "/src", ""]'}
    when: machine.is_file(build.source + folder + "/" + header.name)
    after_target: {"{group}": "target_include_directories({group} PRIVATE ${{CMAKE_SOURCE_DIR}}{folder})"}
why: The project does not look for this header while configuring, so the build runs until it reaches that source.
symptoms:
  - pattern:
      - 'fatal error: ''?(?P<subject>[\w./+-]+)(?:'' file not found|: No such file)'
      - 'C1083: Cannot open include file: ''(?P<subject>[^''\n]+)'''
    kind: usual
    message: the compiler does not find {subject}
    fix: Install the package that has it, or add its folder to the include path.
examples:
  fires:
    - given:
        group: app
        header:
          {path_is_known: true, may_be_generated: false, is_standard: false, empty_submodules: [], library: null,
           near_miss: null, certain: true, follows_missing_header: false, target_with_it: null}
      severity: error
  quiet:
    - {given: {group: app, header: {path_is_known: true, may_be_generated: true}}}
    - {given: {group: app, header: {path_is_known: false}}}
