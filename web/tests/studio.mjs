// The studio in a browser, on the pages of tests/app/studio_test.cpp.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { chromium, expect as hastyExpect } from "@playwright/test";

const [, folder, studio, site] = process.argv.slice(2);
const project = `${folder}/project`;
const expect = hastyExpect.configure({ timeout: 40_000 });
const read = (name) => (existsSync(`${project}/${name}`) ? readFileSync(`${project}/${name}`, "utf8") : "");

const browser = await chromium.launch({ executablePath: process.env.TAPWRIGHT_BROWSER });
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
const mishaps = [];
page.on("pageerror", (error) => mishaps.push(error.message));
page.on("dialog", (dialog) => mishaps.push(dialog.message()));
page.on("request", (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(studio) || mishaps.push(request.url()));
const press = (name, within = page) => within.getByRole("button", { name, exact: true }).click();
const follow = (name) => page.getByRole("link", { name, exact: true }).first().click();
const dialog = page.getByRole("dialog");
const steps = page.getByLabel("Description");

/** A twin of the app's page says where the thing is. */
async function clickOnDevice(find, options = {}) {
  const twin = await browser.newPage({ viewport: { width: 390, height: 844 }, isMobile: true });
  await twin.goto(site);
  const { x, y, width, height } = await find(twin).boundingBox();
  await twin.close();
  const picture = page.getByRole("img", { name: "Live screen" });
  const scale = (await picture.boundingBox()).width / 390;
  await picture.click({ position: { x: (x + Math.min(width, 40) / 2) * scale, y: (y + height / 2) * scale }, ...options });
}

async function recordACase() {
  await page.goto(studio);
  await follow("New case");
  await page.getByLabel("Name").fill("<b>Greeting</b>");
  await page.getByLabel("Priority").fill("P0");
  await press("Connect");
  await clickOnDevice((app) => app.getByLabel("Name"));
  await page.getByLabel("Text to type").fill("Ann");
  await page.keyboard.press("Enter");
  await expect(steps).toHaveValue(/^1\. .*Name.*"Ann"$/);
  // As when a click comes while the next picture is loading.
  await page.getByRole("img", { name: "Live screen" }).evaluate((image) => image.addEventListener("click", () => {
    Object.defineProperty(image, "naturalWidth", { value: 0, configurable: true });
    image.ownerDocument.addEventListener("click", () => delete image.naturalWidth, { once: true });
  }, { capture: true, once: true }));
  await clickOnDevice((app) => app.getByLabel("PIN"));
  await page.getByLabel("Text to type").fill("hunter-22");
  await page.keyboard.press("Enter");
  await expect(steps).toHaveValue(/\n2\. .*PIN.*\$\{PASSWORD\}"$/);
  await clickOnDevice((app) => app.getByRole("button"));
  await expect(steps).toHaveValue(/\n3\. Tap .*Greet.*$/);
  await clickOnDevice((app) => app.getByRole("heading"), { button: "right" });
  await expect(steps).toHaveValue(/\n4\. The page shows "Shop"$/);

  await steps.press("Enter");
  await page.keyboard.type('The page shows "Hello Ann"');
  await expect(page.locator(".copy small").last()).toContainText("“Hello Ann”");
  await expect(page.locator(".overlay rect")).toHaveCount(1);
  await page.keyboard.press("Control+Enter");
  await expect(page.locator(".detail")).toContainText(/Passed.*Hello Ann/);
  await page.keyboard.press("Control+s");
  await expect.poll(() => read("cases/b-Greeting-b.txt")).toMatch(/^# <b>Greeting<\/b>\nPriority: P0\n1\. [^]*\n5\. The page shows "Hello Ann"\n$/);
}

async function meetAnotherEditor() {
  const theirs = `${read("cases/b-Greeting-b.txt")}// theirs\n`;
  await steps.pressSequentially(" mine");
  writeFileSync(`${project}/cases/b-Greeting-b.txt`, theirs);
  await press("Save");
  await expect(page.getByRole("alert")).toContainText("changed elsewhere");
  await follow("Plans");
  await press("Cancel", dialog);
  await press("Load that version");
  await expect(steps).toHaveValue(/Ann"\n\/\/ theirs\n$/);
  assert.equal(read("cases/b-Greeting-b.txt"), theirs);
}

async function runAPlan() {
  writeFileSync(`${project}/cases/a.txt`, '# Wrong\n1. The page shows "Shop"\n2. "Greet" is disabled');
  await follow("Plans");
  await follow("New plan");
  await page.getByLabel("Name").fill("Nightly");
  for (const name of ["Wrong", "<b>Greeting</b>"]) await page.getByRole("checkbox", { name }).press("Space");
  await page.getByRole("button", { name: "Move up" }).last().press("Enter");
  await press("Run");
  await press("Start", dialog);
  await expect(page.getByRole("row")).toHaveText([/<b>Greeting<\/b>.*Passed/, /Wrong.*step 2.*Failed/]);
  await follow("Open report");
  const report = page.frameLocator("iframe");
  await report.getByRole("row", { name: "Wrong" }).getByRole("link").first().click();
  await expect(report.getByText("1 of 2 steps passed")).toBeVisible();
  assert.equal(await page.frames()[1].evaluate("origin"), "null");

  await follow("History");
  await follow("By case");
  await expect(page.getByRole("row", { name: "Wrong" })).toContainText("0 / 1");
  await follow("Cases");
  await press("Script");
  const downloading = page.waitForEvent("download");
  await press("Download", dialog);
  const script = readFileSync(await (await downloading).path(), "utf8");
  assert.equal(script, read("cases/b-Greeting-b.script.yaml"));
  assert.ok(script.includes("PASSWORD") && !script.includes("hunter"));
}

async function triageAFinding() {
  await follow("Findings");
  await press("Audit");
  await dialog.getByLabel("Another address").fill(`${site}dead`);
  await press("Start", dialog);
  await follow("Triage findings");
  await expect(page.locator(".words")).toHaveText("<img src=x onerror=alert(1)>");
  await press("Accept into the baseline");
  await expect.poll(() => read("audit-baseline.yaml")).toContain("no_response");
  await press("Take out of the baseline");
  await expect.poll(() => read("audit-baseline.yaml")).not.toContain("no_response");
}

async function labelAnIcon() {
  mkdirSync(`${project}/tapwright-out/unknown-icons`, { recursive: true });
  await page.getByRole("button", { name: "light and dark" }).screenshot({ path: `${project}/tapwright-out/unknown-icons/a.png` });
  await follow("Icons");
  await page.getByLabel("Meaning").fill("半月");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Forget 半月" })).toBeVisible();
  await expect(page.getByLabel("Meaning")).toHaveCount(0);
  assert.ok(existsSync(`${project}/tapwright-icons/半月`));
}

async function setUpARelay() {
  await follow("Relay");
  await page.getByLabel("rules.yaml").fill("rules:\n- {name: gong, keywords: gong, steps: Tap Greet}");
  await page.getByLabel("Try the rules").fill("Sound the gong on the UE.");
  await press("Try");
  await expect(page.getByRole("alert")).toContainText("Tap Greet");
  await page.getByLabel("Screen that shows").fill(site);
  await press("Pick a region");
  const watched = page.getByRole("img", { name: "The watched screen" });
  await expect(watched).toHaveJSProperty("naturalWidth", 1280);
  await watched.dragTo(watched, { sourcePosition: { x: 10, y: 10 }, targetPosition: { x: 300, y: 200 }, force: true });
  await press("Save", page.locator(".picker"));
  await expect.poll(() => read("roi.json")).toContain("prompt");
  await press("Dry run");
  await expect(page.getByLabel("Log")).toContainText("Watching");
  await press("Stop");
  await expect(page.getByText("Cancelled")).toBeVisible();
}

try {
  writeFileSync(`${project}/tapwright.yaml`, `${read("tapwright.yaml")}\ntimeout: 5s`);
  for (const part of [recordACase, meetAnotherEditor, runAPlan, triageAFinding, labelAnIcon, setUpARelay]) await part();
  await press("中文");
  await expect(page.getByRole("link", { name: "用例", exact: true })).toBeVisible();
  assert.deepEqual(mishaps, []);
} catch (failure) {
  process.stderr.write(`${await page.locator("body").ariaSnapshot()}\n`);
  throw failure;
} finally {
  await browser.close();
}
