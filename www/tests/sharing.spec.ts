import jsQR from "jsqr";
import { downloaded, expect, LOSE_FIRST, menu, PAGE, test } from "./app";

const HOSTILE = "<img src=x onerror=alert(1)>";

async function rename(app, name) {
  await app.button("Rename or remove Rock").click();
  await app.field("Name").fill(name);
  await app.press("Enter");
}

test("what is exported reads back the same @quick", async ({ app, page }) => {
  await app.open("/tournament?preset=five&mode=play");
  await rename(app, "=1+1");
  await menu(app, "Export");
  const [csv, json, text] = [
    await downloaded(app, "Spreadsheet (CSV)"),
    await downloaded(app, "Game and progress (JSON)"),
    await downloaded(app, "Judge text"),
  ].map(String);
  expect(csv).toMatch(/^\ufeff,Scissors,Lizard,Paper,Spock,'=1\+1\r\n/);
  expect(text).toMatch(/^5 3\n1 2 2 0 0\n/);
  await expect(page).toHaveURL(/g=/);
  const game = page.url().match(/g=[^&]+/)[0];
  for (const file of [csv, json]) {
    await app.open("/tournament");
    await app.paste(file);
    await expect(page).toHaveURL(new RegExp(game));
  }
  await expect(page).toHaveURL(/mode=play/);

  await app.open("/stones?n=5");
  await menu(app, "Export");
  expect(String(await downloaded(app, "The table (CSV)"))).toContain("\r\n4,SK,wins,4\r\n5,SK,wins,3\r\n");
});

test("pictures are self-contained, and names stay text in them and in the page", async ({ app, page }) => {
  await app.open("/tournament?step=2");
  await rename(app, `${HOSTILE}\u001b`);
  await expect(app.caption).toContainText(HOSTILE);
  await expect(page.locator("img")).toHaveCount(0);
  for (const [link, name, word] of [
    ["", "matrix", HOSTILE],
    ["", "stage", "Jiwoo"],
    ["/stones?step=20", "table", "SK"],
    ["/stones?mode=recursion", "tree", "8"],
    ["/tournament?mode=experiment&topic=plans", "graph", "✊"],
  ]) {
    if (link) await app.open(link);
    await menu(app, "Export");
    const svg = String(await downloaded(app, `Picture of the ${name}: SVG`));
    const tags = await page.evaluate(
      (svg) => [
        ...new Set(
          [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("svg *")].map(
            (node) => node.tagName,
          ),
        ),
      ],
      svg,
    );
    expect(tags.filter((tag) => !/^(rect|text|path|circle|polygon)$/.test(tag))).toEqual([]);
    expect(svg).toContain(word.replace("<", "&lt;").replace(">", "&gt;"));
    expect(svg).not.toContain("var(");
    const png = await downloaded(app, `Picture of the ${name}: PNG`);
    expect([png.toString("latin1", 1, 4), png.length > 10_000]).toEqual(["PNG", true]);
    await app.press("Escape");
  }
});

test("from disk, Share gives a code, and with an address a link, a QR code and a snippet", async ({
  app,
  page,
}) => {
  await app.open("/tournament?mode=search&method=memo&step=3");
  await app.paste(`,${HOSTILE},b\n${HOSTILE},,W\nb\nK,1\nKyunghee,b\nMinho,b`);
  await app.press("PageDown");
  await app.button("Share").click();
  const code = await page.getByRole("textbox", { name: "Code" }).inputValue();
  await expect(app.field("Link")).toHaveCount(0);
  await app.field("Address").fill("javascript:alert(1)");
  await expect(app.error).toContainText("https://");
  await app.field("Address").fill('https://example.org/a"b.html#old');
  await expect(app.field("Link")).toHaveValue(`https://example.org/a%22b.html${code}`);
  await expect(app.field("For a web page")).toHaveValue(
    /^<iframe src="[^"<>]+view=embed" [^<>]+><\/iframe>$/,
  );

  const pixels = await page.locator(".qr").evaluate((svg) => {
    const side = 4 * svg.viewBox.baseVal.width;
    const canvas = new OffscreenCanvas(side, side).getContext("2d");
    canvas.fillStyle = "white";
    canvas.fillRect(0, 0, side, side);
    canvas.fillStyle = "black";
    canvas.scale(4, 4);
    canvas.fill(new Path2D(svg.firstChild.getAttribute("d")));
    return { side, data: [...canvas.getImageData(0, 0, side, side).data] };
  });
  expect(jsQR(Uint8ClampedArray.from(pixels.data), pixels.side, pixels.side).data).toBe(
    await app.field("Link").inputValue(),
  );

  await app.open("/stones");
  await app.paste(code);
  await expect(app.caption).toHaveText(`Try ${HOSTILE}: Jiwoo wins the round.`);
  await expect(page.getByRole("button", { name: "Memoised" })).toHaveAttribute("aria-pressed", "true");

  await app.open("/tournament?preset=hundredAndOne");
  for (let added = 0; added < 9; added++) await app.button("Add a gesture").click();
  await app.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("too large for a QR code");
});

test("the embedded view is compact, and leads to the whole page", async ({ app, page }) => {
  await page.setViewportSize({ width: 800, height: 560 });
  await app.open("/stones?n=5&view=embed");
  await expect(page.locator("header")).toHaveCount(0);
  await expect(page.locator(".transport")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("link")).toHaveAttribute("href", "#/stones?v=1&n=5&moves=1,3,4");
});

test("Back and Forward move between views, and a damaged link replaces nothing @quick", async ({
  app,
  page,
}) => {
  await app.open("/stones?n=7");
  await app.openMore("Pattern");
  await app.button("Tournament").click();
  await page.goBack();
  await expect(app.caption).toContainText("Does the table repeat?");
  await page.goBack();
  await expect(app.caption).toContainText("a pile of 7");
  await page.goForward();
  await page.goForward();
  await app.paste(LOSE_FIRST);
  for (const [link, message] of [
    ["/tournament?g=AwIAAAQ", "damaged"],
    ["/tournament?v=9", "a newer winlose"],
  ]) {
    await page.goto(`${PAGE}#${link}`);
    await expect(app.error).toContainText(message);
    await expect(app.matchup(1, 2)).toHaveAccessibleName("0: 1 loses to 2");
  }
});

test("the policy stops any other script and any request", async ({ page }) => {
  await page.goto(PAGE);
  const blocked = await page.evaluate(async () => {
    document.body.append(
      Object.assign(document.createElement("script"), { textContent: "window.ran = true" }),
    );
    return [window.ran, await fetch("data:,").catch(() => "refused")];
  });
  expect(blocked).toEqual([undefined, "refused"]);
});
