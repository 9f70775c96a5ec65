; source/local_files.hpp says what each capture means.
(string_literal) @string

(object_creation_expression
  type: (_) @_type
  arguments: (argument_list . (_) @read)
  (#any-of? @_type "FileInputStream" "FileReader" "File" "java.io.FileInputStream" "java.io.FileReader"))
(object_creation_expression
  type: (_) @_type
  arguments: (argument_list . (_) @written)
  (#any-of? @_type "FileOutputStream" "FileWriter" "java.io.FileOutputStream" "java.io.FileWriter")
  (#not-any-of? @written "FileDescriptor.out" "FileDescriptor.err"
    "java.io.FileDescriptor.out" "java.io.FileDescriptor.err"))
; These take a stream too.
(object_creation_expression
  type: (_) @_type
  arguments: (argument_list . [(string_literal) (binary_expression)] @written)
  (#any-of? @_type "PrintStream" "PrintWriter" "java.io.PrintStream" "java.io.PrintWriter"))
(object_creation_expression
  type: (_) @_type
  arguments: (argument_list . (object_creation_expression type: (_) @_file) @written)
  (#any-of? @_type "PrintStream" "PrintWriter")
  (#eq? @_file "File"))
(method_invocation
  object: (_) @_class
  name: (_) @_name
  arguments: (argument_list . (method_invocation arguments: (argument_list . (_) @written)))
  (#any-of? @_class "Files" "java.nio.file.Files")
  (#any-of? @_name "write" "writeString" "newBufferedWriter" "newOutputStream"))
(method_invocation
  name: (_) @_name
  arguments: (argument_list . (string_literal) @read .)
  (#eq? @_name "getResourceAsStream"))
