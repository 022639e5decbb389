// The console's building blocks. Strings become text nodes and never markup, which the page's policy enforces too.

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter((child) => child !== null && child !== undefined && child !== false));
  return made;
}

export const code = (text) => element("code", {}, text);
export const quiet = (...children) => element("p", { className: "quiet" }, ...children);
export const row = (...children) => element("div", { className: "row" }, ...children);
export const marked = (isGood, text) => element("span", { className: isGood ? "good" : "bad" }, text);
export const heading = (title, about) => [element("h1", {}, title), quiet(about)];

/** What an agent wrote, kept from reordering the text around it. */
export const theirs = (text) => text && element("bdi", {}, text);

export function agentLink(id) {
  return id && element("a", { href: `#agents/${id}`, title: id }, code(id.slice(0, 14)));
}

export function number(value) {
  const digits = value < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value.toLocaleString("en", digits);
}

export function bytes(count) {
  const power = Math.min(4, Math.floor(Math.log2(count || 1) / 10));
  return `${number(count / 1024 ** power)}\u00a0${["B", "KiB", "MiB", "GiB", "TiB"][power]}`;
}

export function time(text) {
  if (!text) return null;
  const style = { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit" };
  const shown = new Date(text).toLocaleString(undefined, { ...style, second: "2-digit", hourCycle: "h23" });
  return element("time", { dateTime: text, title: text }, shown);
}

export function facts(pairs) {
  const items = Object.entries(pairs).map(([name, value]) => [
    element("dt", {}, name),
    element("dd", {}, value ?? "–"),
  ]);
  return element("dl", { className: "card facts" }, ...items);
}

/** Shows `content`, and says whether `verb` was chosen. Without a verb it only informs. */
export function ask(content, verb) {
  const choices = verb
    ? [element("button", {}, "Cancel"), element("button", { value: "yes", className: "danger" }, verb)]
    : [element("button", {}, "Close")];
  const dialog = element(
    "dialog",
    {},
    element("div", {}, content),
    element("form", { method: "dialog" }, row(choices)),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}

/** Does `work`, and then has the page drawn again. A failure is shown instead. */
export async function act(work) {
  try {
    await work();
    dispatchEvent(new Event("stale"));
  } catch (error) {
    await ask(error.message);
  }
}

/** With a `question`, it asks first. */
export function action(verb, work, question) {
  const button = element("button", { className: question ? "danger" : "" }, verb);
  button.onclick = async () => {
    button.disabled = true;
    if (!question || (await ask(question, verb))) await act(work);
    button.disabled = false;
  };
  return button;
}

/** `fields` are names and their labels. */
export function form(fields, verb, work) {
  const input = ([name, label]) => element("input", { type: "text", name, placeholder: label, ariaLabel: label });
  const inputs = Object.entries(fields).map(input);
  const made = element("form", { className: "row" }, inputs, element("button", {}, verb));
  made.onsubmit = (event) => {
    event.preventDefault();
    const filled = inputs.map(({ name, value }) => [name, value.trim()]).filter(([, value]) => value);
    if (filled.length) act(() => work(Object.fromEntries(filled)));
  };
  return made;
}

function tableRow(columns, item) {
  const cell = ([label, show]) => {
    const made = element("td", {}, show(item));
    made.dataset.label = label;
    return made;
  };
  return element("tr", {}, Object.entries(columns).map(cell));
}

/** `columns` maps each heading to what it shows of an item. */
export function table(columns, items) {
  if (!items.length) return element("p", { className: "card quiet" }, "There are none.");
  const headings = Object.keys(columns).map((label) => element("th", { scope: "col" }, label));
  const rows = items.map((item) => tableRow(columns, item));
  return element("table", {}, element("thead", {}, element("tr", {}, headings)), element("tbody", {}, rows));
}

/** `load` gets the last item so far and a limit, and gives the next page. */
export async function pagedTable(columns, load, limit = 50) {
  let page = await load(undefined, limit);
  const [shown, more] = [table(columns, page), element("button", { hidden: page.length < limit }, "Show more")];
  more.onclick = async () => {
    more.disabled = true;
    try {
      page = await load(page.at(-1), limit);
      shown.tBodies[0].append(...page.map((item) => tableRow(columns, item)));
      more.hidden = page.length < limit;
    } catch (error) {
      await ask(error.message);
    }
    more.disabled = false;
  };
  return element("div", {}, shown, row(more));
}
