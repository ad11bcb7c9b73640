#include "jobs/fill/form_steps.hpp"

#include <algorithm>
#include <random>

#include "base/scan.hpp"
#include "base/text.hpp"
#include "jobs/fill/counters.hpp"
#include "jobs/fill/filler.hpp"
#include "locate/amounts.hpp"
#include "vision/weights.hpp"

namespace tapwright::fill {
namespace {

bool agree_to_the_cent(double a, double b) { return std::abs(a - b) < 0.005; }

std::string part_of(Wording step, const std::string& words, const std::string& group) {
  return Lore::built_in().part(step, simplified(fold(words)), group);
}

std::optional<forms::Business> business_in(const std::string& words) {
  for (const char* name : {"customer", "invoice", "review", "remark"}) {
    if (!part_of(Wording::step_fills, words, name).empty()) return from_name<forms::Business>(name);
  }
  return std::nullopt;
}

/// Negative for fewer.
int change_in(const std::string& words) {
  const std::string by = part_of(Wording::step_counts, words, "by");
  const int size = to_integer(by).value_or(by == "three" || by == "三"               ? 3
                                           : by == "two" || by == "二" || by == "两" ? 2
                                                                                     : 1);
  return part_of(Wording::step_counts, words, "more").empty() ? -size : size;
}

class Steps {
 public:
  Steps(Engine& engine, const forms::FormModel& model, std::vector<Part>& parts)
      : engine_(engine), watcher_(engine.watcher()), model_(model), parts_(parts), hands_(engine, sheet_, lore_) {}

  Attempt<> fill(const std::string& words) {
    const auto keep = [&](const std::string& field, std::vector<Part> parts) {
      parts.front().understood = field;
      parts_.append_range(parts);
      return Status();
    };
    const FillOptions options{.submit = !part_of(Wording::step_fills, words, "submit").empty(),
                              .seed = engine_.options().seed.value_or(std::random_device()()),
                              .today = today(),
                              .only = business_in(words),
                              .on_step = keep};
    const Outcome outcome = fill_form(engine_, model_, lore_, options).outcome;
    if (!outcome.passed()) return stop(outcome);
    parts_.front().evidence = outcome.reason;
    return {};
  }

  Attempt<> count(const std::string& subject, int change) {
    TW_LET(counter, only_counter(subject));
    const double wanted = counter.count + change;
    for (int left = std::abs(change); left > 0; --left) {
      const int button = change > 0 ? counter.more : counter.less;
      if (button == no_node)
        return stop(Verdict::undecided, "no button was found that steps the quantity", "Say what to tap or to type.");
      TW_LET(id, hands_.reach(watcher_.screen()[button]));
      TW_TRY(hands_.tap(id));
      parts_.append_range(hands_.take_parts());
      TW_LET(now, only_counter(subject));
      counter = now;
    }
    parts_.front().evidence = std::format("it is {} now", counter.count);
    if (counter.count == wanted) return {};
    return stop(Verdict::fail, std::format("the quantity is {} instead of {}", counter.count, wanted));
  }

  Attempt<> check_total() {
    Deadline deadline(watcher_.clock(), engine_.options().timeout);
    TW_TRY(watcher_.settle(Calm::complete, deadline));
    TW_LET(understanding, model_.understand(watcher_.screen()));
    const Screen& screen = watcher_.screen();
    std::map<int, double> amounts;
    std::vector<int> totals;
    for (const forms::Intention& one : understanding.intentions) {
      const auto amount = amount_in(screen[one.element].words);
      if (one.calculation != forms::Calculation::amount || !amount || screen[one.element].struck) continue;
      amounts[one.element] = *amount;
      if (lore_.says(Wording::total, label_of_amount(screen[one.element]))) totals.push_back(one.element);
    }
    const auto differs = [&](int id) { return amounts[id] != amounts[totals.front()]; };
    if (totals.empty() || std::ranges::any_of(totals, differs))
      return stop(Verdict::undecided, totals.empty() ? "no total was found on the page" : "the page has several totals",
                  advice);
    const double total = amounts[totals.front()];
    std::erase_if(amounts, [&](const auto& one) {
      return std::ranges::contains(totals, one.first) ||
             lore_.says(Wording::subtotal, label_of_amount(screen[one.first]));
    });
    TW_LET(sum, add_up(counters_on(screen, understanding), amounts));
    const std::string story = std::format("{} is {:.2f}, and the total is {:.2f}", sum.second, sum.first, total);
    parts_.front().mark.box = screen[totals.front()].seen;
    parts_.front().evidence = story;
    if (agree_to_the_cent(sum.first, total)) return {};
    return stop(Verdict::fail, story);
  }

 private:
  static constexpr const char* advice = "Say what the total should be.";

  /// With the words before it on its line.
  std::string label_of_amount(const Element& amount) const {
    const Element* nearest = nullptr;
    for (const Element& text : watcher_.screen().elements()) {
      const bool is_before = text.box.right <= amount.box.center().x && on_same_line(text.box, amount.box) &&
                             text.floating == amount.floating;
      if (is_before && std::ranges::any_of(to_code_points(text.text), is_letter) &&
          (nearest == nullptr || text.box.right > nearest->box.right))
        nearest = &text;
    }
    return (nearest != nullptr ? nearest->words + " " : "") + amount.words;
  }

  /// Each quantity has one price, and perhaps the two multiplied beside it. Anything else is not guessed at.
  Attempt<std::pair<double, std::string>> add_up(const std::vector<Counter>& counters,
                                                 const std::map<int, double>& amounts) const {
    double sum = 0;
    Texts terms;
    std::map<int, double> others = amounts;
    std::vector<double> repeatable{0};
    for (const Counter& counter : counters) {
      std::vector<double> prices;
      for (const int id : counter.amounts) {
        if (amounts.contains(id)) prices.push_back(amounts.at(id));
        others.erase(id);
      }
      if (prices.size() == 2 && agree_to_the_cent(prices[0] * counter.count, prices[1])) prices.pop_back();
      if (prices.size() != 1) return stop(Verdict::undecided, "it is not clear which amount is the price", advice);
      sum += repeatable.emplace_back(prices[0] * counter.count);
      terms.push_back(std::format("{:.2f} × {}", prices[0], counter.count));
    }
    if (terms.empty()) return stop(Verdict::undecided, "no quantity was found on the page", advice);
    // A summary may say a line's amount or the sum again.
    repeatable.push_back(sum);
    for (const auto& other : others) {
      if (std::ranges::none_of(repeatable, [&](double known) { return agree_to_the_cent(known, other.second); }))
        return stop(Verdict::undecided,
                    std::format("it is not clear whether {} counts towards the total",
                                in_quotes(watcher_.screen()[other.first].words)),
                    advice);
    }
    return std::pair(sum, join(terms, " + "));
  }

  Attempt<Counter> only_counter(const std::string& subject) {
    TW_TRY(hands_.look());
    TW_LET(understanding, model_.understand(watcher_.screen()));
    std::vector<Counter> counters = counters_on(watcher_.screen(), understanding);
    std::erase_if(counters, [&](const Counter& one) { return !simplified(fold(one.subject)).contains(subject); });
    // A summary may repeat the number.
    if (std::ranges::any_of(counters, [](const Counter& one) { return one.more != no_node; }))
      std::erase_if(counters, [](const Counter& one) { return one.more == no_node; });
    if (counters.size() == 1) return counters.front();
    return stop(Verdict::undecided,
                counters.empty() ? "no such quantity was found on the page" : "the page has several quantities",
                "Say whose it is, or what to tap.");
  }

  Engine& engine_;
  Watcher& watcher_;
  const forms::FormModel& model_;
  std::vector<Part>& parts_;
  const Lore& lore_ = Lore::built_in();
  Sheet sheet_{lore_};
  Hands hands_;
};

}  // namespace

std::string reading_of_step(const std::string& words) {
  const Lore& lore = Lore::built_in();
  if (lore.says(Wording::step_totals, words))
    return "expect that the total is the sum of each price times its quantity";
  if (lore.says(Wording::step_counts, words)) {
    const std::string subject = part_of(Wording::step_counts, words, "subject");
    return std::format("step the quantity{} by {:+}", subject.empty() ? "" : " of " + in_quotes(subject),
                       change_in(words));
  }
  if (!lore.says(Wording::step_fills, words)) return "";
  const auto business = business_in(words);
  return std::format("fill in the empty {}fields with made-up values{}",
                     business ? std::format("{} ", name_of(*business)) : "",
                     part_of(Wording::step_fills, words, "submit").empty() ? "" : ", and send the form");
}

Attempt<> perform_step(const std::string& words, Engine& engine, std::vector<Part>& parts) {
  const Lore& lore = Lore::built_in();
  parts.push_back({.understood = reading_of_step(words)});
  TW_LET(model, forms::FormModel::load(default_models_folder(), engine.watcher().scene().book.encoder()));
  Steps steps(engine, model, parts);
  Attempt<> done = lore.says(Wording::step_totals, words) ? steps.check_total()
                   : lore.says(Wording::step_fills, words)
                       ? steps.fill(words)
                       : steps.count(part_of(Wording::step_counts, words, "subject"), change_in(words));
  parts.front().before = engine.watcher().current();
  return done;
}

}  // namespace tapwright::fill
