// What the pictures say, on the screen and exported.

import { downloaded, expect, menu, test } from "./app";

test.use({ reducedMotion: "reduce" });

async function exported(app, name) {
  await menu(app, "Export");
  const svg = String(await downloaded(app, `Picture of the ${name}: SVG`));
  await app.press("Escape");
  return { svg, texts: [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text) };
}

/** The pairs of these elements that overlap. */
function overlaps(elements) {
  const boxes = elements.map((element) => [element.textContent, element.getBoundingClientRect()]);
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return boxes.flatMap(([name, a], index) =>
    boxes
      .slice(0, index)
      .filter(([, b]) => meet(a, b))
      .map(([other]) => `${other} and ${name}`),
  );
}

test("only the winning arc is marked as good, and no two labels overlap", async ({ app, page }) => {
  for (const width of [1366, 360]) {
    await page.setViewportSize({ width, height: 700 });
    await app.open("/stones?n=5&step=end");
    await expect(page.locator(".arc text")).toHaveText(["−1", "−4", "−3✓"]);
    await expect(page.locator(".arc.good text")).toHaveText("−3✓");
    await app.open("/stones?n=30&moves=1-6&step=end");
    await expect(page.locator(".arc rect")).toHaveCount(6);
    expect(await page.locator(".arc rect").evaluateAll(overlaps)).toEqual([]);
  }
});

test("a round has its chant, and a tie says why it went as it did", async ({ app, page }) => {
  await app.open("/tournament?step=4&lang=ko");
  await expect(page.locator(".chant")).toHaveText("가위, 바위, 보!");
  await app.press("ArrowRight");
  await expect(page.locator(".tie-rule .chosen")).toHaveText("민호");
  await app.open("/tournament?mode=predict&cell=3");
  await expect(page.locator(".hand.shown")).toHaveCount(2);
  await expect(page.locator(".tie-rule")).toHaveCount(0);
});

test("a gesture's face follows its name, and long names in the graph keep apart", async ({ app, page }) => {
  await app.open("/tournament?step=3");
  await app.button("Rename or remove Rock").click();
  await app.field("Name").fill("Pikeman");
  await expect(app.rounds.first().locator(".mark").first()).toHaveText("Pi");
  await app.button("🛡️").click();
  await expect(app.rounds.first().locator(".mark").first()).toHaveText("🛡️");

  await app.open("/tournament?preset=nine&mode=experiment&topic=plans");
  const names = Array.from({ length: 9 }, (_, index) => `A very long name indeed ${index}`);
  const row = (name, index) => [name, ...names.map((_, other) => 1 + Math.sign(index - other))].join();
  await app.paste([["", ...names].join(), ...names.map(row)].join("\n"));
  await expect(page.locator(".vertex-name").first()).toContainText("A very");
  expect(await page.locator(".vertex-name").evaluateAll(overlaps)).toEqual([]);
  expect((await exported(app, "graph")).texts).toEqual(expect.arrayContaining(names));
});

test("an exported picture is whole, whatever the screen shows", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("/tournament?preset=twentyFive&step=2");
  const { texts } = await exported(app, "matrix");
  expect(texts.filter((text) => /^[012]$/.test(text))).toHaveLength(25 * 25);
  expect(texts.filter((text) => text === "Cockroach")).toHaveLength(2);

  await app.open("/stones?n=200&step=end");
  expect((await exported(app, "table")).texts.filter((text) => /^(SK|CY)$/.test(text))).toHaveLength(201);

  await app.open("/stones?mode=pattern&step=2");
  const proof = await exported(app, "table");
  expect(proof.texts.join(" ")).toContain(await app.caption.textContent());
  // The first window, in the colour that marks it.
  expect(proof.svg.match(/stroke="rgb\(47, 93, 224\)"/g)).toHaveLength(4);
});

test("Pattern's slider takes the arrow keys, and so do rows that are painted", async ({ app, page }) => {
  await app.open("/stones?moves=50&mode=pattern&width=99");
  await page.getByRole("slider", { name: "Row width" }).press("ArrowRight");
  await expect(app.caption).toContainText("With 100 cells in a row, the columns line up");
  await page.locator(".dense-table canvas").press("ArrowDown");
  await app.press("ArrowLeft");
  await expect(page.locator(".stage .hint")).toContainText("dp[99] = SK");
});

test("Why not? lights the cells that its reason rests on, and leads to flips that flip", async ({
  app,
  page,
}) => {
  await app.open("/stones?scene=bt-flip");
  await app.button("Leave the lesson, and experiment").click();
  await app.button("Tie").click();
  await app.openMore("Why not?");
  await expect(app.matchup(1, 2)).toBeVisible();
  await app.button("Which flip would let her win?").click();
  await page.locator(".matchup.flip").first().click();
  await expect(app.answer).toHaveAttribute("data-value", "1");
  await expect(page.locator(".matchup[data-value='1']")).toHaveCount(4);

  await app.open("/stones?scene=bt-why");
  await app.press("PageDown");
  await expect(page.locator(".matchup.lit")).toHaveAccessibleName("2: Rock beats Scissors");
});

test("a scene that asks for a throw doesn't point at it", async ({ app, page }) => {
  for (const scene of ["bt-cursor", "bt-quiz-1"]) {
    await app.open(`/stones?scene=${scene}`);
    await expect(page.locator(".lane.minho .chip").first()).toBeVisible();
    await expect(page.locator(".lane.minho :is(.next, .lit)")).toHaveCount(0);
    await app.press("PageDown");
    await expect(page.locator(".lane.minho :is(.next, .lit)").first()).toBeVisible();
  }
});

test("Present hides the answer in every mode until it is asked for", async ({ app, page }) => {
  for (const [link, giveaway] of [
    ["/stones?n=8", "[data-testid=answer]"],
    ["/stones?mode=play", "[data-testid=cell-8][data-value]"],
    ["/stones?mode=recursion", "[data-testid=answer]"],
    ["/stones?mode=pattern", "[data-testid=cell-8][data-value]"],
    ["/stones?mode=compare", "[data-testid=cell-8][data-value]"],
    ["/stones?mode=piles", ".pile-list .chosen"],
    ["/stones?mode=debug", "[data-testid=answer]"],
    ["/tournament?mode=play", "[data-testid=answer]"],
    ["/tournament?mode=search", ".node-badge.plan"],
    ["/tournament?mode=experiment", ".findings"],
    ["/tournament?mode=debug", ".log h2:has-text(': 1')"],
  ]) {
    await app.open(`${link}&view=present`);
    await expect(app.button("Reveal the answer"), link).toBeVisible();
    await expect(page.locator(`${giveaway}, [data-testid=answer]`), link).toHaveCount(0);
    await app.button("Reveal the answer").click();
    await expect(page.locator(giveaway).first(), link).toBeVisible();
  }
});

test("while presenting, the arrows are a clicker's keys wherever the focus is", async ({ app, page }) => {
  await app.open("/stones?scene=dp-predict&view=present");
  await expect(app.cell(0)).toBeFocused();
  // The answer, its twelve steps, and the next scene.
  await app.press("ArrowRight", 14);
  await expect(page.locator(".guide h2")).toContainText("5/12");
  await app.press("ArrowLeft", 14);
  await expect(page.locator(".guide")).toContainText("Work out cells 1 to 9");
});
