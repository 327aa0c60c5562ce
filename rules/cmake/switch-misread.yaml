summary: A switch is off in a spelling that the project takes for on.
each:
  setting: cmake.lost_settings("misread")
severity: warning
at: setting
message: "{setting.name} is {setting}, which this project takes for on: it compares with {setting.instead} letter by letter"
fix: set {setting.name} to {setting.instead}
why: '`if(NOT X STREQUAL "OFF")` holds for `off`, `0` and `FALSE`.'
examples:
  fires:
    - given: {setting: {name: USE_PLUGIN, text: "off", instead: "OFF"}}
  quiet:
    - given: {cmake: {lost_settings: []}}
