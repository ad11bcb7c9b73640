#include <algorithm>
#include <map>

#include "base/http.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"
#include "report/export/calls.hpp"
#include "report/export/export.hpp"
#include "report/markup.hpp"

namespace tapwright {
namespace {

using Commands = std::vector<Json>;

Json command(std::string_view name, Json body) {
  Json made = Json::object();
  made[name] = std::move(body);
  return made;
}

class FlowWriter {
 public:
  explicit FlowWriter(std::vector<std::string> remembered) : remembered_(std::move(remembered)) {}

  std::string yaml(const Statements& statements) {
    std::string text;
    for (const Statement& statement : statements) {
      if (statement.kind == Statement::Kind::comment)
        text += std::format("# {}\n", collapse_spaces(printable(statement.name)));
      for (const Json& one : commands({&statement, 1})) text += item(one, "");
    }
    return text;
  }

  std::vector<std::string> gaps;

 private:
  static std::string item(const Json& value, const std::string& indent) {
    return indent + "- " +
           (value.is_object() ? entries(value, indent + "  ").substr(indent.size() + 2)
                              : value.get<std::string>() + "\n");
  }

  static std::string entries(const Json& object, const std::string& indent) {
    std::string text;
    for (const auto& [key, value] : object.items()) {
      text += std::format("{}{}:{}", indent, key, value.is_structured() ? "\n" : " " + to_text(value) + "\n");
      if (value.is_object()) text += entries(value, indent + "  ");
      for (const Json& one : value.is_array() ? value : Json::array()) text += item(one, indent + "  ");
    }
    return text;
  }

  /// Maestro runs whatever stands in `${…}` as JavaScript, so only names get there.
  Result<std::string> text_of(std::string_view text, bool is_pattern) const {
    const auto plain = [&](std::string_view part) { return is_pattern ? Regex::literal(part) : std::string(part); };
    std::string result;
    for (std::size_t start = text.find("${"); start != std::string_view::npos; start = text.find("${")) {
      const std::string name(text.substr(start + 2, text.find('}', start) - start - 2));
      const bool is_name = !name.empty() && std::ranges::all_of(to_code_points(name), [](char32_t c) {
        return is_letter(c) || is_digit(c) || c == U'_';
      });
      if (!is_name || !text.substr(start).contains('}') || text.substr(0, start).ends_with('$')) return inexpressible();
      const std::string value =
          std::format("${{{}{}}}", std::ranges::contains(remembered_, name) ? "output." : "", name);
      result += plain(text.substr(0, start)) + (is_pattern ? "\\Q" + value + "\\E" : value);
      text.remove_prefix(start + name.size() + 3);
    }
    return result + plain(text);
  }

  /// As part of a longer text, but not of a longer number.
  Result<std::string> within(const Json& text) const {
    return text_of(text.get<std::string>(), true).transform([](const std::string& own) {
      return "(?s).*(?<![0-9])" + own + "(?![0-9]).*";
    });
  }

  Status add_part(const std::string& key, const Json& value, bool is_loose, Json& selector) const {
    static const std::map<std::string, std::string> places{
        {"below", "below"}, {"above", "above"}, {"left_of", "leftOf"}, {"right_of", "rightOf"}};
    if (key == "text" || key == "part") {
      TW_LET(pattern, key == "part" || is_loose ? within(value) : text_of(value.get<std::string>(), true));
      selector["text"] = pattern;
    } else if (key == "nth") {
      selector["index"] = value.get<int>() - (value > 0 ? 1 : 0);
    } else if (key == "checked" || key == "focused" || key == "selected" || key == "disabled") {
      selector[key == "disabled" ? "enabled" : key] = key == "disabled" ? Json(false) : value;
    } else if (places.contains(key)) {
      TW_LET(anchor, selector_of(value));
      selector[places.at(key)] = anchor;
    } else if (key != "kind") {
      return inexpressible();
    }
    return {};
  }

  /// Maestro knows no kinds of thing, and no rows.
  Result<Json> selector_of(const Json& pick, bool is_loose = false) const {
    if (!pick.contains("text") && !pick.contains("part")) return inexpressible();
    Json selector = Json::object();
    for (const auto& [key, value] : pick.items()) TW_TRY(add_part(key, value, is_loose, selector));
    return selector;
  }

  /// As `visible` or `notVisible`.
  Result<Json> condition_of(Json claim) const {
    bool is_negated = flag_at(claim, "not");
    const std::string state = string_at(claim, "is");
    for (const char* key : {"not", "heads", "is"}) claim.erase(key);
    TW_LET(selector, selector_of(claim, state.empty()));
    if (!state.empty() && state != "checked" && state != "enabled" && state != "selected" && state != "focused")
      return inexpressible();
    if (!state.empty()) selector[state] = !std::exchange(is_negated, false);
    return command(is_negated ? "notVisible" : "visible", selector);
  }

  Result<Commands> check(const Json& arguments) const {
    TW_LET(condition, condition_of(arguments[0]));
    if (arguments.size() == 1)
      return Commands{command(condition.contains("visible") ? "assertVisible" : "assertNotVisible", condition.front())};
    condition["timeout"] = arguments[1];
    return Commands{command("extendedWaitUntil", condition)};
  }

  Result<Commands> on_target(const std::string& name, const Json& arguments) const {
    TW_LET(selector, arguments[0].is_null() ? Json() : selector_of(arguments[0]));
    const Json& second = arguments.size() > 1 ? arguments[1] : arguments[0];
    Commands all = selector.is_null() ? Commands() : Commands{command("tapOn", selector)};
    if (name == "tap") return all;
    if (name == "touch" && second != "hover")
      return Commands{command(second == "long_press" ? "longPressOn" : "doubleTapOn", selector)};
    if (name == "type" || name == "replace" || name == "choose") {
      TW_LET(text, text_of(second.get<std::string>(), name == "choose"));
      if (name == "replace") all.push_back(command("eraseText", 200));
      if (!text.empty()) all.push_back(command(name == "choose" ? "tapOn" : "inputText", text));
      return all;
    }
    if (name == "press" && (second == "Enter" || second == "Backspace" || second == "Tab")) {
      all.push_back(command("pressKey", second));
      return all;
    }
    if (name == "tick") {
      Json wanted = selector;
      wanted["checked"] = second;
      return Commands{command("runFlow", {{"when", command("notVisible", wanted)}, {"commands", all}}),
                      command("assertVisible", wanted)};
    }
    if (name == "remember") {
      TW_LET(variable, text_of("${" + second.get<std::string>() + "}", false));
      return Commands{command("copyTextFrom", selector),
                      command("evalScript", replace_all(variable, "}", " = maestro.copiedText}"))};
    }
    return moving(name, selector, arguments);
  }

  static Result<Commands> moving(const std::string& name, const Json& selector, const Json& arguments) {
    const std::optional<Direction> given =
        arguments[1].is_string() ? from_name<Direction>(arguments[1].get<std::string>()) : std::nullopt;
    if (!given || (name == "scroll" && arguments[2] == true)) return inexpressible();
    const char* direction = std::array{"UP", "DOWN", "LEFT", "RIGHT"}.at(
        static_cast<std::size_t>(name == "scroll" ? opposite(*given) : *given));
    if (name == "reveal")
      return Commands{command("scrollUntilVisible", {{"element", selector}, {"direction", direction}})};
    return Commands{command("swipe", selector.is_null() ? Json{{"direction", direction}}
                                                        : Json{{"from", selector}, {"direction", direction}})};
  }

  static Result<Commands> on_app(const std::string& action, const std::string& id) {
    if (id.contains("${") || action == "install" || action == "grant") return inexpressible();
    if (action == "stop" || action == "clear") {
      const char* name = action == "stop" ? "stopApp" : "clearState";
      return Commands{id.empty() ? Json(name) : command(name, id)};
    }
    Json launch{{"stopApp", action == "restart"}};
    if (!id.empty()) launch["appId"] = id;
    return Commands{command("launchApp", launch)};
  }

  static Json failure(const std::string& reason) {
    return command("assertTrue", {{"condition", "${false}"}, {"label", replace_all(reason, "${", "$ {")}});
  }

  Result<Commands> of_call(const std::string& name, const Json& arguments) const {
    static const std::map<std::string, Json> plain{{"back", "back"},
                                                   {"blur", "hideKeyboard"},
                                                   {"settle", "waitForAnimationToEnd"},
                                                   {"home", command("pressKey", "Home")},
                                                   {"search", "waitForAnimationToEnd"}};
    if (plain.contains(name)) return Commands{plain.at(name)};
    if (name == "fail") return Commands{failure(arguments[0])};
    if (name == "check") return check(arguments);
    if (name == "app") return on_app(arguments[0], arguments[1]);
    if (name == "rotate")
      return Commands{command("setOrientation", arguments[0] == true ? "LANDSCAPE_LEFT" : "PORTRAIT")};
    // It has no pause, but it can wait in vain.
    if (name == "pause")
      return Commands{
          command("extendedWaitUntil", {{"visible", "(?!)"}, {"timeout", arguments[0]}, {"optional", true}})};
    if (name == "answer" && arguments[1].is_string())
      return on_target("tap", Json::array({command("text", arguments[1])}));
    if (name == "open" || name == "judge") {
      TW_LET(text, text_of(arguments[0].get<std::string>(), false));
      // Unless it is told so, Maestro goes on after a claim that its model rejects.
      return Commands{name == "open" ? command("openLink", text)
                                     : command("assertWithAI", {{"assertion", text}, {"optional", false}})};
    }
    return arguments[0].is_object() || arguments[0].is_null() ? on_target(name, arguments) : inexpressible();
  }

  Result<Commands> of_branch(const Statement& branch) {
    TW_LET(condition, condition_of(branch.arguments[0]));
    Commands then = commands(branch.then);
    const Commands otherwise = commands(branch.otherwise);
    if (otherwise.empty())
      return then.empty() ? then : Commands{command("runFlow", {{"when", condition}, {"commands", then}})};
    // What the first part does may change the answer.
    then.push_back(command("evalScript", "${output.held = true}"));
    return Commands{command("evalScript", "${output.held = false}"),
                    command("runFlow", {{"when", condition}, {"commands", then}}),
                    command("runFlow", {{"when", command("true", "${!output.held}")}, {"commands", otherwise}})};
  }

  Commands commands(std::span<const Statement> statements) {
    Commands all;
    for (const Statement& one : statements) {
      if (one.kind == Statement::Kind::comment) continue;
      Result<Commands> own = one.kind == Statement::Kind::call ? of_call(one.name, one.arguments) : of_branch(one);
      if (!own) gaps.push_back(one.name == "cannot" ? one.arguments[0].get<std::string>() : one.meaning);
      all.append_range(own ? *own : Commands{failure("Maestro cannot express this: " + gaps.back())});
    }
    return all;
  }

  std::vector<std::string> remembered_;
};

}  // namespace

Exported to_maestro(const Script& script, const std::string& name, const DeviceOptions& where, const Phrasebook& book) {
  const Outline outline = outline_of(script, book, true);
  FlowWriter writer(outline.remembered);
  const std::string app = split_address(where.address).kind == "web" && where.app.empty()
                              ? "url: " + to_text(without_credentials(where.address))
                              : "appId: " + to_text(where.app.empty() ? "${APP_ID}" : where.app);
  const std::string flow =
      std::format("# Exported by Tapwright.\n{}\nname: {}\n---\n- launchApp\n{}", app,
                  to_text(replace_all(script.title, "${", "$ {")), writer.yaml(outline.statements));
  return {name + ".maestro.yaml", flow, std::move(writer.gaps)};
}

}  // namespace tapwright
