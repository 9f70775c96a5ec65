#include "source/source_text.hpp"

#include <utf8.h>

#include <algorithm>
#include <utility>

#include "core/encoding.hpp"
#include "core/failure.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"

namespace dicegrid {

/// The build makes it, and embeds it.
std::string_view encoding_table(std::string_view name);

namespace {

// Parsing takes time in step with the size, and a solution has a few thousand bytes.
constexpr std::size_t largest_source = std::size_t{512} << 10U;

constexpr std::size_t trail_bytes = 0xFF - 0x41;

/// A character for each lead byte from 0x81 and each trail byte from 0x41.
const std::u32string& cp949_table() {
  static const std::u32string table = utf8::utf8to32(encoding_table("cp949.txt"));
  return table;
}

std::string from_cp949(std::string_view bytes) {
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const std::size_t lead = static_cast<unsigned char>(bytes[at]);
    const std::size_t trail = at + 1 < bytes.size() ? static_cast<unsigned char>(bytes[at + 1]) : 0;
    const bool is_pair = lead > 0x80 && lead < 0xFF && trail >= 0x41 && trail < 0xFF;
    char32_t code = lead < 0x80 ? static_cast<char32_t>(lead) : U'\uFFFD';
    if (is_pair) code = cp949_table().at((lead - 0x81) * trail_bytes + trail - 0x41);
    if (is_pair && code != U'\uFFFD') ++at;
    utf8::append(code, text);
  }
  return text;
}

/// The nodes are in the order of the text, and none holds another.
bool lies_in(const std::vector<Node>& nodes, std::size_t offset) {
  const auto next = std::ranges::upper_bound(nodes, offset, {}, &Node::start);
  return next != nodes.begin() && std::prev(next)->covers(offset);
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
  std::string text = decoded_text(bytes);
  if (!utf8::is_valid(text)) text = from_cp949(text);
  return replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
}

std::string saved_text_of(std::string_view bytes) {
  const std::string text = source_text_of(bytes);
  const bool has_same_lines = std::ranges::count(bytes, '\n') == std::ranges::count(text, '\n');
  return utf8::is_valid(bytes) && has_same_lines ? std::string(bytes) : text;
}

bool is_cp949(std::string_view bytes) { return !utf8::is_valid(decoded_text(bytes)); }

std::string to_cp949(std::string_view text) {
  std::string bytes;
  for (const char32_t code : utf8::utf8to32(text)) {
    const std::size_t at =
        code < 0x80 || code == U'\uFFFD' ? std::u32string::npos : cp949_table().find(code);
    if (at == std::u32string::npos) {
      bytes += code < 0x80 ? static_cast<char>(code) : '?';
    } else {
      bytes +=
          {static_cast<char>(0x81 + at / trail_bytes), static_cast<char>(0x41 + at % trail_bytes)};
    }
  }
  return bytes;
}

SourceText clean_source(std::string_view bytes, const Grammar& grammar) {
  if (bytes.size() > largest_source) {
    throw Failure(say({"a source file is at most 512 KiB", "소스 파일은 512 KiB 이하여야 합니다"}));
  }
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
  if (pasted_spaces.empty()) return source;
  const std::vector<Node> comments = source.tree.root().find_all(Tag::comment);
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

  const std::vector<Node> comments = tree.root().find_all(Tag::comment);
  const std::vector<Node> strings = tree.root().find_all(Tag::string);
  // All four curly quotation marks start with these two bytes.
  const std::string& text = tree.text();
  for (std::size_t at = text.find("\xE2\x80"); at != std::string::npos;
       at = text.find("\xE2\x80", at + 1)) {
    if (!is_one_of(text.substr(at, 3), {"“", "”", "‘", "’"}) || lies_in(comments, at) ||
        lies_in(strings, at)) {
      continue;
    }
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
