; source/local_files.hpp says what each capture means.
(string_literal) @string

(call_expression
  function: (_) @_name
  arguments: (argument_list . (_) @read)
  (#any-of? @_name "fopen" "freopen" "std::fopen" "std::freopen"))
(call_expression
  function: (_) @_name
  arguments: (argument_list (_) @written . (string_literal) @_mode)
  (#any-of? @_name "fopen" "freopen" "std::fopen" "std::freopen" "fopen_s" "freopen_s")
  (#any-of? @_mode "\"w\"" "\"wt\"" "\"wb\"" "\"w+\"" "\"a\"" "\"at\"" "\"ab\"" "\"a+\""))
