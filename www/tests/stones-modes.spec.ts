import { expect, test } from "./app";

test("Play: from 8, taking 4 hands SK to Changyoung, and the review marks it @quick", async ({
  app,
  page,
}) => {
  await app.open("/stones?mode=play");
  await expect(app.answer).toHaveCount(0);
  await app.button("Take 4").click();
  await expect(app.caption).toContainText("Changyoung can win from here");
  await expect(page.locator(".legend")).toContainText("SKthe player to move wins");
  await expect(app.caption).toContainText(
    "Changyoung wins! Sanggeun threw the win away at 8, taking 4 instead of 1.",
  );
  await expect(page.locator(".slip")).toContainText("8 − 4 → 4");
  await app.button("Take back").click();
  await expect(app.caption).toContainText("It is Sanggeun's turn. dp[8] = SK");
});

test("Play: two people, from any cell, with the table hidden", async ({ app }) => {
  await app.open("/stones?mode=play");
  await app.choose("Players", "people");
  await app.choose("Who starts", "changyoung");
  await app.cell(5).click();
  await app.button("Hide the table").click();
  expect(await app.table()).toBe(".........");
  for (const take of [3, 1, 1]) await app.button(`Take ${take}`).click();
  await expect(app.caption).toContainText("Changyoung wins! The loser never had a winning move.");
  await app.choose("Players", "perfect");
  await app.press("PageDown");
  await expect(app.caption).toContainText("Changyoung took 3.");
});

test("Play: a move without a button is typed", async ({ app }) => {
  await app.open("/stones?mode=play&players=people&n=100&moves=1-50");
  await app.field("Another move").fill("51");
  await app.press("Enter");
  await expect(app.error).toContainText("not a legal move");
  await app.field("Another move").fill("49");
  await app.press("Enter");
  await expect(app.caption).toContainText("It is Changyoung's turn. dp[51]");
});

test("Predict: a wrong claim is played out, with keys alone @quick", async ({ app, page }) => {
  await app.open("/stones?mode=predict&n=9&cell=9");
  await expect(app.cell(8)).toBeFocused();
  for (const key of ["Space", "ArrowLeft", "ArrowLeft", "Space", "ArrowLeft", "Space", "Enter"])
    await app.press(key);
  await expect(app.caption).toContainText("Right!");
  await expect(app.button("SK: wins")).toBeFocused();
  await app.press("Enter");
  for (const refutation of ["leave 8. I take 1", "leave 6. I take 4", "leave 5. I take 3"]) {
    await expect(app.cell(9)).not.toHaveAttribute("data-value");
    await app.press("Enter");
    await expect(app.caption).toContainText(refutation);
  }
  await expect(app.cell(9)).toHaveAttribute("data-value", "lose");
  await expect(page.locator(".score")).toHaveText("Score 1 / 2");
  await app.press("Enter");
  await expect(app.caption).toContainText("The table is full");
});

test("Predict: calling a win a loss means facing the winning move", async ({ app }) => {
  await app.open("/stones?mode=predict&cell=8");
  await app.cell(6).click();
  await app.button("Check").click();
  await expect(app.caption).toContainText("You missed 7, 5 and 4");
  await app.button("CY: loses").click();
  await expect(app.caption).toContainText("I take 1 and leave you 7. Try to beat me.");
});

test("Recursion: the three methods count their work, and the code follows", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("/stones?mode=recursion");
  await expect(page.locator(".node")).toHaveCount(64);
  await app.press("End");
  await expect(page.locator(".methods span")).toHaveText(["64 calls", "20 calls", "19 looks"]);
  await page.getByRole("button", { name: "Memoised" }).click();
  await expect(page.locator(".node")).toHaveCount(20);
  await app.choose("Language of the code", "python");
  await app.press("PageDown", 14);
  await expect(app.caption).toContainText("straight from the memo");
  await expect(page.locator(".running")).toHaveText("return memo[n]");
  await app.button("Copy the code").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("moves = [1, 3, 4]\n");

  await app.field("Stones").fill("50");
  await page.getByRole("button", { name: "Plain recursion" }).click();
  await page.getByRole("slider", { name: "Step" }).fill("12345678901");
  await expect(page.locator(".node-halo")).toBeInViewport();
  await app.field("Stones").fill("1000");
  await expect(page.locator(".methods")).toContainText("× 10²⁰⁹ calls");
});

test("Pattern: line the columns up, prove it, and answer a huge pile", async ({ app, page }) => {
  await app.open("/stones?mode=pattern");
  await page.getByRole("slider", { name: "Row width" }).fill("7");
  await expect(app.caption).toContainText("With 7 cells in a row, the columns line up");
  await app.press("PageDown", 2);
  await expect(page.locator("td.window .index")).toHaveText(["0", "1", "2", "3"]);
  await expect(page.locator("td.echo .index")).toHaveText(["7", "8", "9", "10"]);
  await app.field("Stones").fill("1e12");
  await app.press("PageDown", 2);
  await expect(app.caption).toContainText("1,000,000,000,000 = 1 + 142,857,142,857 × 7");
  await expect(app.answer).toHaveAttribute("data-value", "SK");
  await app.field("Moves").fill("130,520,1561,2081");
  await expect(app.caption).toContainText("we have not found where");
});

test("Pattern: the overview zooms from ten million positions to one cell", async ({ app, page }) => {
  await app.open("/stones?mode=pattern&moves=squares");
  for (let zoom = 0; zoom < 3; zoom++) await app.button("Zoom out").click({ timeout: 30_000 });
  await expect(page.locator(".overview")).toContainText("Cells 0–10,000,000");
  const shades = await page
    .locator(".overview canvas")
    .evaluate((canvas) => new Set(canvas.getContext("2d").getImageData(0, 0, 100, 100).data).size);
  expect(shades).toBeGreaterThan(10);
  await page.locator(".overview canvas").click();
  await expect(app.cell(await app.field("Go to cell").inputValue())).toBeInViewport();
  await app.field("Go to cell").fill("9,999,999");
  await expect(app.cell(9_999_999)).toBeInViewport();
});

test("Compare: misère is not the answer swapped", async ({ app, page }) => {
  await app.open("/stones?mode=compare");
  await expect(app.caption).toContainText("But at 4 they agree");
  await expect(page.locator("td.differs")).toHaveCount(6);
  await page.locator(".actions").getByRole("button", { name: "wins" }).click();
  await expect(app.caption).toContainText("agree on every pile");
});

test("Piles: the mex, the XOR and the winning move; and misère is refused", async ({ app }) => {
  await app.open("/stones?mode=piles");
  await app.press("ArrowRight", 12);
  await expect(app.caption).toContainText("missing from {0, 1, 2}, its mex, is 3");
  await app.press("End");
  await expect(app.caption).toContainText("Take 4 from pile 1");
  await app.field("Pile 3").fill("6");
  await expect(app.answer).toHaveAttribute("data-value", "CY");
  await app.button("loses").click();
  await expect(app.error).toContainText("Grundy values don't decide who wins");
});

test("a problem's preset opens its game", async ({ app }) => {
  await app.open("/stones");
  await app.choose("Presets", "boj-9661");
  await expect(app.field("Moves")).toHaveValue("powers:4");
  await expect(app.answer).toHaveAttribute("data-value", "CY");
  await app.choose("Presets", "primes");
  await expect(app.error).toContainText("at most 10,000,000 stones");
});

test("Stone Game 8 shows the count that it asks for, except where the winner is a question", async ({
  app,
  page,
}) => {
  const count = page.getByTestId("count");
  await app.open("/stones");
  await app.choose("Presets", "boj-9662");
  await expect(count).toHaveAttribute("data-value", "10");
  await app.field("Moves").fill("1");
  await app.field("Stones").fill("1000000000");
  await expect(count).toHaveText("Piles from 1 to 1,000,000,000 that Changyoung wins: 500000000");
  await page.getByRole("button", { name: "Hide this count" }).click();
  await expect(count).toHaveCount(0);
  await app.open("/stones?n=29&moves=1,4,10&count=1&mode=predict");
  await expect(app.field("Stones")).toHaveValue("29");
  await expect(count).toHaveCount(0);
});

test("long work runs in a worker, can be cancelled, and never overwrites a newer edit", async ({
  app,
  page,
}) => {
  await app.open("/stones?mode=piles&moves=squares&n=10000000");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.button("Cancel").click();
  await expect(page.locator(".pending")).toContainText("Undecided");
  await app.button("Keep trying").click();
  await app.field("Stones").fill("2");
  await expect(app.answer).toHaveAttribute("data-value", "SK");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("the slider keeps the keys when the tree gives way to all the calls", async ({ app, page }) => {
  await app.open("/stones?n=20&mode=recursion");
  await page.getByRole("slider").press("End");
  await expect(page.locator(".explosion")).toBeVisible();
  await expect(page.getByRole("slider")).toBeFocused();
});

test("large counts of calls are rounded in each language's own units", async ({ app, page }) => {
  await app.open("/stones?n=50&mode=recursion&step=end");
  const counts = page.locator(".explosion-axis .number");
  await expect(counts).toContainText([/^×\d\.?\d0?[BM]$/, /^×\d\d0?K$/, /^×1$/]);
  await app.go("/stones?n=50&mode=recursion&step=end&lang=ko");
  await expect(counts).toContainText([/^×[\d.]+억$/, /^×[\d.]+만$/, /^×1$/]);
});

test("perfect play of a long game says how to go on", async ({ app }) => {
  await app.open("/stones?n=600&moves=1&mode=play&players=perfect&step=end");
  await expect(app.caption).toContainText("Choose cell 100");
  await app.cell(100).click();
  await app.button("To the end").click();
  await expect(app.caption).toContainText("Changyoung wins!");
});

test("Play above the table says so, and plays no other pile unasked", async ({ app }) => {
  await app.open("/stones?n=1e12&mode=play");
  await expect(app.caption).toContainText("A pile of 1,000,000,000,000 is too large to play");
  await app.button("Play from 10,000,000 stones").click();
  await expect(app.caption).toContainText("dp[10,000,000]");
});
