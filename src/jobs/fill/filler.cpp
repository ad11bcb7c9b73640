#include "jobs/fill/filler.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "jobs/fill/buttons.hpp"
#include "jobs/fill/scribe.hpp"

namespace tapwright::fill {
namespace {

using Sort = Field::Sort;

constexpr int most_sendings = 16;
constexpr int most_scrolls = 20;
constexpr int most_notices = 3;

class Filler {
 public:
  Filler(Engine& engine, const forms::FormModel& model, const Lore& lore, const FillOptions& options)
      : watcher_(engine.watcher()),
        model_(model),
        lore_(lore),
        options_(options),
        sheet_(lore),
        listener_(lore),
        hands_(engine, sheet_, lore, options.before_action),
        scribe_(engine, model, lore, options, sheet_, hands_) {}

  Filling run() {
    const Attempt<std::string> done = fill_and_send();
    return {done ? Outcome{Verdict::pass, *done} : done.error().outcome, std::move(sheet_.fields), scribe_.refusal};
  }

 private:
  Attempt<std::string> fill_and_send() {
    listener_.note(watcher_.screen(), sheet_);
    for (int sendings = 0; sendings < most_sendings; ++sendings) {
      TW_TRY(fill_page());
      if (std::ranges::none_of(sheet_.fields, [&](const Field& field) { return is_asked_for(field); }))
        return stop(Verdict::undecided,
                    options_.only ? "no such field was found on the page" : "no form was found on the page");
      if (!scribe_.blocker.empty())
        return stop(Verdict::undecided, scribe_.blocker,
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
    if (const Field* open = complained_of()) return give_up_on(*open);
    const auto stuck = std::ranges::find_if(sheet_.fields, [](const Field& field) { return !field.trouble.empty(); });
    if (stuck != sheet_.fields.end())
      return stop(Verdict::undecided, std::format("{} was not filled in: {}", in_quotes(stuck->label), stuck->trouble));
    return std::format("{} field{} filled in, and the form was not sent", count, count == 1 ? " was" : "s were");
  }

  static std::unexpected<Stop> give_up_on(const Field& field) {
    return stop(Verdict::undecided,
                std::format("no value was found that {} takes: {}", in_quotes(field.label), field.complaint),
                "Give one in the profile, under that label.");
  }

  bool is_asked_for(const Field& field) const { return !options_.only || field.business == *options_.only; }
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
        TW_TRY(scribe_.take_turn(*next));
        continue;
      }
      TW_TRY(hands_.leave());
      listener_.hear(watcher_.screen(), sheet_, false);
      if (options_.submit) leave_to_sending();
      TW_LET(can_mend, scribe_.heed());
      if (can_mend) continue;
      TW_LET(moved, ++scrolls > most_scrolls ? false : hands_.scroll(Direction::down));
      if (!moved) return {};
      listener_.note(watcher_.screen(), sheet_);
    }
  }

  /// Many forms keep their old complaints up until they are sent again, and some take what they have objected to.
  void leave_to_sending() {
    for (Field& field : sheet_.fields) {
      const bool is_old = field.complaint == field.heeded && field.element.demands.complaint.empty();
      if (is_old || scribe_.is_spoilt(field) || (field.repeats && scribe_.is_spoilt(sheet_.fields[*field.repeats])))
        field.complaint.clear();
    }
  }

  Attempt<> tap_aside(int element, const std::string& words) {
    TW_LET(id, hands_.reach(watcher_.screen()[element]));
    TW_TRY(hands_.tap(id));
    TW_TRY(options_.on_step(words, hands_.take_parts()));
    listener_.note(watcher_.screen(), sheet_);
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
    TW_LET(evidence, weigh(response, loose, lore_.says(Wording::goes_on, button.words)));
    // A form that a question only covers has not gone.
    const Texts choices = open_choice(watcher_.screen());
    if (!evidence.empty() && success_.empty() && !choices.empty() &&
        !audit::Change(*response.before, *response.after).moved)
      return stop(Verdict::undecided,
                  "sending the form brought up a choice that was left open: " + join(choices, " or "));
    return evidence;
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

  bool is_refusal(const Texts& messages) const {
    return std::ranges::any_of(messages,
                               [&](const std::string& words) { return lore_.says(Wording::refusals, words); });
  }

  /// The first such field; null if there is none.
  const Field* complained_of() const {
    const auto found = std::ranges::find_if(sheet_.fields, [](const Field& field) { return !field.complaint.empty(); });
    return found != sheet_.fields.end() ? &*found : nullptr;
  }

  bool has_complaint() const { return complained_of() != nullptr; }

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
    const bool is_refused = is_refusal(loose);
    if (is_left && goes_on && !is_refused) return turn_page(loose);
    // It may have been taken, so it is not sent again.
    if (is_emptied && !is_objected && !loose.empty())
      return stop(Verdict::undecided, "the form was emptied, and the page says " + in_quotes(loose.front()));
    // A page of thanks may well say "should" and "please".
    const bool is_thanked = is_left && !success_.empty();
    if (is_refused || (!is_thanked && (is_objected || (!loose.empty() && !(is_left && change.moved)))))
      return mend_or_stop(loose);
    const std::size_t known = sheet_.fields.size();
    if (!is_left) TW_TRY(understand());
    if (sheet_.fields.size() > known && (goes_on || success_.empty())) return "";
    if (!success_.empty()) return "the form was taken: " + in_quotes(success_);
    if (is_left && !loose.empty()) return stop(Verdict::undecided, "the next page says " + in_quotes(loose.front()));
    if (is_left) return "the form was taken: " + change.account();
    const auto uncaught = std::ranges::find(response.incidents, Incident::Kind::uncaught_error, &Incident::kind);
    if (uncaught != response.incidents.end() && !is_emptied)
      return stop(Verdict::fail,
                  "the form got no answer, and an error was not caught: " + in_quotes(uncaught->message));
    return stop(Verdict::undecided,
                std::format("the form was sent{}, and the page says neither that it was taken nor what is wrong",
                            is_emptied ? " and emptied" : ""));
  }

  /// The next page may ask for more, or only for a last tap.
  Attempt<std::string> turn_page(const Texts& loose) {
    const std::size_t known = sheet_.fields.size();
    sheet_.turn_page();
    TW_TRY(understand());
    const bool has_more =
        sheet_.fields.size() > known || (success_.empty() && submit_button(watcher_.screen(), understanding_, sheet_,
                                                                           lore_, watcher_.scene().book) != no_node);
    listener_.note(watcher_.screen(), sheet_);
    if (!has_more && success_.empty() && !loose.empty())
      return stop(Verdict::undecided, "the next page says " + in_quotes(loose.front()));
    return has_more ? ""
                    : "the form was taken: " + (success_.empty() ? "a page with no form came" : in_quotes(success_));
  }

  Attempt<std::string> mend_or_stop(const Texts& loose) {
    TW_LET(can_mend, scribe_.heed());
    // The fields of another page that a refusal has led to are none of this form's.
    if (std::ranges::any_of(sheet_.fields, &Field::is_present) || !is_refusal(loose)) TW_TRY(understand());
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
    if (const Field* open = complained_of()) return give_up_on(*open);
    if (const int tab = next_tab(watcher_.screen(), sheet_, tabs_opened_); tab != no_node && !options_.spoiling) {
      const std::string words = *tabs_opened_.insert(watcher_.screen()[tab].words).first;
      return tap_aside(tab, "Open the tab " + in_quotes(words)).transform([] { return std::string(); });
    }
    scribe_.refusal = join(loose, " ");
    return stop(Verdict::undecided, "the form was not taken: " + scribe_.refusal,
                "Give the values that it wants in the profile.");
  }

  Watcher& watcher_;
  const forms::FormModel& model_;
  const Lore& lore_;
  const FillOptions& options_;
  Sheet sheet_;
  Listener listener_;
  Hands hands_;
  Scribe scribe_;
  forms::Understanding understanding_;
  std::set<std::string> tabs_opened_;
  std::string success_;
};

}  // namespace

Filling fill_form(Engine& engine, const forms::FormModel& model, const Lore& lore, const FillOptions& options) {
  Deadline deadline(engine.watcher().clock(), engine.options().timeout);
  if (const Status seen = engine.watcher().settle(Calm::brief, deadline); !seen)
    return {{.reason = seen.error().message}};
  return Filler(engine, model, lore, options).run();
}

Day today() { return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()); }

}  // namespace tapwright::fill
