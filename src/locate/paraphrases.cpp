#include "locate/paraphrases.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "base/text.hpp"
#include "language/gist.hpp"
#include "locate/icons.hpp"

namespace tapwright {
namespace {

constexpr double least_likeness = 0.82;
/// A form has few fields, and they are about different things.
constexpr double least_likeness_of_field = 0.62;
constexpr double least_lead = 0.08;
constexpr std::size_t longest_label = 48;

/// A text model that cannot be loaded finds nothing alike, which leaves the step undecided; `doctor` names the cause.
double likeness(const std::string& a, const std::string& b, const Phrasebook& book) {
  return book.encoder().likeness(a, b).value_or(0);
}

/// Of the words before an article or the like.
Gist gist_before_filler(const std::string& words, const Phrasebook& book) {
  const std::vector<std::string> parts = split(fold(words), ' ');
  const auto filler =
      std::ranges::find_if(parts, [&](const std::string& part) { return book.lists(WordList::fillers, part); });
  return filler == parts.end() ? Gist() : gist_of(join(std::span(parts.begin(), filler), " "), book);
}

class Paraphraser {
 public:
  Paraphraser(const Target& target, const Scene& scene)
      : target_(target),
        scene_(scene),
        words_(target.words->text),
        gist_(gist_of(words_, scene.book)),
        verb_(gist_before_filler(words_, scene.book)),
        wants_input_(is_input(target.kind)) {}

  Candidates run() const {
    std::map<int, std::pair<double, Candidate>> by_thing;
    for (const Element& element : scene_.screen.elements()) {
      if (!scene_.offers(element) || (wants_input_ ? !is_of_kind(element, target_.kind) : is_input(element.role)))
        continue;
      double score = 0;
      for (const std::string& label : labels_of(element)) score = std::max(score, score_of(label));
      if (!wants_input_ && !is_upper(to_code_points(words_).front()) && looks_like_it(element))
        score = std::max(score, 0.9);
      if (score == 0) continue;
      // A title often repeats the words of its button.
      const bool in_control = element.control != no_node && is_control(scene_.screen[element.control].role);
      score += in_control && score >= least_likeness ? 2 * least_lead : 0;
      auto& best = by_thing[in_control ? element.control : element.id];
      if (score > best.first)
        best = {score, {.element = element.id, .box = element.box, .quality = 1, .doubtful = true}};
    }
    double top = 0;
    for (const auto& [id, scored] : by_thing) top = std::max(top, scored.first);
    Candidates found;
    for (const auto& [id, scored] : by_thing) {
      if (top >= (wants_input_ ? least_likeness_of_field : least_likeness) && scored.first > top - least_lead)
        found.push_back(scored.second);
    }
    return found;
  }

 private:
  std::vector<std::string> labels_of(const Element& element) const {
    if (!wants_input_) return {element.text.empty() || target_.kind == Kind::icon ? "" : element.words, element.name};
    const std::string shown = fold(element.value + element.hint);
    const bool shows_address = shown.starts_with("http") || shown.starts_with("www.") || shown.contains(".com/");
    return {element.any_label(),
            element.hint,
            element.name,
            element.value_may_be_hint ? element.value : "",
            element.words,
            shows_address ? join(scene_.book.words(WordList::addresses), " ") : "",
            replace_all(replace_all(element.keywords, "_", " "), "-", " ")};
  }

  /// Whether it is one of the first so many words for sending a form off.
  bool is_submitting(const Gist& gist, int count) const {
    return std::ranges::any_of(scene_.book.words(WordList::submitting) | std::views::take(count),
                               [&](const std::string& word) { return gist_of(word, scene_.book).terms == gist.terms; });
  }

  bool looks_like_it(const Element& icon) const {
    return !gist_.terms.empty() && !has_caption(icon, scene_.screen) &&
           std::ranges::any_of(names_of_icon(icon, scene_.book), [&](const std::string& name) {
             return gist_of(name, scene_.book).terms == gist_.terms;
           });
  }

  double score_of(const std::string& label) const {
    if (label.ends_with('.') && !label.ends_with("..")) return 0;  // a sentence
    if (length_in_code_points(label) < 2 || length_in_code_points(label) > longest_label || gist_.terms.empty())
      return 0;
    // Words with a capital are a label as the app writes it, unless the app is in another language.
    if (is_upper(to_code_points(words_).front()) && !wants_input_ && !has_cjk(label)) return 0;
    const Gist other = gist_of(label, scene_.book);
    if (other.terms == gist_.terms) return 1;
    if (other.terms.empty() || other.is_negated != gist_.is_negated || gist_.has_number) return 0;
    if (target_.kind == Kind::button && is_submitting(gist_, 2) &&
        is_submitting(other, std::numeric_limits<int>::max()))
      return 0.85;
    // "Start the timer" is what "Start" does on a timer's page.
    if (other.is_listed && gist_.terms.size() == other.terms.size() + 1 && verb_.terms == other.terms) return 0.85;
    // A field's label is often a sentence around what it is for.
    if (wants_input_ && std::ranges::includes(other.terms, gist_.terms)) return 0.9;
    const bool overlaps =
        std::ranges::any_of(gist_.terms, [&](const std::string& term) { return other.terms.contains(term); });
    if (overlaps || other.has_number || (other.is_listed && gist_.is_listed)) return 0;
    return std::min(0.89, likeness(words_, label, scene_.book));
  }

  const Target& target_;
  const Scene& scene_;
  const std::string& words_;
  Gist gist_;
  Gist verb_;
  bool wants_input_;
};

/// The only field of a page that speaks of those words, or else a bar that only looks like a field and starts with
/// them.
Candidates field_by_context(const Target& target, const Scene& scene) {
  const Gist gist = gist_of(target.words->text, scene.book);
  Candidates fields;
  Candidates bars;
  bool is_mentioned = false;
  for (const Element& element : scene.screen.elements()) {
    if (!element.visible() || gist.terms.empty()) continue;
    const Candidate candidate{.element = element.id, .box = element.box, .quality = 1, .doubtful = true};
    if (name_of(element.role) == name_of(target.kind)) fields.push_back(candidate);
    if (element.control != no_node &&
        std::ranges::contains(names_of_icon(element, scene.book), fold(target.words->text))) {
      const Element& bar = scene.screen[element.control];
      if (bar.box.width() > 4 * bar.box.height() && bars.empty()) bars.push_back({bar.id, bar.box, 1, true});
    }
    if (element.text.empty() || !std::ranges::includes(gist_of(element.words, scene.book).terms, gist.terms)) continue;
    is_mentioned = is_mentioned || element.control == no_node;
    const bool is_new_bar =
        element.control != no_node && !std::ranges::contains(bars, element.control, &Candidate::element);
    if (is_new_bar && fold(element.words).starts_with(fold(target.words->text))) bars.push_back(candidate);
  }
  const bool is_unlabelled = fields.size() == 1 && scene.screen[fields.front().element].label.empty();
  return is_unlabelled && is_mentioned ? fields : fields.empty() && target.kind == Kind::field ? bars : Candidates();
}

}  // namespace

Candidates paraphrase_candidates(const Target& target, const Scene& scene) {
  if (!target.words || target.words->form == Words::Form::quoted || target.partial || is_container(target.kind))
    return {};
  Candidates found = Paraphraser(target, scene).run();
  return found.empty() && (target.kind == Kind::field || target.kind == Kind::slider) ? field_by_context(target, scene)
                                                                                      : found;
}

bool is_about(const std::string& description, const std::string& text, const Phrasebook& book) {
  constexpr double least_kinship = 0.5;
  if (text.empty()) return false;
  const Gist own = gist_of(description, book);
  const Gist other = gist_of(text, book);
  const auto shared =
      std::ranges::count_if(own.terms, [&](const std::string& term) { return other.terms.contains(term); });
  return (shared > 0 && 2 * shared >= std::ssize(own.terms)) ||
         (length_in_code_points(text) <= longest_label && likeness(description, text, book) >= least_kinship);
}

}  // namespace tapwright
