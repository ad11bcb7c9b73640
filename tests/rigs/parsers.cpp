#include "rigs/parsers.hpp"

#include <algorithm>

#include "base/bytes.hpp"
#include "base/cell_format.hpp"
#include "base/charset.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "device/android/adb_protocol.hpp"
#include "device/android/dumpsys.hpp"
#include "device/android/logcat.hpp"
#include "device/android/manifest.hpp"
#include "device/android/screencap.hpp"
#include "device/desktop/rfb.hpp"
#include "device/native/view_tree.hpp"
#include "jobs/relay/mapping.hpp"
#include "language/case_table.hpp"
#include "language/quoting.hpp"
#include "language/sentence.hpp"
#include "language/variables.hpp"
#include "model/pieces.hpp"
#include "model/reply.hpp"
#include "record/script_file.hpp"
#include "record/secrets.hpp"
#include "rigs/must.hpp"
#include "rigs/phone/apk.hpp"

namespace tapwright::rigs {
namespace {

using namespace std::string_literals;

void promise(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

const Phrasebook& book() {
  static const Phrasebook built_in = must(Phrasebook::load());
  return built_in;
}

std::string well_formed(const std::string& input) { return to_utf8(to_code_points(input)); }

template <class T>
bool was_taken(const Result<T>& result, const std::string& file) {
  promise(result || result.error().message.contains(file), "a refusal names the file");
  return result.has_value();
}

bool read_case(const std::string& input) {
  const Result<Case> parsed = parse_case(decode_text(input).value_or(""), "a.txt", book());
  if (!was_taken(parsed, "a.txt")) return false;
  promise(!parsed->steps.empty(), "a case has steps");
  promise(std::ranges::adjacent_find(parsed->steps, std::greater_equal(), &CaseStep::number) == parsed->steps.end(),
          "steps are numbered upwards");
  return true;
}

bool read_step(const std::string& input) {
  const Sentence sentence(well_formed(input), book());
  promise(sentence.understood() == sentence.problem().empty(), "a step is read, or it is said why not");
  if (!sentence.understood()) return false;
  Script script{.steps = {{.number = 1, .says = "a step"}}};
  for (const Intent& intent : sentence.likeliest()) script.steps.front().clauses.push_back({{intent}});
  const std::string stored = script_yaml(script);
  promise(script_yaml(must(parse_script(stored, "a.yaml"))) == stored, "a script keeps a reading whole");
  return true;
}

bool read_quotation(const std::string& input) {
  const std::string text = well_formed(input);
  const std::vector<Token> tokens = must(tokenize("Tap " + literal(quotation(text)) + " twice"));
  promise(tokens.size() == 3, "quoted text is one token");
  const std::string read = must(expand(tokens[1].text, [](const std::string&) { return std::nullopt; }));
  promise(read == text || read == text + " ", "quoted text reads back");
  return true;
}

bool read_table(const std::string& input) {
  for (const double number : {-0.5, 45'000.75, 1e300}) format_cell(number, input.substr(0, 255), false);
  const Result<Sheet> sheet = parse_csv(well_formed(input));
  if (!sheet) return false;
  promise(std::ranges::is_sorted(sheet->rows, {}, &TableRow::number), "rows keep their order");
  const auto cases = cases_in({*sheet}, "a.csv", book());
  return was_taken(cases, "a.csv") && !cases->empty();
}

bool read_rules(const std::string& input) {
  if (input.contains("include")) return false;  // which would lead out of the folder
  static const TemporaryFolder folder = must(TemporaryFolder::make("rules"));
  must(write_file(folder.path() / "a.yaml", input));
  const auto rules = relay::RuleBook::load(folder.path() / "a.yaml");
  if (!was_taken(rules, "a.yaml")) return false;
  const relay::Values none;
  const relay::Instruction read = relay::Mapper{*rules, book(), none}.read("Please call 5550100");
  promise(read.type != relay::PromptType::unknown || !read.reason.empty(), "an unknown prompt has a reason");
  return true;
}

bool read_script(const std::string& input) {
  const Result<Script> script = parse_script(well_formed(input), "a.yaml");
  if (!was_taken(script, "a.yaml")) return false;
  const std::string stored = script_yaml(*script);
  promise(script_yaml(must(parse_script(stored, "a.yaml"))) == stored, "a script that is written again stays the same");
  return true;
}

bool read_reply(const std::string& input) {
  const Completion completion = read_completion({.status = 200, .body = input});
  const Checked<Json> answer = answer_in(completion.content.empty() ? input : completion.content);
  promise(answer ? answer->is_object() : !answer.error().empty(), "an answer is an object, or it is said why not");
  if (!answer) return false;
  for (const Piece& piece : pieces_in(*answer, "Tap Save", book()).value_or(std::vector<Piece>()))
    promise(std::string("tapsave").contains(letters_and_digits(piece.words)), "a piece is from the step");
  return true;
}

bool read_adb(const std::string& input) {
  using namespace android;
  const ShellOutput output = parse_shell_packets(input);
  promise(output.all().size() <= input.size(), "a stream gives no more than it holds");
  parse_wm_size(input);
  parse_main_display_id(input);
  parse_window_state(input);
  parse_resumed_activity(input);
  parse_input_method(input);
  const Result<Image> picture = decode_screencap(input);
  promise(!picture || !picture->empty(), "a capture has pixels");
  return output.status || picture || !parse_devices(input).empty() || !parse_faults(input).empty();
}

bool read_vnc(const std::string& input) {
  desktop::Framebuffer screen = must(desktop::Framebuffer::of({16, 16}));
  std::string_view rest = input;
  const desktop::ByteSource source = [&](std::size_t count) -> Result<std::string> {
    if (count > rest.size()) return error(ErrorKind::device, "closed");
    return std::string(std::exchange(rest, rest.substr(count)).substr(0, count));
  };
  while (!rest.empty()) {
    if (!screen.apply_message(source)) return false;
    promise(!Box::of(screen.size()).empty(), "a screen has pixels");
  }
  return true;
}

bool read_manifest(const std::string& input) {
  const auto activities = android::parse_activities(input);
  promise(!activities || activities->size() <= input.size() / 8, "a manifest gives no more than it holds");
  return activities.has_value();
}

bool read_tree(const std::string& input) {
  const Result<Tree> tree = native::parse_view_tree(input, {360, 800});
  if (!tree) return false;
  const Screen screen({}, *tree);
  for (const Element& element : screen.elements())
    promise(element.parent < element.id, "an element comes after what holds it");
  return true;
}

/// The first line is the secret.
bool read_secret(const std::string& input) {
  const std::string text = well_formed(input);
  const std::string value = text.substr(0, text.find('\n'));
  if (trim(value).empty() || value.contains("•")) return false;
  Secrets secrets;
  secrets.add(value);
  promise(!secrets.masked(text).contains(value), "a masked text has no secret");
  return true;
}

std::string vnc_update(Box box, int encoding, const std::string& data) {
  std::string bytes = "\0\0\0\x01"s;
  for (const int field : {box.left, box.top, box.width(), box.height()}) bytes += as_big_endian<std::uint16_t>(field);
  return bytes + as_big_endian<std::uint32_t>(encoding) + data;
}

std::string zrle(const std::string& tiles) {
  const std::string block = "\x78\x01\0"s + as_little_endian<std::uint16_t>(tiles.size()) +
                            as_little_endian<std::uint16_t>(~tiles.size()) + tiles;
  return as_big_endian<std::uint32_t>(block.size()) + block;
}

std::string sample(const char* name) { return must(read_file(Path("tests/record/samples") / name, megabyte)); }

}  // namespace

std::vector<Parser> parsers() {
  return {
      {"cases",
       {"Title: Orders\nTags: a, b\nTime limit: 2m\n1. Tap \"Save\" # why\n2) The page shows 3 rows\n",
        "\xEF\xBB\xBF用例：登录\r\n前置条件：无\r\n1、输入“张三”\r\n（2）点击登录\r\n- 预期：显示欢迎\r\n"},
       read_case},
      {"steps",
       {"If a popup appears, close it, then type \"a\" into the second field left of Bob's row and press Enter",
        "向下滚动直到看到“第３页”，点击它右边的按钮，验证总价大于¥1,200.50", "Remember the price as [p]; wait 2 s",
        "There are at most 3 rows in the \"Cart\" dialog", "Call add(1, \"x\") and open ${HOST}/a?b=1"},
       read_step},
      {"quotations", {"27\" monitor", "S” from Size, then tap “Pay", "a「b」\"${HOME} $${x} C:\\"}, read_quotation},
      {"tables",
       {"ID,Title,Steps,Expected\n1,Save,\"1. Tap Save\n2. Go back\",\"Shows \"\"Done\"\"\"\n",
        "标题;步骤;预期结果\n登录;点击登录;显示欢迎\n", "[$¥-804]#,##0.00;yyyy\"年\"m h:mm AM/PM"},
       read_table},
      {"rules", {sample("rules-v1.yaml")}, read_rules},
      {"scripts", {sample("v1.script.yaml")}, read_script},
      {"replies",
       {R"({"choices": [{"message": {"content": "{\"mark\": 1}"}, "finish_reason": "stop"}], "usage": {"prompt_tokens": 3}})",
        "data: {\"choices\": [{\"delta\": {\"content\": \"{}\"}}]}\n\ndata: [DONE]\n",
        "<think>{</think>```json\n{'pieces': [{do: \"tap\", \"words\": \"Tap Save\",},]} // done\n```"},
       read_reply},
      {"adb",
       {"\x01\x02\0\0\0ok\x02\x01\0\0\0x\x03\x01\0\0\0\0"s, "emulator-5554 device product:a model:Pixel_7\n",
        "\x02\0\0\0\x01\0\0\0\x01\0\0\0\x01\0\0\0uvwxyzgh"s,
        "Physical size: 1080x2400\n  mCurrentFocus=Window{1 u0 com.a/.Main}\n"
        "  InsetsSource type=ITYPE_IME frame=[0,1500][1080,2400] visible=true\n",
        "01-02 03:04:05.678  12  12 E AndroidRuntime: FATAL EXCEPTION: main\n"
        "01-02 03:04:05.678  12  12 E AndroidRuntime: Process: com.a, PID: 12\n"},
       read_adb},
      {"vnc",
       {vnc_update({1, 1, 2, 2}, 0, "abc\0"s) + vnc_update({5, 6, 6, 7}, 1, "\0\x01\0\x01"s) + "\x02",
        vnc_update({0, 0, 20, 10}, -223, "") + "\x03\0\0\0\0\0\0\x02hi"s,
        vnc_update({0, 0, 4, 2}, 16, zrle("\x02rgbRGB\x50\xA0")), vnc_update({0, 0, 4, 2}, 16, zrle("\x80rgb\x07"))},
       read_vnc},
      {"manifests",
       {manifest_with("com.shop", {".Home", "org.kit.Login"}), manifest_with("a", {"Cart"}, true)},
       read_manifest},
      {"trees",
       {R"(<hierarchy><node class="android.widget.ListView" scrollable="true" bounds="[0,0][360,800]">
<node class="android.widget.EditText" text="Tea" bounds="[0,10][90,40]"/>
<node class="android.widget.Switch" checkable="true" bounds="[100,10][190,40]"/></node></hierarchy>)",
        R"(<AppiumAUT><XCUIElementTypeApplication x="0" y="0" width="180" height="400">
<XCUIElementTypeButton label="Go" x="10" y="100" width="30" height="40"/></XCUIElementTypeApplication></AppiumAUT>)",
        R"({"attributes": {"bounds": "[0,0][360,800]"}, "children": [
{"attributes": {"bounds": "[0,100][200,200]", "type": "Text", "text": "同意"}}]})"},
       read_tree},
      {"secrets", {"p@ss\\ 密\nIt was p%40ss\\\\+\\u5bc6, or p@ss…", "aa\naaa"}, read_secret}};
}

}  // namespace tapwright::rigs
