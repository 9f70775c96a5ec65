; source/local_files.hpp says what each capture means.
[(string) (template_string)] @string

(call_expression
  function: [(identifier) @_name (member_expression property: (_) @_name)]
  arguments: (arguments . [(string) (template_string) (binary_expression) (call_expression)] @read)
  (#any-of? @_name "readFileSync" "readFile" "createReadStream"))
(call_expression
  function: [(identifier) @_name (member_expression property: (_) @_name)]
  arguments: (arguments . (_) @written)
  (#any-of? @_name "writeFileSync" "appendFileSync" "writeFile" "appendFile" "createWriteStream")
  (#not-any-of? @written "1" "2" "process.stdout.fd" "process.stderr.fd"))
