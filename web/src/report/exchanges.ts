// What a model was asked, and what it said.
import { element } from "../dom";
import type { Exchange } from "./record";
import { formatTime, words } from "./words";

export function usageOf(exchanges: Exchange[]): string {
  const tokens = exchanges.reduce((sum, one) => sum + one.prompt_tokens + one.reply_tokens, 0);
  return `${words.calls(exchanges.length)} · ${words.tokens(tokens)}`;
}

export function exchangeView(exchange: Exchange, pictures: Record<string, string>): HTMLElement {
  const { role, model, problem, reply } = exchange;
  const facts = [model, words.tokens(exchange.prompt_tokens + exchange.reply_tokens), formatTime(exchange.ms)].filter(Boolean).join(" · ");
  const folded = (title: string, text: string): HTMLElement | false =>
    Boolean(text) && element("details", {}, element("summary", {}, title), element("pre", {}, text));
  const picture = pictures[exchange.picture];
  return element("details", { class: "incident exchange" },
    element("summary", {}, element("b", {}, `${words.model}: ${role}`), ` ${facts}`, problem && element("em", {}, `${words.problem}: ${problem}`)),
    folded(words.instructions, exchange.instructions),
    folded(words.prompt, exchange.prompt),
    picture && element("img", { src: picture, alt: words.prompt }),
    reply && element("pre", {}, element("b", {}, `${words.reply} `), reply));
}
