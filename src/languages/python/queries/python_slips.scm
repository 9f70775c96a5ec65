; Slips of Python. repair/edits/slips.cpp says what each capture means.

; Rows that are all one list.
(binary_operator
  left: (list . [(binary_operator) (list) (list_comprehension)] @row .)
  operator: "*"
  right: (_) @count
  (#set! slip rows) (#set! to "[{row} for _ in range({count})]")) @edit

; A copy that is no copy.
(assignment left: (identifier) right: [(identifier) (attribute)] @edit (#set! slip alias) (#set! to "{edit}[:]"))
(assignment left: (identifier) right: (identifier) @edit (#set! slip alias) (#set! to "[row[:] for row in {edit}]"))
(subscript value: (_) @rows subscript: (slice) (#set! slip alias) (#set! to "[row[:] for row in {rows}]")) @edit
(call
  function: (attribute object: (_) @rows attribute: (_) @_name)
  (#eq? @_name "copy")
  (#set! slip alias) (#set! to "[row[:] for row in {rows}]")) @edit
(call
  function: (_) @_name
  arguments: (argument_list . (identifier) @rows .)
  (#any-of? @_name "list" "copy" "copy.copy")
  (#set! slip alias) (#set! to "[row[:] for row in {rows}]")) @edit

; A loop that shifts a list overwrites it, if it starts at the wrong end.
(for_statement
  right: (call) @edit
  body: (block . (expression_statement (assignment right: (subscript))) .)
  (#set! slip shift) (#set! to "reversed({edit})"))

; A default value that every call shares.
(function_definition
  parameters: (parameters (default_parameter name: (_) @name value: [(list) (call) (dictionary)]))
  body: (block . (_) @edit)
  (#set! slip default) (#set! to "{name} = {name}.copy()\n{edit}"))

; An assignment makes a new variable, where the module's was meant.
(function_definition body: (block . (_) @edit) (#set! slip global) (#set! to "global {hidden}\n{edit}")) @hiding

; "not" takes only the first of two tests.
(boolean_operator
  left: (not_operator argument: (_) @first)
  operator: "and"
  right: (_) @second
  (#set! slip not) (#set! to "not ({first} and {second})")) @edit

; Text that was never made a number.
(assignment
  right: (call function: (attribute attribute: (_) @_name)) @edit
  (#eq? @_name "split")
  (#set! slip number) (#set! to "list(map(int, {edit}))"))
(assignment right: (call function: (_) @_name) @edit (#eq? @_name "map") (#set! slip number) (#set! to "list({edit})"))

; A function that calls itself for each move goes too deep.
(module . (import_statement) @edit (#eq? @edit "import sys") (#set! slip recursion) (#set! to "{edit}\nsys.setrecursionlimit(10**5)"))
(module . (_) @edit (#set! slip recursion) (#set! to "import sys\nsys.setrecursionlimit(10**5)\n{edit}"))

; A list is printed with its brackets.
(call
  function: (_) @_name
  arguments: (argument_list . (identifier) @edit .)
  (#eq? @_name "print")
  (#set! slip brackets) (#set! to "*{edit}, sep=\"\\n\""))

((match_statement) @modern (#set! to "match 1:\n case 1: pass"))
((named_expression) @modern (#set! to "(a := 1)"))
((type_alias_statement) @modern (#set! to "type A = int"))
