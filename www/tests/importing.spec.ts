import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { downloaded, expect, inProject, LOSE_FIRST, menu, test } from "./app";

const WORKBOOK = inProject("tests/fixtures/workbook.xlsx");

async function choose(app, file) {
  await menu(app, "Import");
  await app.page
    .getByLabel("Choose a file")
    .setInputFiles(
      /\.(csv|txt)$/.test(file) ? file : { name: "file", mimeType: "text/plain", buffer: Buffer.from(file) },
    );
}

test("the sample tables are one game, in any encoding", async ({ app, page }) => {
  const folder = inProject("tests/cases/tables");
  for (const name of readdirSync(folder)) {
    await app.open("/tournament?mode=experiment");
    await choose(app, `${folder}/${name}`);
    await expect(page.locator(".findings dd")).toHaveText(["30", "28.3% 34 of 120 orders"]);
    await expect(app.matchup(1, 2)).toHaveAccessibleName(
      name.startsWith("korean") ? /가위 beats 도마뱀/ : /Scissors beats Lizard/,
    );
    if (name.includes("half"))
      await expect(page.locator(".news")).toContainText(
        "W wins, L loses, an empty cell follows the opposite cell",
      );
  }
});

test("a dropped workbook is read from its first sheet with a game @quick", async ({ app, page }) => {
  await app.open();
  await app.drop("main", "class.xlsx", readFileSync(WORKBOOK));
  await expect(app.matchup(3, 2)).toHaveAccessibleName('2: a, "b" beats 보');
  await expect(page.locator(".news")).toContainText(
    "2 wins, 0 loses, an empty cell follows the opposite cell",
  );
});

test("a file past a limit, or damaged, is refused and replaces nothing", async ({ app }) => {
  const padded = (size) => LOSE_FIRST.padEnd(size, "\n");
  const swollen = (size) =>
    zipSync({ ...unzipSync(readFileSync(WORKBOOK)), "xl/sharedStrings.xml": new Uint8Array(size).fill(32) });
  const lying = Buffer.from(swollen(30e6));
  lying.writeUInt32LE(10, lying.lastIndexOf("xl/sharedStrings.xml") - 22);
  await app.open("/tournament");
  for (const [file, message] of [
    [padded(2_000_001), "at most 2 MB"],
    [swollen(20e6), "unpack to at most 20 MB"],
    [lying, "damaged"],
    [readFileSync(WORKBOOK).subarray(0, 999), "This is not a workbook, or it is damaged"],
    ['{"format":"winlose","version":3}', "a newer winlose"],
    ['{"format":"winlose","version":1,"games":[{"stones":3', "damaged"],
  ]) {
    await choose(app, file);
    await expect(app.error).toContainText(message);
    await app.press("Escape");
  }
  await expect(app.matchup(1, 2)).toHaveAccessibleName("2: Rock beats Scissors");
  await choose(app, padded(2_000_000));
  await expect(app.matchup(1, 2)).toHaveAccessibleName("0: 1 loses to 2");
  await choose(app, zipSync({ ...unzipSync(readFileSync(WORKBOOK)), padding: new Uint8Array(19.9e6) }));
  await expect(app.matchup(1, 2)).toHaveAccessibleName("0: 바위 loses to 보");
});

test("every fault of pasted cells is listed, and the evident repair is offered", async ({ app }) => {
  await app.open("/tournament");
  await app.paste(`\t${"바위".normalize("NFD")}\tWell\n바위\t\tW\nWell\tW\nK\t1\nKyunghee\tWel\nMinho\t바위`);
  await expect(app.error).toContainText("Cell B5: “Wel” is not a gesture");
  await expect(app.error).toContainText("Cell C2: “바위” beats “Well”, but “Well” beats “바위”.");
  await expect(app.matchup(3, 3)).toBeVisible();
  await app.button("Read “Wel” as “Well” · Trust the cells above the diagonal").click();
  await expect(app.matchup(2, 1)).toHaveAccessibleName("0: Well loses to 바위");
});

test("a matrix alone replaces only the matrix", async ({ app, page }) => {
  await app.open("/tournament");
  await app.paste("\tRock\tScissors\tPaper\nRock\t\tL\tL\nScissors\t\t\tL\nPaper");
  await expect(page.locator(".news")).toContainText(
    "The sequences are as they were. The wins needed (K) are still 2.",
  );
  await expect(app.matchup(2, 1)).toHaveAttribute("data-value", "2");
  await expect(app.button("Kyunghee's throw 2: Paper")).toBeVisible();
});

test("a file dropped on the Import dialog is answered there @quick", async ({ app }) => {
  await app.open("/tournament");
  await menu(app, "Import");
  await app.drop("dialog", "empty.csv", "");
  await expect(app.dialog.getByTestId("error")).toBeVisible();
  await expect(app.news).toHaveCount(0);
  await app.drop("dialog", "game.txt", LOSE_FIRST);
  await expect(app.dialog).toHaveCount(0);
  await expect(app.matchup(1, 2)).toHaveAccessibleName("0: 1 loses to 2");
});

test("the stone game opens a pasted number, and its own exported table", async ({ app }) => {
  await app.open("/stones?n=9&moves=2,5&misere=1");
  await menu(app, "Export");
  const table = await downloaded(app, "The table (CSV)");
  await app.open("/stones?n=3");
  await app.paste("14");
  await expect(app.field("Stones")).toHaveValue("14");
  await app.drop("main", "stones.csv", table);
  await expect(app.field("Stones")).toHaveValue("9");
  await expect(app.field("Moves")).toHaveValue("2,5");
  await expect(app.button("loses")).toHaveAttribute("aria-pressed", "true");
});

test("the longest table that can be exported opens again", async ({ app, page }) => {
  await app.open("/stones?n=1000000&moves=2,5,7");
  await menu(app, "Export");
  const path = test.info().outputPath("stones.csv");
  writeFileSync(path, await downloaded(app, "The table (CSV)"));
  await app.open("/stones?n=3");
  await menu(app, "Import");
  await page.locator("[type=file]").setInputFiles(path);
  await expect(app.field("Stones")).toHaveValue("1000000");
  await expect(app.field("Moves")).toHaveValue("2,5,7");
});

test("a large file is read off the page's thread, and a long game lists only its latest moves", async ({
  app,
  page,
}) => {
  // The first worker only warms the game up.
  await Promise.all([page.waitForEvent("worker"), app.open("/tournament")]);
  const worker = page.waitForEvent("worker");
  await app.drop("main", "large.csv", "a,b,c\n".repeat(330_000));
  await worker;
  await expect(app.error).toBeVisible();

  await app.open(`/stones?n=50000&moves=1,3,4&mode=play&players=people&taken=${Array(40_000).fill(1)}`);
  await expect(app.caption).toContainText("dp[10,000]");
  await expect(page.locator(".review button")).toHaveCount(500);
  await expect(page.locator(".review")).toContainText("39,500 earlier moves");
});
