// Exported by Tapwright. TAPWRIGHT_URL overrides the address, and each ${NAME} is an environment variable.
import { type Dialog, type ElementHandle, type Page, expect, test } from "@playwright/test";

// TEST

// What follows finds things as the case names them. It is the same in every exported file.

type Place = "inside" | "row_of" | "left_of" | "right_of" | "above" | "below" | "near";
type Direction = "up" | "down" | "left" | "right";
type Pick = Partial<Record<Place, Claim>> & {
  text?: string; part?: string; kind?: string; content?: string; nth?: number; region?: string;
  checked?: boolean; focused?: boolean; selected?: boolean; disabled?: boolean; every?: boolean;
};
interface Claim extends Pick {
  not?: boolean; heads?: boolean; reads?: string; contains?: string; amount?: string; count?: number; compared?: string; is?: string;
  before?: Pick; any?: Claim[]; all?: Claim[];
}
interface Sighting { elements: Element[]; holds: boolean; values: string[] }

/** Runs in the page. A thing to be acted on goes by its whole text first. */
function look({ claim, acts }: { claim: Claim; acts: boolean }): Sighting {
  const TICKED = "[type=checkbox],[role=checkbox],[role=switch]";
  const POPUP = "dialog,[role$=dialog],[role=menu],[role=listbox],[class*=dialog],[class*=modal]:not(body),[class*=popup],[class*=dropdown-menu]";
  const ROW = "li,tbody>tr,[role=listitem],[role=row]";
  const INPUTS: Record<string, string> = {
    field: "input:not([type=checkbox],[type=radio],[type=button],[type=submit],[type=range],[type=hidden]),textarea,[contenteditable=true]",
    checkbox: TICKED, switch: TICKED, radio: "[type=radio],[role=radio]", select: "select,[role=combobox]", slider: "[type=range],[role=slider]",
  };
  const GROUPS: Record<string, string> = {
    row: ROW, list: "ul,ol,[role=list],tbody,[class*=list]", table: "table,[role=table],[role=grid]", card: "article,section,[class*=card],[class*=box],[class*=frame],[class*=panel]", dialog: POPUP, popup: POPUP,
    navigation: "nav,[role=navigation],[role=tablist]", header: "header", footer: "footer",
  };
  const BUTTON = "button,[role=button],[type=submit],[type=button]";
  const OTHERS: Record<string, string> = {
    button: BUTTON, link: "a", tab: "[role=tab]", option: "[role=option],[role=menuitem]", image: "img", heading: "h1,h2,h3,h4,[role=heading]",
    toast: "[role=status],[role=alert]", message: "[role=status],[role=alert]",
  };
  const CONTENTS: Record<string, RegExp> = { number: /\d/, price: /[$¥€£]\s?\d|\d\s?元/, date: /\d[-/月]\d/, time: /\d:\d\d/, percentage: /\d\s?%/ };
  const ANY_INPUT = Object.values(INPUTS).join();

  const fold = (text: string): string => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").replace(/ ?([\u4e00-\u9fff]) ?/g, "$1").trim();
  const bare = (text: string): string => fold(text).replace(/^\* ?| ?[:*]+$/g, "");
  const has = (text: string, part: string): boolean => new RegExp(
    `${/^[a-z\d]/.test(fold(part)) ? "(?<![a-z\\d]|\\d[.,])" : ""}${fold(part).replace(/[^\p{L}\d ]/gu, (c) => `\\u{${c.codePointAt(0)?.toString(16)}}`)}${/\d$/.test(part) ? "(?![.,]?\\d)" : ""}`, "u").test(fold(text));
  /** An input that is moved out of sight is drawn by its label. */
  const box = (one: Element): DOMRect => {
    const own = one.getBoundingClientRect();
    return (one instanceof HTMLInputElement && (own.right < 0 || own.width < 3) && one.labels?.[0]?.getBoundingClientRect()) || own;
  };
  const textOf = (one: Element): string => (one instanceof HTMLElement ? one.innerText : one.textContent);
  const ancestors = (one: Element): Element[] => (one.parentElement ? [one, ...ancestors(one.parentElement)] : [one]);
  const floats = (one: Element): boolean => getComputedStyle(one).position === "fixed";
  const innermost = (some: Element[]): Element[] => some.filter((one) => !some.some((other) => other !== one && one.contains(other)));
  const outermost = (some: Element[]): Element[] => some.filter((one) => !some.some((other) => other !== one && other.contains(one)));
  const descend = (root: ParentNode): Element[] => [...root.querySelectorAll("*")].flatMap((one) => [one, ...(one.shadowRoot ? descend(one.shadowRoot) : [])]);

  const modal = document.querySelector("dialog:modal");
  const veil = document.elementsFromPoint(1, innerHeight / 2).find((one) => floats(one) && box(one).width >= innerWidth - 20 &&
    box(one).height >= innerHeight * 0.9 && /^rgba.*[1-9]\)$/.test(getComputedStyle(one).backgroundColor));
  // Single-page apps lay each page over the one before.
  const sheet = ancestors(document.elementFromPoint(innerWidth / 2, innerHeight / 2) ?? document.body).find((one) =>
    /absolute|fixed/.test(getComputedStyle(one).position) && box(one).width >= innerWidth - 20 && box(one).height >= innerHeight * 0.9 &&
    getComputedStyle(one).backgroundColor.startsWith("rgb("));
  const isUnderPage = (one: Element): boolean => sheet !== undefined && ancestors(one).some((own) =>
    own.parentElement === sheet.parentElement && own.classList[0] === sheet.classList[0] && own !== sheet);
  const isShown = (one: Element): boolean => {
    const labels = one instanceof HTMLInputElement ? [...(one.labels ?? [])] : [];
    const isDrawn = (own: Element): boolean => own.checkVisibility({ opacityProperty: !own.matches(TICKED), visibilityProperty: true }) && box(own).width > 1 && box(own).height > 1;
    return [one, ...labels].some(isDrawn) && (modal ? modal.contains(one) : !veil || ancestors(one).some(floats)) && !isUnderPage(one);
  };
  const shown = descend(document.body).filter(isShown);

  const namesOf = (one: Element): string[] => [
    ...["aria-label", "title", "alt", "placeholder"].map((name) => one.getAttribute(name) ?? ""),
    ...[...((one as HTMLInputElement).labels ?? [])].map((label) => textOf(label).replace(textOf(one), "")),
    one instanceof HTMLInputElement && one.matches(BUTTON) ? one.value : ""];
  const called = (text: string, partly: boolean, among = shown): Element[] => innermost(among.filter((one) =>
    [one.matches("select") ? "" : textOf(one), ...(acts || one.matches(`${ANY_INPUT},${BUTTON},img`) ? namesOf(one) : [])]
      .some((own) => (partly ? has(own, text) : own !== "" && bare(own) === bare(text)))));
  const inputsBy = (text: Element, selector: string): Element[] =>
    ancestors(text).slice(0, 5).map((holder) => shown.filter((one) => holder.contains(one) && one.matches(selector))).find((some) => some.length > 0) ?? [];
  const gapBetween = (one: Element, other: Element): number => {
    const [a, b] = [box(one), box(other)];
    return Math.max(a.left - b.right, b.left - a.right, 0) + Math.max(a.top - b.bottom, b.top - a.bottom, 0);
  };
  /** A strip of links is no list of rows. */
  const isStacked = (row: Element): boolean => !row.closest("nav,footer,header") &&
    [row.previousElementSibling, row.nextElementSibling].every((other) => !other || !isShown(other) || Math.abs(box(other).top - box(row).top) > 2);
  const isTwin = (a: Element, b: Element | null): boolean => a.tagName === b?.tagName && a.classList[0] === b.classList[0];
  const rowOf = (one: Element): Element => one.closest(ROW) ?? ancestors(one).slice(1, 5).find((holder) => textOf(holder) !== textOf(one) &&
    (isTwin(holder, holder.nextElementSibling) || isTwin(holder, holder.previousElementSibling))) ?? one.parentElement ?? one;

  const stateOf = (one: Element, state: string): boolean | undefined => {
    const input = one.matches(ANY_INPUT) ? one : inputsBy(one, state === "checked" ? `${TICKED},${INPUTS.radio}` : ANY_INPUT)[0];
    return ({
      checked: () => input?.matches(":checked,[aria-checked=true]"),
      enabled: () => !(one.closest("label")?.control ?? one).closest(":disabled,[aria-disabled=true],[class*=disabled]"),
      empty: () => (one.matches(GROUPS.list ?? "") ? !one.querySelector(ROW) : input && valueOf(input) === ""),
      selected: () => ancestors(one).slice(0, 3).some((own) => own.matches("[aria-selected=true],[aria-current],[class*=active],[class*=selected],:checked,label:has(:checked)")),
      focused: () => one.matches(":focus-within") || input?.matches(":focus"),
      struck: () => ancestors(one).some((own) => getComputedStyle(own).textDecorationLine.includes("line-through")),
      masked: () => input?.matches("[type=password]"),
      read_only: () => input?.matches("[readonly]"),
    } as Record<string, () => boolean | undefined>)[state]?.();
  };
  const valueOf = (one: Element): string => (one instanceof HTMLSelectElement ? one.selectedOptions[0]?.text ?? "" : "value" in one && one.matches(ANY_INPUT) ? String(one.value) : textOf(one));

  /** Those that lie furthest towards a side or a corner. */
  function outmost(some: Element[], sides: string): Element[] {
    const reach = (one: Element): number => (sides.includes("left") ? -box(one).left : sides.includes("right") ? box(one).right : 0) +
      (sides.includes("top") ? -box(one).top : sides.includes("bottom") ? box(one).bottom : 0);
    return some.filter((one) => reach(one) > Math.max(...some.map(reach)) - 2);
  }

  function placed(some: Element[], place: Place, anchorPick: Pick): Element[] {
    const anchors = find(anchorPick, false);
    if (place === "inside" || place === "row_of") {
      const isGroup = (anchorPick.kind ?? "") in GROUPS;
      const held = (holders: Element[]): Element[] => some.filter((one) => holders.some((holder) => holder.contains(one)));
      const inside = held(isGroup ? anchors : anchors.map(rowOf));
      // A title stands for the section that follows it.
      const sections = anchors.flatMap((title) => (title.nextElementSibling && !title.closest(ROW) ? [title.nextElementSibling] : []));
      return inside.length > 0 || isGroup || place === "row_of" ? inside : held(sections);
    }
    // "Left of a row" is at its left end.
    const within = some.filter((one) => anchors.some((anchor) => anchor !== one && anchor.contains(one)));
    if (within.length > 0 && (anchorPick.kind ?? "") in GROUPS && /^(left|right)_of$/.test(place)) return outmost(within, place);
    const gap = (one: Element, anchor: Element): number => {
      const [a, b] = [box(one), box(anchor)];
      const [across, down] = [Math.max(a.left - b.right, b.left - a.right), Math.max(a.top - b.bottom, b.top - a.bottom)];
      const fits = { left_of: down < 0 && a.left < b.left, right_of: down < 0 && a.right > b.right, above: across < 0 && a.top < b.top, below: across < 0 && a.bottom > b.bottom, near: true };
      return fits[place] && !one.contains(anchor) ? gapBetween(one, anchor) : Infinity;
    };
    const gaps = some.map((one) => Math.min(...anchors.map((anchor) => gap(one, anchor))));
    return some.filter((_, i) => (gaps[i] ?? Infinity) <= Math.min(...gaps, innerHeight));
  }

  function named(pick: Pick, partly: boolean): Element[] {
    const { kind = "", content } = pick;
    const text = pick.text ?? pick.part;
    const selector = INPUTS[kind] ?? GROUPS[kind] ?? OTHERS[kind];
    const ofKind = selector ? shown.filter((one) => one.matches(selector) && (one !== sheet || one.matches("dialog,[role$=dialog]"))) : innermost(shown.filter((one) => textOf(one).trim() !== ""));
    if (text === undefined) return (selector === POPUP ? outermost(ofKind) : kind === "row" ? ofKind.filter(isStacked) : ofKind).filter((one) => !content || CONTENTS[content]?.test(textOf(one)));
    if (kind === "row") return [...new Set(called(text, partly).map(rowOf))];
    // A card goes by its title, which is the first of its words.
    const headed = innermost(ofKind.filter((one) => kind === "card" && has(textOf(one).trim().split("\n")[0] ?? "", text) && textOf(one).trim().includes("\n")));
    if (kind in GROUPS) return headed.length > 0 ? headed : outermost(ofKind.filter((one) => has(textOf(one), text)));
    if (!selector || !(kind in INPUTS)) return called(text, partly).filter((one) => !acts || !one.matches(INPUTS.field ?? "") || called(text, partly).length === 1);
    const labelled = called(text, partly, ofKind);
    return labelled.length > 0 ? labelled : [...new Set(called(text, partly).flatMap((label) => inputsBy(label, selector)))];
  }

  function find(pick: Pick, partly: boolean): Element[] {
    let found = named(pick, partly || pick.part !== undefined);
    for (const place of ["inside", "row_of", "left_of", "right_of", "above", "below", "near"] as const) {
      // A name that only one thing has needs no direction.
      const isSettled = acts && pick === claim && pick.text !== undefined && found.length === 1 && /^(left|right)_of$/.test(place);
      if (pick[place] && !isSettled) found = placed(found, place, pick[place]);
    }
    for (const [state, wanted] of [["checked", pick.checked], ["focused", pick.focused], ["selected", pick.selected], ["enabled", pick.disabled && false]] as const) {
      if (wanted !== undefined) found = found.filter((one) => stateOf(one, state) === wanted);
    }
    const pageEnd = Math.min(innerHeight, box(document.body).bottom);
    const frame = (pick.inside && find(pick.inside, false)[0]?.getBoundingClientRect()) ?? new DOMRect(0, 0, innerWidth, pageEnd > 0 ? pageEnd : innerHeight);
    // A place only tells apart the things to act on, or things that have no name.
    const onlyRanks = (acts && pick === claim) || (pick.text ?? pick.part) === undefined;
    if (pick.region && onlyRanks) found = outmost(found, pick.region);
    for (const side of (onlyRanks || (pick.kind ?? "") in GROUPS ? undefined : pick.region?.split("_")) ?? []) {
      const lean = (one: Element): number => (/top|bottom/.test(side) ? box(one).top + box(one).bottom - frame.top - frame.bottom : box(one).left + box(one).right - frame.left - frame.right);
      if (side !== "center") found = found.filter((one) => lean(one) < 0 === /top|left/.test(side));
    }
    if (found.length === 0 && !partly && pick.text !== undefined) return find(pick, true);
    const controls = found.filter((one) => one.closest(`${BUTTON},a,label,[role=option],[role=tab],${ANY_INPUT}`));
    if (acts && pick === claim && controls.length > 0) found = controls;
    return pick.nth ? found.slice(pick.nth > 0 ? pick.nth - 1 : pick.nth).slice(0, 1) : found;
  }

  /** A label stands for its field, or for the rest of its line. */
  function reading(one: Element): string {
    if (claim.text === undefined || one.matches(ANY_INPUT) || (claim.kind ?? "") in GROUPS) return valueOf(one);
    const holder = ancestors(one).slice(0, 4).find((own) => bare(textOf(own)) !== bare(claim.text ?? "") || own.querySelector(ANY_INPUT)) ?? one;
    const input = holder.querySelector(ANY_INPUT);
    const next = ancestors(one).find((own) => own.parentElement === holder)?.nextElementSibling;
    if (input && (!next || next.contains(input))) return valueOf(input);
    return next && claim.contains === undefined ? textOf(next) : fold(textOf(holder)).replace(fold(claim.text), "").replace(/^[: ]+/, "");
  }

  const compare = (a: number, b: number): boolean =>
    ({ exactly: a === b, at_least: a >= b, at_most: a <= b, more_than: a > b, fewer_than: a < b })[claim.compared ?? "exactly"] ?? false;
  const amountIn = (text: string): number => Number(/-?\d+(\.\d+)?/.exec(text.replaceAll(",", ""))?.[0]);
  const test = (one: Element): boolean | undefined => {
    if (claim.is) return stateOf(one, claim.is);
    const { reads, kind = "" } = claim;
    if (reads !== undefined) return fold(reading(one)) === fold(reads) || (kind in GROUPS && called(reads, false).some((text) => one.contains(text)));
    if (claim.contains !== undefined) return has(reading(one), claim.contains);
    if (claim.amount !== undefined) return compare(amountIn(reading(one)), amountIn(claim.amount));
    const other = claim.before && find(claim.before, false)[0];
    return other && Boolean(one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING);
  };

  const elements = find(claim, false).filter((one) => !claim.heads || (box(one).top + scrollY < innerHeight * 0.4 && !one.closest(ROW)));
  const isAboutEach = ["is", "reads", "contains", "amount", "before"].some((key) => key in claim);
  const holds = isAboutEach ? elements.length > 0 && elements.every((one) => test(one) === !claim.not)
    : (claim.count === undefined ? elements.length > 0 : compare(elements.length, claim.count)) === !claim.not;
  return { elements, holds, values: elements.map(reading) };
}

declare const process: { env: Record<string, string | undefined> };

export class App {
  private readonly values = new Map<string, string>();
  private guards: [Claim, () => Promise<void>][] = [];
  private dialog: Dialog | undefined;
  private reply: string | undefined;
  private beforeAction = "";
  private requests = 0;
  /** An action that opens a dialog of the browser's own ends only when that is answered. */
  private onDialog = (): void => undefined;

  private constructor(private page: Page) {}

  static async start(page: Page, address: string): Promise<App> {
    const app = new App(page);
    test.setTimeout(0);
    page.context().setDefaultTimeout(10_000);
    page.context().on("page", (opened) => (app.page = opened));
    page.context().on("request", () => ++app.requests).on("requestfinished", () => --app.requests).on("requestfailed", () => --app.requests);
    page.context().on("dialog", (dialog) => {
      app.dialog = dialog;
      app.onDialog();
    });
    await page.goto(address);
    return app;
  }

  async tap(pick: Pick): Promise<void> {
    if (this.dialog) return this.answer(!/^(cancel|取消)$/i.test(pick.text ?? ""), null);
    await this.act(pick, (one) => this.touchOrClick(one));
  }

  async touch(pick: Pick, how: "double_tap" | "long_press" | "hover"): Promise<void> {
    await this.act(pick, (one) => (how === "hover" ? one.hover() : how === "double_tap" ? one.dblclick() : one.click({ delay: 800 })));
  }

  async type(pick: Pick | null, text: string): Promise<void> {
    if (this.dialog) return void (this.reply = this.say(text));
    await this.act(await this.field(pick), async (one) => {
      await one.focus();
      await this.page.keyboard.press("End");
      await this.page.keyboard.type(this.say(text));
    });
  }

  async replace(pick: Pick | null, text: string): Promise<void> {
    if (!this.dialog) await this.act(await this.field(pick), (one) => one.fill(""));
    await this.type(null, text);
  }

  /** Results that come as one types would be closed or taken by Enter. */
  async search(): Promise<void> {
    await this.settle();
    if (await this.snapshot() === this.beforeAction) await this.press(null, "Enter");
  }

  async press(pick: Pick | null, key: string): Promise<void> {
    if (pick) await this.act(pick, (one) => one.focus());
    await this.untilDialog(this.page.keyboard.press(/^(Up|Down|Left|Right)$/.test(key) ? `Arrow${key}` : key));
  }

  async choose(pick: Pick, option: string): Promise<void> {
    await this.act(pick, async (one) => {
      if (await one.evaluate((own) => own.matches("select"))) return one.selectOption({ label: this.say(option) });
      await this.touchOrClick(one);
      return this.tap({ text: option, nth: -1 });
    });
  }

  async tick(pick: Pick, on: boolean): Promise<void> {
    const all = pick.every ? (await this.handles(pick)).map((_, i): Pick => ({ ...pick, nth: i + 1 })).reverse() : [];
    for (const own of all.length > 0 ? all : [pick]) {
      await this.act(own, async (one) => ((await this.see({ ...own, is: "checked", not: !on })).holds ? undefined : this.touchOrClick(one)));
    }
  }

  async swipe(pick: Pick | null, direction: Direction): Promise<void> {
    const { width, height } = this.page.viewportSize() ?? { width: 0, height: 0 };
    const area = pick && (await (await this.one(pick)).boundingBox());
    const [dx, dy] = this.step(direction, width * 0.3, height * 0.25);
    const [x, y] = [width / 2, area ? area.y + area.height / 2 : height / 2];
    const session = await this.page.context().newCDPSession(this.page);
    for (let i = -5; i <= 5; ++i) await session.send("Input.dispatchTouchEvent", { type: i === -5 ? "touchStart" : "touchMove", touchPoints: [{ x: x + (dx * i) / 5, y: y + (dy * i) / 5 }] });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async drag(pick: Pick, onto: Pick): Promise<void> {
    await this.act(pick, (one) => one.hover());
    await this.page.mouse.down();
    const end = await (await this.one(onto)).boundingBox();
    if (end) await this.page.mouse.move(end.x + end.width / 2, end.y + end.height / 2, { steps: 12 });
    await this.page.mouse.up();
  }

  async scroll(pick: Pick | null, direction: Direction, toEnd: boolean): Promise<void> {
    const start = pick ? await this.one(pick) : await this.page.evaluateHandle(() => document.elementFromPoint(innerWidth / 2, innerHeight / 2) ?? document.body);
    await start.evaluate((one: Element | null, [dx, dy]) => {
      const moves = (own: Element): boolean => /auto|scroll/.test(getComputedStyle(own).overflow) && (dx ? own.scrollWidth > own.clientWidth : own.scrollHeight > own.clientHeight);
      while (one && !moves(one)) one = one.parentElement;
      (one ?? window).scrollBy({ left: dx, top: dy, behavior: "instant" });
    }, this.step(direction, toEnd ? 1e7 : 250, toEnd ? 1e7 : 500));
    await this.settle();
  }

  async reveal(pick: Pick, direction: Direction): Promise<void> {
    for (let i = 0; i < 40 && !(await this.see(pick)).holds; ++i) await this.scroll(null, direction, false);
    await this.act({ nth: 1, ...pick }, (one) => one.scrollIntoViewIfNeeded());
  }

  async answer(accept: boolean, label: string | null): Promise<void> {
    await this.settle();
    const dialog = this.dialog;
    this.dialog = undefined;
    if (dialog) return accept ? dialog.accept(this.reply) : dialog.dismiss();
    await this.tap(label ? { text: label, nth: -1 } : { kind: "button", inside: { kind: "popup" } });
  }

  async back(): Promise<void> { await this.page.goBack(); }
  async reload(): Promise<void> { await this.page.reload(); }
  async open(address: string): Promise<void> { await this.page.goto(new URL(this.say(address), this.page.url()).href); }
  async blur(): Promise<void> { await this.page.evaluate(() => (document.activeElement as HTMLElement | null)?.blur()); }
  async pause(ms: number): Promise<void> { await new Promise((resolve) => setTimeout(resolve, ms)); }
  fail(reason: string): Promise<void> { return Promise.reject(new Error(reason)); }

  async rotate(landscape: boolean): Promise<void> {
    const [short = 0, long = 0] = Object.values(this.page.viewportSize() ?? {}).sort((a, b) => a - b);
    await this.page.setViewportSize(landscape ? { width: long, height: short } : { width: short, height: long });
  }

  /** Until the page has stayed the same for a while, with no request under way. */
  async settle(): Promise<void> {
    let last = "";
    for (let still = 0, looks = 0; still < 6 && looks < 50 && !this.dialog; ++looks) {
      await this.pause(100);
      const now = await this.snapshot();
      still = now === last && this.requests <= 0 ? still + 1 : 0;
      last = now;
    }
  }

  async check(claim: Claim, timeout = 10_000): Promise<void> {
    // What is absent may only not have loaded yet.
    if (claim.not || claim.count !== undefined) await this.settle();
    const holds = async (): Promise<boolean> => (await this.see(claim)).holds || (await this.runGuards(), false);
    await expect.poll(holds, { message: JSON.stringify(claim), timeout, intervals: [50] }).toBe(true);
  }

  async holds(claim: Claim): Promise<boolean> {
    await this.settle();
    return (await this.see(claim)).holds;
  }

  async whenever(claim: Claim, then: () => Promise<void>): Promise<void> {
    this.guards.push([claim, then]);
    await this.settle();
    await this.runGuards();
  }

  async remember(pick: Pick, name: string): Promise<void> {
    await this.settle();
    const { values } = await this.see(pick);
    expect(values, JSON.stringify(pick)).toHaveLength(1);
    this.values.set(name, values.join().trim());
  }

  private say(text: string): string {
    return text.replace(/(\$?)\$\{([^}]+)\}/g, (all, escape: string, name: string) => {
      const value = escape ? all.slice(1) : this.values.get(name) ?? process.env[name];
      if (value === undefined) throw new Error(`set the environment variable ${name}`);
      return value;
    });
  }

  private filled(claim: Claim): Claim {
    return JSON.parse(JSON.stringify(claim), (_, value: unknown) => (typeof value === "string" ? this.say(value) : value)) as Claim;
  }

  private step(direction: Direction, across: number, down: number): [number, number] {
    return ({ up: [0, -down], down: [0, down], left: [-across, 0], right: [across, 0] } satisfies Record<Direction, [number, number]>)[direction];
  }

  private snapshot(): Promise<string> {
    return this.untilDialog(this.page.evaluate(() => document.body.innerText).catch(() => "")).then((text) => text ?? "");
  }

  private untilDialog<T>(work: Promise<T>): Promise<T | undefined> {
    return Promise.race([work, new Promise<undefined>((resolve) => (this.onDialog = () => resolve(undefined)))]);
  }

  private async see(claim: Claim): Promise<Omit<Sighting, "elements">> {
    const parts = claim.any ?? claim.all;
    if (parts) {
      const results = await Promise.all(parts.map(async (part) => (await this.see(part)).holds));
      return { holds: claim.any ? results.includes(true) : !results.includes(false), values: [] };
    }
    const own = this.filled(claim);
    if (this.dialog) return { holds: this.dialog.message().includes(own.text ?? own.part ?? own.contains ?? own.reads ?? "") === !own.not, values: [] };
    const seen = await this.untilDialog(Promise.all(this.page.frames().map((frame) => frame.evaluate(look, { claim: own, acts: false }).catch(() => undefined))));
    return seen?.find((one) => one && one.values.length > 0) ?? seen?.[0] ?? { holds: false, values: [] };
  }

  private async handles(pick: Pick): Promise<ElementHandle<Element>[]> {
    const found = await Promise.all(this.page.frames().map(async (frame) => {
      const list = await (await frame.evaluateHandle(look, { claim: this.filled(pick), acts: true })).getProperty("elements");
      return [...(await list.getProperties()).values()] as ElementHandle<Element>[];
    }).map((some) => some.catch(() => [])));
    return found.flat();
  }

  private async one(pick: Pick): Promise<ElementHandle<Element>> {
    this.filled(pick); // fails at once for a variable with no value
    let found: ElementHandle<Element>[] = [];
    const count = async (): Promise<number> => (await this.runGuards(), found = await this.handles(pick)).length;
    await expect.poll(count, { message: `just one ${JSON.stringify(pick)}`, timeout: 10_000, intervals: [50] }).toBe(1);
    return found[0] as ElementHandle<Element>;
  }

  private async field(pick: Pick | null): Promise<Pick> {
    if (pick) return { ...pick, kind: "field" };
    return (await this.see({ kind: "field", focused: true })).holds ? { kind: "field", focused: true } : { kind: "field" };
  }

  /** Playwright refuses an element that the page has replaced before acting on it, so that is safe to find again. */
  private async act(pick: Pick, action: (one: ElementHandle<Element>) => Promise<unknown>): Promise<void> {
    for (let tries = 1; ; ++tries) {
      const one = await this.one(pick);
      this.beforeAction = await this.snapshot();
      try {
        return void (await this.untilDialog(action(one)));
      } catch (failure) {
        if (tries === 3 || !String(failure).includes("not attached")) throw failure;
      }
    }
  }

  private async touchOrClick(one: ElementHandle<Element>): Promise<void> {
    const drawn = await one.evaluateHandle((own) => (own instanceof HTMLInputElement && (own.getBoundingClientRect().width < 3 || own.getBoundingClientRect().right < 0) ? own.labels?.[0] : undefined) ?? own);
    // A styled checkbox lies under its own drawing.
    const force = await one.evaluate((own) => own.matches("[type=checkbox]:enabled,[type=radio]:enabled"));
    await ((await this.page.evaluate(() => navigator.maxTouchPoints > 0)) ? drawn.tap({ force }) : drawn.click({ force }));
  }

  private async runGuards(): Promise<void> {
    const guards = this.guards;
    this.guards = [];
    for (const [claim, then] of guards) if ((await this.see(claim)).holds) await then();
    this.guards = guards;
  }
}
