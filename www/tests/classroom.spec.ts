import { expect, menu, test } from "./app";

test("Present fills the screen, folds the editors and hides the answer until the end", async ({
  app,
  page,
}) => {
  await app.open("/tournament");
  await app.button("Present").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await expect(app.field("Wins needed (K)")).toBeHidden();
  await expect(app.answer).toHaveCount(0);
  await expect(app.caption).toContainText("Can she win?");
  await app.press("PageDown", 13);
  await expect(app.answer).toHaveAttribute("data-value", "1");
  await app.press("PageUp");
  await app.button("Reveal the answer").click();
  await expect(app.answer).toBeVisible();
  await app.button("Stop presenting").click();
  await expect(app.field("Wins needed (K)")).toBeVisible();
});

test("Present hides the modes that are all answer, and hides them again after an edit", async ({
  app,
  page,
}) => {
  await app.open("/tournament?mode=why&view=present");
  await expect(app.caption).toContainText("Can she win?");
  await app.press("PageDown");
  await expect(app.caption).not.toContainText("Can she win?");
  await app.button("Experiment").click();
  await expect(page.locator(".findings")).toBeVisible();
  await app.matchup(1, 2).click();
  await expect(app.caption).toContainText("Is every gesture worth playing?");
  await expect(page.locator(".findings, .mix, .matchup.lit")).toHaveCount(0);
});

test("a clicker drives the modes that have no steps", async ({ app }) => {
  for (const [link, presses, sentence] of [
    ["/stones?mode=play&players=people", 5, "Sanggeun wins!"],
    ["/stones?mode=predict&n=2", 4, "The table is full"],
    ["/tournament?mode=play", 6, "She takes the tournament"],
    ["/tournament?mode=predict", 18, "She takes the tournament"],
  ]) {
    await app.open(link);
    await app.press("PageDown", presses);
    await expect(app.caption).toContainText(sentence);
  }
});

test("worksheets print one page for each student, on A4 and on Letter, with a separate key", async ({
  app,
  page,
}) => {
  for (const [language, students, item, key] of [
    ["en", 60, "Worksheets", "Answer key"],
    ["ko", 3, "학습지", "정답지"],
  ]) {
    await app.open(`/stones?lang=${language}`);
    await page.locator(".tools button").last().click();
    await app.button(item).click();
    await page.getByRole("textbox").first().fill(String(students));
    await expect(page.locator(".sheet")).toHaveCount(students);
    await expect(page.getByRole("cell", { name: "CY" })).toHaveCount(0);
    for (const format of ["A4", "Letter"]) {
      const pdf = (
        await page.pdf({ format, path: test.info().outputPath(`${language}-${format}.pdf`) })
      ).toString("latin1");
      expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(students);
      await app.button(key).click();
    }
    await expect(page.getByRole("cell", { name: "CY" }).first()).toBeVisible();
  }
});

test("the worksheets' settings survive a reload", async ({ app, page }) => {
  await app.open("/stones");
  await menu(app, "Worksheets");
  await page.getByRole("textbox").first().fill("2");
  await page.getByRole("textbox").last().fill("77");
  await page.locator(".worksheet-tools .toggle").first().click();
  const sheets = page.locator(".sheet");
  await expect(sheets).toHaveCount(2);
  const texts = await sheets.allTextContents();
  await page.reload();
  await expect(sheets).toHaveText(texts);
  await app.open("/stones");
  await menu(app, "Worksheets");
  await expect(sheets).toHaveText(texts);
});

test("a practice link hides the answer and checks the work @quick", async ({ app, page }) => {
  await app.open("/tournament?preset=loseFirst");
  await menu(app, "Share");
  await expect(page.getByRole("dialog")).toContainText("the answer is only hidden");
  await app.open((await page.getByRole("textbox", { name: "Practice" }).inputValue()).slice(1));
  await expect(app.answer).toHaveCount(0);
  await expect(app.button("Hints")).toBeHidden();
  await app.button("It can't be done").click();
  await expect(page.locator(".news")).toContainText("There is a way");
  for (const gesture of [1, 2, 3])
    await page
      .locator(".tray")
      .getByRole("button", { name: String(gesture) })
      .click();
  await app.press("PageDown");
  await expect(app.caption).toContainText("She takes the tournament");
});

test("a practice task can't be edited, solved by PageDown, or left unawares @quick", async ({
  app,
  page,
}) => {
  await app.open("/tournament?mode=play&view=practice");
  await app.matchup(1, 2).click();
  await app.press("PageDown", 3);
  await app.paste("#/stones?scene=dp-five");
  await expect(app.error).toContainText("practice");
  await expect(app.matchup(1, 2)).toHaveAttribute("data-value", "2");
  await expect(app.rounds).toHaveCount(0);
  await app.button("Menu").click();
  await expect(page.getByRole("button", { name: /Present|lesson|Add a gesture|sequence/i })).toHaveCount(0);
});

test("a teacher presents one of our lessons from the first screen, and Space doesn't end it", async ({
  app,
  page,
}) => {
  await app.open("/stones?n=9");
  await app.button("Present").click();
  await app.press("Space");
  await expect(app.button("Pause")).toBeVisible();
  await expect(app.button("Tournament")).toBeVisible();
  await app.button("Stop presenting").click();

  await page.locator("h1 button").click();
  await app.button("For teachers").click();
  await app.button("Present: Win/lose DP").click();
  await expect(page.locator(".guide h2")).toHaveText("1/12 Beat the computer");
  await expect(app.button("Stop presenting")).toBeVisible();
});
