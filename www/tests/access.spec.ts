import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect, inProject, menu, PHONE, test } from "./app";

const UNWINNABLE =
  "g=AwMBIhQAAQIAAAEBAgAAAQECAAABAQIAAAEUAAEAAgIAAQACAgABAAICAAEAAgIABABSb2NrCABTY2lzc29ycwUAUGFwZXI8FA";
/** Every mode, in the middle of something. */
const VIEWS = [
  "stones?step=14",
  "stones?n=1000&step=1203",
  "stones?mode=play&taken=4,4",
  "stones?mode=predict&cell=5",
  "stones?mode=recursion&step=20",
  "stones?mode=pattern&step=2",
  "stones?mode=compare",
  "stones?mode=piles&step=12",
  "stones?scene=dp-rules",
  "stones?mode=debug&step=end",
  "stones?mode=debug&tool=array",
  "stones?mode=code",
  "tournament?mode=debug&step=end",
  "tournament?mode=debug&tool=pack",
  "tournament?step=8",
  "tournament?preset=nine&mode=play&hints=on&taken=0",
  "tournament?mode=predict&cell=3",
  "tournament?mode=search&method=patterns&step=3",
  `tournament?${UNWINNABLE}&mode=why&taken=0,0&step=end`,
  "tournament?preset=loseFirst&mode=experiment&topic=plans",
  "tournament?preset=beasts&mode=experiment",
  "tournament?preset=spells&mode=experiment&topic=seats&step=5",
  "tournament?mode=play&view=practice",
  "tournament?view=present&step=2",
  "game?preset=wythoff&at=3,4&step=24",
  "game?preset=nim&mode=play",
  "game?preset=kayles&at=5&mode=predict&cell=4",
  "game?preset=nim&mode=rules",
  "game?graph=1-2-2.2-7&mode=draw",
];

async function violations(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (runOnly) => window.axe.run({ runOnly, resultTypes: ["violations"] }),
    ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  );
}

test.use({ reducedMotion: "reduce", hasTouch: true });

for (const [language, colorScheme, isPhone] of [
  ["en", "light", false],
  ["ko", "dark", false],
  ["ko", "light", true],
  ["en", "dark", true],
]) {
  test(`no axe violation in any mode: ${language}, ${colorScheme}, ${isPhone ? "phone" : "projector"}`, async ({
    app,
    page,
  }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    if (isPhone) await page.setViewportSize(PHONE);
    await app.open();
    expect.soft(await violations(page), "the first screen").toEqual([]);
    for (const view of VIEWS) {
      await app.go(`/${view}&lang=${language}`);
      await expect(page.locator(".working")).toHaveCount(0);
      expect.soft(await violations(page), view).toEqual([]);
    }
  });
}

for (const [language, colorScheme, viewport] of [
  ["en", "light", { width: 1366, height: 768 }],
  ["en", "dark", PHONE],
  ["ko", "dark", { width: 360, height: 640 }],
])
  test(`the teacher's and the student's pages fit, with no axe violation: ${language}, ${viewport.width}`, async ({
    app,
    page,
  }) => {
    test.slow();
    const example = (name) => readFileSync(inProject(`tests/fixtures/v2/class/${name}`), "utf8");
    const check = async (name) => {
      await expect(page.locator(".working")).toHaveCount(0);
      // axe takes a cell that is partly under the keypad for a small one. At the page's end none is.
      if (await page.locator(".fill-values").count())
        await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      expect.soft(await violations(page), name).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(viewport.width);
    };
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    await app.open(`/teach?lang=${language}`);
    await check("lessons");
    await app.paste(example("results.json"));
    for (const name of ["scenes", "tasks", "share", "paper&copies=1", "class", "marks"]) {
      await app.go(`/teach?page=${name}`);
      await check(name);
    }
    for (const tab of await page.locator(".lesson-bar nav button").all())
      await expect(tab).toBeInViewport({ ratio: 1 });
    await page.locator(".marks button").nth(6).press("Enter");
    await check("a replay");
    await app.go(example("link.txt").trim());
    await page.getByRole("textbox").fill("Ann");
    await app.press("Enter");
    await page.locator(".task-list button").first().press("Enter");
    for (let task = 1; task <= 6; task++) {
      await check(`task ${task}`);
      await page.locator(".onward").press("Enter");
    }
    await check("the list of tasks");
  });

test("no axe violation in any dialog", async ({ app, page }) => {
  await app.open("/tournament");
  for (const item of ["Guided lessons", "Share", "Import", "Export", "Saved games", "Keys", "Worksheets"]) {
    await menu(app, item);
    expect.soft(await violations(page), item).toEqual([]);
    await app.press("Escape");
  }
});

test("on a phone, the games are edited and played by touch", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("/tournament");
  await app.button("3 gestures · K = 2").tap();
  await app.matchup(1, 2).tap();
  await expect(app.matchup(2, 1)).toHaveAttribute("data-value", "2");
  await app.button("Done").tap();
  await app.button("Stone game").tap();
  await app.button("To the end").tap();
  await app.cell(5).tap();
  await expect(app.caption).toContainText("Taking 3");
  await app.button("Predict").tap();
  await app.cell(0).tap();
  await app.button("Check").tap();
  await expect(app.caption).toContainText("Right!");
});

test("? lists the keys, steps are announced, and motion can be turned off", async ({ app, page }) => {
  await app.open("/tournament");
  await app.press("ArrowRight", 3);
  await expect(app.caption).toHaveAttribute("aria-live", "polite");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await app.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Play or pause");
});

test("with Korean input on, shortcuts work by place and never during composition", async ({ app, page }) => {
  const send = (init) =>
    page.evaluate(
      (init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true })),
      init,
    );
  await app.open("/tournament");
  await app.matchup(1, 2).click();
  await send({ key: "ArrowRight", isComposing: true });
  await send({ key: " ", keyCode: 229 });
  await send({ key: "ㅋ", code: "KeyZ", ctrlKey: true });
  await expect(app.matchup(1, 2)).toHaveAttribute("data-value", "2");
  await expect(page.getByRole("slider")).toHaveValue("0");
});

test("the view stays with the arrow keys, far from the step's own cell", async ({ app, page }) => {
  for (const [link, last] of [
    ["/stones?n=1000&step=9", "cell-999"],
    ["/tournament?preset=hundredAndOne&step=2", "matchup-101-100"],
  ]) {
    await app.open(link);
    await page.locator("[data-cell]").first().focus();
    await app.press("Control+End");
    await app.press("ArrowLeft");
    // Long enough for the view to go back, if it were going to.
    await page.waitForTimeout(400);
    await expect(page.getByTestId(last)).toBeFocused();
    await expect(page.getByTestId(last)).toBeInViewport();
  }
});
