// One rule, for every mode and scene on every screen: what the caption names is in view, and nothing covers it.

import { readFileSync } from "node:fs";
import { expect, inProject, test } from "./app";

const SCREENS = {
  "a small phone": { size: [360, 640] },
  "a phone": { size: [390, 664] },
  "a phone on its side": { size: [740, 340] },
  "a laptop": { size: [1366, 768] },
  "a projector": { size: [1920, 1080], view: "present" },
  "an embed": { size: [720, 560], view: "embed" },
};

/** Each with what its caption is about, beyond the cells, players and gestures that it mentions. */
const MODES = [
  ["/stones?n=8", "[data-testid^=cell-]"],
  ["/stones?n=8&step=25", "td.current, td.active, .arc rect"],
  ["/stones?n=20&step=end", "td.current, td.active"],
  ["/stones?n=1000&step=1500", "td.current, td.active"],
  ["/stones?n=14&mode=play&taken=1,4", "[data-testid^=cell-], .stone"],
  ["/stones?n=8&mode=predict&cell=6", "[data-testid^=cell-]"],
  ["/stones?n=8&mode=recursion&step=9", ".node-halo"],
  ["/stones?n=20&mode=recursion&step=end", ".explosion, .collapse"],
  ["/stones?n=8&mode=pattern", ".slider > input, [data-testid=cell-20]"],
  ["/stones?n=1000&mode=pattern&step=2", "td.window, td.echo"],
  ["/stones?n=8&mode=compare&revealed=1", "td.differs"],
  ["/stones?n=8&mode=piles&step=9", "td.current, .pile-list li:first-child"],
  [
    "/stones?n=9&mode=piles&step=end&revealed=1",
    "td.current, td.active, .arc rect, .pile-list li:first-child",
  ],
  ["/stones?n=8&mode=debug&step=end", "td.current, td.current ~ th, .dp tr:first-child th"],
  ["/stones?mode=code", ".cm-line:first-child, .code-setup select"],
  ["/tournament?preset=three", ".lane"],
  ["/tournament?preset=three&step=5", ".hand-ring, .tie-rule, .chip.lit"],
  ["/tournament?preset=hundredAndOne&step=8", ".hand-ring, .chip.lit"],
  ["/tournament?preset=five&mode=play", "[data-testid^=matchup-], .chip.next, .tray button:first-child"],
  ["/tournament?preset=three&mode=predict", ".lane.kyunghee .chip:first-child, [data-testid^=matchup-]"],
  ["/tournament?preset=nine&mode=predict&cell=1", ".hand-ring, .matrix"],
  ["/tournament?preset=five&mode=search&step=5", ".node-halo"],
  ["/tournament?preset=five&mode=search&method=patterns&step=4", ".node-halo, .matching .stuck rect"],
  ["/tournament?preset=three&mode=experiment&topic=plans&revealed=1", ".matchup.flip"],
  ["/tournament?preset=elements&mode=experiment&revealed=1", ".matchup.lit"],
  ["/tournament?preset=beasts&mode=experiment&topic=seats&step=9&revealed=1", ".seat-table th"],
  ["/tournament?preset=three&mode=debug&step=end", "[data-testid=round]"],
  ["/game?preset=wythoff&step=136", ".cell.current, .move-strip .chosen"],
  ["/game?preset=wythoff&at=60,60&step=5000", ".cell.current"],
  ["/game?preset=nim&mode=play", ".stone"],
  ["/game?preset=kayles&mode=play", ".pin, .ball"],
  ["/game?preset=kayles&mode=predict&cell=4", ".cell"],
  ["/game?mode=rules", ".cm-line:first-child, .cell"],
];

/** What a scene's words are about, by its mode. */
const IN_SCENES =
  "td.current, td.active, .pickable td:nth-child(-n+5):not(.dp:has([data-cell='99']) *), .node-halo, .explosion, .stage .hand-ring, .stage [data-testid^=matchup-]:not(.matrix:has([data-testid=matchup-9-9]) *), .outline [aria-pressed=true], .cell.current, .stone-row .stone, .pin:not(.down), .guide p, .guide-choices button";

const scenes = ["dp", "backtracking", "position"].flatMap(
  (lesson) => JSON.parse(readFileSync(inProject(`src/lesson/${lesson}.json`), "utf8")).scenes,
);

/** Runs in the page. */
function complaintsAbout(selector) {
  const all = (wanted) => [...document.querySelectorAll(wanted)];
  const name = (element) => element.dataset.testid ?? element.getAttribute("class") ?? element.textContent;
  const isInView = (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    // A cell's lower part is only room for arcs.
    const tall = element.matches("td") ? element.firstChild.offsetHeight : height;
    const owner = element.closest(".drawing, .dp-view, .plane") ?? element;
    return [0.15, 0.85].every((share) => {
      const hit = document.elementFromPoint(left + width * (0.25 + share / 2), top + tall * share);
      return width > 0 && owner.contains(hit) && !hit.closest(".tree-tools");
    });
  };
  const caption = document.querySelector("[data-testid=caption]");
  const cells = [...caption.textContent.matchAll(/dp\[(\d+)\]/g)].map(
    ([, cell]) => `[data-testid=cell-${cell}]`,
  );
  const wanted = [
    selector,
    ...(document.querySelector(".dp") ? cells : []),
    ".caption > span",
    ".bar button",
  ];
  const complaints = all(wanted.join())
    .filter((element) => !isInView(element) && !element.matches(".tray button:not(:first-child)"))
    .map((element) => `${name(element)} is out of view`);
  for (const each of [selector, ...cells])
    if (all(each).length === 0 && document.querySelector(".dp, .arena, .tree")) complaints.push(`no ${each}`);

  const stage = document.querySelector(".stage");
  for (const { className } of all(".caption .toned:is(.jiwoo, .kyunghee, .minho)")) {
    const player = `.${className.split(" ")[1]}`;
    if (stage.querySelector(".arena") && ![...stage.querySelectorAll(player)].some(isInView))
      complaints.push(`${player} is out of view`);
  }
  const { width, height } = stage.getBoundingClientRect();
  if (width * height < 0.33 * innerWidth * innerHeight) complaints.push("the stage is small");
  if (document.documentElement.scrollWidth > innerWidth) complaints.push("the page scrolls sideways");
  return complaints;
}

test.use({ reducedMotion: "reduce" });

for (const [screen, { size, view }] of Object.entries(SCREENS)) {
  for (const language of ["en", "ko"]) {
    test(`what the caption names is in view on ${screen}, in ${language}`, async ({ app, page }) => {
      test.setTimeout(180_000);
      await page.setViewportSize({ width: size[0], height: size[1] });
      const dress = `&lang=${language}${view ? `&view=${view}` : ""}`;
      const check = (what, selector) =>
        expect
          .configure({ soft: true, timeout: 1500 })
          .poll(() => page.evaluate(complaintsAbout, selector), what)
          .toEqual([]);
      for (const [link, selector] of MODES) {
        await app.go(link + dress);
        await check(link, selector);
      }
      for (const { id } of scenes) {
        await app.go(`/stones?scene=${id}${dress}`);
        await check(`${id}, asking`, IN_SCENES);
        await app.press("PageDown");
        await check(`${id}, telling`, IN_SCENES);
      }
    });
  }
}

test("20 stones can be read from the back of the room @quick", async ({ app, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await app.open("/stones?n=20&step=60&view=present");
  await expect(page.locator("[data-testid^=cell-]")).toHaveCount(21);
  const sizes = await page
    .locator(".dp :is(.tile, .index, .arc text)")
    .evaluateAll((all) => all.map((label) => Number.parseFloat(getComputedStyle(label).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(28);
});

test("a small call tree is seen whole on a phone before its walk", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("/stones?n=8&mode=recursion");
  await expect(page.locator(".node")).toHaveCount(64);
  expect(await page.evaluate(complaintsAbout, ".node rect")).toEqual([]);
});

test("a call is seen with its caller on a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open("/stones?n=9&mode=recursion");
  await app.press("ArrowRight", 24);
  await expect(app.caption).toContainText("solve(5) tries taking 3");
  expect(await page.evaluate(complaintsAbout, ".node-halo, .node.open[transform$=' 264)'] rect")).toEqual([]);
  await expect(page.locator(".node.open[transform$=' 264)']")).toHaveText("5");
});

test("row names stay pinned across the whole matrix, and a gesture is found by name", async ({
  app,
  page,
}) => {
  await app.open("/tournament?preset=hundredAndOne");
  await page.getByRole("combobox", { name: "Find a gesture" }).fill("helico");
  await expect(app.matchup(101, 101)).toBeInViewport();
  await expect(app.button("Rename or remove Helicopter")).toBeInViewport({ ratio: 0.9 });
});
