#include <algorithm>

#include "base/text.hpp"
#include "jobs/audit/oracle.hpp"
#include "language/gist.hpp"
#include "language/text_encoder.hpp"
#include "locate/pages.hpp"
#include "locate/sections.hpp"

namespace tapwright::audit {
namespace {

using Terms = std::set<std::string>;
constexpr std::size_t most_heads = 6;
constexpr std::size_t longest_head = 80;
constexpr double related = 0.5;
constexpr double unrelated = 0.4;

/// "Chart" and "ChartJS" are one word here, but "2" and "23" are not.
bool are_akin(const std::string& a, const std::string& b) {
  const auto shared = std::ranges::mismatch(a, b).in1 - a.begin();
  const bool are_words = !has_cjk(a) && shape_of(a) == a && shape_of(b) == b;
  return a == b || (are_words && shared >= 4 && std::cmp_greater_equal(shared + 2, std::min(a.size(), b.size())));
}

/// The share of the first terms that the others have too.
double share_in(const Terms& terms, const Terms& others) {
  const auto shared = std::ranges::count_if(terms, [&](const std::string& term) {
    return std::ranges::any_of(others, [&](const std::string& other) { return are_akin(term, other); });
  });
  return terms.empty() ? 0 : static_cast<double>(shared) / static_cast<double>(terms.size());
}

class Destination {
 public:
  explicit Destination(const Evidence& evidence)
      : evidence_(evidence),
        change_(evidence.change),
        own_(change_.before[evidence.control.element]),
        is_page_(change_.turned &&
                 (change_.moved || change_.heir_of(own_.id) == nullptr || !change_.before.knows_whole_page())) {
    const Screen& after = change_.after;
    for (const auto& [was, now] : change_.renumbered) news_.push_back(now);
    news_.append_range(worded(change_.came));
    std::erase_if(news_, [](const Element* text) { return !text->on_page() || text->text.empty(); });
    std::ranges::sort(news_, {}, &Element::id);
    if (const std::string title = is_page_ ? title_of(after) : ""; !title.empty()) heads_.push_back(title);
    for (const Element* text : news_) {
      const bool heads =
          enclosing(Role::heading, text->id, after) != no_node || text == news_.front() || is_selected(text->id, after);
      if (heads && heads_.size() < most_heads && length_in_code_points(text->words) <= longest_head)
        heads_.push_back(text->words);
    }
    // The app's name heads every page.
    std::ranges::stable_partition(
        heads_, [&](const std::string& head) { return std::ranges::contains(news_, head, &Element::words); });
  }

  Judgement judge() const {
    const std::vector<std::string>& about = evidence_.prediction.about;
    if (about.empty() || heads_.empty()) return unjudged(change_.account());
    double fit = 0;
    for (const std::string& subject : about) {
      for (const std::string& head : heads_) fit = std::max(fit, fit_of(subject, head));
    }
    const std::string opened =
        is_page_ ? std::format("the page {} opened", in_quotes(heads_.front())) : change_.account();
    const bool is_taken =
        change_.heir_of(own_.id) != nullptr && is_selected(change_.heir_of(own_.id)->id, change_.after);
    if (fit > 0.99 || (is_taken && change_.moved) || is_in_address()) return fine(opened);
    if (const std::string rival = is_accountable() ? rival_to() : "";
        !rival.empty() && (fit > 0 || !is_mentioned(false)))
      return faulty(Fault::wrong_destination, std::format("{}, which is what {} stands for", opened, in_quotes(rival)));
    if (fit >= related || is_mentioned()) return fine(opened);
    double likeness = 0;
    for (const std::string& subject : about) {
      for (const std::string& head : heads_)
        likeness = std::max(likeness, evidence_.book.encoder().likeness(subject, head).value_or(1));
    }
    if (likeness >= related) return fine(opened);
    // A button says what it does, and only a link or a row says where it leads.
    const bool names_page = own_.role == Role::link || own_.role == Role::tab || own_.role == Role::option || own_.item;
    // A part of a section may go by the section's title, and a sentence is no title.
    const bool is_titled = heads_.front() != title_of(change_.before) && terms_of(heads_.front()).size() <= 8;
    if (!is_page_ || !is_titled || !names_page || evidence_.prediction.effect == Effect::respond || !is_accountable() ||
        fit > 0 || likeness >= unrelated || matches_any(evidence_.knowledge.detours, fold(heads_.front())))
      return unjudged(opened);
    return faulty(Fault::wrong_destination, opened + ", with nothing about that on it");
  }

 private:
  Terms terms_of(const std::string& words) const { return gist_of(words, evidence_.book).terms; }

  double fit_of(const std::string& label, const std::string& head) const {
    const Terms own = terms_of(label);
    const Terms other = terms_of(head);
    const double covered = share_in(own, other);
    return covered > 0.99 ? 1 : (covered + share_in(other, own)) / 2;
  }

  /// A page may link to what it is not about.
  bool is_mentioned(bool links_count = true) const {
    return std::ranges::any_of(evidence_.prediction.about, [&](const std::string& subject) {
      const Terms own = terms_of(subject);
      return std::ranges::any_of(news_, [&](const Element* text) {
        const bool is_link = text->control != no_node && change_.after[text->control].role == Role::link;
        return (links_count || !is_link) && share_in(own, terms_of(text->words)) > 0.7;
      });
    });
  }

  /// The part of the address that has changed. It can only speak for a page.
  bool is_in_address() const {
    const std::string& now = change_.after.system_ui().foreground;
    const std::size_t same = std::ranges::mismatch(now, change_.before.system_ui().foreground).in1 - now.begin();
    const std::size_t start = now.find_last_of("/#", same);
    return change_.moved && start != std::string::npos &&
           share_in(terms_of(evidence_.control.label), terms_of(replace_all(now.substr(start), "_", " "))) > 0.99;
  }

  /// A logo leads home whatever it says, and a sentence says too much to go by.
  bool is_accountable() const {
    const Box screen = change_.before.bounds();
    const std::vector<Control> all = controls_of(change_.before);
    const auto first =
        std::ranges::find_if(all, [&](const Control& one) { return !change_.before[one.element].words.empty(); });
    const bool is_logo =
        first != all.end() && first->element == own_.id && own_.row == no_node && own_.box.bottom < screen.height() / 8;
    return !is_logo && !letters_and_digits(own_.words).empty() && terms_of(evidence_.control.label).size() <= 8;
  }

  /// "Open red box" and "Open blue box" differ in one word each, and the title has only the other's.
  bool differs_as(const Terms& other, const Terms& title) const {
    const Terms own = terms_of(evidence_.control.label);
    Terms only_own;
    Terms only_other;
    std::ranges::set_difference(own, other, std::inserter(only_own, only_own.end()));
    std::ranges::set_difference(other, own, std::inserter(only_other, only_other.end()));
    return only_own.size() == 1 && only_other.size() == 1 && own.size() > 2 && share_in(only_own, title) == 0 &&
           share_in(only_other, title) > 0.99;
  }

  /// The label of another control of the same kind that the page's title fits better.
  std::string rival_to() const {
    const Terms title = terms_of(heads_.front());
    for (const Control& other : controls_of(change_.before)) {
      const Element& element = change_.before[other.element];
      const bool is_alike = element.role == own_.role && element.id != own_.id &&
                            (own_.row == no_node || element.row != own_.row) &&
                            (is_page_ || element.parent == own_.parent || on_same_line(element.box, own_.box));
      if (!is_alike || fold(other.label) == fold(evidence_.control.label)) continue;
      const Terms terms = terms_of(other.label);
      const bool is_meant = share_in(terms, terms_of(evidence_.control.label)) > 0.99;
      if (!is_meant && share_in(terms, title) > 0.99 && share_in(title, terms) >= 0.5) return other.label;
      if (!is_meant && differs_as(terms, title)) return other.label;
    }
    return "";
  }

  const Evidence& evidence_;
  const Change& change_;
  const Element& own_;
  /// Rather than a panel of the same page.
  bool is_page_;
  std::vector<const Element*> news_;
  /// What the new page or panel is headed by, its likeliest title first.
  std::vector<std::string> heads_;
};

}  // namespace

Judgement judge_destination(const Evidence& evidence) { return Destination(evidence).judge(); }

}  // namespace tapwright::audit
