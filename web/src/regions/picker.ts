// A live picture of the watched screen, on which regions are dragged out.
import { element, steadySize } from "../dom";
import { isChinese } from "../language";

export interface Region { name: string; box: [number, number, number, number] }
type Point = [number, number];

const words = isChinese
  ? { help: "在画面上拖出提示框出现的区域，要包括它的按钮。也可以直接填写坐标。", name: "名称", save: "保存", saved: "已保存", screen: "被监视的屏幕", sides: ["左", "上", "右", "下"] }
  : { help: "Drag over where prompts come up, with their buttons. Or type the edges.", name: "Name", save: "Save", saved: "Saved", screen: "The watched screen", sides: ["Left", "Top", "Right", "Bottom"] };

/** `base` is the address under which `picture` and `regions` are served. It stops refreshing once it has left the page. */
export function regionPicker(base: string): HTMLElement {
  const picture = element("img", { alt: words.screen, draggable: "false" });
  const size = steadySize(picture);
  const stage = element("div", { class: "stage" }, picture);
  const name = element("input", { value: "prompt", required: "" });
  const sides = words.sides.map(() => element("input", { type: "number", required: "" }));
  const status = element("output");
  let saved: Region[] = [];

  const outline = ({ name: label, box: [x1, y1, x2, y2] }: Region, className: string): HTMLElement => {
    const share = (value: number, whole: number): string => `${(100 * value) / whole}%`;
    const view = element("div", { class: className }, element("span", {}, label));
    Object.assign(view.style, {
      left: share(Math.min(x1, x2), size.width), top: share(Math.min(y1, y2), size.height),
      width: share(Math.abs(x2 - x1), size.width), height: share(Math.abs(y2 - y1), size.height),
    });
    return view;
  };
  const draft = (): Region => ({ name: name.value, box: sides.map((side) => Number(side.value)) as Region["box"] });
  const draw = (): void => {
    for (const old of stage.querySelectorAll(".region")) old.remove();
    stage.append(...saved.map((one) => outline(one, "region")), ...(sides.every((side) => side.value) ? [outline(draft(), "region draft")] : []));
  };
  const ask = async (region?: Region): Promise<void> => {
    const reply = await fetch(`${base}regions`, region ? { method: "POST", body: JSON.stringify(region) } : {});
    const answer = (await reply.json()) as { regions?: Region[]; error?: string };
    saved = answer.regions ?? saved;
    status.value = answer.error ?? (region ? words.saved : "");
    if (region && !answer.error) form.reset();
    draw();
  };

  const pointAt = (event: PointerEvent): Point => {
    const { left, top, width, height } = picture.getBoundingClientRect();
    const within = (share: number, whole: number): number => Math.round(Math.min(1, Math.max(0, share)) * whole);
    return [within((event.clientX - left) / width, size.width), within((event.clientY - top) / height, size.height)];
  };
  stage.onpointerdown = (down) => {
    const start = pointAt(down);
    stage.setPointerCapture(down.pointerId);
    stage.onpointermove = (move) => {
      [...start, ...pointAt(move)].forEach((value, i) => Object.assign(sides[i] ?? {}, { value }));
      draw();
    };
  };
  stage.onpointerup = () => (stage.onpointermove = null);

  const form = element("form", {}, element("label", {}, words.name, name), ...sides.map((side, i) => element("label", {}, words.sides[i], side)),
    element("button", { class: "primary" }, words.save));
  form.oninput = draw;
  form.onsubmit = (event) => {
    event.preventDefault();
    void ask(draft());
  };

  const timer = setInterval(() => {
    if (!picture.isConnected) clearInterval(timer);
    else if (picture.complete && !stage.onpointermove) picture.src = `${base}picture?${Date.now()}`;
  }, 1000);
  picture.addEventListener("load", () => void ask(), { once: true });
  picture.src = `${base}picture`;
  return element("section", { class: "picker" }, element("p", {}, words.help), form, status, stage);
}
