// What the studio's server answers. src/app/studio has the routes.
import type { Verdict } from "../report/record";
import { say } from "./words";

export type Box = [number, number, number, number];
export type Counts = Record<Verdict, number>;

export interface CaseRow { path: string; file: string; title: string; priority: string; tags: string[]; steps: number; script: boolean; problem?: string }
export interface PlanRow { path: string; name: string; entries: number; problem: string }
export interface Connection { on: string; device: string }
export interface Project { name: string; folder: string; devices: string[]; live: Connection | null; cases: CaseRow[]; plans: PlanRow[] }

export interface Reading { number: number; line: number; text: string; understood: string[]; problem?: string; unread?: string; advice?: string }

export interface Task {
  id: number; job: string; dry: boolean; title: string; started_at: string; devices: string[]; problem: string; total: number; counts: Counts; report: string;
  state: Verdict | "running" | "stopping" | "cancelled" | "error";
}

export interface PastResult { verdict: Verdict; flaky: boolean; started_at: string; device: string; ms: number; report: string }
export interface CaseHistory { file: string; title: string; flaky: boolean; retried: number; changes: number; latest: PastResult[] }
export interface PastRun { name: string; started_at: string; counts: Counts; flaky: number; ms: number; report: string }
export interface History { runs: PastRun[]; cases: CaseHistory[] }

/** A refusal is thrown, with the server's words. */
export async function ask<Answer>(route: string, request: object = {}): Promise<Answer> {
  const reply = await fetch(route, { method: "POST", body: JSON.stringify(request) }).catch(() => null);
  if (!reply || reply.status === 403) throw new Error(say.serverGone);
  const answer: unknown = await reply.json().catch(() => ({ error: reply.statusText }));
  if (!reply.ok) throw new Error((answer as { error: string }).error);
  return answer as Answer;
}

export const fileAddress = (path: string): string => `files/${path.split("/").map(encodeURIComponent).join("/")}`;

export const isOver = (task: Task): boolean => task.state !== "running" && task.state !== "stopping";
