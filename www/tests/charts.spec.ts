import { downloaded, expect, menu, PHONE, test } from "./app";

const RATES = `\tWood\tFrost\tIron\tFlame
Wood\t50%\t60%\t70%\t30%
Frost\t40%\t50%\t60%\t30%
Iron\t30%\t40%\t50%\t70%
Flame\t70%\t70%\t30%\t50%`;

for (const [screen, viewport] of Object.entries({
  "a laptop": { width: 1366, height: 768 },
  "a phone": PHONE,
})) {
  test(`a designer pastes win rates, changes one and sends the link, on ${screen} @quick`, async ({
    app,
    page,
  }) => {
    const share = (gesture) => page.locator(".stage").getByTestId(`mix-${gesture}`);
    await page.setViewportSize(viewport);
    await app.open();
    await app.paste(RATES);
    await expect(app.news).toContainText(
      "the higher number of each pair wins; Wood beats Frost. For the tournament, we dealt the opponents random throws",
    );
    await expect(app.caption).toHaveText(
      "Frost is never worth playing: Wood does at least as well against everything.",
    );
    await expect(page.locator(".matrix .matchup.lit")).toHaveCount(8);
    await expect(share(4)).toContainText("33.3%");

    await app.matchup(1, 3).click();
    await app.field("Wood against Iron").fill("90");
    await expect(share(4)).toContainText("50%");
    await expect(share(4)).toBeInViewport();
    await app.button("Done").click();
    await expect(app.matchup(3, 1)).toHaveText("10");

    await expect(page).toHaveURL(/v=2&g2=/);
    await menu(app, "Export");
    expect(String(await downloaded(app, "Spreadsheet (CSV)"))).toContain("Wood,50%,60%,90%,30%");
    const other = await (await page.context().browser().newContext()).newPage();
    await other.goto(page.url());
    await expect(other.getByTestId("mix-4")).toContainText("50%");
    await other.context().close();
  });
}

test("a chart that is not certain is corrected in its picture before it opens", async ({ app, page }) => {
  const reading = page.getByTestId("reading");
  await app.open("/tournament");
  await app.drop(
    "main",
    "faces.csv",
    ",Ann,Bob,Cy,Di\nAnn,,😀,😢,😀\nBob,😢,,😀,😀\nCy,😀,😢,,😀\nDi,😢,😢,😢,",
  );
  await expect(app.error).toContainText("We don't know what “😀” means");
  await expect(app.button("Open it")).toBeDisabled();
  await app.choose("What 😀 means", "wins");
  await expect(reading).toContainText("😀 wins");
  await app.choose("What 😢 means", "loses");
  await app.button("Its column").click();
  await app.button("Row Di").click();
  await expect(reading).toHaveText(
    "Read as: 😀 wins, 😢 loses; each cell is its column's result; the row “Di” is left out; the column “Di” is left out; Ann beats Cy.",
  );
  await app.button("Open it").click();
  await expect(app.matchup(1, 2)).toHaveAccessibleName("0: Ann loses to Bob");
  await expect(app.matchup(4, 4)).toHaveCount(0);

  // What opened can still be looked at again, with the corrections as they were.
  await app.button("Check it").click();
  await app.button("Column Di").click();
  await expect(reading).not.toContainText("left out");
  await app.button("Open it").click();
  await expect(app.matchup(4, 1)).toHaveAccessibleName("2: Di beats Ann");
});

test("a finding lights its evidence, and the offered flips even the table", async ({ app, page }) => {
  await app.open("/tournament?mode=experiment&preset=beasts");
  await page.getByTestId("mix-1").click();
  await expect(app.caption).toContainText("Dragon is not worth playing");
  await expect(page.locator(".matrix .matchup.lit")).toHaveText(["60", "55", "35"]);
  await app.choose("Game", "She must lose first");
  await app.button("1 beats 3").dblclick();
  await expect(app.caption).toContainText("The table is balanced");
});

test("an offered flip marks its cell only while it is pointed at", async ({ app, page }) => {
  await app.open("/tournament?mode=experiment&preset=nine");
  await app.matchup(2, 7).click();
  await app.button("Air beats Fire").hover();
  await expect(app.matchup(7, 2)).toHaveClass(/pointed/);
  await expect(app.matchup(7, 2)).toHaveCSS("outline-width", "4px");
  await app.button("Air beats Fire").click();
  await expect(app.caption).toContainText("The table is balanced");
  await expect(page.locator(".matchup.pointed")).toHaveCount(0);
});

test("flips that are offered together mark all their cells", async ({ app, page }) => {
  await app.open("/tournament?mode=experiment&preset=beasts");
  const together = page.getByRole("button", { name: /flips at once/ });
  await together.hover();
  await expect(page.locator(".matchup.pointed.lose")).toHaveCount(
    Number.parseInt(await together.textContent(), 10),
  );
  await together.click();
  await expect(page.locator(".flipped")).toContainText(/Flipped, so that \w+ beats \w+, \w+ beats/);
  await page.getByTestId("mix-1").click();
  await app.button("Take it back").click();
  await expect(page.locator(".flipped")).toHaveCount(0);
  await expect(page.getByRole("combobox", { name: "Game" })).toHaveValue("beasts");
});

test("Undo is in view on a phone once there is an edit", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("/tournament?mode=experiment&preset=three");
  await app.matchup(1, 2).click();
  await expect(app.matchup(1, 2)).toHaveText("0");
  await app.button("Undo").click();
  await expect(app.matchup(1, 2)).toHaveText("2");
  await app.button("Redo").click();
  await expect(app.matchup(1, 2)).toHaveText("0");
});

test("Undo stays under the finger while a chart's edits are taken back", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open();
  await app.paste(RATES);
  await app.matchup(1, 2).click();
  await page.keyboard.type("70\n");
  const before = await app.button("Undo").boundingBox();
  await app.button("Undo").click();
  await expect(app.button("Check it")).toBeVisible();
  expect(await app.button("Undo").boundingBox()).toEqual(before);
});

test("a phone's matrix keeps its names where they cost no room", async ({ app, page }) => {
  const rowOf = (name, row, all) => [name, ...all.map((_, column) => 50 + column - row)].join();
  await page.setViewportSize(PHONE);
  await app.open();
  await app.paste(["Ash", "Bolt", "Cinder", "Dune", "Echo", "Frost", "Gale", "Hail"].map(rowOf).join("\n"));
  await app.news.getByRole("button", { name: "Close" }).click();
  await expect(page.locator(".matrix-name")).toHaveCount(8);
});

test("a chart's reading covers nothing, outlasts edits, and goes with its table", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open();
  await app.paste(RATES);
  const [reading, setup] = [await app.news.boundingBox(), await page.locator(".setup").boundingBox()];
  expect(reading.y + reading.height).toBeLessThanOrEqual(setup.y);
  const before = await app.matchup(1, 2).boundingBox();
  await app.matchup(1, 2).click();
  await page.keyboard.type("0.7\n");
  await expect(app.error).toContainText("Do you mean 70%?");
  await app.button("Use 70%").click();
  await app.button("Done").click();
  await expect(app.matchup(1, 2)).toHaveText("70");
  expect(await app.matchup(1, 2).boundingBox()).toEqual(before);
  await expect(app.button("Check it")).toBeHidden();
  await app.go("/tournament?mode=experiment&preset=five");
  await expect(app.news).toHaveCount(0);
});

test("bars start sorted, and keep their places while the chart is edited", async ({ app, page }) => {
  const names = page.locator(".mix-name");
  await app.open();
  await app.paste(RATES);
  await expect(names).toHaveText(["Wood", "Flame", "Iron", "Frost"]);
  await app.matchup(1, 3).click();
  await page.keyboard.type("90\n");
  await expect(page.getByTestId("mix-4")).toContainText("50%");
  await expect(names).toHaveText(["Wood", "Flame", "Iron", "Frost"]);
  await expect(page.getByTestId("mix-4")).toContainText("▲16.7");
  await app.button("Sort again").click();
  await expect(page.getByTestId("mix-4")).not.toContainText("▲");
  await expect(names).toHaveText(["Flame", "Wood", "Iron", "Frost"]);
});

test("bars that are out of view are counted, and can be paged to", async ({ app, page }) => {
  const strip = page.locator(".stage .mix-box");
  await page.setViewportSize(PHONE);
  await app.open("/tournament?mode=experiment&preset=fifteen");
  await expect(strip.locator("li").last()).not.toBeInViewport();
  await strip.getByRole("button", { name: "7 more" }).click();
  await strip.getByRole("button", { name: "1 more" }).click();
  await expect(strip.locator("li").last()).toBeInViewport();
});

test("a pair that doesn't add up is marked in the picture, and brought into view", async ({ app, page }) => {
  const rate = (row, column) => (row === 13 && column === 12 ? 4.1 : 50 + 9 * Math.sign(column - row));
  const names = Array.from({ length: 14 }, (_, index) => `Hero ${index + 1}`);
  const rows = names.map((name, row) => [name, ...names.map((_, column) => rate(row, column))]);
  await app.open();
  await app.paste([["", ...names], ...rows].map((row) => row.join("\t")).join("\n"));
  await expect(page.locator(".unread")).toHaveText(["59", "4.1"]);
  await expect(page.locator(".unread").last()).toBeInViewport();
});

test("twins, one mix among several and a narrow win are each shown as such", async ({ app, page }) => {
  await app.open();
  await app.paste(",a,b,c,d\na,,.6,.6,.4997\nb,,,.5,.6\nc,,,,.6\nd");
  await expect(app.caption).toContainText("b and c are the same choice");
  await expect(app.matchup(1, 4)).toHaveText(".5−");
  await expect(app.matchup(4, 1)).toHaveText(".5+");
  await expect(app.matchup(2, 3)).toHaveText(".5");
  await page.getByTestId("mix-1").click();
  await expect(app.caption).toContainText("There are several best mixes");
});

test("a large chart stays where it is edited, until a finding is asked for", async ({ app, page }) => {
  const rate = (row, column) => {
    if (row === column) return 50;
    if (row === 29 || column === 29) return row === 29 ? 10 : 90;
    return (column + 29 - row) % 29 < 15 ? 60 : 40;
  };
  const names = Array.from({ length: 30 }, (_, index) => `Hero ${index + 1}`);
  const rows = names.map((name, row) => [name, ...names.map((_, column) => rate(row, column))]);
  await app.open("/tournament?mode=experiment");
  await app.paste([["", ...names], ...rows].map((row) => row.join("\t")).join("\n"));
  await expect(app.matchup(30, 2)).toBeInViewport();
  await page.locator(".matrix").evaluate((matrix) => matrix.scrollTo(0, 0));
  await app.matchup(1, 2).click();
  // The matrix waits a moment before it follows anything.
  await page.keyboard.type("70", { delay: 300 });
  await page.keyboard.press("Enter");
  await page.waitForTimeout(600);
  await expect(app.matchup(1, 2)).toHaveText("70");
  await expect(app.matchup(1, 2)).toBeInViewport();
  await page.getByTestId("mix-30").click();
  await expect(app.matchup(30, 2)).toBeInViewport();
});

test("the largest table is weighed in a worker", async ({ app, page }) => {
  await app.open("/tournament?mode=experiment&preset=hundredAndOne");
  await expect(page.getByTestId("mix-101")).toContainText("1/101");
  await app.matchup(1, 2).click();
  await expect(app.caption).toContainText(/worth playing/);
});

test("quick tournaments are played under the players' new names", async ({ app, page }) => {
  await app.open("/tournament?mode=experiment&topic=seats");
  await expect(page.locator(".topic")).toContainText(/Jiwoo can win [\d.]+% ± [\d.]+%/);
  await app.button("Rename the players").click();
  await app.field("Seat 3").fill("<b>(Max");
  await app.button("Done").click();
  await app.button("Play other tournaments").click();
  await expect(app.caption).toContainText(/<b>\(Max has won [\d.]+% of \d+ tournaments/);
  await expect(page).toHaveURL(/g2=/);
  await app.open(`${new URL(page.url()).hash.slice(1).split("&mode")[0]}&lang=ko`);
  await expect(page.locator(".lane.minho b")).toHaveText("<b>(Max");
});

test("a renamed first player is never called she", async ({ app, page }) => {
  await app.open("/tournament?mode=experiment&topic=seats");
  await app.button("Rename the players").click();
  await app.field("Seat 1").fill("Max");
  await app.button("Done").click();
  await expect(page).toHaveURL(/g2=/);
  const game = new URL(page.url()).hash.slice(1).split("&mode")[0];
  for (const view of ["step=0", "step=end", "mode=play", "mode=search&method=patterns", "mode=why"]) {
    await app.go(`${game}&${view}`);
    await expect(page.locator("main")).toContainText("Max");
    await expect(page.locator(".stage")).not.toContainText(/\b(she|her)\b/i);
    await expect(app.caption).not.toContainText(/\b(she|her)\b/i);
  }
});

test("a press on another cell keeps the number that was typed, and goes on to that cell", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(RATES);
  const { x, y } = await app.matchup(4, 2).boundingBox();
  await app.matchup(3, 1).click();
  await page.keyboard.type("44");
  await page.mouse.click(x + 10, y + 10);
  await expect(app.field("Flame against Frost")).toBeFocused();
  await page.keyboard.type("51\n");
  await expect(app.matchup(3, 1)).toHaveText("44");
  await expect(app.matchup(4, 2)).toHaveText("51");
});

test("text in the Import dialog stays there until it has been opened", async ({ app }) => {
  await app.open("/tournament");
  await menu(app, "Import");
  await app.field("Text to import").fill("a beats b\nb beats c");
  await app.press("Escape");
  await app.button("Import…").click();
  await expect(app.field("Text to import")).toHaveValue("a beats b\nb beats c");
  await app.button("Load").click();
  await expect(app.matchup(1, 2)).toHaveAccessibleName("2: a beats b");
  await app.button("Import…").press("Enter");
  await expect(app.field("Text to import")).toHaveValue("");
});
