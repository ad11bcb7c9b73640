import { isChinese } from "../language";

const ENGLISH = {
  pass: "Passed", fail: "Failed", undecided: "Undecided", skipped: "Not run",
  atStep: (step: number): string => ` at step ${step}`,
  stepsPassed: (passed: number, all: number): string => `${passed} of ${all} steps passed`,
  before: "Before", after: "After", seen: "Seen",
  understood: "Read as", evidence: "Evidence", nearest: "Nearest", advice: "Try",
  pixelsOnly: "pixels only", theme: "Switch between light and dark", enlarge: "Enlarge",
  script: "script", local: "local", model: "model",
  tier: "The tier that decided this step",
  uncaught_error: "Uncaught error", crash: "Crash", new_tab: "New tab", not_responding: "Not responding", notice: "Notice", offscreen: "Off screen",
  log: "Log", instructions: "Instructions", prompt: "Prompt", reply: "Reply", problem: "Not taken",
  tokens: (count: number): string => `${count.toLocaleString()} tokens`,
  calls: (count: number): string => `${count} model call${count === 1 ? "" : "s"}`,
  prompts: "Prompts", model_calls: "Model calls", pc_operations: "PC operations", device_operations: "Device operations", taps: "Taps", checks: "Checks",
  flaky: "Flaky", lost: "Device lost", healed: "healed", case: "Case", setup: "Set-up", teardown: "Teardown",
  healedSteps: (count: number): string => `${count} healed`,
  cases: (count: number): string => `${count} case${count === 1 ? "" : "s"}`,
  shard: (index: number, all: number): string => `shard ${index} of ${all}`,
  no_response: "No response", wrong_destination: "Wrong destination", wrong_state: "Wrong state", wrong_data: "Wrong data", error: "Error", blank: "Blank page",
  page: "Page", expected: "Expected", control: "Control", accepted: "accepted", notRestored: "The page did not come back as it was",
  outcomes: { fine: "Fine", faulty: "Faulty", unjudged: "Unjudged", skipped: "Skipped" },
  controls: (count: number): string => `${count} control${count === 1 ? "" : "s"}`,
  findings: (count: number): string => `${count} new finding${count === 1 ? "" : "s"}`,
  choosePage: "Choose a page to see its ways and functions.", problems: "Findings", leadsTo: "Leads to", comesFrom: "From", functions: "Functions",
  exploring: {
    pages: "Pages", tried: "Controls tried", code: "JavaScript run", actions: "Actions", map: "Map", activities: "Activities of the manifest",
    exhausted: "Nothing was left to try", unconfirmed: "Crashes that were not confirmed", doubts: "Doubts that were not replayed", hazards: "Skipped as hazardous",
    open: "Not replayed", not_reproduced: "Did not happen again", finished: "Finished", begun: "Begun", failed: "Crashed",
  },
};

const CHINESE: typeof ENGLISH = {
  pass: "通过", fail: "失败", undecided: "无法判定", skipped: "未执行",
  atStep: (step) => `（第 ${step} 步）`,
  stepsPassed: (passed, all) => `共 ${all} 步，通过 ${passed} 步`,
  before: "操作前", after: "操作后", seen: "所见",
  understood: "理解为", evidence: "依据", nearest: "最接近", advice: "建议",
  pixelsOnly: "仅凭像素", theme: "切换浅色与深色", enlarge: "放大",
  script: "脚本", local: "本地", model: "模型",
  tier: "作出判定的层级",
  uncaught_error: "未捕获的错误", crash: "崩溃", new_tab: "新标签页", not_responding: "卡死", notice: "提示", offscreen: "屏幕之外",
  log: "日志", instructions: "指令", prompt: "输入", reply: "回答", problem: "未采纳",
  tokens: (count) => `${count.toLocaleString()} 个 token`,
  calls: (count) => `调用模型 ${count} 次`,
  prompts: "提示", model_calls: "模型调用", pc_operations: "PC 操作", device_operations: "设备操作", taps: "点击", checks: "验证",
  flaky: "不稳定", lost: "设备掉线", healed: "已修复", case: "用例", setup: "前置", teardown: "后置",
  healedSteps: (count) => `修复 ${count} 步`,
  cases: (count) => `共 ${count} 个用例`,
  shard: (index, all) => `分片 ${index}/${all}`,
  no_response: "无响应", wrong_destination: "跳转错误", wrong_state: "状态错误", wrong_data: "数据错误", error: "报错", blank: "白屏",
  page: "页面", expected: "预期", control: "控件", accepted: "已接受", notRestored: "页面未能恢复原状",
  outcomes: { fine: "正常", faulty: "异常", unjudged: "未判定", skipped: "已跳过" },
  controls: (count) => `${count} 个控件`,
  findings: (count) => `${count} 个新问题`,
  choosePage: "选择一个页面，查看它的跳转和功能。", problems: "问题", leadsTo: "通往", comesFrom: "来自", functions: "功能",
  exploring: {
    pages: "页面", tried: "已试控件", code: "已执行的 JavaScript", actions: "操作", map: "页面地图", activities: "清单中的 Activity",
    exhausted: "已无可尝试的操作", unconfirmed: "未确认的崩溃", doubts: "未回放的疑点", hazards: "因有风险而跳过",
    open: "未回放", not_reproduced: "未能复现", finished: "已完成", begun: "已开始", failed: "崩溃",
  },
};

export const words = isChinese ? CHINESE : ENGLISH;

/** The word for a tier or kind of incident; one from a newer version stands as it is. */
export function wordFor(name: string): string {
  const word = (words as Record<string, unknown>)[name];
  return typeof word === "string" ? word : name;
}

export const formatTime = (ms: number): string =>
  ms < 600_000 ? `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s` : `${Math.round(ms / 60_000)} min`;
