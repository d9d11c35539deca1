"use strict";
// The page is whole without this. It adds the filters, the copy buttons and a full printout.

const all = (selector) => Array.from(document.querySelectorAll(selector));
const form = document.getElementById("filters");
const grid = document.getElementById("grid");
const hostNames = Array.from(grid.children, (cell) => cell.title.toLowerCase());

// Reversed, so that each consequence is settled before its cause.
const items = all(".item").reverse().map((element) => ({
  element,
  level: element.dataset.level,
  schedulers: element.dataset.schedulers.split(" "),
  ranges: element.dataset.hosts.split(",").map((range) => range.split("-").map(Number)),
}));

// Returns a test of a range of positions in the grid. A whole name wins over a part, so node1 is not node10.
function hostTest(wanted) {
  const exact = hostNames.includes(wanted);
  const before = [0];
  hostNames.forEach((name, at) => before.push(before[at] + (exact ? name === wanted : name.includes(wanted))));
  return ([first, last = first]) => before[last + 1] > before[first];
}

function textOf(item) {
  item.text ??= item.element.firstElementChild.textContent.toLowerCase();
  return item.text;
}

function filter() {
  const [level, scheduler, host, text] = ["level", "scheduler", "host", "text"].map(
    (name) => form.elements[name].value.trim().toLowerCase());
  const holdsHost = hostTest(host);
  const words = text.split(/\s+/).filter(Boolean);
  const causesOfMatches = new Set();
  let count = 0;
  for (const item of items) {
    const matches = (!level || item.level === level)
      && (!scheduler || item.schedulers.includes(scheduler))
      && item.ranges.some(holdsHost)
      && words.every((word) => textOf(item).includes(word));
    const shown = matches || causesOfMatches.has(item.element);
    item.element.hidden = !shown;
    item.element.classList.toggle("context", shown && !matches);
    if (shown) causesOfMatches.add(item.element.parentElement.closest(".item"));
    count += matches;
  }
  for (const section of all(".filtered")) section.hidden = !section.querySelector(".item:not([hidden])");
  form.elements.matches.textContent = level || scheduler || host || text ? `${count} of ${items.length} match` : "";
}

function toggleAll({ target }) {
  const open = target.textContent === "Expand all";
  for (const finding of all(".item:not([hidden]) > details")) finding.open = open;
  target.textContent = open ? "Collapse all" : "Expand all";
}

async function copy(button) {
  const text = button.previousElementSibling;
  try {
    await navigator.clipboard.writeText(text.textContent);
    button.textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(text);
    button.textContent = "Selected";
  }
  setTimeout(() => { button.textContent = "Copy"; }, 1500);
}

document.documentElement.classList.add("scripted");
document.addEventListener("click", ({ target }) => {
  if (target.matches(".copy")) copy(target);
  const linked = target.hash && document.getElementById(target.hash.slice(1));
  if (linked?.hidden) form.reset();
  linked?.closest("details")?.setAttribute("open", "");
});

let openedForPrint = [];
addEventListener("beforeprint", () => {
  openedForPrint = all(".finding:not([open])");
  for (const details of openedForPrint) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of openedForPrint) details.open = false;
});

if (form) {
  form.hidden = false;
  form.addEventListener("input", filter);
  form.addEventListener("change", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", () => {
    // The event comes before the fields are emptied.
    for (const field of form.querySelectorAll("input, select")) field.value = "";
    filter();
  });
  form.elements.expand.addEventListener("click", toggleAll);
  grid.addEventListener("click", ({ target }) => {
    if (!target.title) return;
    form.elements.host.value = target.title;
    filter();
    form.elements.host.focus();
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") form.reset();
    if (event.key === "/" && !event.target.matches("input") && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      form.elements.text.focus();
    }
  });
  // A browser may restore the fields when the page is opened again.
  addEventListener("pageshow", filter);
}
