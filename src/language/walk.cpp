#include "language/walk.hpp"

namespace tapwright {
namespace {

class Collector {
 public:
  Pieces found;

  void operator()(Words& words) { found.words.push_back(&words); }
  void operator()(Target& target) {
    found.targets.push_back(&target);
    add_words_of(target);
  }
  template <class T>
  void operator()(std::optional<T>& piece) {
    if (piece) (*this)(*piece);
  }
  void operator()(intent::Type& type) { each(type.target, type.text); }
  void operator()(intent::Choose& choose) { each(choose.from, choose.option); }
  void operator()(intent::Drag& drag) {
    each(drag.target);
    if (auto* onto = std::get_if<Target>(&drag.to)) each(*onto);
  }
  void operator()(intent::Scroll& scroll) { each(scroll.within, scroll.until); }
  void operator()(intent::Navigate& navigate) {
    if (auto* open = std::get_if<input::Open>(&navigate.input)) found.addresses.push_back(&open->address);
    if (auto* app = std::get_if<input::App>(&navigate.input)) found.addresses.push_back(&app->argument);
  }
  void operator()(intent::Expect& expect) {
    each(expect.topic);
    for (Claim& claim : expect.claims) {
      each(claim.target);
      std::visit(*this, claim.predicate);
    }
  }
  void operator()(predicate::Precedes& precedes) { each(precedes.other); }
  void operator()(predicate::Changes& changes) { each(changes.by); }
  void operator()(intent::Operate& operate) { each(operate.object); }
  void operator()(intent::Visit& visit) { each(visit.page); }
  void operator()(intent::Branch& branch) { each(branch.condition); }
  void operator()(intent::Assert& assertion) { each(assertion.claim); }
  void operator()(intent::Call& call) {
    for (Words& argument : call.arguments) each(argument);
  }
  void operator()(intent::Routine& routine) {
    for (auto& [name, value] : routine.arguments) each(value);
  }
  template <class Other>
  void operator()(Other& other) {
    if constexpr (requires { other.target; }) each(other.target);
    if constexpr (requires { other.value; }) each(other.value);
    if constexpr (requires { other.other; }) each(other.other);
  }

 private:
  void each(auto&... pieces) { ((*this)(pieces), ...); }

  void add_words_of(Target& target) {
    if (target.words) found.words.push_back(&*target.words);
    for (Relation& relation : target.relations) add_words_of(relation.anchor);
  }
};

}  // namespace

std::vector<std::string*> Pieces::texts() const {
  std::vector<std::string*> all = addresses;
  for (Words* one : words) all.push_back(&one->text);
  return all;
}

Pieces pieces_of(Intent& intent) {
  Collector collector;
  std::visit(collector, intent);
  return std::move(collector.found);
}

}  // namespace tapwright
