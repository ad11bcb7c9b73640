#include <random>

#include <gmock/gmock.h>

#include "base/json.hpp"
#include "jobs/explore/planner.hpp"
#include "jobs/explore/progress.hpp"

namespace tapwright::explore {
namespace {

struct Page {
  std::string address;
  std::string title;
  std::vector<std::string> buttons;
  std::vector<std::string> rows;
};

Screen screen_of(const Page& page) {
  Tree tree{.nodes = {{.box = {0, 0, 800, 4000}, .seen = {0, 0, 800, 4000}}}, .whole_page = true};
  const auto add = [&](Role role, const std::string& words, bool is_item) {
    const int id = static_cast<int>(tree.nodes.size());
    const Box box{0, id * 20, 300, (id * 20) + 30};
    tree.nodes.push_back(
        {.role = role, .parent = 0, .box = box, .seen = box, .clickable = role != Role::heading, .item = is_item});
    tree.nodes.push_back({.role = Role::text, .parent = id, .box = box, .seen = box, .text = words});
  };
  add(Role::heading, page.title, false);
  for (const std::string& words : page.buttons) add(Role::button, words, false);
  for (const std::string& words : page.rows) add(Role::row, words, true);
  return {{}, std::move(tree), {.foreground = "http://app.test" + page.address}};
}

bool are_one(const Page& first, const Page& second) {
  return recognise(likeness_of(screen_of(second)), {likeness_of(screen_of(first))}, -1) == 0;
}

TEST(PageIdentity, SurvivesClocksCountsIdsAndTheEntriesOfLists) {
  EXPECT_TRUE(are_one({"/", "Inbox (3) 09:41", {"Write"}, {"Lunch at 12"}},
                      {"/?page=2", "Inbox (12) 09:42", {"Write"}, {"Rent is due", "Hello"}}));
  EXPECT_TRUE(
      are_one({"/#/goods/17", "Green tea", {"Share", "Reviews"}}, {"/#/goods/204", "Stapler", {"Share", "Reviews"}}));
}

TEST(PageIdentity, PagesOfOneListWithNamesInTheirAddressesAreOneIfTheyShowData) {
  const auto are_siblings = [](const Page& first, const Page& second) {
    Likeness known = likeness_of(screen_of(first));
    Likeness now = likeness_of(screen_of(second));
    known.lists = now.lists = {"menu"};
    return recognise(now, {known}, -1) == 0;
  };
  EXPECT_TRUE(are_siblings({"/city/oslo", "Oslo", {}, {"Monday 3°"}}, {"/city/lima", "Lima", {}, {"Monday 21°"}}));
  EXPECT_FALSE(are_siblings({"/help/terms", "Terms"}, {"/help/privacy", "Privacy"}));
}

TEST(PageIdentity, TellsPagesApartByAddressTitleOrControls) {
  EXPECT_FALSE(are_one({"/step1", "Name", {"Next"}}, {"/step2", "Address", {"Next"}}));
  EXPECT_FALSE(are_one({"/terms", "Legal", {"Back"}}, {"/privacy", "Legal", {"Back"}}));
  EXPECT_FALSE(are_one({"/", "Terms", {"Back"}}, {"/", "Privacy", {"Back"}}));
  EXPECT_FALSE(are_one({"/", "Shop", {"Filter", "Sort"}}, {"/", "Shop", {"Rename", "Avatar"}}));
}

TEST(Signatures, AreTheSameForOneFaultAndDifferForTwo) {
  const auto are_same = [](const std::string& a, const std::string& b) {
    return are_one_fault(signature_of({Incident::Kind::uncaught_error, a}),
                         signature_of({Incident::Kind::uncaught_error, b}));
  };
  EXPECT_TRUE(are_same("RangeError: no row 3\n    at show (http://127.0.0.1:81/a.js?v=1:4:2)",
                       "RangeError: no row 71\n    at show (http://127.0.0.1:92/a.js?v=2:4:2)"));
  EXPECT_TRUE(are_same("Error: no row 0\n at show (a.js:4:2)\n at load (a.js:7:1)",
                       "Error: no row 0\n at show (a.js:4:2)\n at save (a.js:9:2)"));
  EXPECT_FALSE(
      are_same("TypeError: x is null\n    at show (a.js:4:2)", "TypeError: x is null\n    at save (a.js:9:2)"));
  EXPECT_FALSE(are_same("Error: E-1\n    at fail (a.js:1:1)", "Error: E-2\n    at fail (a.js:1:1)"));
  EXPECT_FALSE(are_same("Error: code 1\n at fail (a.js:1:1)\n at show (a.js:4:2)",
                        "Error: code 2\n at fail (a.js:1:1)\n at save (a.js:9:2)"));
}

/// Pages whose buttons lead to one another at random, each to the next among them, and with no way back.
class Maze {
 public:
  static constexpr int pages = 15;
  static constexpr int doors = 4;

  explicit Maze(unsigned seed) {
    std::mt19937 random(seed);
    for (int door = 0; door < pages * doors; ++door)
      leads_to_.push_back(door % doors == 0 ? std::min(pages - 1, (door / doors) + 1)
                                            : static_cast<int>(random() % pages));
  }

  /// The doors that a planner takes until it has nothing left.
  std::vector<int> walk(Atlas& atlas, unsigned seed) {
    Planner planner(atlas, {.seed = seed}, 1);
    std::vector<int> taken;
    Choice choice{Atlas::restart};
    View view;
    int page = 0;
    std::size_t steps = 0;
    for (int moves = 0; moves < 5000; ++moves) {
      const Offer offer = atlas[choice.offer];
      const bool is_door = offer.act.kind == Act::Kind::tap && offer.act.on.role == Role::button;
      if (is_door) taken.push_back((page * doors) + (offer.label.back() - 'a'));
      page = is_door                             ? leads_to_[static_cast<std::size_t>(taken.back())]
             : choice.offer == Atlas::restart    ? 0
             : offer.act.kind == Act::Kind::open ? offer.act.text.back() - 'a'
                                                 : page;
      steps = choice.offer == Atlas::restart ? 0 : steps + 1;
      const Screen screen = screen_at(page);
      const int id = atlas.place(screen, -1, choice.offer);
      View now = atlas.observe(screen, things_on(screen), {id}, [](Offer&, const Thing&) {});
      atlas.learn(choice.offer, view, now);
      planner.note(choice, {.step = {choice.offer, {offer.act}},
                            .from = view.page,
                            .to = id,
                            .has_changed = id != view.page,
                            .has_news = now.has_news});
      view = std::move(now);
      const auto next = planner.choose(view, screen, steps);
      if (!next) return taken;
      choice = *next;
    }
    ADD_FAILURE() << "it did not end";
    return taken;
  }

 private:
  static Screen screen_at(int page) {
    const char name = static_cast<char>('a' + page);
    Page own{std::format("/{}", name), std::format("Room {}", name)};
    for (char door = 'a'; door < 'a' + doors; ++door) own.buttons.push_back(std::format("Door {}{}", name, door));
    return screen_of(own);
  }

  std::vector<int> leads_to_;
};

Json json_of(const Atlas& atlas) {
  Json json;
  atlas.for_each_part([&](std::string_view list, Json part) { json[std::string(list)].push_back(std::move(part)); });
  return json;
}

TEST(Planning, TakesEveryDoorOfAnyMazeEndsAndDoesSoAgainWithTheSameSeed) {
  for (unsigned seed = 0; seed < 6; ++seed) {
    Atlas atlas;
    Atlas again;
    const std::vector<int> taken = Maze(seed).walk(atlas, seed);
    EXPECT_EQ(std::set(taken.begin(), taken.end()).size(), Maze::pages * Maze::doors) << seed;
    EXPECT_EQ(Maze(seed).walk(again, seed), taken) << seed;
    EXPECT_EQ(json_of(Atlas::from_json(json_of(atlas)).value()), json_of(atlas));
  }
}

TEST(Planning, AnEndlessFeedTakesNoEndlessMemory) {
  Atlas atlas;
  const auto size_after = [&](int looks) {
    for (int look = 0; look < looks; ++look) {
      const std::string story(static_cast<std::size_t>(1 + ((atlas.size() + look) % 25)),
                              static_cast<char>('a' + (look % 26)));
      const Screen screen = screen_of({"/", "News", {}, {story + " 3 minutes ago", story + " goes on, 12 comments"}});
      atlas.observe(screen, things_on(screen), {atlas.place(screen, -1, no_offer)}, [](Offer&, const Thing&) {});
    }
    return atlas.size();
  };
  const int early = size_after(30);
  EXPECT_EQ(size_after(300), early);
}

TEST(Resuming, AGraphOfVersionOneOpensWhole) {
  const ExploreRecord record = read_exploration("tests/record/samples/explore-v1").value();
  const Progress progress = Progress::load(record.folder / "graph.json", record).value();
  ASSERT_EQ(progress.suspects.size(), 1);
  const Offer& culprit = progress.atlas[progress.suspects.front().trail.back().offer];
  EXPECT_EQ(culprit.label, "Rake");
  EXPECT_TRUE(culprit.has_crashed);
  EXPECT_NE(progress.atlas.routes_from({}, true)
                .at(static_cast<std::size_t>(progress.suspects.front().trail.back().offer))
                .first,
            no_offer);
  EXPECT_EQ(progress.memory.functions().at(0).steps.at(0).acts.at(0).on.label, "shed");
}

TEST(Remembering, ThePromptStopsGrowingAndKeepsWhatIsUnfinished) {
  Memory memory;
  ExploreRecord record;
  memory.note_function({"book a room", 0, FunctionRecord::State::begun}, {}, false);
  const auto prompt_after = [&](int from, int to) {
    for (int n = from; n < to; ++n) {
      record.pages[n] = {std::format("Page {:04}", n)};
      memory.note_function({std::format("function {:04}", n), n, FunctionRecord::State::finished}, {}, false);
      memory.note_step(std::format("Tap {:04}", n), n);
    }
    return to_text(memory.recall(record));
  };
  const std::size_t early = prompt_after(0, 100).size();
  const std::string late = prompt_after(100, 5000);
  EXPECT_LE(late.size(), early + 2);
  EXPECT_THAT(late, testing::AllOf(testing::HasSubstr("book a room"), testing::HasSubstr("Tap 4999")));
}

}  // namespace
}  // namespace tapwright::explore
