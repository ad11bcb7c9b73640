#include "record/run_store.hpp"

#include <algorithm>
#include <set>

#include <sqlite3.h>

#include "base/scan.hpp"
#include "record/plan_journal.hpp"
#include "record/trace.hpp"

namespace tapwright {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view store_file_name = "runs.db";

/// What brings a store from each version to the next.
constexpr std::array<const char*, store_version> migrations{R"(
  CREATE TABLE runs (folder TEXT PRIMARY KEY, name TEXT NOT NULL, started_at TEXT NOT NULL, finished INTEGER NOT NULL);
  CREATE TABLE results (run TEXT NOT NULL REFERENCES runs ON DELETE CASCADE, path TEXT, title TEXT, device TEXT,
                        verdict TEXT, flaky INTEGER, healed_steps INTEGER, ms INTEGER, folder TEXT);
  CREATE INDEX results_by_run ON results (run);
)"};

bool holds_run(const Path& folder) {
  std::error_code ignored;
  return !fs::is_symlink(folder, ignored) && (holds_plan(folder) || fs::exists(folder / trace_file_name, ignored));
}

bool was_written_lately(const Path& folder) {
  std::error_code ignored;
  const auto written = fs::last_write_time(folder / (holds_plan(folder) ? plan_file_name : trace_file_name), ignored);
  return written > fs::file_time_type::clock::now() - std::chrono::days(1);
}

}  // namespace

RunStore::RunStore(Path out, sqlite3* database) : out_(std::move(out)), database_(database, sqlite3_close) {}

Result<RunStore> RunStore::open(const Path& out) {
  sqlite3* database = nullptr;
  sqlite3_open((out / store_file_name).c_str(), &database);
  RunStore store(out, database);
  sqlite3_busy_timeout(database, 10'000);
  TW_TRY(store.query("PRAGMA foreign_keys = ON"));
  TW_TRY(store.query("PRAGMA synchronous = OFF"));
  TW_TRY(store.migrate());
  return store;
}

Result<std::vector<RunStore::Row>> RunStore::query(const char* sql, const Row& values) {
  sqlite3_stmt* prepared = nullptr;
  int status = sqlite3_prepare_v2(database_.get(), sql, -1, &prepared, nullptr);
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared, sqlite3_finalize);
  for (int place = 0; const std::string& value : values)
    sqlite3_bind_text(prepared, ++place, value.data(), static_cast<int>(value.size()), nullptr);
  std::vector<Row> rows;
  for (status = status == SQLITE_OK ? sqlite3_step(prepared) : status; status == SQLITE_ROW;
       status = sqlite3_step(prepared)) {
    Row& row = rows.emplace_back();
    for (int column = 0; column < sqlite3_column_count(prepared); ++column) {
      const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(prepared, column));
      row.emplace_back(text != nullptr ? text : "");
    }
  }
  if (status == SQLITE_DONE) return rows;
  const bool is_damaged = status == SQLITE_CORRUPT || status == SQLITE_NOTADB;
  return error(ErrorKind::io, "cannot use {}: {}{}", (out_ / store_file_name).string(), sqlite3_errmsg(database_.get()),
               is_damaged ? "; delete it, and it is made again from the runs" : "");
}

Status RunStore::migrate() {
  TW_TRY(query("BEGIN IMMEDIATE"));
  TW_LET(stored, query("PRAGMA user_version"));
  const int version = std::max(0, to_integer(stored.at(0).at(0)).value_or(0));
  if (version > store_version) {
    return error(ErrorKind::input, "{} is a store of version {}, from a newer Tapwright; this one reads up to {}",
                 (out_ / store_file_name).string(), version, store_version);
  }
  for (int next = version; next < store_version; ++next) {
    const std::string sql =
        std::format("{} PRAGMA user_version = {};", migrations.at(static_cast<std::size_t>(next)), next + 1);
    if (sqlite3_exec(database_.get(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK)
      return error(ErrorKind::io, "cannot set up {}: {}", (out_ / store_file_name).string(),
                   sqlite3_errmsg(database_.get()));
  }
  return status_of(query("COMMIT"));
}

Status RunStore::insert(const std::string& name, const PlanRecord& plan, bool is_plan) {
  const std::vector<const Task*> tasks = plan.own_tasks();
  TW_TRY(query("DELETE FROM runs WHERE folder = ?", {name}));
  TW_TRY(query("INSERT INTO runs VALUES (?, ?, ?, ?)",
               {name, plan.name, plan.started_at, std::ranges::all_of(tasks, &Task::is_finished) ? "1" : "0"}));
  for (const Task* task : tasks) {
    const Trial trial = task->trials.empty() ? Trial{.device = task->device} : *task->decisive();
    const Path folder =
        trial.decisive >= trial.runs.size() ? Path() : Path(is_plan ? name : "") / trial.runs[trial.decisive].folder;
    TW_TRY(query("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {name, task->path, task->title, trial.device, std::string(name_of(task->verdict())),
                  task->is_flaky() ? "1" : "0", std::to_string(trial.healed_steps), std::to_string(trial.time.count()),
                  folder.lexically_normal()}));
  }
  return {};
}

Status RunStore::add(const Path& folder) {
  TW_LET(plan, holds_plan(folder) ? read_plan(folder) : read_trace(folder).transform(plan_of));
  // A merger has no results of its own.
  const bool is_merger = plan.shard == 0 && plan.shards > 1;
  if (is_merger) plan.tasks.clear();
  TW_TRY(query("BEGIN IMMEDIATE"));
  Status inserted = insert(folder.filename(), plan, holds_plan(folder));
  TW_TRY(query(inserted ? "COMMIT" : "ROLLBACK"));
  return inserted;
}

Status RunStore::catch_up() {
  TW_LET(rows, query("SELECT folder, finished FROM runs"));
  std::set<std::string> finished;
  for (const Row& row : rows) {
    if (!holds_run(out_ / row[0])) TW_TRY(query("DELETE FROM runs WHERE folder = ?", {row[0]}));
    if (row[1] == "1") finished.insert(row[0]);
  }
  for (const Path& folder : entries_of(out_)) {
    if (finished.contains(folder.filename()) || !holds_run(folder)) continue;
    // A run that cannot be read is left alone.
    if (Status added = add(folder); !added && added.error().kind != ErrorKind::input) return added;
  }
  return {};
}

Result<std::vector<StoredResult>> RunStore::results(const std::string& words, int most) {
  TW_LET(rows,
         query("SELECT started_at, name, path, title, device, verdict, flaky, healed_steps, ms, results.folder, run "
               "FROM results JOIN runs ON run = runs.folder WHERE instr(lower(path || ' ' || title), lower(?)) > 0 "
               "ORDER BY started_at DESC, results.rowid DESC LIMIT ?",
               {words, std::to_string(most)}));
  std::vector<StoredResult> found;
  found.reserve(rows.size());
  for (const Row& row : rows) {
    found.push_back({row[0], row[1], row[2], row[3], row[4], from_name<Verdict>(row[5]).value_or(Verdict::undecided),
                     row[6] == "1", to_integer(row[7]).value_or(0), Duration(to_integer(row[8]).value_or(0)), row[9],
                     row[10]});
  }
  return found;
}

Result<std::vector<Path>> RunStore::expired(const Retention& retention) {
  TW_LET(
      rows,
      query(
          "SELECT folder, finished FROM (SELECT *, row_number() OVER (PARTITION BY name ORDER BY started_at DESC, "
          "rowid DESC) "
          "AS place FROM runs) WHERE place > CAST(?1 AS INTEGER) AND (?2 = '' OR started_at < ?2) ORDER BY started_at",
          {std::to_string(retention.keep), retention.since}));
  std::vector<Path> folders;
  for (const Row& row : rows) {
    const Path folder = out_ / Path(row[0]).filename();
    if (!row[0].starts_with('.') && folder.has_filename() && holds_run(folder) &&
        (row[1] == "1" || !was_written_lately(folder)))
      folders.push_back(folder);
  }
  return folders;
}

Status RunStore::remove(std::span<const Path> folders) {
  std::error_code failure;
  for (const Path& folder : folders) {
    fs::remove_all(folder, failure);
    if (failure) return error(ErrorKind::io, "cannot remove {}: {}", folder.string(), failure.message());
    TW_TRY(query("DELETE FROM runs WHERE folder = ?", {folder.filename()}));
  }
  for (const Path& picture : entries_of(out_ / picture_pool_name)) {
    if (fs::hard_link_count(picture, failure) == 1) fs::remove(picture, failure);
  }
  return {};
}

}  // namespace tapwright
