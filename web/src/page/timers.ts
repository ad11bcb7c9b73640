// A page with a one-off timer running is about to change. Clocks, carousels and polling never end, so they do
// not count: they show themselves as timers that are set by other timers, again and again.

const LONGEST_DELAY_MS = 15_000;
const LONGEST_ANIMATION_MS = 6000;
const LONGEST_CHAIN = 3;
/** A timer set this soon after another fired belongs to its chain, even through promises. */
const CHAIN_GAP_MS = 4;

const now = performance.now.bind(performance);
const dueAt = new Map<number, number>();
let lastFired = { at: -Infinity, chain: 0 };

function noting(callback: (...args: unknown[]) => unknown, chain: number, done: () => void) {
  return function (this: unknown, ...args: unknown[]): unknown {
    done();
    lastFired = { at: Infinity, chain };
    try {
      return callback.apply(this, args);
    } finally {
      lastFired = { at: now(), chain };
    }
  };
}

export function watchTimers(): void {
  window.setTimeout = new Proxy(window.setTimeout, {
    apply(set, self, [callback, delay, ...rest]) {
      if (typeof callback !== "function") return Reflect.apply(set, self, [callback, delay, ...rest]);
      const chain = now() - lastFired.at < CHAIN_GAP_MS ? lastFired.chain + 1 : 1;
      const id: number = Reflect.apply(set, self, [noting(callback, chain, () => dueAt.delete(id)), delay, ...rest]);
      const wait = Number(delay) || 0;
      if (chain <= LONGEST_CHAIN && wait <= LONGEST_DELAY_MS) dueAt.set(id, now() + wait);
      return id;
    },
  });
  window.setInterval = new Proxy(window.setInterval, {
    apply(set, self, [callback, ...rest]) {
      const noted = typeof callback === "function" ? noting(callback, LONGEST_CHAIN, () => undefined) : callback;
      return Reflect.apply(set, self, [noted, ...rest]);
    },
  });
  for (const name of ["clearTimeout", "clearInterval"] as const) {
    window[name] = new Proxy(window[name], {
      apply(clear, self, args) {
        dueAt.delete(args[0]);
        return Reflect.apply(clear, self, args);
      },
    });
  }
  // A tap or a key starts something new, whatever fired just before it.
  for (const type of ["click", "keydown", "input"]) {
    window.addEventListener(type, () => (lastFired = { at: -Infinity, chain: 0 }), true);
  }
}

/** Animations that will end, unlike a spinner's. */
export function finiteAnimations(): Animation[] {
  return document.getAnimations().filter((animation) => {
    const end = Number(animation.effect?.getComputedTiming().endTime);
    return animation.playState === "running" && end <= LONGEST_ANIMATION_MS;
  });
}

/** Milliseconds until the next timer fires or animation ends; null if nothing is due. Animations play at `pace` times their speed. */
export function nextChangeIn(pace = 1): number | null {
  const waits = [...dueAt.values()].map((at) => at - now());
  for (const animation of finiteAnimations()) {
    waits.push((Number(animation.effect?.getComputedTiming().endTime) - Number(animation.currentTime)) / pace);
  }
  return waits.length > 0 ? Math.max(0, waits.reduce((a, b) => Math.min(a, b))) : null;
}
