#include "engine/consultant.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/actor.hpp"
#include "engine/scroller.hpp"
#include "engine/veil.hpp"
#include "locate/single_out.hpp"
#include "locate/text_match.hpp"

namespace tapwright {
namespace {

constexpr std::size_t most_texts = 40;
constexpr int most_opinions = 3;
/// A clock may tick while a model answers.
constexpr double same_page = 0.8;

/// Adds the texts of one screen that another lacks.
void add_missing(const Screen& screen, const PageSignature& other, std::vector<std::string>& texts) {
  for (const Element& text : screen.elements()) {
    const bool is_missing = !text.text.empty() && text.visible() && !other.contains(fold(text.words));
    if (is_missing && texts.size() < most_texts && !std::ranges::contains(texts, text.words))
      texts.push_back(text.words);
  }
}

/// A model that says that "Saved" is shown is not believed unless it is.
std::optional<std::string> unseen_quotation(const std::string& claim, const Background& background,
                                            const Scene& scene) {
  const auto [quoted, rest] = quotations_in(claim);
  if (scene.book.mentions(WordList::absences, simplified(rest))) return std::nullopt;
  const std::string others = std::format("{}\n{}", Sight(scene.screen).words(), join(background.passing, "\n"));
  for (const std::string& words : quoted) {
    const SoughtText sought(words, scene.book);
    const auto has_it = [&](const std::string& line) { return sought.fit_in(line) != Fit::none; };
    const auto is_shown = [&](const TextMatch& match) { return scene.screen[match.pieces.front()].on_page(); };
    if (std::ranges::none_of(sought.matches_on(scene.screen), is_shown) &&
        std::ranges::none_of(split(others, '\n'), has_it))
      return words;
  }
  return std::nullopt;
}

}  // namespace

std::string fingerprint_of(const Screen& screen) {
  std::string all;
  for (const Element& e : screen.elements()) {
    if (e.visible() && stands_by_itself(e, screen))
      all += std::format("{}|{}|{}|{}|{}|{},{}\n", e.words, e.value, e.checked == true, e.selected, e.enabled,
                         e.seen.left / 8, e.seen.top / 8);
  }
  return all;
}

Consultant::Consultant(Desk desk)
    : desk_(std::move(desk)),
      watcher_(desk_.watcher),
      advisor_(desk_.tier, watcher_.scene().book, veil_of(desk_.secrets, watcher_.vision().text)) {}

Status Consultant::look(Calm calm) {
  Deadline deadline(watcher_.clock(), desk_.timeout);
  TW_TRY(watcher_.settle(calm, deadline));
  TW_TRY(watcher_.consult_tree(deadline));
  TW_TRY(watcher_.read_pixels());
  return watcher_.read_icons();
}

void Consultant::keep(Part part) {
  if (!part.before) part.before = watcher_.current();
  desk_.background.done_so_far.push_back(part.understood + (part.evidence.empty() ? "" : ": " + part.evidence));
  desk_.parts.push_back(std::move(part));
}

Attempt<Found> Consultant::reach(const Spot& spot, bool wants_field) {
  if (spot.element == no_node) {
    const auto elements = watcher_.screen().elements();
    const auto field = std::ranges::find_if(elements, [&](const Element& e) {
      return wants_field && e.role == Role::field && e.visible() && e.seen.contains(spot.point);
    });
    if (field != elements.end()) return reach({field->id, spot.point}, true);
    Element place;
    place.id = no_node;
    place.source = Source::pixels;
    place.box = place.seen =
        intersection(Box{spot.point.x, spot.point.y, spot.point.x, spot.point.y}.grown(24), watcher_.screen().bounds());
    place.tap = spot.point;
    const PageSignature seen = signature_of(watcher_.screen());
    TW_TRY(look(Calm::brief));
    if (overlap(signature_of(watcher_.screen()), seen) >= same_page)
      return Found{0, place, place.box, std::format("the place [{}, {}]", spot.point.x, spot.point.y)};
    return stop(Verdict::undecided, "the screen changed while the model was answering");
  }
  const Element chosen = watcher_.screen()[spot.element];
  const std::string row = chosen.row != no_node ? watcher_.screen()[chosen.row].words : "";
  Deadline deadline(watcher_.clock(), desk_.timeout);
  for (int reveals = 0;; ++reveals) {
    // A model takes seconds, in which a page can change.
    TW_TRY(look(Calm::brief));
    const Screen& screen = watcher_.screen();
    const auto is_same = [&](const Element& now) {
      const bool in_same_place = chosen.visible() ? now.box == chosen.box : now.id == chosen.id;
      return in_same_place && now.on_page() && now.role == chosen.role && now.words == chosen.words &&
             (now.row != no_node ? screen[now.row].words : "") == row;
    };
    const auto now = std::ranges::find_if(screen.elements(), is_same);
    if (now == screen.elements().end())
      return stop(Verdict::undecided, "the screen changed while the model was answering");
    const std::string what = describe(*now, screen);
    if (!now->enabled || now->blocked)
      return stop(Verdict::undecided,
                  std::format("{} {}", what, now->enabled ? "would not get the tap" : "is disabled"));
    if (now->visible()) {
      const Checked<void> allowed = check_point(now->tap_point(), screen, desk_.tier.no_go);
      return allowed ? Attempt<Found>(Found{0, *now, now->seen, what, landmark_of(now->id, screen)})
                     : stop(Verdict::undecided, allowed.error());
    }
    TW_LET(moved, reveals < Scroller::most_reveals ? Scroller(watcher_, deadline).reveal(now->id) : false);
    if (!moved) return stop(Verdict::undecided, what + " could not be scrolled into view");
  }
}

std::optional<Intent> Consultant::made_concrete(Intent action, const std::optional<Found>& found) const {
  if (!found) return action;
  int element = found->element.id;
  // A mere place stands for the smallest thing that is drawn there.
  for (const Element& there :
       found->element.id == no_node ? watcher_.screen().elements() : std::span<const Element>()) {
    const bool is_thing = is_control(there.role) || there.role == Role::icon || !there.text.empty();
    if (is_thing && there.visible() && there.seen.contains(found->element.tap_point())) element = there.id;
  }
  const Purpose purpose = std::holds_alternative<intent::Type>(action)   ? Purpose::type
                          : std::holds_alternative<intent::Tick>(action) ? Purpose::tick
                                                                         : Purpose::tap;
  const std::optional<Target> target =
      element != no_node ? single_out(element, purpose, watcher_.scene()) : std::nullopt;
  if (!target) return std::nullopt;
  std::visit(
      [&](auto& one) {
        if constexpr (requires { one.target; }) one.target = *target;
      },
      action);
  return action;
}

Attempt<> Consultant::carry_out(const Intent& action, const std::optional<Spot>& spot, Part& part) {
  std::optional<Found> found;
  if (spot) {
    TW_LET(reached, reach(*spot, std::holds_alternative<intent::Type>(action)));
    if (refuses_ && refuses_(reached.landmark))
      return stop(Verdict::undecided, std::format("the model picked {}, which is another thing", reached.description));
    found = std::move(reached);
  }
  std::optional<Intent> concrete = made_concrete(action, found);
  const int actions_before = watcher_.actions();
  Deadline deadline(watcher_.clock(), desk_.timeout);
  Attempt<> done = Actor(watcher_, deadline, desk_.secrets, desk_.since, part).act_on(action, std::move(found));
  if (part.before) part.after = watcher_.current();
  part.goal = goal_;
  part.defies_script = done ? !concrete : watcher_.actions() != actions_before;
  if (done) part.concrete = std::move(concrete);
  // The model may have chosen badly, which is not the app's fault.
  if (!done) done.error().outcome.verdict = Verdict::undecided;
  return done;
}

Attempt<> Consultant::act(const Intent& action, const std::string& words) {
  given_ += desk_.secrets.veiled(words);
  goal_ = words;
  TW_TRY(look(Calm::brief));
  TW_LET(spot, advisor_.pick(words, Sight(watcher_.screen()), desk_.background));
  if (!spot && hides_more(watcher_.screen()) && !refuses_) return pursue(words);
  Part part{.understood = words};
  const Attempt<> done =
      spot ? carry_out(action, spot, part)
           : stop(Verdict::undecided, "the model found no one thing that " + in_quotes(words) + " means",
                  "Name it by the exact words on the screen, in quotation marks.");
  keep(std::move(part));
  return done;
}

Background Consultant::background_now() const {
  Background background = desk_.background;
  if (const auto& before = watcher_.before_action()) {
    PageSignature lasting = signature_of(watcher_.screen());
    add_missing(*before, lasting, background.gone);
    lasting.merge(signature_of(*before));
    for (const auto& glimpse : watcher_.glimpses()) add_missing(*glimpse, lasting, background.passing);
  }
  return background;
}

Attempt<> Consultant::check(const std::string& claim, Duration patience) {
  Part part{.understood = "expect that " + in_quotes(claim)};
  Deadline deadline(watcher_.clock(), patience);
  Opinion opinion;
  for (int round = 1;; ++round) {
    TW_TRY(look(Calm::complete));
    const std::string judged = fingerprint_of(watcher_.screen());
    const Instant start = watcher_.clock().now();
    const Background background = background_now();
    TW_LET(given, advisor_.judge(claim, Sight(watcher_.screen()), background));
    deadline.extend(watcher_.clock().now() - start);
    opinion = std::move(given);
    if (const auto unseen =
            opinion.holds == true ? unseen_quotation(unveiled(claim), background, watcher_.scene()) : std::nullopt)
      opinion = {.reason =
                     std::format("the model says that it holds, but {} is not on the screen", in_quotes(*unseen))};
    part.before = watcher_.current();
    if (opinion.holds == true) break;
    // The same screen would get the same answer.
    while (!deadline.passed() && fingerprint_of(watcher_.screen()) == judged) {
      TW_TRY(watcher_.look_again());
      TW_TRY(watcher_.study(deadline));
      TW_TRY(watcher_.read_pixels());
    }
    if (deadline.passed() || round == most_opinions) break;
  }

  part.mark.box = opinion.box;
  if (opinion.holds == true) part.evidence = opinion.reason;
  if (opinion.holds == true) part.concrete = intent::Assert{{unveiled(claim)}};
  keep(std::move(part));
  if (opinion.holds == true) return {};
  if (!opinion.holds)
    return stop(Verdict::undecided, opinion.reason,
                "Say what the screen shows in its exact words, in quotation marks.");
  return stop(Verdict::fail, "the model finds that it does not hold: " + opinion.reason);
}

Attempt<> Consultant::extract(const std::string& words, const std::string& name) {
  TW_TRY(look(Calm::complete));
  TW_LET(value, advisor_.extract(words, Sight(watcher_.screen()), desk_.background));
  Part part{.understood = words, .evidence = value ? std::format("[{}] is {}", name, in_quotes(*value)) : ""};
  if (const auto source = value ? source_of(*value, watcher_.scene()) : std::nullopt)
    part.concrete = intent::Remember{*source, name};
  part.defies_script = !part.concrete;
  keep(std::move(part));
  if (!value)
    return stop(Verdict::undecided, "the model found no such value",
                "Name the value by its label, or by its place beside one.");
  desk_.remember(name, unveiled(*value));
  return {};
}

Attempt<> Consultant::perform(const Piece& piece) {
  switch (piece.kind) {
    case Piece::Kind::tap: return act(intent::Tap{}, piece.words);
    case Piece::Kind::long_press: return act(intent::Tap{.touch = Touch::long_press}, piece.words);
    case Piece::Kind::tick:
    case Piece::Kind::untick: return act(intent::Tick{.on = piece.kind == Piece::Kind::tick}, piece.words);
    case Piece::Kind::type: return act(intent::Type{.text = {unveiled(piece.text)}, .replace = true}, piece.words);
    case Piece::Kind::expect: return check(piece.words, desk_.timeout);
    case Piece::Kind::remember: return extract(piece.words, replace_all(replace_all(piece.text, "[", ""), "]", ""));
    case Piece::Kind::goal: return pursue(piece.words);
    case Piece::Kind::remark: break;
  }
  keep({.understood = std::format("take {} as an aside", in_quotes(piece.words)),
        .evidence = "this asks for nothing, and was not checked",
        .concrete = intent::Remark{.text = piece.words}});
  return {};
}

Attempt<> Consultant::perform(const std::string& words) {
  given_ += desk_.secrets.veiled(words);
  TW_LET(pieces, advisor_.rewrite(words, desk_.background));
  for (const Piece& piece : pieces) TW_TRY(perform(piece));
  return {};
}

}  // namespace tapwright
