#include <algorithm>
#include <map>

#include <pugixml.hpp>

#include "base/cell_format.hpp"
#include "base/table.hpp"
#include "base/text.hpp"
#include "base/zip.hpp"

namespace tapwright {
namespace {

/// Both for the XML that is unpacked and for the cells, which may all repeat one long text.
constexpr std::size_t most_unpacked = 128 * megabyte;

/// Some writers give every element a prefix.
std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

std::vector<pugi::xml_node> children(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node node : parent.children()) {
    if (local_name(node.name()) == name) found.push_back(node);
  }
  return found;
}

pugi::xml_node child(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node node) { return local_name(node.name()) == name; });
}

/// With its runs of other styles, and without phonetic guides.
std::string text_of(pugi::xml_node holder) {
  std::string text = child(holder, "t").text().get();
  for (const pugi::xml_node run : children(holder, "r")) text += child(run, "t").text().get();
  return replace_all(replace_all(replace_all(std::move(text), "_x000D_", ""), "_x000A_", "\n"), "\r", "");
}

/// From 0, of a reference such as "AB12".
std::size_t column_of(std::string_view reference) {
  std::size_t column = 0;
  for (const char c : reference.substr(0, 3)) {
    if (c >= 'A' && c <= 'Z') column = (column * 26) + static_cast<std::size_t>(c - 'A' + 1);
  }
  return std::max<std::size_t>(column, 1) - 1;
}

class Workbook {
 public:
  explicit Workbook(Zip archive) : archive_(std::move(archive)) {}

  Result<std::vector<Sheet>> read() {
    TW_LET(book, part("xl/workbook.xml"));
    TW_LET(links, part("xl/_rels/workbook.xml.rels"));
    if (!book.document_element()) return error(ErrorKind::input, "is not an Excel workbook");
    counts_from_1904_ = child(book.document_element(), "workbookPr").attribute("date1904").as_bool();
    TW_TRY(read_strings_and_formats());
    std::vector<Sheet> sheets;
    for (const pugi::xml_node entry : children(child(book.document_element(), "sheets"), "sheet")) {
      if (std::string_view(entry.attribute("state").as_string("visible")) != "visible") continue;
      const auto id = entry.find_attribute([](pugi::xml_attribute one) { return local_name(one.name()) == "id"; });
      const std::string file =
          links.document_element().find_child_by_attribute("Id", id.value()).attribute("Target").value();
      TW_LET(content, part(file.starts_with('/') ? file.substr(1) : "xl/" + file));
      if (!content.document_element()) return error(ErrorKind::input, "is damaged: a sheet is missing");
      TW_TRY(read_sheet(content.document_element(), sheets.emplace_back(entry.attribute("name").value())));
    }
    return sheets;
  }

 private:
  Status spend(std::size_t bytes) {
    spent_ += bytes;
    if (spent_ <= most_unpacked) return {};
    return error(ErrorKind::input, "unpacks to more than the limit of {} MB", most_unpacked / megabyte);
  }

  /// Empty if there is none.
  Result<pugi::xml_document> part(const std::string& name) {
    pugi::xml_document document;
    TW_LET(unpacked, archive_.read(name, most_unpacked));
    if (!unpacked) return document;
    const std::string& xml = *unpacked;
    TW_TRY(spend(xml.size()));
    if (!document.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata_single))
      return error(ErrorKind::input, "is damaged: {} is not XML", name);
    return document;
  }

  Status read_strings_and_formats() {
    TW_LET(strings, part("xl/sharedStrings.xml"));
    for (const pugi::xml_node one : children(strings.document_element(), "si")) strings_.push_back(text_of(one));
    TW_LET(styles, part("xl/styles.xml"));
    std::map<int, std::string> own;
    for (const pugi::xml_node format : children(child(styles.document_element(), "numFmts"), "numFmt"))
      own[format.attribute("numFmtId").as_int()] =
          std::string_view(format.attribute("formatCode").value()).substr(0, 255);
    for (const pugi::xml_node style : children(child(styles.document_element(), "cellXfs"), "xf")) {
      const int id = style.attribute("numFmtId").as_int();
      formats_.emplace_back(own.contains(id) ? own[id] : built_in_format(id));
    }
    return {};
  }

  bool refers_to_nothing(pugi::xml_node cell) const {
    const pugi::xml_text value = child(cell, "v").text();
    const bool lacks_text =
        std::string_view(cell.attribute("t").value()) == "s" && !value.empty() && value.as_uint() >= strings_.size();
    return lacks_text || (cell.attribute("s").as_uint() > 0 && formats_.empty());
  }

  std::string shown_in(pugi::xml_node cell) const {
    const std::string_view type = cell.attribute("t").as_string("n");
    const pugi::xml_text value = child(cell, "v").text();
    if (type == "inlineStr") return text_of(child(cell, "is"));
    if (std::string_view(value.get()).empty()) return "";
    if (type == "s") return strings_.at(value.as_uint());
    if (type == "b") return value.as_bool() ? "TRUE" : "FALSE";
    if (type != "n") return value.get();
    const unsigned style = cell.attribute("s").as_uint();
    return format_cell(value.as_double(), style < formats_.size() ? formats_[style] : "", counts_from_1904_);
  }

  Status read_sheet(pugi::xml_node content, Sheet& sheet) {
    int number = 0;
    for (const pugi::xml_node line : children(child(content, "sheetData"), "row")) {
      number = std::clamp(line.attribute("r").as_int(number + 1), 1, 1 << 24);
      TableRow row{.number = number};
      std::size_t next = 0;
      for (const pugi::xml_node cell : children(line, "c")) {
        const std::size_t column = cell.attribute("r").empty() ? next : column_of(cell.attribute("r").value());
        next = column + 1;
        if (refers_to_nothing(cell))
          return error(ErrorKind::input, "is damaged: row {} needs a part that is missing", number);
        std::string text = shown_in(cell);
        if (text.empty() && !child(cell, "f").empty() && std::string_view(cell.attribute("t").value()) != "str")
          return error(ErrorKind::input, "has a formula with no value in row {}; open it and save it again", number);
        if (text.empty()) continue;
        if (column >= most_columns) return error(ErrorKind::input, "has more than {} columns", most_columns);
        TW_TRY(spend(text.size() + ((std::max(next, row.cells.size()) - row.cells.size()) * sizeof(std::string))));
        row.cells.resize(std::max(next, row.cells.size()));
        row.cells[column] = std::move(text);
      }
      sheet.add(std::move(row));
    }
    return {};
  }

  Zip archive_;
  std::vector<std::string> strings_;
  /// By a cell's style.
  std::vector<std::string> formats_;
  bool counts_from_1904_ = false;
  std::size_t spent_ = 0;
};

}  // namespace

Result<std::vector<Sheet>> parse_xlsx(std::string_view bytes) {
  TW_LET(archive, Zip::open(bytes));
  return Workbook(std::move(archive)).read();
}

}  // namespace tapwright
