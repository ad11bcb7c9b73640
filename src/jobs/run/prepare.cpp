#include "jobs/run/prepare.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "jobs/cast.hpp"
#include "jobs/run/script_match.hpp"
#include "language/paraphrase.hpp"
#include "language/tokens.hpp"
#include "record/stand_ins.hpp"

namespace tapwright {
namespace {

bool looks_like_password(const std::string& text) {
  const std::u32string characters = to_code_points(text);
  return characters.size() >= 6 && std::ranges::any_of(characters, is_digit) &&
         std::ranges::none_of(characters, is_space) && std::ranges::none_of(characters, is_cjk);
}

/// In a step that speaks of a password, anything that could be one.
std::vector<std::string> possible_passwords(const std::string& text, const Phrasebook& book) {
  // Quotation marks may be what is wrong with the step, so they cannot be relied on.
  std::string plain = text;
  for (const std::string_view mark : {"\"", "“", "”", "„", "＂", "「", "『"}) {
    plain = replace_all(std::move(plain), mark, " ");
  }
  std::vector<std::string> values;
  for (const std::string& source : {text, plain}) {
    for (const Token& token : tokenize(source).value_or(std::vector<Token>())) {
      const std::string written =
          token.kind == Token::Kind::quoted ? token.text : source.substr(token.begin, token.end - token.begin);
      const bool is_plain_word = std::ranges::all_of(to_code_points(written), is_letter);
      const bool could_be = token.kind == Token::Kind::quoted || (token.kind == Token::Kind::word && !is_plain_word);
      if (could_be && !std::ranges::contains(book.words(WordList::passwords), fold(written))) values.push_back(written);
    }
  }
  return values;
}

struct StepValues {
  std::vector<std::string> typed;
  std::vector<std::string> passwords;
};

void note_values(const Intent& intent, const Phrasebook& book, bool& password_in_focus, StepValues& values) {
  if (const auto* routine = std::get_if<intent::Routine>(&intent)) {
    for (const auto& [name, value] : routine->arguments) {
      values.typed.push_back(value.text);
      if (book.mentions(WordList::passwords, name)) values.passwords.push_back(value.text);
    }
  }
  const auto* type = std::get_if<intent::Type>(&intent);
  if (type == nullptr) {
    password_in_focus = book.mentions(WordList::passwords, paraphrase(intent));
    return;
  }
  if (type->target) password_in_focus = book.mentions(WordList::passwords, paraphrase(*type->target));
  if (!type->text.text.starts_with("${")) values.typed.push_back(type->text.text);
  if (password_in_focus) values.passwords.push_back(type->text.text);
}

/// What was a secret when the script was written is one still.
void add_scripts_secrets(const Case& source, const Script& script, const Variables& variables, Secrets& secrets) {
  for (const ScriptStep& stored : script.steps) {
    for (const std::string& stand_in : stand_ins_in(stored.says)) secrets.add(expand(stand_in, variables).value_or(""));
    const auto written = std::ranges::find(source.steps, stored.number, &CaseStep::number);
    if (written == source.steps.end()) continue;
    for (const auto& [stand_in, value] : match_stand_ins(stored.says, written->text).value_or(StandIns()))
      secrets.add(value);
  }
}

}  // namespace

Variables variables_of(const Case& source, Variables others) {
  return [values = source.values, others = std::move(others)](const std::string& name) {
    return values.contains(name) ? values.at(name) : others(name);
  };
}

Result<PreparedCase> prepare(Case source, const Phrasebook& book, const Variables& given, const Script& script,
                             std::span<const std::string> devices) {
  const Variables variables = variables_of(source, given);
  const std::vector<std::optional<ScriptStep>> matched = match_script(source, script, book);
  PreparedCase prepared;
  bool password_in_focus = false;
  for (const CaseStep& step : source.steps) {
    const auto addressed = split_device(step.text, devices);
    if (!addressed)
      return error(ErrorKind::input, "{}:{}: {}", source.path.string(), step.line, addressed.error().message);
    std::optional<ScriptStep> stored = matched[prepared.steps.size()];
    if (stored && stored->device != addressed->device) stored.reset();
    Sentence sentence = stored && !stored->clauses.empty() ? stored->sentence() : Sentence(addressed->words, book);
    StepValues values;
    for (const Intent& intent : sentence.likeliest()) {
      if (const auto expanded = expand(intent, variables); !expanded) {
        return error(ErrorKind::input, "{}:{}: {}", source.path.string(), step.line, expanded.error().message);
      }
      note_values(intent, book, password_in_focus, values);
    }
    std::vector<std::string>& passwords = values.passwords;
    if (passwords.empty() && book.mentions(WordList::passwords, step.text)) {
      passwords = possible_passwords(step.text, book);
      // A step that was read may yet have been misread.
      if (sentence.understood()) std::erase_if(passwords, std::not_fn(looks_like_password));
    }
    for (const std::string& password : passwords) prepared.secrets.add(expand(password, variables).value_or(password));
    Secrets typed;
    for (const std::string& value : values.typed) typed.add(value);
    std::erase_if(values.typed, std::not_fn(looks_like_password));
    prepared.steps.push_back({step, std::move(sentence), typed.masked(step.text), std::move(stored), addressed->device,
                              std::move(values.typed)});
  }
  add_scripts_secrets(source, script, variables, prepared.secrets);
  prepared.source = std::move(source);
  return prepared;
}

}  // namespace tapwright
