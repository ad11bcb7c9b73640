#include "model/reply.hpp"

#include <algorithm>
#include <regex>

#include "base/json.hpp"
#include "base/text.hpp"

namespace tapwright {
namespace {

constexpr std::size_t longest_answer = 16'000;

/// A thought may hold an answer that the model then thought better of.
std::string without_thoughts(std::string text) {
  for (const std::string tag : {"think", "thought", "thinking"}) {
    if (const std::size_t end = text.rfind("</" + tag + ">"); end != std::string::npos)
      text.erase(0, end + tag.size() + 3);
    if (const std::size_t start = text.find("<" + tag + ">"); start != std::string::npos) text.resize(start);
  }
  return text;
}

/// Rewrites the object that the text starts with as strict JSON.
class Mender {
 public:
  explicit Mender(std::u32string_view text) : text_(text) {}

  /// Empty if it does not end.
  std::string run() {
    int depth = 0;
    do {
      const char32_t c = text_[at_];
      if (c == U'{' || c == U'[') ++depth;
      if (c == U'}' || c == U']') --depth;
      if (quotes.contains(c)) {
        add_string();
      } else if (is_letter(c) && (out_.empty() || !is_digit(out_.back()))) {
        add_word();
      } else {
        add_sign();
      }
    } while (depth > 0 && at_ < text_.size());
    return depth == 0 ? to_utf8(out_) : "";
  }

 private:
  static constexpr std::u32string_view quotes = U"\"'“”";

  char32_t next(std::size_t skip = 0) const {
    const std::size_t found = text_.find_first_not_of(U" \t\r\n", at_ + skip);
    return found != std::u32string_view::npos ? text_[found] : U'}';
  }

  /// A quotation mark ends a string only where JSON can go on after it.
  bool ends_string() const {
    if (next() != U',' && next() != U'，') return std::u32string_view(U":：}]").contains(next());
    const char32_t after = next(text_.find(next(), at_) + 1 - at_);
    const std::size_t stop = text_.find_first_of(U"\"'“”:", at_);
    return quotes.contains(after) || after == U'}' || after == U']' ||
           (stop != std::u32string_view::npos && text_[stop] == U':');
  }

  void add_string() {
    const std::u32string_view closing = text_[at_] == U'"' ? U"\"" : text_[at_] == U'\'' ? U"'" : U"”“\"";
    out_ += U'"';
    for (++at_; at_ < text_.size();) {
      const char32_t c = text_[at_++];
      if (closing.contains(c) && ends_string()) break;
      if (c == U'\\' && at_ < text_.size()) {
        if (text_[at_] != U'\'') out_ += c;
        out_ += text_[at_++];
      } else {
        out_ += c == U'"' ? U"\\\"" : c == U'\n' ? U"\\n" : std::u32string(1, c);
      }
    }
    out_ += U'"';
  }

  void add_sign() {
    constexpr std::u32string_view written = U"，：()";
    constexpr std::u32string_view meant = U",:[]";
    const char32_t c = text_[at_++];
    const bool is_trailing_comma = c == U',' && (next() == U'}' || next() == U']');
    if (!is_trailing_comma) out_ += written.contains(c) ? meant[written.find(c)] : c;
  }

  void add_word() {
    std::u32string word;
    while (at_ < text_.size() && (is_letter(text_[at_]) || is_digit(text_[at_]) || text_[at_] == U'_'))
      word += text_[at_++];
    const std::string folded = fold(to_utf8(word));
    out_ += folded == "none" || folded == "null"    ? U"null"
            : folded == "true" || folded == "false" ? to_code_points(folded)
                                                    : U'"' + word + U'"';
  }

  std::u32string_view text_;
  std::size_t at_ = 0;
  std::u32string out_;
};

/// UI-TARS writes `click(point='<point>x y</point>')`, and some models nothing but the numbers.
Json place_in(const std::string& text) {
  static const std::regex call(
      R"(click\((?:point|start_box)\W{1,8}(?:point>|box_start\W{1,4})?(\d{1,5})[ ,]{1,3}(\d{1,5})\W{1,4}(?:point|box_end|$))");
  static const std::regex bare(R"(^\W{0,3}\[{1,2}([\d., ]{3,60})\]{1,2}\W{0,3}$)");
  if (std::smatch found; std::regex_search(text, found, call))
    return {{"action", "tap"}, {"point", {std::stoi(found[1]), std::stoi(found[2])}}};
  std::smatch found;
  const Json numbers = std::regex_search(text, found, bare) ? parse_json("[" + found[1].str() + "]") : Json();
  if (!numbers.is_array()) return {};
  // Two brackets are how GLM gives a box's corners.
  return {{text.contains("[[") && numbers.size() == 4 ? "bbox_2d" : "point", numbers}};
}

}  // namespace

Checked<Json> answer_in(const std::string& content) {
  if (content.size() > 8 * longest_answer) return std::unexpected("it was far too long");
  const std::string text =
      trim(replace_all(replace_all(without_thoughts(content), "<|begin_of_box|>", ""), "<|end_of_box|>", ""));
  if (text.empty()) return std::unexpected("it was empty");
  if (text.size() > longest_answer) return std::unexpected("it was far too long");
  const std::size_t start = text.find('{');
  if (start == std::string::npos) {
    Json place = place_in(text);
    return place.is_object() ? Checked<Json>(std::move(place)) : std::unexpected("it held no JSON object");
  }
  Json answer = parse_json(text.substr(start, text.rfind('}') + 1 - start));
  if (answer.is_object()) return answer;
  static const std::regex another(R"(\}[^\]\}"]{0,80}\{)");
  const std::string mended = Mender(to_code_points(text.substr(start))).run();
  if (mended.empty()) return std::unexpected("it was cut off");
  answer = parse_json(mended);
  if (!answer.is_object()) return std::unexpected("it was not valid JSON");
  if (std::ranges::count(text, '{') > std::ranges::count(mended, '{') && std::regex_search(text, another))
    return std::unexpected("it held several answers");
  return answer;
}

}  // namespace tapwright
