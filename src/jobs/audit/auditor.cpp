#include "jobs/audit/auditor.hpp"

#include <algorithm>
#include <deque>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "jobs/audit/findings.hpp"
#include "jobs/audit/navigator.hpp"
#include "locate/pages.hpp"

namespace tapwright::audit {
namespace {

/// A feed never ends.
constexpr std::size_t most_scrolls = 12;

/// Pages that differ only in the entries of their lists, or in their numbers, are one.
std::set<std::string> identity_of(const Screen& screen) {
  std::set<std::string> parts{
      shape_of(screen.system_ui().foreground.substr(0, screen.system_ui().foreground.find('?')))};
  for (const Control& control : controls_of(screen)) {
    if (screen[control.element].row == no_node && control.is_sure) parts.insert(shape_of(control.label));
  }
  if (parts.size() < 3) parts.insert(shape_of(title_of(screen)));
  return parts;
}

/// By each control's own key, one that is the same on every page that shares the control, so that it is tried once.
/// Pages share their links, their navigation, and whatever they begin with before their first heading.
std::map<std::string, std::string> app_wide_keys(const Screen& screen, int page) {
  const auto heading = std::ranges::find(screen.elements(), Role::heading, &Node::role);
  std::map<std::string, std::string> keys;
  std::string beginning;
  for (const Control& control : controls_of(screen)) {
    const Element& element = screen[control.element];
    std::string& key = keys[control.key] = std::format("{}|{}", control.key, page);
    int bar = element.id;
    while (bar != no_node && (screen[bar].role < Role::navigation || screen[bar].card != no_node))
      bar = screen[bar].parent;
    if (element.address.empty() && bar == no_node) beginning = sha256(beginning.append(control.label));
    if (heading != screen.elements().end() && element.id < heading->id && screen.knows_whole_page())
      key = beginning + control.label;
    if (bar != no_node) key = control.key;
    if (!element.address.empty() && !element.address.contains('#')) key = control.label + "|" + element.address;
  }
  return keys;
}

/// How likely it is to change the page for good, and so to keep later controls from their turn.
int risk_of(const Prediction& prediction) {
  if (prediction.effect == Effect::remove || prediction.function == "clear") return 2;
  return prediction.effect == Effect::flip || prediction.effect == Effect::choose || prediction.function == "add" ||
                 prediction.function == "edit" || prediction.function == "confirm"
             ? 1
             : 0;
}

class Auditor {
 public:
  Auditor(const Workbench& bench, const AuditKit& kit, const AuditOptions& options)
      : book_(bench.book),
        kit_(kit),
        options_(options),
        watcher_(bench.device, bench.vision, bench.book, bench.clock, options.pixels_only),
        prober_(watcher_, kit.knowledge, options.timeout),
        navigator_(watcher_, prober_, options.timeout, [this] { return set_up(); }) {}

  Status run() {
    if (!watcher_.can_act() && !options_.dry_run)
      return error(ErrorKind::input, "this device takes no input; use --dry-run, or --before and --after");
    for (const std::string& start : options_.starts) queue_.push_back({.start = start, .page = ++pages_});
    if (queue_.empty()) queue_.push_back({.page = ++pages_});
    if (options_.starts.empty()) TW_TRY(set_up());
    for (bool is_first = true; !queue_.empty(); is_first = false) {
      Place place = std::move(queue_.front());
      queue_.pop_front();
      if (!is_first) watcher_.take_incidents();
      TW_LET(is_there, is_first && place.start.empty() ? true : navigator_.go_to(place));
      if (!is_there) ++lost_;
      if (is_there) TW_TRY(audit_page(place));
    }
    if (lost_ == 0) return {};
    return error(ErrorKind::device, "it could not get back to {} page{}, so not every control was tried{}", lost_,
                 lost_ == 1 ? "" : "s", watcher_.activity().known ? "" : "; with --app, it can restart the app");
  }

 private:
  struct Trial {
    Response response;
    Judgement judgement;
  };

  Status set_up() {
    return options_.set_up().transform([&](const std::vector<Incident>& incidents) { watcher_.put_back(incidents); });
  }

  Status audit_page(Place& place) {
    kit_.counsel.renew_budget();
    has_watched_long_ = false;
    for (std::size_t scrolls = 0;; ++scrolls) {
      TW_TRY(prober_.learn(place.restless, options_.dry_run ? Duration(0) : short_watch));
      place.screen = watcher_.current();
      views_.clear();
      if (scrolls == 0) seen_pages_.insert(identity_of(*place.screen));
      if (scrolls == 0 && place.depth == 0) TW_TRY(check_page(place));
      TW_LET(is_there, audit_controls(place));
      if (!is_there) ++lost_;
      if (!is_there || place.screen->knows_whole_page() || !watcher_.can_act() || scrolls == most_scrolls) return {};
      TW_LET(moved, navigator_.scroll_down());
      if (!moved) return {};
      place.way.push_back({"", "Scroll down"});
      place.restless = {};
    }
  }

  /// No tap led here, so nothing else would look for what is wrong with it.
  Status check_page(const Place& place) {
    const auto judgement = find_symptom_on(place.screen, watcher_.take_incidents(), kit_.knowledge, book_);
    if (!judgement || options_.dry_run || findings_.contains(judgement->symptom)) return {};
    TW_LET(is_there, navigator_.go_to(place));
    if (!is_there || !find_symptom_on(watcher_.current(), watcher_.take_incidents(), kit_.knowledge, book_)) return {};
    const ControlRecord record{.label = name_of_page(*place.screen), .expected = "the page shows without an error"};
    TW_LET(index, report_finding(record, *judgement, {}, {place.screen, place.screen}, place.steps(), book_, kit_));
    findings_[judgement->symptom] = index;
    return {};
  }

  /// False if the page was lost.
  Result<bool> audit_controls(Place& place) {
    const std::shared_ptr<const Screen> first = place.screen;
    std::vector<Control> controls = controls_of(*first);
    const auto keys = app_wide_keys(*first, place.page);
    // Both, since a menu that opens on a page changes how that begins.
    const auto on_page = [&](const Control& one) { return std::format("{}|{}", one.key, place.page); };
    std::erase_if(controls, [&](const Control& one) {
      const bool is_done = done_.contains(on_page(one)) || done_.contains(keys.at(one.key));
      done_.insert({on_page(one), keys.at(one.key)});
      return is_done;
    });
    std::map<int, int> risks;
    for (const Control& one : controls) risks[one.element] = risk_of(predict(one, *first, kit_.knowledge, book_));
    std::ranges::stable_sort(controls, {}, [&](const Control& one) { return risks.at(one.element); });
    bool is_there = true;
    for (const Control& listed : controls) {
      const Instant start = watcher_.clock().now();
      ControlRecord record{.label = listed.label, .seen = "it was no longer on the page"};
      TW_LET(control, is_there ? navigator_.reveal(listed.key) : std::nullopt);
      if (control) TW_TRY(audit_control(place, *control, record, is_there));
      if (record.box.empty()) record.view = -1;
      record.time = watcher_.clock().now() - start;
      record.model_calls = kit_.counsel.take_calls();
      TW_TRY(kit_.journal.add_control(record));
      TW_TRY(options_.on_control());
    }
    return is_there;
  }

  /// In a picture of the page that has been stored already, if one shows it.
  Status put_in_view(const Place& place, const Control& control, ControlRecord& record) {
    if (!views_.contains(control.key)) {
      const Screen& screen = watcher_.screen();
      TW_LET(view, kit_.journal.add_view({place.page, name_of_page(*place.screen), screen.system_ui().foreground},
                                         kit_.picture_of(screen)));
      for (const Control& one : controls_of(screen)) {
        if (screen[one.element].visible()) views_.try_emplace(one.key, view, screen[one.element].seen);
      }
    }
    std::tie(record.view, record.box) = views_.at(control.key);
    return {};
  }

  Status audit_control(Place& place, const Control& control, ControlRecord& record, bool& is_there) {
    if (letters_and_digits(watcher_.screen()[control.element].words).empty()) TW_TRY(watcher_.read_icons());
    const std::shared_ptr<const Screen> screen = watcher_.current();
    const Element& element = (*screen)[control.element];
    Prediction prediction = predict(control, *screen, kit_.knowledge, book_);
    std::string hazard = kit_.knowledge.safety.hazard_of(control, *screen, book_);
    if (hazard.empty() && element.visible() && element.enabled) {
      TW_LET(feared, kit_.counsel.predict(control, *screen, prediction));
      if (kit_.knowledge.safety.forbids(feared)) hazard = feared;
    }
    record = record_of(control, prediction, *screen);
    record.hazard = hazard;
    if (!element.visible()) record.box = {};
    if (element.visible()) TW_TRY(put_in_view(place, control, record));
    record.seen = !hazard.empty()      ? "it was not tapped without --allow " + hazard
                  : !element.enabled   ? "it is disabled"
                  : !element.visible() ? "it could not be brought into view"
                  : options_.dry_run   ? "it was not tapped"
                                       : "";
    if (!record.seen.empty()) return {};

    TW_LET(trial, try_control(place, control, prediction, Patience::usual));
    if (trial.judgement.standing != Standing::faulty) note_page_reached(place, control, trial.response);
    TW_LET(back, navigator_.restore(place, control, prediction, trial.response));
    if (back != Navigator::Return::lost) TW_TRY(reconsider(place, control, prediction, trial));
    if (trial.judgement.standing == Standing::faulty) TW_TRY(confirm(place, control, prediction, trial, record, back));
    std::tie(record.standing, record.seen, record.decided_by) =
        std::tie(trial.judgement.standing, trial.judgement.seen, trial.judgement.decided_by);
    record.is_restored = back == Navigator::Return::same;
    is_there = back != Navigator::Return::lost;
    return {};
  }

  Result<Judgement> weigh(const Place& place, const Control& control, const Prediction& prediction,
                          const Response& response, bool asks_model) {
    const Change change(*response.before, *response.after, place.restless);
    const Evidence evidence{control, prediction, response, change, place.restless, kit_.knowledge, book_};
    Judgement local = judge(evidence, carried_on(place.carried, control, *response.before, kit_.knowledge));
    return asks_model ? kit_.counsel.verify(evidence, std::move(local)) : local;
  }

  Result<Trial> try_control(const Place& place, const Control& control, const Prediction& prediction,
                            Patience patience) {
    TW_LET(response, prober_.tap(control, prediction, place.restless, patience));
    TW_LET(judgement, weigh(place, control, prediction, response, true));
    return Trial{std::move(response), std::move(judgement)};
  }

  /// A swap of content far from the control may be a slow carousel's, so the page is watched for one, once.
  Status reconsider(Place& place, const Control& control, const Prediction& prediction, Trial& trial) {
    const Screen& before = *trial.response.before;
    const Change change(before, *trial.response.after, place.restless);
    const Box own = before[control.element].box;
    const auto is_near = [&](const Element* e) { return e->floating || gap_between(e->box, own) < 2 * own.height(); };
    const bool is_swap = !change.renumbered.empty() || (!change.came.empty() && !change.gone.empty());
    if (has_watched_long_ || trial.judgement.standing != Standing::unjudged || prediction.effect == Effect::offer ||
        change.came.size() > 8 || change.moved || change.turned || !is_swap ||
        std::ranges::any_of(change.came, is_near) || std::ranges::any_of(change.gone, is_near))
      return {};
    has_watched_long_ = true;
    TW_TRY(prober_.learn(place.restless, long_watch));
    TW_LET(judgement, weigh(place, control, prediction, trial.response, false));
    if (trial.judgement.decided_by == Tier::local) trial.judgement = std::move(judgement);
    return {};
  }

  /// Only a fault that shows twice is reported, and only once.
  Status confirm(Place& place, const Control& control, const Prediction& prediction, Trial& trial,
                 ControlRecord& record, Navigator::Return& back) {
    Judgement& first = trial.judgement;
    const std::string key = first.symptom.empty()
                                ? std::format("{}|{}|{}|{}", name_of(first.fault), shape_of(record.label), place.page,
                                              control.label.empty() ? control.context : "")
                                : first.symptom;
    if (!findings_.contains(key)) {
      TW_LET(again, back != Navigator::Return::lost ? navigator_.reveal(control.key) : std::nullopt);
      if (!again || !watcher_.screen()[again->element].visible()) {
        first = unjudged(first.seen + "; but it could not be tried again");
        return {};
      }
      Prediction own = predict(*again, watcher_.screen(), kit_.knowledge, book_);
      own = {prediction.function, prediction.effect, prediction.expected, prediction.about,
             own.quantity,        own.excuse,        prediction.explained};
      TW_LET(second, try_control(place, *again, own, Patience::long_suffering));
      TW_LET(returned, navigator_.restore(place, *again, own, second.response));
      back = std::max(back, returned);
      if (second.judgement.standing != Standing::faulty || second.judgement.fault != first.fault) {
        first = unjudged(std::format("{}; but the second time {}", first.seen, second.judgement.seen));
        return {};
      }
      ControlRecord shown = record;
      shown.box = (*trial.response.before)[control.element].seen;
      TW_LET(index, report_finding(shown, first, control, trial.response, place.steps(), book_, kit_));
      findings_[key] = index;
    }
    record.finding = findings_.at(key);
    return {};
  }

  void note_page_reached(const Place& from, const Control& control, const Response& response) {
    const Screen& reached = *response.after;
    if (from.depth >= options_.depth ||
        app_of(reached.system_ui().foreground) != app_of(from.screen->system_ui().foreground))
      return;
    const Change change(*response.before, reached, from.restless);
    const bool has_new_control =
        std::ranges::any_of(change.came, [](const Element* e) { return e->control != no_node && e->on_page(); });
    if ((!change.turned && !has_new_control) || (*response.before)[control.element].role == Role::select ||
        !seen_pages_.insert(identity_of(reached)).second)
      return;
    Place place{from.start, from.way, carried_on(from.carried, control, *response.before, kit_.knowledge),
                from.depth + 1};
    place.way.push_back({control.key, step_for(control, *response.before, book_)});
    // Of a menu or a tab that opens on the same page, only the new controls are left to try.
    place.page = change.turned ? ++pages_ : from.page;
    queue_.push_back(std::move(place));
  }

  const Phrasebook& book_;
  const AuditKit& kit_;
  const AuditOptions& options_;
  Watcher watcher_;
  Prober prober_;
  Navigator navigator_;
  std::deque<Place> queue_;
  std::set<std::set<std::string>> seen_pages_;
  std::set<std::string> done_;
  std::map<std::string, int> findings_;
  /// Of the place at hand, by each control's key.
  std::map<std::string, std::pair<int, Box>> views_;
  bool has_watched_long_ = false;
  int pages_ = 0;
  int lost_ = 0;
};

}  // namespace

Status audit_app(const Workbench& bench, const AuditKit& kit, const AuditOptions& options) {
  return Auditor(bench, kit, options).run();
}

}  // namespace tapwright::audit
