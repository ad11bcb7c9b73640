// A file that is being edited, and that someone else may edit meanwhile.
import { element, fill } from "../dom";
import { ask } from "./api";
import { address, button, complain, keepDoing, modal, notice, toast, type Visit } from "./parts";
import { say } from "./words";

interface Opened<Draft> { version: string; draft: Draft; problem?: string }
interface Saved { conflict?: true; path: string; version: string; problem?: string }

export interface Form<Draft> {
  /** Its routes are under this name. */
  route: "case" | "plan" | "text";
  kind?: string;
  get: () => Draft;
  set: (draft: Draft) => void;
  /** For showing the other version. */
  asText: (draft: Draft) => string;
}

export class OpenFile<Draft> {
  readonly notices = element("div");
  readonly name = element("span");
  readonly saveButton = button(say.save, () => this.save(), "primary");
  private version = "";
  private saved = "";
  /** The version that the user has been told of, and how many saves have begun or ended. */
  private told: string | null = null;
  private writes = 0;

  /** With no path, the file is a new one, and gets its name when it is first saved. */
  constructor(public path: string, private readonly form: Form<Draft>, private readonly visit: Visit) {}

  async open(): Promise<void> {
    this.name.textContent = this.path || (this.form.route === "case" ? say.newCase : say.newPlan);
    if (this.path) this.take(await this.fetch());
    else this.saved = this.current();
    if (this.path && !this.version && this.form.route !== "text") throw new Error(say.noSuchFile(this.path));
    this.visit.isDirty = () => this.isDirty();
    void keepDoing(this.visit.signal, 2000, () => this.notice());
    addEventListener("keydown", (event) => {
      if (event.key?.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.save().catch(complain);
    }, { signal: this.visit.signal });
  }

  isDirty(): boolean {
    return this.current() !== this.saved;
  }

  /** False if it has changed elsewhere, which the user is then asked about. */
  async save(): Promise<boolean> {
    if (this.version && !this.isDirty() && this.told === null) return true;
    const sent = this.current();
    this.writes++;
    const answer = await ask<Saved>(`${this.form.route}/save`, { ...this.request(), version: this.version, draft: this.form.get() }).finally(() => this.writes++);
    if (answer.conflict) {
      this.warn(await this.fetch());
      return false;
    }
    if (!this.path) history.replaceState(null, "", address(this.form.route, answer.path));
    [this.path, this.version, this.saved, this.told] = [answer.path, answer.version, sent, null];
    this.name.textContent = this.path;
    fill(this.notices, answer.problem && notice("fail", answer.problem));
    toast(say.savedAs(this.path));
    return true;
  }

  async remove(next: string): Promise<void> {
    const remove = async (): Promise<void> => {
      if ((await ask<Saved>("file/remove", { path: this.path, version: this.version })).conflict) throw new Error(say.changedElsewhere);
    };
    if (this.path && !(await modal(say.deleteQuestion(this.path), [], say.delete, remove))) return;
    if (this.path) this.visit.isDirty = undefined;
    location.hash = next;
  }

  private current(): string {
    return JSON.stringify(this.form.get());
  }

  private request(): object {
    return { path: this.path, kind: this.form.kind };
  }

  private fetch(): Promise<Opened<Draft>> {
    return ask(`${this.form.route}/open`, this.request());
  }

  private take({ version, draft, problem }: Opened<Draft>): void {
    this.form.set(draft);
    [this.version, this.saved, this.told] = [version, this.current(), null];
    fill(this.notices, problem && notice("fail", problem));
  }

  private async notice(): Promise<void> {
    const writes = this.writes;
    if (!this.path || writes % 2) return;
    const theirs = await this.fetch();
    if (writes !== this.writes || theirs.version === this.version || theirs.version === this.told) return;
    if (this.isDirty() || !theirs.version) return this.warn(theirs);
    this.take(theirs);
    toast(say.reloaded);
  }

  private warn(theirs: Opened<Draft>): void {
    this.told = theirs.version;
    const overwrite = (): Promise<boolean> => {
      this.version = theirs.version;
      return this.save();
    };
    fill(this.notices, notice("undecided", element("b", {}, theirs.version ? say.changedElsewhere : say.deletedElsewhere),
      theirs.version && element("pre", { tabindex: "0" }, this.form.asText(theirs.draft)),
      element("div", { class: "actions" }, theirs.version && button(say.takeTheirs, () => this.take(theirs)), button(say.keepMine, overwrite))));
  }
}
