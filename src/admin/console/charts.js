// Line charts of the last few minutes.

import { element, number } from "./dom.js";

export const WINDOW_MS = 180_000;

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** A round number that is at least `value`, and whose half is round too. */
function ceiling(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return [1, 2, 4, 6, 8, 10].map((step) => step * power).find((round) => round >= value);
}

/** Each of `series` has a name, a colour, and a `value` of a point. One that is undefined leaves a gap. */
export function chart(title, unit, series, points) {
  const top = ceiling(Math.max(2, ...series.flatMap(({ value }) => points.map((point) => value(point) ?? 0))));
  const last = points.at(-1);
  const line = ({ value, colour }) => {
    const steps = points.map((point, index) => {
      if (value(point) === undefined) return "";
      const place = `${100 - (100 * (last.at - point.at)) / WINDOW_MS} ${100 - (100 * value(point)) / top}`;
      return index && value(points[index - 1]) !== undefined ? `L${place}` : `M${place}h-0.5h0.5`;
    });
    return shape("path", { d: steps.join(""), style: `--series: var(--${colour})` });
  };
  const key = ({ name, value, colour }) => {
    const now = last && value(last);
    const shown = element("b", {}, now === undefined ? "–" : number(now));
    return element("span", { className: "key", style: `--series: var(--${colour})` }, `${name} `, shown);
  };
  const labels = (className, texts) => {
    const spans = texts.map((text) => element("span", {}, text));
    return element("div", { className, ariaHidden: "true" }, spans);
  };
  const scale = [top, top / 2, 0].map((value) => value.toLocaleString("en", { notation: "compact" }));
  const drawing = shape(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": `${title}, ${unit}` },
    shape("path", { class: "grid", d: "M0 0H100M0 50H100M0 100H100" }),
    ...series.map(line),
  );
  const name = element("span", {}, element("b", {}, title), element("span", { className: "quiet" }, ` ${unit}`));
  const times = labels("times", [`${WINDOW_MS / 60_000} minutes ago`, "now"]);
  return element(
    "figure",
    { className: "card" },
    element("figcaption", {}, name, series.map(key)),
    element("div", { className: "plot" }, labels("scale", scale), drawing, times),
  );
}
