// The run as src/report/html.cpp embeds it. docs/formats.md describes the members.

export type Verdict = "pass" | "fail" | "undecided";

export interface Part {
  understood: string;
  evidence: string;
  before: string;
  after: string;
  screen: [number, number];
  box?: [number, number, number, number];
  touch?: [number, number];
  release?: [number, number];
  healed?: { was: string; now: string };
}

export interface Exchange {
  role: string;
  model: string;
  instructions: string;
  prompt: string;
  picture: string;
  reply: string;
  problem: string;
  prompt_tokens: number;
  reply_tokens: number;
  ms: number;
}

/** A step that was not reached has only its number and text. */
export interface Step {
  number: number;
  text: string;
  device?: string;
  verdict?: Verdict;
  decided_by?: string;
  ms?: number;
  reason?: string;
  nearest?: string[];
  advice?: string;
  unread?: string;
  parts?: Part[];
  exchanges?: Exchange[];
  incidents?: { kind: string; message: string }[];
}

export interface Run {
  case: string;
  title: string;
  notes: string[];
  priority: string;
  tags: string[];
  on: string;
  device: string;
  pixels: boolean;
  started_at: string;
  tapwright: string;
  verdict: Verdict;
  stopped_at: number | null;
  ms: number;
  steps: Step[];
  counts?: Record<string, number>;
  pictures: Record<string, string>;
}

export interface Trial {
  device: string;
  verdict: Verdict;
  reason: string;
  lost: boolean;
  ms: number;
  healed_steps: number;
  decisive: number;
  runs: { stage: "setup" | "case" | "teardown"; folder: string }[];
}

export interface Task {
  case: string;
  title: string;
  priority: string;
  tags: string[];
  device: string;
  verdict: Verdict;
  reason: string;
  flaky: boolean;
  trials: Trial[];
}

export interface Plan {
  name: string;
  started_at: string;
  tapwright: string;
  verdict: Verdict;
  devices: string[];
  shard: number;
  shards: number;
  notices: string[];
  tasks: Task[];
}

type Edges = [number, number, number, number];
type Outcome = "fine" | "faulty" | "unjudged" | "skipped";

export interface Finding {
  kind: string; label: string; page: string; expected: string; seen: string; before: string; after: string; case: string;
  width: number; height: number; box: Edges; accepted: boolean; steps?: string;
}

export interface AuditView { page: number; title: string; address: string; picture: string; width: number; height: number }

export interface AuditControl {
  view: number; box: Edges; label: string; function: string; expected: string; seen: string; outcome: Outcome; finding: number | null; restored: boolean;
}

/** A job that looks for faults by itself. */
export interface Search {
  verdict: "pass" | "fail" | "undecided"; problem: string; on: string; device: string; started_at: string; tapwright: string;
  findings: Finding[]; pictures: Record<string, string>;
}

export interface Audit extends Search, Record<Outcome, number> { controls: AuditControl[]; views: AuditView[] }

export interface Sample { ms: number; actions: number; pages: number; known: number; tried: number; model_calls: number; code_run: number; code_loaded: number }

export interface MapPage { id: number; title: string; address: string; picture: string; ms: number }

export interface Exploration extends Search, Sample {
  strategy: string; seed: number; exhausted: boolean; map: MapPage[]; samples: Sample[];
  transitions: { from: number; to: number; label: string }[];
  functions: { name: string; page: number; state: "begun" | "finished" | "failed"; case: string }[];
  unconfirmed: { kind: string; label: string; page: string; seen: string; incident: boolean; state: "open" | "not_reproduced" }[];
  skipped: { label: string; hazard: string }[];
  activities: { name: string; reached: boolean }[];
}
