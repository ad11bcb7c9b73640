// The live picture of a device, on which steps are shown and recorded.
import { element, fill, steadySize } from "../dom";
import { isChinese } from "../language";
import { marks } from "../report/picture";
import type { Step } from "../report/record";
import { ask, type Box, type Connection, type Project } from "./api";
import { deviceChooser } from "./devices";
import { button, checkbox, complain, iconButton, isForInputMethod, keepDoing, notice, onSubmit, pause, select, tick } from "./parts";
import { say } from "./words";

export interface Tried extends Step { words: string; picture?: string }
interface Question { asks: "type" | "choose"; box: Box; value?: string; password?: boolean; choices?: string[] }
interface Point { x: number; y: number }

/** Whoever writes the case. */
interface Writer {
  /** What the server needs to know of that case. */
  context: () => object;
  onTried: (tried: Tried, isRecorded: boolean) => void;
  onStart: () => void;
}

/** How long the picture that a step saw stays up, with its target marked. */
const SHOW_MS = 900;

export class Screen {
  readonly view = element("section", { class: "live", "aria-label": say.liveScreen });
  private readonly image = element("img", { alt: say.liveScreen, draggable: "false" });
  private readonly size = steadySize(this.image);
  private readonly overlay = element("div", { class: "overlay" });
  private readonly popup = element("div");
  private readonly problem = element("div");
  private readonly stage = element("div", { class: "display" }, this.image, this.overlay, this.popup);
  private readonly records = checkbox(true);
  private readonly gesture = select([["tap", say.clickTaps], ["check", say.clickChecks]]);
  private connection: Connection | null = null;
  private holdsUntil = 0;
  private isBusy = false;
  /** The step that is to be outlined next, while the device is still busy with the last. */
  private wanted?: { words?: string };
  private isAiming = false;

  constructor(private readonly project: Project, signal: AbortSignal, private readonly writer: Writer) {
    this.show(project.live);
    this.gesture.ariaLabel = say.clickDoes;
    this.image.onclick = (event) => void this.record(event.altKey ? "check" : this.gesture.value, { ...this.pointOf(event), may_ask: !event.altKey && this.gesture.value === "tap" });
    this.image.oncontextmenu = (event) => {
      event.preventDefault();
      void this.record("check", this.pointOf(event));
    };
    this.image.onwheel = (event) => {
      event.preventDefault();
      if (Math.abs(event.deltaY) > 20 && Date.now() > this.holdsUntil) void this.record(event.deltaY > 0 ? "scroll_down" : "scroll_up");
    };
    void keepDoing(signal, 400, () => this.refresh());
  }

  get isConnected(): boolean {
    return this.connection !== null;
  }

  /** To the same device, which starts the app afresh. */
  async restart(): Promise<void> {
    await this.connect({ again: true });
  }

  async perform(words: string): Promise<Tried> {
    if (!this.connection) throw new Error(say.connectFirst);
    const tried = await this.whileBusy(() => this.send<Tried>("live/step", { words }));
    this.showTried(tried, false);
    return tried;
  }

  /** Outlines what the step would act on. */
  async aim(words?: string): Promise<void> {
    this.wanted = { words };
    if (this.isAiming) return;
    this.isAiming = true;
    while (this.wanted) {
      const own: { words?: string } = this.wanted;
      const isFree = (): boolean => this.isConnected && !this.isBusy && Date.now() >= this.holdsUntil;
      const found = own.words && isFree() ? await this.send<{ boxes: Box[] }>("live/aim", own).catch(() => null) : null;
      if (own !== this.wanted) continue;
      this.wanted = undefined;
      if (isFree()) fill(this.overlay, ...(found?.boxes ?? []).map((box) => this.outline(box)));
    }
    this.isAiming = false;
  }

  private send<Answer>(route: string, request: object): Promise<Answer> {
    return ask(route, { ...this.writer.context(), ...request });
  }

  private outline(box: Box): SVGElement {
    return marks({ screen: [this.size.width, this.size.height], box });
  }

  private async connect(choice: object): Promise<void> {
    try {
      this.show(await this.send<Connection>("live/connect", choice));
    } catch (failure) {
      if (this.connection) this.show(null);
      throw failure;
    }
    this.writer.onStart();
    await this.refresh();
  }

  private show(connection: Connection | null): void {
    this.connection = connection;
    for (const part of [this.problem, this.overlay, this.popup]) fill(part);
    this.view.classList.toggle("connected", connection !== null);
    if (!connection) {
      const devices = deviceChooser(this.project, false);
      const form = element("form", {}, element("h2", {}, say.liveScreen), element("p", { class: "soft" }, say.liveHelp), devices.view, this.problem,
        element("button", { class: "primary" }, say.connect));
      onSubmit(form, this.problem, async () => this.connect(devices.chosen()));
      return fill(this.view, form);
    }
    const act = (symbol: string, gesture: keyof typeof say.gestures): HTMLElement => iconButton(symbol, say.gestures[gesture], () => this.record(gesture));
    const disconnect = (): Promise<void> => ask("live/disconnect").then(() => this.show(null));
    fill(this.view,
      element("div", { class: "tools" }, element("span", { class: "soft", title: connection.device }, connection.on), iconButton("⟳", say.restartApp, () => this.restart()), iconButton("✕", say.disconnect, disconnect)),
      element("div", { class: "tools" }, tick(say.record, this.records), this.gesture, act("←", "back"), act("↑", "scroll_up"), act("↓", "scroll_down"), act("↵", "enter")),
      this.problem, element("div", { class: "holder" }, this.stage));
  }

  private async refresh(): Promise<void> {
    if (!this.connection || Date.now() < this.holdsUntil) return;
    const reply = await fetch("live/picture").catch(() => null);
    const blob = await reply?.blob().catch(() => null);
    const problem = !blob || reply?.status === 403 ? say.serverGone : reply?.ok ? "" : (JSON.parse(await blob.text()) as { error: string }).error;
    if (!this.connection || Date.now() < this.holdsUntil || reply?.status === 204) return;
    if (problem !== (this.problem.firstChild?.firstChild?.textContent ?? ""))
      fill(this.problem, problem && notice("fail", problem, element("div", {}, button(say.reconnect, () => this.restart()))));
    if (problem || !blob) return;
    const old = this.image.src;
    this.image.src = URL.createObjectURL(blob);
    // It fails if a newer picture has come meanwhile.
    const isShown = await this.image.decode().then(() => true, () => false);
    URL.revokeObjectURL(old);
    if (!isShown) return;
    this.stage.style.setProperty("--shape", String(this.image.naturalWidth / this.image.naturalHeight));
    this.view.classList.toggle("wide", this.image.naturalWidth > this.image.naturalHeight);
  }

  private pointOf(event: MouseEvent): Point {
    const { left, top, width } = this.image.getBoundingClientRect();
    const scale = this.size.width / width;
    return { x: Math.round((event.clientX - left) * scale), y: Math.round((event.clientY - top) * scale) };
  }

  private async whileBusy<Answer>(action: () => Promise<Answer>): Promise<Answer> {
    this.isBusy = true;
    this.stage.ariaBusy = "true";
    for (const part of [this.overlay, this.popup]) fill(part);
    try {
      return await action();
    } finally {
      this.isBusy = false;
      this.stage.ariaBusy = null;
    }
  }

  private showTried(tried: Tried, isRecorded: boolean): void {
    this.writer.onTried(tried, isRecorded);
    const part = tried.parts?.at(-1);
    if (isRecorded || !tried.picture || !part?.box) return;
    this.holdsUntil = Date.now() + SHOW_MS;
    URL.revokeObjectURL(this.image.src);
    this.image.src = tried.picture;
    const mark = marks(part);
    fill(this.overlay, mark);
    void pause(SHOW_MS).then(() => this.refresh()).finally(() => mark.remove());
  }

  /** Returns whether a step was done. */
  private async record(gesture: string, details: object = {}): Promise<boolean> {
    if (this.isBusy) return false;
    // A click on the picture from before the last step would land on something else.
    if (Date.now() < this.holdsUntil) return false;
    try {
      const answer = await this.whileBusy(async () => {
        const own = await this.send<Tried | Question>("live/record", { gesture, language: isChinese ? "zh" : "en", ...details });
        await this.refresh();
        return own;
      });
      if ("asks" in answer) this.inquire(answer, details as Point);
      else this.showTried(answer, this.records.checked);
      return !("asks" in answer) && answer.verdict === "pass";
    } catch (failure) {
      complain(failure);
      return false;
    }
  }

  private inquire({ asks, box, value = "", password, choices = [] }: Question, { x, y }: Point): void {
    const input = asks === "choose" ? select(choices.map((one) => [one, one])) : element("input", { value, type: password ? "password" : "text", autocomplete: "off" });
    input.ariaLabel = asks === "choose" ? say.choose : say.textToType;
    const send = (): Promise<boolean> => this.record(asks, { x, y, text: input.value });
    const form = element("form", { class: "inquiry" }, input, element("div", { class: "actions" }, element("button", { class: "primary" }, asks === "choose" ? say.choose : say.type),
      asks === "type" && button(say.typeAndEnter, async () => (await send()) && this.record("enter")), button(say.onlyTap, () => this.record("tap", { x, y }))));
    const below = box[3] / this.size.height;
    Object.assign(form.style, below < 0.7 ? { top: `${100 * below + 1}%` } : { bottom: `${101 - (100 * box[1]) / this.size.height}%` });
    onSubmit(form, this.problem, send);
    form.onkeydown = (event) => {
      if (event.key !== "Escape" || isForInputMethod(event)) return;
      for (const part of [this.overlay, this.popup]) fill(part);
      this.gesture.focus();
    };
    fill(this.overlay, this.outline(box));
    fill(this.popup, form);
    input.focus();
    if (input instanceof HTMLInputElement) input.select();
  }
}
