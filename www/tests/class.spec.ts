import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { App, downloaded, expect, inProject, menu, PAGE, PHONE, test } from "./app";
import { PROGRAMS_MS, PYTHON_PAGE, STARTING_MS } from "./python";

const example = (name) => readFileSync(inProject(`tests/fixtures/v2/class/${name}`), "utf8");

async function addTask(app, game, kind) {
  await app.page.getByRole("group", { name: game, exact: true }).getByRole("button", { name: kind }).click();
}

/** By the key, since a quick second press on one spot is taken for a double click. */
const press = (button) => button.press("Enter");

async function onPhone(browser, address, name) {
  const context = await browser.newContext({ viewport: PHONE, hasTouch: true, isMobile: true, locale: "en" });
  const student = new App(await context.newPage());
  await student.page.goto(address);
  await student.field("Your name or number").fill(name);
  await student.button("Start").tap();
  return student;
}

/** From the rules as the student's page states them. */
async function fillTable(student, { readsSkAsSanggeun, forgetsEnding }) {
  await press(student.button(/^1\. Fill the table/));
  const rules = await student.page.locator(".task-rules").innerText();
  const moves = rules.match(/\d+/g).map(Number);
  expect(rules).toMatch(/last stone loses|can't move wins/);
  const wins = [];
  for (let pile = 0; pile <= 15; pile++) {
    const legal = moves.filter((take) => take <= pile);
    wins.push(legal.length === 0 ? !forgetsEnding : legal.some((take) => !wins[pile - take]));
    await student.button(wins[pile] ? "SK" : "CY").tap();
  }
  await student.button(wins[15] === Boolean(readsSkAsSanggeun) ? "Sanggeun" : "Changyoung").tap();
  await press(student.button("Check my answer"));
}

/** In "lose first" the rounds are 1 against 1, 1 against 3, 2 against 1 and 3 against 1. */
async function trace(student, rounds) {
  await press(student.button("Next task").last());
  for (const [index, [thrown, winner]] of rounds.entries()) {
    const round = student.page.getByRole("region", { name: `Round ${index + 1}` });
    for (const [player, gesture] of Object.entries(thrown))
      await press(
        round.getByRole("group", { name: `${player} throws` }).getByRole("button", { name: gesture }),
      );
    await press(round.getByRole("group", { name: "Winner" }).getByRole("button", { name: winner }));
  }
  await press(student.button("Check my answer"));
  await expect(student.page.getByTestId("feedback")).toBeInViewport();
}

const RIGHT_ROUNDS = [
  [{ Kyunghee: "1" }, "Kyunghee"],
  [{ Kyunghee: "1", Minho: "3" }, "Minho"],
  [{ Minho: "1" }, "Jiwoo"],
  [{ Kyunghee: "1" }, "Jiwoo"],
];

test("a lesson goes out, three students do it on phones, and their marks come back @quick", async ({
  app,
  page,
  browser,
}, info) => {
  test.slow();
  await app.open();
  await app.button("For teachers").click();
  await press(app.button("New lesson or assignment"));
  await app.field("Lesson title").fill("Week <b>3</b>");
  await app.go("/stones?n=15&misere=1&mode=play&table=hidden");
  await menu(app, "Add this view to my lesson");
  await press(app.button("Who wins?"));
  await page.getByLabel("Choice 1 is right").check();
  await expect(page.getByRole("alert")).toContainText("it says: Changyoung");
  await app.press("Control+z");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await press(app.button("Preview"));
  await press(app.button("Changyoung").first());
  await expect(page.locator(".guide")).toContainText("Right.");
  await press(app.button("Go back"));

  await press(app.button("Tasks"));
  await addTask(app, "Stone game", "Fill the table");
  await page.getByLabel("Give each student a different variant").check();
  await app.go("/tournament?preset=loseFirst&step=1");
  await menu(app, "Add this view to my lesson");
  await app.field("Question or note").fill("Watch the ties.");
  await app.button("Tasks").click();
  await addTask(app, "Tournament", "Trace the rounds");
  await app.button("Send out").click();
  await expect(page.locator(".warning")).toContainText("can't stop a determined cheat");
  const sent = page.getByRole("region", { name: "The assignment" });
  const link = PAGE + (await sent.getByRole("textbox").inputValue());
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page
      .getByRole("region", { name: "The lesson" })
      .getByRole("button", { name: "Save as one HTML file" })
      .click(),
  ]);
  await saved.saveAs(info.outputPath("lesson.html"));

  // Ann has the whole page as a file, and goes through the scenes first.
  const ann = new App(
    await (await browser.newContext({ viewport: PHONE, hasTouch: true, locale: "en" })).newPage(),
  );
  await ann.page.goto(pathToFileURL(info.outputPath("lesson.html")).href);
  for (const name of ["Changyoung", "Next", "On to the tasks"])
    await press(ann.page.locator(".guide").getByRole("button", { name, exact: true }));
  await expect(ann.page.getByRole("heading", { name: "Week <b>3</b>" })).toBeVisible();
  await expect(ann.page.locator("main")).not.toContainText(/cheat|secret|grading/);
  await ann.field("Your name or number").fill("1 Ann");
  await ann.press("Enter");
  await fillTable(ann, { readsSkAsSanggeun: true });
  await expect(ann.page.getByTestId("feedback")).toContainText("says that the player to move");
  await press(ann.button("See an example"));
  await expect(ann.page.locator(".guide h2")).toBeInViewport();
  await press(ann.button("Go back"));
  await trace(ann, RIGHT_ROUNDS);
  await press(ann.button("All tasks").first());
  const annsFile = await downloaded(ann, "Save it as a file");

  // Bo closes the tab halfway.
  let bo = await onPhone(browser, link, "2 Bo");
  await fillTable(bo, { readsSkAsSanggeun: true });
  const boContext = bo.page.context();
  await bo.page.close();
  bo = new App(await boContext.newPage());
  await bo.page.goto(PAGE);
  await trace(bo, [
    [{ Kyunghee: "1" }, "Jiwoo"],
    [{ Minho: "3" }, "Minho"],
    [{ Kyunghee: "1", Minho: "1" }, "Kyunghee"],
    [{ Kyunghee: "1" }, "Jiwoo"],
  ]);

  const cy = await onPhone(browser, link, "3 =Cy");
  await fillTable(cy, { forgetsEnding: true });
  await trace(cy, RIGHT_ROUNDS);
  const codes = [];
  for (const student of [bo, cy]) {
    expect(await student.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    await press(student.button("All tasks").first());
    codes.push(await student.page.getByTestId("hand-in").inputValue());
  }

  await app.button("Marks").click();
  await app.drop("main", "ann.txt", annsFile);
  await expect(page.getByTestId("receipt")).toContainText("1 hand-in added");
  await app.paste(
    `[Bo] done! ${codes[0]}\n[Cy] ${codes[1].slice(0, 30)}\n[Cy] oops ${codes[1]}\n[Bo] ${codes[0]}`,
  );
  await expect(page.getByTestId("receipt")).toContainText(
    /2 hand-ins added. 1 repeat.*3 =Cy, line 2: The code is cut/s,
  );
  await app.field("Class list, to see who is missing").fill("Ann\nBo\nCy\nDi");
  await expect(page.getByTestId("missing")).toContainText(/1 of 4\s*Di/);
  await page.reload();
  const rows = (await downloaded(app, "Save the marks (CSV)")).toString().trim().split("\r\n");
  expect(rows.slice(0, 3)).toEqual([
    "name,score,out_of,task1_table,task2_trace",
    "1 Ann,19,20,9,10",
    "2 Bo,14,20,9,5",
  ]);
  expect(rows[3]).toMatch(/^3 =Cy,1[0-7],20,[0-7],10$/);

  await app.button("2 Bo, task 2: 5").click();
  await expect(page.getByTestId("feedback")).toContainText("Round 1 is a tie");
  await app.press("Home");
  await expect(page.locator(".task-round")).toHaveCount(1);

  await app.button("Mistakes").click();
  await expect(page.getByTestId("misunderstanding")).toHaveText([
    /^2 of 3 read SK as Sanggeun/,
    /^1 of 3 gave a tie to the earlier player/,
    /^1 of 3 filled the table for the game with the other ending/,
  ]);
  await expect(page.locator("main")).not.toContainText(/Ann|Bo\b|=Cy/);
  await expect(page.getByRole("img", { name: "Round 1: 1 wrong and 0 empty, of 3" })).toBeVisible();
  await press(app.button("Show the scene").first());
  await expect(page.locator(".guide h2")).toContainText("What SK and CY mean");
  await page.goBack();
  await expect(page.getByTestId("misunderstanding")).toHaveCount(3);
});

test("Back from a task leads to the list, for a student who came in by Import", async ({ app, page }) => {
  await app.open();
  await menu(app, "Import");
  await app.field("Text to import").fill(example("link.txt"));
  await app.button("Load").click();
  await app.field("Your name or number").fill("Ann");
  await app.press("Enter");
  await press(app.button(/^1\. Fill the table/));
  await expect(page).toHaveURL(/task=1/);
  await page.goBack();
  await expect(app.button("Hand in")).toBeVisible();
});

test("choosing a view and presenting both lead back to the editor, and deleting asks first", async ({
  app,
  page,
}) => {
  await app.open("/teach");
  await press(app.button("New lesson or assignment"));
  await press(app.button("Choose another view…"));
  await press(app.button("Tournament"));
  await press(app.button("Add this view to my lesson"));
  await expect(page.locator(".form-view")).toContainText("Tournament · Watch");
  await press(app.button("Present"));
  await press(app.button("Finish"));
  await press(app.button("Send out"));
  await press(app.button("Delete this lesson"));
  await expect(page.getByRole("dialog")).toContainText("can't be brought back");
  await press(app.button("Delete"));
  await expect(app.news).toContainText("The lesson is deleted");
});

const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;

for (const language of ["en", "ko"])
  test(`no sheet spills over its page, and the key takes two at most, in ${language}`, async ({
    app,
    page,
  }) => {
    await app.open(`/stones?lang=${language}`);
    await app.paste(example("results.json"));
    await page.locator(".lesson-bar nav button").nth(3).click();
    await expect(page.locator(".sheet.full")).toHaveCount(60);
    for (const format of ["A4", "Letter"]) expect(pagesIn(await page.pdf({ format }))).toBe(60);
    await page.locator(".paper-tools .segments button").last().click();
    expect(pagesIn(await page.pdf({ format: "Letter" }))).toBeLessThanOrEqual(2);
  });

for (const preset of ["kayles", "boxes"])
  test(`the key of ${preset}, whose cells have many winning moves, takes two pages at most`, async ({
    app,
    page,
  }) => {
    await app.open(`/game?preset=${preset}`);
    await menu(app, "Worksheets");
    await press(app.button("Make sheets of my own game instead"));
    await press(app.button("Answer key"));
    await expect(page.locator(".answer-key dt")).toHaveCount(31);
    await expect(page.locator(".answer-key dd").first()).toContainText(
      preset === "kayles" ? "[13] 2|10, 4|8, 6|6, 8|4, 10|2 [14]" : "[7,4] (1, 3), (3, 1) [7,6]",
    );
    expect(pagesIn(await page.pdf({ format: "Letter" }))).toBeLessThanOrEqual(2);
  });

test("sheets of the game on screen scroll by keys and survive a reload, as the stock ones do", async ({
  app,
  page,
}) => {
  await app.open("/stones?misere=1");
  await menu(app, "Worksheets");
  await page.reload();
  await app.button("Make sheets of my own game instead").click();
  await app.field("Sheets").fill("12");
  await app.press("Enter");
  await expect(page.locator(".sheet")).toHaveCount(12);
  const before = await page.locator(".sheet").allInnerTexts();
  for (const sheet of before) expect(sheet).toMatch(/last stone loses|can't move wins/);
  await page.reload();
  await expect(page.locator(".sheet")).toHaveCount(12);
  expect(await page.locator(".sheet").allInnerTexts()).toEqual(before);
  for (const key of ["PageDown", "ArrowDown", " ", "End"]) {
    const top = await page.evaluate(() => scrollY);
    await app.press(key);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
  }
});

test("a program is written in a saved page, and is run for its mark when the teacher asks", async ({
  app,
  page,
  browser,
}, info) => {
  test.setTimeout(PROGRAMS_MS);
  await app.open("/teach", PYTHON_PAGE);
  await app.button("New lesson or assignment").click();
  await app.button("Tasks").click();
  await addTask(app, "Stone game", "Write a program");
  await app.button("Send out").click();
  writeFileSync(info.outputPath("work.html"), await downloaded(app, "Save as one HTML file"));

  const student = await onPhone(browser, pathToFileURL(info.outputPath("work.html")).href, "Ann");
  await press(student.button(/^1\. Write a program/));
  await student.page.locator(".cm-content").fill('print("CY" if int(input()) % 7 in (0, 2) else "SK")');
  await student.button("Test it").tap();
  await expect(student.page.getByRole("status").first()).toContainText("is right on", {
    timeout: STARTING_MS,
  });
  await press(student.button("This is my answer"));
  await press(student.button("All tasks").first());
  const code = await student.page.getByTestId("hand-in").inputValue();
  await student.page.close();

  await app.paste(code);
  await expect(app.button("Ann, task 1: not run")).toBeVisible();
  await app.button("Run 1 program").click();
  await expect(app.button("Ann, task 1: 10")).toBeVisible({ timeout: STARTING_MS });
  await page.reload();
  await expect(app.button("Ann, task 1: 10")).toBeVisible();
});
