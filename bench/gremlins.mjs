// Lets gremlins.js loose on a page for a time, and prints what JavaScript has run, counted as `tapwright explore --coverage` does.
// usage: gremlins.mjs ADDRESS phone|desktop SECONDS SEED BROWSER GREMLINS_SCRIPT
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { chromium } = createRequire(new URL("../web/", import.meta.url))("@playwright/test");
const [address, viewport, seconds, seed, executablePath, script] = process.argv.slice(2);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const within = (ms, work) => Promise.race([work.catch(() => null), pause(ms)]);

const browser = await chromium.launch({ executablePath });
const context = await browser.newContext(viewport === "phone"
  ? { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true }
  : { viewport: { width: 1280, height: 800 } });
// An answer with no content leaves the page where it is.
await context.route((url) => url.origin !== new URL(address).origin, (route) => route.fulfill({ status: 204 }));
const page = await context.newPage();
context.on("page", (other) => within(1000, other.close()));
page.on("dialog", (dialog) => within(1000, dialog.accept()));
const session = await context.newCDPSession(page);
await session.send("Profiler.enable");
await session.send("Profiler.startPreciseCoverage", { callCount: true, detailed: true });

const lengths = new Map();
const scripts = new Map();
async function codeRun() {
  for (const { url, scriptId, functions } of (await within(5000, session.send("Profiler.takePreciseCoverage")))?.result ?? []) {
    const [first] = functions[0]?.ranges ?? [];
    if (!url || !first) continue;
    if (first.startOffset === 0 && !functions[0].functionName) lengths.set(url + scriptId, first.endOffset);
    const length = lengths.get(url + scriptId) ?? 0;
    const now = new Uint8Array(length);
    for (const range of functions.flatMap((one) => one.ranges)) now.fill(range.count > 0 ? 1 : 0, range.startOffset, range.endOffset);
    const key = `${url.split(/[?#]/)[0]} ${length}`;
    const before = scripts.get(key);
    scripts.set(key, before ? now.map((ran, at) => ran | before[at]) : now);
  }
  return [...scripts.values()].reduce((sum, ran) => sum + ran.reduce((count, one) => count + one, 0), 0);
}

await page.goto(address);
await pause(1000);
const atLoad = await codeRun();

// All five species at their usual pace, anew on each page, and with nothing that stops them at an error.
const library = `(function (define, module, exports) { ${readFileSync(script, "utf8")} }).call(window);`;
const unleash = (nth) => `if (!window.gremlins) { ${library}
  gremlins.createHorde({ mogwais: [gremlins.mogwais.alert()], randomizer: new gremlins.Chance(${Number(seed) * 1000 + nth}), logger: { log() {}, info() {}, warn() {}, error() {} },
    strategies: [gremlins.strategies.distribution({ nb: Infinity })] }).unleash().catch(() => delete window.gremlins); } 0`;
const addresses = new Set();
let loads = 0;
const start = () => within(3000, session.send("Runtime.evaluate", { expression: unleash(loads++) }));
page.on("domcontentloaded", start);
let last = atLoad;
for (let end = Date.now() + 1000 * Number(seconds), idle = 0; Date.now() < end;) {
  if (!(await within(1000, page.evaluate("Boolean(window.gremlins)")))) await start();
  await pause(1000);
  addresses.add(page.url());
  const now = await codeRun();
  idle = now > last ? 0 : idle + 1;
  last = now;
  // It has no way back from a dead end, so it is given one.
  if (idle >= 5 && page.url() !== address) await within(5000, page.goto(address));
}
console.log(JSON.stringify({ at_load: atLoad, code_run: await codeRun(), pages: addresses.size }));
await within(5000, browser.close());
process.exit(0);
