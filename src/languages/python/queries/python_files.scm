; source/local_files.hpp says what each capture means.
(string) @string

(call function: (_) @_name arguments: (argument_list . (_) @read) (#any-of? @_name "open" "io.open"))
(call
  function: (_) @_name
  arguments: (argument_list
    .
    (_) @written
    [(string (string_content) @_mode) (keyword_argument value: (string (string_content) @_mode))])
  (#any-of? @_name "open" "io.open")
  (#any-of? @_mode "w" "wt" "wb" "w+" "a" "at" "ab" "a+" "x")
  (#not-any-of? @written "1" "2" "sys.stdout.fileno()" "sys.stderr.fileno()" "stdout.fileno()"))
(call
  function: (attribute object: (call function: (_) @_class arguments: (argument_list . (_) @written .)) attribute: (_) @_name)
  (#any-of? @_class "Path" "pathlib.Path")
  (#any-of? @_name "write_text" "write_bytes"))
