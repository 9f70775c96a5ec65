#include "source/source_text.hpp"

#include <utf8.h>

#include <algorithm>
#include <utility>

#include "core/encoding.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"

namespace dicegrid {
namespace {

// U+1480 to U+14FF are Canadian syllabics, which all five languages allow in a name.
constexpr char32_t letters_for_bytes = 0x1400;

/// utf8::replace_invalid would give every byte one letter, and so merge the names 동 and 서.
std::string with_letters_for_bytes(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    std::size_t at = std::min(utf8::find_invalid(bytes), bytes.size());
    text += bytes.substr(0, at);
    for (; at < bytes.size() && static_cast<unsigned char>(bytes[at]) >= 0x80; ++at) {
      utf8::append(letters_for_bytes + static_cast<unsigned char>(bytes[at]),
                   std::back_inserter(text));
    }
    bytes.remove_prefix(at);
  }
  return text;
}

bool lies_in(const std::vector<Node>& nodes, std::size_t offset) {
  return std::ranges::any_of(nodes, [&](const Node& node) { return node.covers(offset); });
}

std::vector<Node> comments_of(const SyntaxTree& tree) {
  return tree.root().find_all({"comment", "line_comment", "block_comment"});
}

/// Blanks a Markdown fence round the whole text. Returns its first line, or 0 if there is none.
std::size_t remove_fence(std::string& text) {
  const std::string_view code = trimmed(text);
  if (!code.starts_with("```")) return 0;
  const auto start = static_cast<std::size_t>(code.data() - text.data());
  if (code.size() >= 6 && code.ends_with("```")) text.erase(start + code.size() - 3);
  text.erase(start, text.find('\n', start) - start);
  return line_at(text, start);
}

}  // namespace

std::string source_text_of(std::string_view bytes) {
  return replaced(replaced(with_letters_for_bytes(decoded_text(bytes)), "\r\n", "\n"), "\r", "\n");
}

SourceText clean_source(std::string_view bytes, Grammar grammar) {
  const std::string unix_text = source_text_of(bytes);
  std::string text;
  std::vector<std::size_t> pasted_spaces;
  for (const char32_t code : utf8::utf8to32(std::string_view(unix_text))) {
    if (is_pasted_space(code)) pasted_spaces.push_back(text.size());
    if (!is_zero_width(code)) utf8::append(is_pasted_space(code) ? U' ' : code, text);
  }
  const std::size_t fence = remove_fence(text);

  SourceText source{SyntaxTree(text, grammar), {}};
  if (fence != 0) {
    source.notes.push_back(
        {"pasted-markup",
         say({"the ``` lines round the code are Markdown. They were left out here; remove them before you submit.",
              "코드 앞뒤의 ``` 줄은 마크다운 표시입니다. 여기서는 빼고 채점했으니, 제출하기 전에 지우세요."}),
         fence});
  }
  const std::vector<Node> comments = comments_of(source.tree);
  for (const std::size_t offset : pasted_spaces) {
    if (lies_in(comments, offset) || lies_in(comments, offset - 1)) continue;
    const std::size_t line = line_at(text, offset);
    source.notes.push_back(
        {"pasted-spaces",
         say({"line {0} has a no-break or other special space, as code copied from a web page "
              "does. They were read as plain spaces here; replace them before you submit.",
              "{0}번 줄 등에 웹 페이지에서 복사할 때 생기는 특수 공백이 있습니다. 여기서는 보통 "
              "공백으로 바꿔 채점했으니, 제출하기 전에 바꾸세요."},
             line),
         line});
    break;
  }
  return source;
}

std::string readable(std::string_view text) {
  std::u32string codes = utf8::utf8to32(std::string_view(utf8::replace_invalid(text)));
  std::ranges::replace_if(
      codes, [](char32_t code) { return code >> 7U == (letters_for_bytes + 0x80) >> 7U; },
      U'\uFFFD');
  return utf8::utf32to8(std::u32string_view(codes));
}

std::optional<ReportNote> pasted_damage(const SyntaxTree& tree) {
  std::string_view rest = tree.text();
  std::size_t numbered = 0;
  while (trimmed(take_line(rest)).starts_with(std::to_string(numbered + 1))) ++numbered;
  if (numbered >= 3) {
    return ReportNote{"pasted-markup",
                      say({"line numbers were pasted along with the code. Remove them.",
                           "코드와 함께 줄 번호까지 복사되었습니다. 줄 번호를 지우세요."}),
                      1};
  }

  std::vector<Node> prose = comments_of(tree);
  for (const Node& string : tree.root().find_all({"string", "string_literal"})) {
    prose.push_back(string);
  }
  // All four curly quotation marks start with these two bytes.
  const std::string& text = tree.text();
  for (std::size_t at = text.find("\xE2\x80"); at != std::string::npos;
       at = text.find("\xE2\x80", at + 1)) {
    if (!is_one_of(text.substr(at, 3), {"“", "”", "‘", "’"}) || lies_in(prose, at)) continue;
    return ReportNote{
        "pasted-markup",
        say({"line {0} has a curly quotation mark, as text from a blog does. Type plain ones.",
             "{0}번 줄에 블로그나 문서에서 복사한 둥근 따옴표가 있습니다. 키보드의 따옴표로 바꾸세요."},
            line_at(text, at)),
        line_at(text, at)};
  }
  return std::nullopt;
}

}  // namespace dicegrid
