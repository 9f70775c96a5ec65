// A learner's source file, as the copy that is compiled needs it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "source/finding.hpp"
#include "source/syntax.hpp"

namespace dicegrid {

struct SourceText {
  /// Its text is UTF-8 with no mark, LF and plain spaces. Every line keeps its number.
  SyntaxTree tree;
  /// What was changed that a judge would not forgive.
  std::vector<ReportNote> notes;
};

/// Takes UTF-8, UTF-16 with a mark, or else CP949, in which Korean Windows saves text.
std::string source_text_of(std::string_view bytes);

/// The same lines with their own mark and line ends, if the file is UTF-8.
std::string saved_text_of(std::string_view bytes);

bool is_cp949(std::string_view bytes);
/// A character that CP949 lacks becomes a question mark.
std::string to_cp949(std::string_view text);

/// The text without what pasting adds. Throws Failure if it is too large, or nests too deeply.
SourceText clean_source(std::string_view bytes, const Grammar& grammar);

/// What a blog or a word processor added that keeps the text from compiling, if anything.
std::optional<ReportNote> pasted_damage(const SyntaxTree& tree);

}  // namespace dicegrid
