#include "language/variables.hpp"

namespace tapwright {
namespace {

/// Collects every text of an intent.
class Texts {
 public:
  std::vector<std::string*> all;

  void operator()(Target& target) {
    if (target.words) all.push_back(&target.words->text);
    for (Relation& relation : target.relations) (*this)(relation.anchor);
  }
  void operator()(std::optional<Target>& target) {
    if (target) (*this)(*target);
  }
  void operator()(intent::Type& type) {
    (*this)(type.target);
    all.push_back(&type.text.text);
  }
  void operator()(intent::Choose& choose) {
    (*this)(choose.option);
    (*this)(choose.from);
  }
  void operator()(intent::Drag& drag) {
    (*this)(drag.target);
    if (auto* onto = std::get_if<Target>(&drag.to)) (*this)(*onto);
  }
  void operator()(intent::Scroll& scroll) {
    (*this)(scroll.within);
    (*this)(scroll.until);
  }
  void operator()(intent::Navigate& navigate) {
    if (auto* open = std::get_if<input::Open>(&navigate.input)) all.push_back(&open->address);
    if (auto* app = std::get_if<input::App>(&navigate.input)) all.push_back(&app->argument);
  }
  void operator()(intent::Expect& expect) {
    for (Claim& claim : expect.claims) {
      (*this)(claim.target);
      if (auto* reads = std::get_if<predicate::Reads>(&claim.predicate)) all.push_back(&reads->value.text);
    }
  }
  template <class Other>
  void operator()(Other& other) {
    if constexpr (requires { other.target; }) (*this)(other.target);
  }
};

}  // namespace

Result<std::string> expand(std::string_view text, const Variables& variables) {
  std::string result;
  for (std::size_t start = text.find("${"); start != std::string_view::npos; start = text.find("${")) {
    const std::size_t end = text.find('}', start);
    if (end == std::string_view::npos) break;
    result += text.substr(0, start);
    if (start > 0 && text[start - 1] == '$') {
      result += text.substr(start + 1, end - start);
    } else {
      const std::string name(text.substr(start + 2, end - start - 2));
      const auto value = variables(name);
      if (!value) {
        return error(ErrorKind::input, "${{{0}}} has no value; pass --param {0}=VALUE or set it in the environment",
                     name);
      }
      result += *value;
    }
    text.remove_prefix(end + 1);
  }
  return result.append(text);
}

Result<Intent> expand(Intent intent, const Variables& variables) {
  Texts texts;
  std::visit(texts, intent);
  for (std::string* text : texts.all) {
    TW_LET(expanded, expand(*text, variables));
    *text = std::move(expanded);
  }
  return intent;
}

}  // namespace tapwright
