#include "language/list_marker.hpp"

#include <array>

#include "base/text.hpp"
#include "language/tokens.hpp"

namespace tapwright {
namespace {

class Cursor {
 public:
  explicit Cursor(std::u32string_view text) : rest_(text) {}

  std::u32string_view rest() const { return rest_; }
  char32_t next() const { return rest_.empty() ? U'\0' : rest_.front(); }

  bool take_one_of(std::u32string_view characters) {
    if (rest_.empty() || !characters.contains(rest_.front())) return false;
    rest_.remove_prefix(1);
    return true;
  }

  bool take_word(std::string_view folded) {
    const std::size_t length = length_in_code_points(folded);
    if (fold(to_utf8(rest_.substr(0, length))) != folded) return false;
    rest_.remove_prefix(length);
    return true;
  }

  bool take_spaces() {
    const std::size_t before = rest_.size();
    while (is_space(next())) rest_.remove_prefix(1);
    return rest_.size() < before;
  }

  std::optional<int> take_number() {
    const bool arabic = is_digit(next());
    std::size_t length = 0;
    while (length < rest_.size() &&
           (arabic ? is_digit(rest_[length]) : std::u32string_view(U"一二三四五六七八九十").contains(rest_[length]))) {
      ++length;
    }
    const auto number = length <= 5 ? parse_number(fold(to_utf8(rest_.substr(0, length)))) : std::nullopt;
    rest_.remove_prefix(length);
    return number;
  }

 private:
  std::u32string_view rest_;
};

std::optional<int> take_numbering(Cursor& cursor, int expected) {
  if (const char32_t circled = cursor.next(); circled >= U'①' && circled <= U'⑳') {
    cursor.take_one_of({&circled, 1});
    cursor.take_one_of(U".．、");
    return static_cast<int>(circled - U'①') + 1;
  }
  const bool named = cursor.take_word("step") || cursor.take_word("步骤") || cursor.take_word("步驟");
  const bool counted = !named && cursor.take_word("第");
  cursor.take_spaces();
  cursor.take_one_of(U"(（");
  const bool arabic = is_digit(cursor.next());
  const auto number = cursor.take_number();
  const bool spaced = cursor.take_spaces();
  if (!number || (counted && !cursor.take_word("步"))) return std::nullopt;
  if (cursor.take_one_of(U".．、)）:：。,，") || ((spaced || named) && cursor.take_one_of(U"-–—"))) {
    if (is_digit(cursor.next()) && number != expected && !named) return std::nullopt;
    cursor.take_one_of(U")）");
    return number;
  }
  // Only a step's own first word, never a noun that is being counted, is capitalised or Chinese after a space.
  const bool bare = arabic && spaced && number == expected && (is_upper(cursor.next()) || is_cjk(cursor.next()));
  return named || counted || bare ? number : std::nullopt;
}

}  // namespace

ListItem split_list_marker(std::string_view line, int expected) {
  const std::u32string characters = to_code_points(line);
  Cursor cursor(characters);
  ListItem item;
  if (Cursor after = cursor; after.take_one_of(U"•·●○◦▪■□☐‣・\uf0b7") ||
                             (after.take_one_of(U"-*+–—>") && (after.take_spaces() || is_cjk(after.next())))) {
    after.take_spaces();
    if (after.rest().starts_with(U"[ ]") || after.rest().starts_with(U"[x]")) after = Cursor(after.rest().substr(3));
    cursor = after;
    item.marked = true;
  }
  Cursor after = cursor;
  item.number = take_numbering(after, expected);
  if (item.number) {
    cursor = after;
    item.marked = true;
  }
  item.text = trim(to_utf8(cursor.rest()));
  return item;
}

}  // namespace tapwright
