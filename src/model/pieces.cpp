#include "model/pieces.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/text.hpp"
#include "language/tokens.hpp"

namespace tapwright {
namespace {

Checked<void> check_kind(const Piece& piece, const Phrasebook& book) {
  const auto [quoted, rest] = quotations_in(piece.words);
  const std::string said = simplified(rest);
  const bool judges = piece.kind == Piece::Kind::expect || piece.kind == Piece::Kind::goal;
  if (!judges && book.mentions(WordList::expecting, said))
    return std::unexpected(in_quotes(piece.words) + " expects something");
  const bool could_demand = !quoted.empty() || std::ranges::any_of(to_code_points(said), is_digit) ||
                            book.mentions(WordList::verbs, said) || book.mentions(WordList::absences, said);
  if (piece.kind == Piece::Kind::remark && could_demand)
    return std::unexpected(in_quotes(piece.words) + " may ask for something, so it is no remark");
  const bool has_text = piece.kind == Piece::Kind::type || piece.kind == Piece::Kind::remember;
  if (has_text && (piece.text.empty() || !piece.words.contains(piece.text)))
    return std::unexpected(std::format("the `text` of {} is not written in it; if it has to be made up, that is a goal",
                                       in_quotes(piece.words)));
  return {};
}

/// Such words only join two pieces, so a model may leave them out.
std::string without_joints(std::string letters, const std::string& next, const Phrasebook& book) {
  const auto joints = book.words(WordList::joints);
  while (next.empty() || !letters.starts_with(next)) {
    const auto joint = std::ranges::find_if(joints, [&](const std::string& word) { return letters.starts_with(word); });
    if (joint == joints.end()) break;
    letters.erase(0, joint->size());
  }
  return letters;
}

/// Without punctuation that is no part of an amount.
std::string substance_of(const std::string& text) {
  const std::u32string all = to_code_points(fold(text));
  std::u32string kept;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const bool is_in_number = i + 1 < all.size() && is_digit(all[i + 1]) &&
                              (all[i] == U'-' || all[i] == U'>' || (all[i] == U'.' && i > 0 && is_digit(all[i - 1])));
    if (is_letter(all[i]) || is_digit(all[i]) || is_in_number || std::u32string_view(U"+<≤≥≠%$¥€£").contains(all[i]))
      kept += all[i];
  }
  return to_utf8(kept);
}

}  // namespace

Quotations quotations_in(const std::string& text) {
  Quotations found;
  std::size_t copied = 0;
  for (const Token& token : tokenize(text).value_or(std::vector<Token>())) {
    if (token.kind != Token::Kind::quoted) continue;
    found.quoted.push_back(token.text);
    found.rest += text.substr(copied, token.begin - copied) + " ";
    copied = token.end;
  }
  found.rest += text.substr(copied);
  return found;
}

Checked<std::vector<Piece>> pieces_in(const Json& answer, const std::string& step, const Phrasebook& book) {
  std::vector<Piece> pieces;
  std::string left = substance_of(step);
  for (const Json& one : member(answer, "pieces")) {
    const auto kind = from_name<Piece::Kind>(string_at(one, "do"));
    if (!kind)
      return std::unexpected(in_quotes(string_at(one, "do")) + " is not one of the things that a piece can do");
    const Piece piece{*kind, trim(string_at(one, "words")), string_at(one, "text")};
    const std::string own = substance_of(piece.words);
    left = without_joints(std::move(left), own, book);
    if (own.empty() || !left.starts_with(own))
      return std::unexpected(in_quotes(piece.words) + " is not what comes next in the step, word for word");
    left.erase(0, own.size());
    TW_TRY(check_kind(piece, book));
    pieces.push_back(piece);
  }
  for (const std::string& quoted : quotations_in(step).quoted) {
    const auto quotes_it = [&](const Piece& piece) {
      return std::ranges::contains(quotations_in(piece.words).quoted, quoted);
    };
    if (left.empty() && std::ranges::none_of(pieces, quotes_it))
      return std::unexpected(in_quotes(quoted) + " has lost its quotation marks");
  }
  if (!left.empty()) return std::unexpected("the end of the step was left out");
  if (std::ranges::all_of(pieces, [](const Piece& piece) { return piece.kind == Piece::Kind::remark; }))
    return std::unexpected("a step asks for something, so it is not all remarks");
  return pieces;
}

}  // namespace tapwright
