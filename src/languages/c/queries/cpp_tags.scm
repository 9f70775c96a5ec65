; What C++ adds to c_family_tags.scm.
(lambda_expression) @function
(init_declarator declarator: (_) @function.name value: (lambda_expression) @function)
(function_definition (type_qualifier "constexpr")) @fixed
(declaration (type_qualifier "constexpr")) @fixed
(function_definition (storage_class_specifier)) @ownerless
(for_range_loop right: (_) @value) @loop
(throw_statement) @jump
(if_statement condition: (condition_clause value: (expression) @branch.condition @value)) @branch
(while_statement condition: (condition_clause value: (expression) @loop.condition @value)) @loop

(this) @name
(subscript_expression
  argument: (_) @subscript.object
  indices: (subscript_argument_list (expression) @subscript.index)) @subscript
(call_expression function: (qualified_identifier name: (_) @call.name)) @call
(structured_binding_declarator) @pattern
(assignment_expression left: (call_expression arguments: (_) @pattern) @pattern)
(init_declarator value: (argument_list (expression) @value))
(field_declaration default_value: (expression) @value)

(binary_expression
  left: [(identifier) (qualified_identifier)] @print.object @stream
  (#any-of? @stream "cout" "std::cout")) @print
(binary_expression
  left: [(identifier) (qualified_identifier)] @_stream
  (#any-of? @_stream "cin" "std::cin")) @input
(binary_expression operator: ">>" right: (_) @filled)
(qualified_identifier name: (identifier) @_name (#any-of? @_name "remove_all" "system" "rename")) @hazard
; With three arguments, std::remove is the algorithm.
(call_expression
  function: (qualified_identifier) @_name
  arguments: (argument_list . (expression) .)
  (#any-of? @_name "std::remove" "::remove" "fs::remove" "filesystem::remove" "std::filesystem::remove")) @hazard
