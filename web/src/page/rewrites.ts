// Counts the times that a sentence is replaced with the very same, as when one prompt follows its twin.

const SHORTEST_SENTENCE = 4;
let count = 0;

export const rewrites = (): number => count;

export function watchRewrites(): void {
  const texts = (nodes: NodeList): string[] => [...nodes].map((node) => node.textContent ?? "").filter((text) => text.length >= SHORTEST_SENTENCE);
  new MutationObserver((changes) => {
    const removed = new Set(changes.flatMap((change) => texts(change.removedNodes)));
    if (removed.size > 0 && changes.some((change) => texts(change.addedNodes).some((text) => removed.has(text)))) ++count;
  }).observe(document, { childList: true, subtree: true });
}
