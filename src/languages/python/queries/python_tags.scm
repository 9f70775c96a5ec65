; source/tags.hpp says what each capture means.
(function_definition) @function
(module) @list
(block) @block @list
(for_statement left: (_) @written right: (_) @value) @loop
(for_in_clause left: (_) @written)
(while_statement condition: (_) @value) @loop
(if_statement condition: (_) @value) @branch
(elif_clause condition: (_) @value) @branch
["else" "elif"] @otherwise
(expression_statement) @statement
[(return_statement) (break_statement) (continue_statement) (raise_statement)] @jump

(identifier) @name
(attribute attribute: (_) @member.name) @member
(subscript value: (_) @subscript.object subscript: (_) @subscript.index) @subscript
(call function: (identifier) @call.name) @call
(call function: (attribute object: (_) @call.object @lent attribute: (_) @call.name)) @call
(argument_list [(identifier) (attribute) (subscript)] @lent)
(parenthesized_expression) @wrapper
[(pattern_list) (tuple_pattern) (list_pattern) (list_splat_pattern) (parameters) (typed_parameter)] @pattern
(default_parameter name: (_) @pattern.left) @pattern
(typed_default_parameter name: (_) @pattern.left) @pattern
(assignment left: (_) @written "=" @assignment.operator @sign) @assignment
(augmented_assignment left: (_) @updated operator: _ @sign) @assignment
(binary_operator operator: _ @sign) @operation
(boolean_operator operator: _ @sign) @operation
(comparison_operator operators: _ @operation.operator @sign) @operation
["break" "continue" (true) (false)] @sign
(not_operator "not" @sign)
(integer) @number
(unary_operator operator: "-" argument: (integer)) @number
[(list) (tuple) (expression_list) (dictionary)] @items

(call function: (_) @_name (#any-of? @_name "print" "pprint" "sys.stdout.write" "stdout.write")) @print
(call
  function: [(identifier) @_name (attribute attribute: (_) @_name)]
  (#any-of? @_name "input" "readline" "read" "split")) @line_input
(attribute attribute: (_) @_name (#any-of? @_name "system" "popen" "kill" "fork")) @hazard
(attribute
  object: (identifier) @_module
  attribute: (_) @_name
  (#eq? @_module "os")
  (#any-of? @_name "remove" "rename" "replace")) @hazard
(import_from_statement
  module_name: (_) @_module
  name: [(dotted_name) @_name (aliased_import name: (_) @_name)]
  (#eq? @_module "os")
  (#any-of? @_name "system" "popen" "remove" "rename" "replace" "kill" "fork")) @hazard
(import_from_statement module_name: (_) @_module (wildcard_import) (#eq? @_module "os")) @hazard
((identifier) @hazard (#any-of? @hazard "subprocess" "shutil" "unlink" "rmdir"))

(comment) @comment
(string) @string
