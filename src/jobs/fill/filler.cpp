#include "jobs/fill/filler.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "jobs/fill/buttons.hpp"
#include "jobs/fill/counters.hpp"

namespace tapwright::fill {
namespace {

using Sort = Field::Sort;

constexpr std::size_t most_tries = 7;
constexpr int most_sendings = 16;
constexpr int most_scrolls = 20;
constexpr int most_notices = 3;
/// After so many, a field that is not marked as required is left empty for once.
constexpr std::size_t tries_before_none = 4;

std::string locale_of(const Screen& screen) {
  int lead = 0;
  for (const Element& text : screen.elements())
    lead += has_cjk(text.text + text.hint) ? 3 : text.text.size() > 3 ? -1 : 0;
  return lead > 0 ? "zh" : "en";
}

class Filler {
 public:
  Filler(Engine& engine, const forms::FormModel& model, const Lore& lore, const FillOptions& options)
      : engine_(engine),
        watcher_(engine.watcher()),
        model_(model),
        lore_(lore),
        options_(options),
        sheet_(lore),
        listener_(lore),
        hands_(engine, sheet_, lore),
        person_(lore, "en", options.seed, options.today) {}

  Filling run() {
    const Attempt<std::string> done = fill_and_send();
    return {done ? Outcome{Verdict::pass, *done} : done.error().outcome, std::move(sheet_.fields), refusal_};
  }

 private:
  Attempt<std::string> fill_and_send() {
    TW_TRY(hands_.look());
    person_ = Person(lore_, options_.locale.empty() ? locale_of(watcher_.screen()) : options_.locale, options_.seed,
                     options_.today);
    listener_.note(watcher_.screen(), sheet_);
    for (int sendings = 0; sendings < most_sendings; ++sendings) {
      TW_TRY(fill_page());
      if (std::ranges::none_of(sheet_.fields, [&](const Field& field) { return is_asked_for(field); }))
        return stop(Verdict::undecided,
                    options_.only ? "no such field was found on the page" : "no form was found on the page");
      if (!blocker_.empty())
        return stop(Verdict::undecided, blocker_,
                    "Give it in the profile as `code`, or name a function with --code-from.");
      if (!options_.submit) return account();
      TW_LET(answer, send());
      if (!answer.empty()) return answer;
    }
    return stop(Verdict::undecided,
                std::format("the form had not been taken after it was sent {} times", most_sendings));
  }

  Attempt<std::string> account() const {
    const auto count = std::ranges::count_if(sheet_.fields, [](const Field& field) { return !field.tried.empty(); });
    const auto open = std::ranges::find_if(sheet_.fields, [](const Field& field) { return !field.complaint.empty(); });
    if (open != sheet_.fields.end()) return give_up_on(*open);
    if (!troubles_.empty())
      return stop(Verdict::undecided,
                  std::format("{} was not filled in: {}", in_quotes(troubles_.begin()->first->label),
                              troubles_.begin()->second));
    return std::format("{} field{} filled in, and the form was not sent", count, count == 1 ? " was" : "s were");
  }

  static std::unexpected<Stop> give_up_on(const Field& field) {
    return stop(Verdict::undecided,
                std::format("no value was found that {} takes: {}", in_quotes(field.label), field.complaint),
                "Give one in the profile, under that label.");
  }

  bool is_asked_for(const Field& field) const { return !options_.only || field.business == *options_.only; }
  bool is_spoilt(const Field& field) const {
    return options_.spoiling && options_.spoiling->field < sheet_.fields.size() &&
           &sheet_.fields[options_.spoiling->field] == &field;
  }

  Status understand() {
    TW_LET(understanding, model_.understand(watcher_.screen()));
    understanding_ = std::move(understanding);
    sheet_.update(watcher_.screen(), understanding_);
    return {};
  }

  /// Until nothing is due, and nothing that the form objects to can be mended.
  Attempt<> fill_page() {
    for (int scrolls = 0, notices = 0;;) {
      if (const int button = notice_button(watcher_.screen(), sheet_, watcher_.scene().book);
          button != no_node && ++notices <= most_notices)
        TW_TRY(tap_aside(button, "Close a notice"));
      TW_TRY(understand());
      const auto next =
          std::ranges::find_if(sheet_.fields, [&](const Field& field) { return field.is_due && is_asked_for(field); });
      if (next != sheet_.fields.end()) {
        TW_TRY(take_turn(*next));
        continue;
      }
      TW_TRY(hands_.leave());
      listener_.hear(watcher_.screen(), sheet_, false);
      // Many forms keep their old complaints up until they are sent again.
      for (Field& field : sheet_.fields) {
        if (options_.submit && field.complaint == heeded_[&field] && field.element.demands.complaint.empty())
          field.complaint.clear();
      }
      TW_LET(can_mend, heed());
      if (can_mend) continue;
      TW_LET(moved, ++scrolls > most_scrolls ? false : hands_.scroll(Direction::down));
      if (!moved) return {};
      listener_.note(watcher_.screen(), sheet_);
    }
  }

  Attempt<> tap_aside(int element, const std::string& words) {
    TW_LET(id, hands_.reach(watcher_.screen()[element]));
    TW_TRY(hands_.tap(id));
    TW_TRY(options_.on_step(words, hands_.take_parts()));
    listener_.note(watcher_.screen(), sheet_);
    return {};
  }

  /// Makes due what has been complained of. False if there is nothing left to try.
  Attempt<bool> heed() {
    bool can_mend = false;
    for (Field& field : sheet_.fields) {
      if (field.complaint.empty()) continue;
      // The fault may be the first one's.
      Field& source = field.repeats && sheet_.fields[*field.repeats].tried.size() == field.tried.size()
                          ? sheet_.fields[*field.repeats]
                          : field;
      if (is_spoilt(field) || is_spoilt(source)) {
        refusal_ = field.complaint;
        return stop(Verdict::undecided, field.complaint);
      }
      heeded_[&field] = field.complaint;
      if (++tries_[&source] > most_tries || (given_for(source) && !source.tried.empty()) ||
          source.wishes.kind() == Value::code)
        continue;
      source.wishes.heed(field.complaint, lore_);
      source.complaint = field.complaint;
      source.is_due = can_mend = true;
    }
    return can_mend;
  }

  std::optional<std::string> given_for(const Field& field) const {
    const Variables& variables = engine_.options().variables;
    const bool is_former = field.wishes.kind() == Value::password && lore_.says(Wording::former, field.label);
    return variables("profile." + fold(field.label)).or_else([&] {
      return field.sort == Sort::radio || field.sort == Sort::box
                 ? std::nullopt
                 : variables("profile." + (is_former ? "old_password" : field.intent()));
    });
  }

  Attempt<> take_turn(Field& field) {
    field.is_due = false;
    const std::size_t before = field.tried.size();
    const Attempt<> done = field.sort == Sort::radio || field.sort == Sort::box ? tick(field) : enter(field);
    if (!done && (done.error().fatal || field.wishes.kind() == Value::code)) return done;
    if (!done) troubles_[&field] = done.error().outcome.reason;
    std::vector<Part> parts = hands_.take_parts();
    // Nothing was left to try, so sending the form again would change nothing.
    if (parts.empty() && !field.complaint.empty()) tries_[&field] = most_tries;
    if (parts.empty()) return {};
    if (!done) parts.back().evidence = done.error().outcome.reason;
    if (!field.complaint.empty()) parts.front().understood += ", since the form says " + in_quotes(field.complaint);
    const std::string what = field.tried.size() > before ? ": " + field.tried.back() : "";
    TW_TRY(options_.on_step(std::format("{} ({}){}", field.label, field.intent(), what), std::move(parts)));
    return {};
  }

  Attempt<> reach(Field& field) {
    TW_LET(is_there, hands_.reach(field));
    return is_there ? Attempt<>() : stop(Verdict::undecided, "it could not be brought into view");
  }

  /// One of a set, and of checkboxes only what has to be.
  Attempt<> tick(Field& field) {
    std::vector<Field*> set;
    for (Field& other : sheet_.fields) {
      if (other.set == field.set && other.is_present) set.push_back(&other);
    }
    const auto is_blank_one = [&](const Field* one) { return is_blank(one->element, lore_) && one->tried.empty(); };
    const auto chosen = std::ranges::find_if(
        set, [&](const Field* one) { return given_for(*one).value_or("no") != "no" && given_for(*one) != "false"; });
    const bool is_needed = (field.sort == Sort::radio || field.is_agreement || field.is_required) &&
                           std::ranges::all_of(set, is_blank_one) && !given_for(field);
    const auto next = chosen != set.end() && is_blank_one(*chosen) ? chosen
                      : is_needed || !field.complaint.empty()      ? std::ranges::find_if(set, is_blank_one)
                                                                   : set.end();
    if (next == set.end()) return {};
    TW_TRY(reach(**next));
    TW_TRY(hands_.tap((*next)->element.id));
    (*next)->tried.emplace_back("on");
    return {};
  }

  Attempt<> enter(Field& field) {
    const bool may_be_hint =
        field.element.value_may_be_hint || field.element.source == Source::pixels || field.sort == Sort::counted;
    const bool is_blank_now = is_blank(field.element, lore_) || may_be_hint || !field.element.demands.complaint.empty();
    const bool must_change = !field.complaint.empty() || is_spoilt(field) || given_for(field) ||
                             (field.repeats && !sheet_.fields[*field.repeats].tried.empty());
    // Any code that is made up would be refused.
    const bool can_do_without = field.wishes.kind() == Value::coupon && !field.is_required;
    if (!must_change && (!is_blank_now || can_do_without)) return {};
    if (!field.is_present && watcher_.screen().knows_whole_page()) return {};
    TW_TRY(reach(field));
    if (field.sort == Sort::counted) return count_up(field);
    if (field.sort == Sort::typed) return type(field);
    TW_LET(taken, hands_.pick(field, given_for(field) ? split(given_for(field).value_or(""), '/') : wanted_by(field)));
    if (!taken.empty()) field.tried.push_back(taken);
    return {};
  }

  /// A list of places may have any level of an address.
  Texts wanted_by(const Field& field) const {
    Texts wanted = person_.values(field.wishes.kind(), field.wishes.nth);
    for (const Value kind : {Value::country, Value::region, Value::city}) wanted.append_range(person_.values(kind));
    return wanted;
  }

  Attempt<> count_up(Field& field) {
    TW_TRY(understand());
    const std::vector<Counter> counters = counters_on(watcher_.screen(), understanding_);
    const auto own = std::ranges::find(counters, field.element.id, &Counter::number);
    if (own == counters.end() || own->more == no_node ||
        std::ranges::any_of(counters, [](const Counter& one) { return one.count > 0; }))
      return {};
    TW_TRY(hands_.tap(own->more));
    field.tried.push_back(audit::reading_of(field.element));
    return {};
  }

  Attempt<std::optional<std::string>> code_for(Field& field) {
    if (!given_for(field) && options_.code_from.empty()) {
      blocker_ = in_quotes(field.label) + " needs a captcha or a code that is sent to the user";
      return std::nullopt;
    }
    if (const int button = code_button(field, watcher_.screen(), lore_); button != no_node) TW_TRY(hands_.tap(button));
    TW_LET(code, given_for(field) ? given_for(field).value_or("") : engine_.ask(options_.code_from, field.label));
    TW_TRY(hands_.look());
    TW_TRY(reach(field));
    return code;
  }

  Attempt<std::optional<std::string>> value_for(Field& field) {
    if (options_.spoiling && is_spoilt(field)) return options_.spoiling->value;
    if (field.wishes.kind() == Value::code) return code_for(field);
    if (field.repeats) {
      const Field& first = sheet_.fields[*field.repeats];
      return first.tried.empty() ? first.element.value : first.tried.back();
    }
    if (given_for(field)) return given_for(field);
    // A page that comes back from the server has lost its passwords.
    if (field.complaint.empty() && !field.tried.empty()) return field.tried.back();
    if (field.tried.size() == tries_before_none && !field.is_required && field.wishes.kind() != Value::password)
      return "";
    for (const std::string& value : field.wishes.candidates(person_)) {
      const auto has_it = [&](const Field& other) {
        return other.wishes.kind() == Value::password && !other.tried.empty() && other.tried.back() == value;
      };
      if (!std::ranges::contains(field.tried, value) && std::ranges::none_of(sheet_.fields, has_it)) return value;
    }
    return std::nullopt;
  }

  Attempt<> type(Field& field) {
    TW_LET(value, value_for(field));
    if (!value) return {};
    field.tried.push_back(*value);
    for (Field& other : sheet_.fields)
      other.is_due = other.is_due || (other.repeats && &sheet_.fields[*other.repeats] == &field);
    TW_TRY(hands_.type(field, *value));
    if (!field.is_present || field.element.source == Source::pixels) return {};
    const std::string& held = field.element.value;
    if (is_spoilt(field) && length_in_code_points(held) < length_in_code_points(*value)) {
      refusal_ = "the field does not take it";
      return error(ErrorKind::input, "{}", refusal_);
    }
    if (!value->empty() && is_blank(field.element, lore_) && !field.element.password)
      return stop(Verdict::undecided, "it stayed empty");
    troubles_.erase(&field);
    return {};
  }

  /// What showed that the form was taken; empty if there is more to fill in.
  Attempt<std::string> send() {
    TW_TRY(understand());
    const int found = submit_button(watcher_.screen(), understanding_, sheet_, lore_, watcher_.scene().book);
    if (found == no_node) return stop(Verdict::undecided, "no button was found that sends the form");
    const Element button = watcher_.screen()[found];
    if (!button.enabled) listener_.hear(watcher_.screen(), sheet_, true);
    if (!button.enabled) return mend_or_stop({in_quotes(button.words) + " stays disabled"});
    TW_LET(id, hands_.reach(button));
    TW_LET(response, hands_.send(id));
    TW_LET(loose, hear(response));
    TW_TRY(options_.on_step("Send the form with " + in_quotes(button.words), hands_.take_parts()));
    if (const auto symptom = hands_.symptom_of(response))
      return stop(Verdict::fail, "when the form was sent, " + symptom->seen);
    return weigh(response, loose, lore_.says(Wording::goes_on, button.words));
  }

  /// A dialog is read, and then answered. A toast may have gone by now.
  Attempt<Texts> hear(audit::Response& response) {
    for (int dialogs = 0;; ++dialogs) {
      success_.clear();
      Texts loose = listener_.hear(watcher_.screen(), sheet_, true);
      for (auto glimpse = response.glimpses.rbegin();
           glimpse != response.glimpses.rend() && loose.empty() && !has_complaint(); ++glimpse) {
        if (success_.empty()) success_ = listener_.success_on(**glimpse);
        if (std::ranges::none_of(listener_.news_on(**glimpse), &Element::notice)) continue;
        sheet_.follow(**glimpse);
        loose = listener_.hear(**glimpse, sheet_, true);
        sheet_.follow(watcher_.screen());
      }
      if (success_.empty()) success_ = listener_.success_on(watcher_.screen());
      const int button = dialog_button(watcher_.screen(), sheet_, watcher_.scene().book);
      if (button == no_node || !success_.empty() || dialogs == 2) return loose;
      TW_LET(answered, hands_.send(button));
      if (!loose.empty() || has_complaint()) return loose;
      response.after = answered.after;
      response.glimpses = answered.glimpses;
    }
  }

  bool has_complaint() const {
    return std::ranges::any_of(sheet_.fields, [](const Field& field) { return !field.complaint.empty(); });
  }

  Attempt<std::string> weigh(const audit::Response& response, const Texts& loose, bool goes_on) {
    const auto count = [&](const auto& test) {
      return std::ranges::count_if(sheet_.fields, [&](const Field& field) {
        return field.page == sheet_.page() && field.is_present && !field.tried.empty() && field.sort == Sort::typed &&
               test(field.element);
      });
    };
    const bool is_kept = count([&](const Element& element) { return !is_blank(element, lore_); }) > 0;
    const bool is_gone = std::ranges::none_of(
        sheet_.fields, [](const Field& field) { return field.is_present && !field.tried.empty(); });
    const bool is_emptied = !is_kept && count([](const Element& element) { return !element.password; }) > 0;
    const audit::Change change(*response.before, *response.after);
    // On a phone they may only have been scrolled away.
    const bool is_left = is_gone && (change.before.knows_whole_page() ? change.any() || change.moved : change.turned);
    // A browser objects to every empty field of a form that has been cleared.
    const bool is_objected = std::ranges::any_of(sheet_.fields, [&](const Field& field) {
      return !field.complaint.empty() &&
             ((is_kept && success_.empty()) || field.complaint != field.element.demands.complaint);
    });
    if (is_left && goes_on) return turn_page();
    if ((is_objected && !(is_left && !success_.empty())) ||
        (!loose.empty() && success_.empty() && (!is_left || !change.moved)))
      return mend_or_stop(loose);
    if (!success_.empty()) return "the form was taken: " + in_quotes(success_);
    if (is_left && !loose.empty()) return stop(Verdict::undecided, "the next page says " + in_quotes(loose.front()));
    if (is_left) return "the form was taken: " + change.account();
    const std::size_t known = sheet_.fields.size();
    TW_TRY(understand());
    if (sheet_.fields.size() > known) return "";
    const auto uncaught = std::ranges::find(response.incidents, Incident::Kind::uncaught_error, &Incident::kind);
    if (uncaught != response.incidents.end() && !is_emptied)
      return stop(Verdict::fail,
                  "the form got no answer, and an error was not caught: " + in_quotes(uncaught->message));
    return stop(Verdict::undecided,
                std::format("the form was sent{}, and the page says neither that it was taken nor what is wrong",
                            is_emptied ? " and emptied" : ""));
  }

  /// The next page may ask for more, or only for a last tap.
  Attempt<std::string> turn_page() {
    const std::size_t known = sheet_.fields.size();
    sheet_.turn_page();
    TW_TRY(understand());
    const bool has_more =
        sheet_.fields.size() > known || (success_.empty() && submit_button(watcher_.screen(), understanding_, sheet_,
                                                                           lore_, watcher_.scene().book) != no_node);
    listener_.note(watcher_.screen(), sheet_);
    return has_more ? ""
                    : "the form was taken: " + (success_.empty() ? "a page with no form came" : in_quotes(success_));
  }

  Attempt<std::string> mend_or_stop(const Texts& loose) {
    TW_LET(can_mend, heed());
    TW_TRY(understand());
    for (Field& field : sheet_.fields) {
      const bool was_lost = field.is_present && field.sort == Sort::typed && is_blank(field.element, lore_) &&
                            !field.tried.empty() && !field.tried.back().empty();
      // With nothing to go by, it may be a box that had to be ticked.
      const bool may_be_needed = !has_complaint() && field.is_present && field.sort == Sort::box &&
                                 field.tried.empty() && !field.is_required &&
                                 !lore_.says(Wording::never_submits, field.label);
      if (was_lost && can_mend) field.is_due = true;
      if (may_be_needed && !options_.spoiling) field.is_due = field.is_required = true;
    }
    if (std::ranges::any_of(sheet_.fields, &Field::is_due)) return "";
    const auto open = std::ranges::find_if(sheet_.fields, [](const Field& field) { return !field.complaint.empty(); });
    if (open != sheet_.fields.end()) return give_up_on(*open);
    if (const int tab = next_tab(watcher_.screen(), sheet_, tabs_opened_); tab != no_node && !options_.spoiling) {
      const std::string words = *tabs_opened_.insert(watcher_.screen()[tab].words).first;
      return tap_aside(tab, "Open the tab " + in_quotes(words)).transform([] { return std::string(); });
    }
    refusal_ = join(loose, " ");
    return stop(Verdict::undecided, "the form was not taken: " + refusal_,
                "Give the values that it wants in the profile.");
  }

  Engine& engine_;
  Watcher& watcher_;
  const forms::FormModel& model_;
  const Lore& lore_;
  const FillOptions& options_;
  Sheet sheet_;
  Listener listener_;
  Hands hands_;
  Person person_;
  forms::Understanding understanding_;
  std::map<const Field*, std::size_t> tries_;
  std::map<const Field*, std::string> heeded_;
  std::map<const Field*, std::string> troubles_;
  std::set<std::string> tabs_opened_;
  std::string blocker_;
  std::string refusal_;
  std::string success_;
};

}  // namespace

Filling fill_form(Engine& engine, const forms::FormModel& model, const Lore& lore, const FillOptions& options) {
  return Filler(engine, model, lore, options).run();
}

Day today() { return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()); }

}  // namespace tapwright::fill
