; Slips of JavaScript. repair/edits/slips.cpp says what each capture means.

; Rows that are all one array.
(call_expression
  function: (member_expression object: (_) @rows property: (_) @_name)
  arguments: (arguments . [(call_expression) (new_expression) (array)] @row .)
  (#eq? @_name "fill")
  (#set! slip rows) (#set! to "{rows}.fill().map(() => {row})")) @edit

; A copy that is no copy.
(variable_declarator name: (identifier) value: [(identifier) (member_expression)] @edit (#set! slip alias) (#set! to "[...{edit}]"))
(array . (spread_element (_) @rows) . (#set! slip alias) (#set! to "{rows}.map((row) => [...row])")) @edit

; Text that was never made a number.
(call_expression
  function: (member_expression property: (_) @_name)
  (#eq? @_name "split")
  (#set! slip number) (#set! to "{edit}.map(Number)")) @edit

; The input is split into lines with its last line break still on it.
(call_expression
  function: (member_expression object: (call_expression) @edit property: (_) @_name)
  (#eq? @_name "split")
  (#set! slip trim) (#set! to "{edit}.trim()"))

; An array is printed with its brackets.
(call_expression
  function: (_) @_name
  arguments: (arguments . (identifier) @edit .)
  (#eq? @_name "console.log")
  (#set! slip brackets) (#set! to "{edit}.join(\"\\n\")"))

; "in" gives the indices, and "of" the items.
(for_in_statement operator: "in" @edit (#set! slip indices) (#set! to "of"))

; A new variable that hides the one which was meant.
(lexical_declaration . (variable_declarator name: (identifier) @hides value: (_)) @set . (#set! slip hides) (#set! to "{set};")) @edit

((optional_chain) @modern (#set! to "[]?.length"))
(binary_expression operator: "??" @modern (#set! to "1 ?? 2"))
