// Playwright and Minium: a test that calls a helper, which follows it in the same file.
#include <algorithm>

#include "base/http.hpp"
#include "base/text.hpp"
#include "device/web/viewport.hpp"
#include "report/export/export.hpp"
#include "report/export/outline.hpp"
#include "report/markup.hpp"
#include "resources/minium_helper.hpp"
#include "resources/playwright_helper.hpp"

namespace tapwright {
namespace {

struct Dialect {
  std::string_view tool;
  bool is_python = false;
  /// The calls that its helper has.
  std::string_view calls;
};

class Coder {
 public:
  explicit Coder(const Dialect& dialect) : dialect_(dialect) {}

  std::string literal(const Json& value) const {
    if (dialect_.is_python && (value.is_boolean() || value.is_null()))
      return value.is_null() ? "None" : value == true ? "True" : "False";
    if (!value.is_structured()) return to_text(value);
    std::vector<std::string> parts;
    for (const auto& [key, one] : value.items())
      parts.push_back(value.is_array() ? literal(one)
                                       : std::format("{}: {}", dialect_.is_python ? to_text(key) : key, literal(one)));
    if (value.is_array()) return "[" + join(parts, ", ") + "]";
    return dialect_.is_python ? "{" + join(parts, ", ") + "}" : "{ " + join(parts, ", ") + " }";
  }

  std::string block(const std::vector<Statement>& statements, const std::string& indent) {
    std::string code;
    for (const Statement& statement : statements)
      code += dialect_.is_python ? in_python(statement, indent) : in_typescript(statement, indent);
    const bool does_nothing =
        std::ranges::all_of(statements, [](const Statement& one) { return one.kind == Statement::Kind::comment; });
    return does_nothing && dialect_.is_python ? code + indent + "pass\n" : code;
  }

  std::vector<std::string> gaps;

 private:
  std::string call(const Statement& statement) {
    if (!std::ranges::contains(split(dialect_.calls, ' '), statement.name)) {
      gaps.push_back(statement.name == "cannot" ? statement.arguments.front().get<std::string>() : statement.meaning);
      return std::format("app.fail({})",
                         literal(std::format("{} cannot express this: {}", dialect_.tool, gaps.back())));
    }
    const std::string list = literal(statement.arguments);
    const std::string arguments = list.substr(1, list.size() - 2);
    if (statement.name != "judge") return std::format("app.{}({})", statement.name, arguments);
    return std::format("self.op_llm_assert({})", arguments.contains("${") ? "app.say(" + arguments + ")" : arguments);
  }

  static std::string comment(const Statement& statement) { return collapse_spaces(printable(statement.name)); }

  std::string in_python(const Statement& statement, const std::string& indent) {
    if (statement.kind == Statement::Kind::comment) return std::format("{}# {}\n", indent, comment(statement));
    if (statement.kind == Statement::Kind::call) return indent + call(statement) + "\n";
    const std::string inner = indent + "    ";
    const std::string condition = literal(statement.arguments.front());
    if (statement.kind == Statement::Kind::guard)
      return std::format("{0}@app.whenever({1})\n{0}def _():\n{2}", indent, condition, block(statement.then, inner));
    const std::string code = std::format("{}if app.holds({}):\n{}", indent, condition, block(statement.then, inner));
    return statement.otherwise.empty() ? code
                                       : std::format("{}{}else:\n{}", code, indent, block(statement.otherwise, inner));
  }

  std::string in_typescript(const Statement& statement, const std::string& indent) {
    if (statement.kind == Statement::Kind::comment) return std::format("{}// {}\n", indent, comment(statement));
    if (statement.kind == Statement::Kind::call) return std::format("{}await {};\n", indent, call(statement));
    const std::string condition = literal(statement.arguments.front());
    const std::string then = block(statement.then, indent + "  ");
    if (statement.kind == Statement::Kind::guard)
      return std::format("{0}await app.whenever({1}, async () => {{\n{2}{0}}});\n", indent, condition, then);
    const std::string otherwise =
        statement.otherwise.empty()
            ? ""
            : std::format(" else {{\n{}{}}}", block(statement.otherwise, indent + "  "), indent);
    return std::format("{0}if (await app.holds({1})) {{\n{2}{0}}}{3}\n", indent, condition, then, otherwise);
  }

  Dialect dialect_;
};

/// In place of the helper's line that ends with "TEST".
std::string with_test(std::string_view helper, const std::string& test) {
  const std::size_t end = helper.find("TEST\n");
  return std::format("{}{}{}", helper.substr(0, helper.rfind('\n', end) + 1), test,
                     helper.substr(helper.find('\n', end) + 1));
}

}  // namespace

Result<Exported> to_playwright(const Script& script, const std::string& name, const DeviceOptions& where,
                               const Phrasebook& book) {
  TW_LET(viewport, web::parse_viewport(where.viewport));
  Coder coder({"Playwright", false,
               "tap touch type replace search press choose tick swipe drag scroll reveal answer back reload blur open "
               "rotate pause settle check remember fail"});
  const Json context{{"viewport", {{"width", viewport.size.width}, {"height", viewport.size.height}}},
                     {"deviceScaleFactor", viewport.scale},
                     {"hasTouch", viewport.touch},
                     {"isMobile", viewport.touch}};
  const std::string address = split_address(where.address).kind == "web" ? where.address
                              : where.app.contains("://")                ? where.app
                                                                         : "/";
  const std::string body = coder.block(outline_of(script, book, false).statements, "  ");
  const std::string test = std::format(
      "test.use({});\n\ntest({}, async ({{ page }}) => {{\n  const app = await App.start(page, "
      "process.env.TAPWRIGHT_URL ?? {});\n{}}});\n",
      coder.literal(context), to_text(script.title), to_text(without_credentials(address)), body);
  return Exported{name + ".spec.ts", with_test(resources::playwright_helper, test), std::move(coder.gaps)};
}

Exported to_minium(const Script& script, const std::string& name, const Phrasebook& book) {
  Coder coder({"Minium", true,
               "tap touch type replace search press choose tick scroll reveal answer back blur open pause settle check "
               "remember fail call judge"});
  std::u32string characters = to_code_points(fold(name));
  std::ranges::replace_if(characters, [](char32_t c) { return !is_letter(c) && !is_digit(c); }, U'_');
  const std::string method = "test_" + to_utf8(characters);
  const std::string body = coder.block(outline_of(script, book, true).statements, "        ");
  const std::string test =
      std::format("class TestCase(minium.MiniTest):\n    def {}(self):\n        {}\n        app = App(self)\n{}",
                  method, to_text(script.title), body);
  return {method + ".py", with_test(resources::minium_helper, test), std::move(coder.gaps)};
}

}  // namespace tapwright
