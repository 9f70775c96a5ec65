; What C++ adds to c_family_files.scm.
(declaration
  type: (_) @_type
  declarator: [(identifier) @writer (init_declarator value: (_ . (_) @written))]
  (#any-of? @_type "ofstream" "std::ofstream"))
(declaration
  type: (_) @_type
  declarator: (init_declarator value: (_ . (_) @read))
  (#any-of? @_type "ifstream" "std::ifstream"))
; "ofstream log(path);" parses as a function.
(declaration
  type: (_) @_type
  declarator: (function_declarator parameters: (_ . (_) @written))
  (#any-of? @_type "ofstream" "std::ofstream"))
(call_expression
  function: (field_expression argument: (_) @stream field: (_) @_name)
  arguments: (argument_list . (_) @read)
  (#eq? @_name "open"))
