#include <algorithm>
#include <cmath>

#include "base/scan.hpp"
#include "base/text.hpp"
#include "jobs/audit/oracle.hpp"
#include "locate/amounts.hpp"

namespace tapwright::audit {
namespace {

using Texts = std::vector<std::string>;
constexpr std::size_t most_strays = 3;

Texts values_in(std::string text, const Knowledge& knowledge) {
  Texts values;
  text = fold(text);
  for (const Regex& pattern : knowledge.values) {
    std::string rest = text;
    for (auto match = pattern.find(rest); match && match->end > 0; match = pattern.find(rest)) {
      values.push_back(rest.substr(match->begin, match->end - match->begin));
      rest.erase(0, match->end);
    }
  }
  return values;
}

bool is_money(const std::string& value) {
  return std::ranges::any_of(std::array{"$", "¥", "€", "£", "元"},
                             [&](const char* sign) { return value.contains(sign); });
}

/// Whether one value could stand where the other should.
bool are_same_sort(const std::string& a, const std::string& b) {
  return is_money(a) ? is_money(b) : shape_of(a) == shape_of(b) && a.size() == b.size();
}

/// With its neighbours on its line, where its label or its currency may stand.
std::string line_of(const Element& text, const Screen& screen) {
  std::string line;
  for (const Element& other : screen.elements()) {
    if (!other.text.empty() && other.on_page() && other.row == text.row && other.card == text.card &&
        on_same_line(other.box, text.box))
      line += (other.joined ? "" : " ") + other.text;
  }
  return line;
}

bool is_near(double a, double b) { return std::abs(a - b) < 0.011; }

class Numbers {
 public:
  explicit Numbers(const Evidence& evidence)
      : evidence_(evidence), change_(evidence.change), own_(change_.before[evidence.control.element]) {
    const int holder = own_.row != no_node ? own_.row : own_.card;
    for (const std::string& value :
         holder != no_node ? values_in(change_.before[holder].words, evidence.knowledge) : Texts()) {
      if (is_money(value) && amount_in(value)) prices_.push_back(*amount_in(value));
    }
  }

  std::optional<Judgement> judge() const {
    const Effect effect = evidence_.prediction.effect;
    const bool steps = effect == Effect::increase || effect == Effect::decrease;
    const bool has_stepped = steps && std::ranges::contains(change_.renumbered, evidence_.prediction.quantity,
                                                            [](Change::Pair pair) { return pair.was->id; });
    const bool has_removed = effect == Effect::remove && !change_.moved && change_.heir_of(own_.id) == nullptr;
    if ((has_stepped || has_removed) && !prices_.empty() && is_in_total()) return check_totals(effect);
    // Where many have changed, they are other data; and some functions are there to change them.
    const bool may_change_any = steps || effect == Effect::mark_read || effect == Effect::choose ||
                                (effect == Effect::respond && evidence_.prediction.function != "unknown");
    if (may_change_any || change_.renumbered.size() > most_strays) return std::nullopt;
    for (const auto& [was, now] : change_.renumbered) {
      if (is_apart(*was) && !is_explained(*was, *now))
        return faulty(Fault::wrong_data, std::format("{} became {}, which that tap does not explain",
                                                     in_quotes(reading_of(*was)), in_quotes(reading_of(*now))));
    }
    return std::nullopt;
  }

 private:
  bool is_total(const Element& text) const {
    return matches_any(evidence_.knowledge.totals, line_of(text, change_.before));
  }

  /// A cart totals only its ticked rows.
  bool is_in_total() const {
    return own_.row == no_node || std::ranges::none_of(parts_of(own_.row, change_.before),
                                                       [](const Element* part) { return part->checked == false; });
  }

  /// Whether it has nothing to do with whatever else the tap has changed.
  bool is_apart(const Element& number) const {
    const Effect effect = evidence_.prediction.effect;
    if (effect != Effect::lead && effect != Effect::select && effect != Effect::respond) return !change_.moved;
    const Screen& before = change_.before;
    // A tab or a link may well show other figures in the same layout, but then no entry keeps its words.
    const auto is_beside = [&](const Element* text) { return std::abs(text->id - number.id) <= 2; };
    const bool has_words = std::ranges::count_if(to_code_points(number.text), is_letter) > 3;
    const bool is_in_other_card =
        number.card != no_node && own_.card != no_node && !before.is_within(number.id, own_.card);
    // A list that is only filtered keeps its entries as they were.
    const bool is_filtered =
        has_words && number.row != no_node && worded(change_.came).empty() && change_.renumbered.size() == 1;
    if (change_.moved && change_.turned) return is_filtered || (number.control != no_node && number.id < first_lost());
    return (has_words && number.row != no_node) || is_in_other_card ||
           (std::ranges::none_of(change_.gone, is_beside) && (number.id < own_.id || !change_.came.empty()));
  }

  /// What stands before it is the frame that the pages share.
  int first_lost() const { return change_.gone.empty() ? 0 : change_.gone.front()->id; }

  bool is_explained(const Element& was, const Element& now) const {
    if (was.source == Source::pixels || change_.before.is_within(was.id, own_.id) || shape_of(was.text).contains("#:#"))
      return true;
    // "3 / 200" says where in a list one is.
    if (replace_all(shape_of(was.text), " ", "") == "#/#" && evidence_.prediction.function == "unknown") return true;
    const Effect effect = evidence_.prediction.effect;
    if (effect == Effect::fold) return amount_in(reading_of(now)) == 0;
    const std::vector<int> old = integers_in(reading_of(was), 4);
    const std::vector<int> fresh = integers_in(reading_of(now), 4);
    const auto is_count = [&](int a, int b) {
      return std::abs(a - b) <= std::max(1, static_cast<int>(change_.flipped().size())) || b == 0;
    };
    const bool may_recount = change_.came.size() + change_.gone.size() > 1 && effect != Effect::remove &&
                             effect != Effect::offer &&
                             matches_any(evidence_.knowledge.tallies, line_of(was, change_.before));
    return is_total(was) || may_recount || (!is_money(reading_of(was)) && std::ranges::equal(old, fresh, is_count));
  }

  std::optional<Judgement> check_totals(Effect effect) const {
    const auto is_sum = [&](const Element& text) {
      const std::vector<std::string> values = values_in(line_of(text, change_.before), evidence_.knowledge);
      return (text.row != own_.row || own_.row == no_node) && amount_in(text.text) && is_total(text) &&
             std::ranges::any_of(values, [&](const std::string& value) {
               return is_money(value) && amount_in(value) == amount_in(text.text);
             });
    };
    const Change::Pair* wrong = nullptr;
    for (const Change::Pair& pair : change_.renumbered) {
      if (!is_sum(*pair.was)) continue;
      const double rise = amount_in(pair.now->text).value_or(0) - *amount_in(pair.was->text);
      const double size = effect == Effect::increase ? rise : -rise;
      // A row that is removed takes all of its quantity along.
      if (std::ranges::any_of(prices_, [&](double price) {
            return size > 0 && is_near(size, price * (effect == Effect::remove ? std::round(size / price) : 1));
          }))
        return std::nullopt;
      wrong = &pair;
    }
    if (wrong != nullptr)
      return faulty(Fault::wrong_data, std::format("the total went from {} to {}, which is not by its price",
                                                   in_quotes(wrong->was->text), in_quotes(wrong->now->text)));
    const auto still = std::ranges::find_if(
        change_.kept, [&](Change::Pair pair) { return !pair.was->text.empty() && is_sum(*pair.was); });
    if (still == change_.kept.end()) return std::nullopt;
    return faulty(Fault::wrong_data, "the total stayed at " + in_quotes(still->was->text));
  }

  const Evidence& evidence_;
  const Change& change_;
  const Element& own_;
  /// Those of the control's row or card.
  std::vector<double> prices_;
};

}  // namespace

std::optional<Judgement> find_wrong_number(const Evidence& evidence) { return Numbers(evidence).judge(); }

std::vector<Carried> carried_on(std::vector<Carried> earlier, const Control& control, const Screen& screen,
                                const Knowledge& knowledge) {
  for (Carried& one : earlier) ++one.age;
  if (control.element == no_node) return earlier;
  const Element& element = screen[control.element];
  const int holder = element.row != no_node ? element.row : element.card != no_node ? element.card : element.id;
  Carried own{first_words(holder, screen), values_in(screen[holder].words, knowledge)};
  if (!own.subject.empty() && !own.values.empty() && own.values.size() <= 4) earlier.push_back(std::move(own));
  return earlier;
}

std::optional<Judgement> find_divergence(const Evidence& evidence, const std::vector<Carried>& carried) {
  const Change& change = evidence.change;
  if (!change.turned && change.hidden.empty()) return std::nullopt;
  std::string page;
  for (const Element& text : change.after.elements()) {
    if (text.on_page()) page += (text.joined || text.text.starts_with('.') ? "" : "\n") + reading_of(text);
  }
  // A currency's sign often has a box of its own.
  static const Regex parted = Regex::compile(R"(([$¥￥€£])\s+)").value();
  const Texts shown = values_in(parted.replace(page, "$1"), evidence.knowledge);
  for (const auto& [subject, values, age] : carried) {
    // A code stands for its entry as well as a name does.
    const bool is_code =
        std::ranges::any_of(values, [&](const std::string& value) { return fold(subject).contains(value); });
    if (!fold(page).contains(fold(subject)) && (!is_code || age > 0)) continue;
    for (const std::string& value : values) {
      const auto is_kept = [&](const std::string& own) {
        return are_same_sort(value, own) && std::ranges::any_of(shown, [&](const std::string& other) {
                 return other == own || (is_money(own) && amount_in(own) == amount_in(other));
               });
      };
      const auto other = std::ranges::find_if(shown, [&](const std::string& one) { return are_same_sort(value, one); });
      if (other == shown.end() || std::ranges::any_of(values, is_kept)) continue;
      Judgement judgement = faulty(
          Fault::wrong_data,
          std::format("{} had {} {}, and after this tap it has {}", in_quotes(subject), in_quotes(value),
                      age == 0 ? "where it was tapped" : std::format("{} tap{} earlier", age, age == 1 ? "" : "s"),
                      in_quotes(*other)));
      judgement.missing = value;
      return judgement;
    }
  }
  return std::nullopt;
}

}  // namespace tapwright::audit
