// Runs in every frame of the app under test, before its own scripts. The web driver calls what it exposes.
import { viewportRect } from "./clip";
import { Covers } from "./cover";
import { forgetLabels } from "./describe";
import { adoptFrame, transformed } from "./frames";
import { installHooks } from "./hooks";
import { type TreeNode, flatten } from "./node";
import { keepPickersShut, setPicker } from "./pickers";
import { choose, watchSelects } from "./selects";
import { rewrites, watchRewrites } from "./rewrites";
import { nextChangeIn, watchTimers } from "./timers";
import { Walk } from "./walk";

// Pages and their test doubles replace these.
const stringify = JSON.stringify;
const nextFrame = requestAnimationFrame.bind(window);
const later = setTimeout.bind(window);

/** Screenshot pixels to one CSS pixel. A page with no mobile layout is zoomed out to fit. */
const zoom = (): number => window.devicePixelRatio * (window.visualViewport?.scale ?? 1);

/** A child frame answers in its own CSS pixels, and the top frame in screenshot pixels. */
function read(frames: Record<string, TreeNode[]>): string {
  if (!document.documentElement) return "[]";
  const view = viewportRect();
  forgetLabels();
  const walk = new Walk(frames);
  new Covers(walk.layers, view).apply(walk.root);
  const scale = window === window.top ? zoom() : 1;
  return stringify(flatten(walk.root).map((node) => transformed(node, { scale, shift: [-view[0] * scale, -view[1] * scale] })));
}

/** Resolves once input so far has been handled and drawn. */
const drawn = (): Promise<void> => new Promise((resolve) => {
  nextFrame(() => later(resolve, 0));
  later(resolve, 100);
});

const activity = (pace: number): object => ({ nextChangeIn: nextChangeIn(pace), rewrites: rewrites() });

const key = Symbol.for("tapwright");
if (!(key in window)) {
  installHooks();
  watchTimers();
  watchRewrites();
  watchSelects();
  keepPickersShut();
  Object.defineProperty(window, key, { value: { read, adoptFrame, choose, setPicker, activity, nextChangeIn, zoom, drawn } });
}
