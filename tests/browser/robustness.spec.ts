import { App, expect, LOSE_FIRST, PAGE, PHONE, test } from "./app";

/** Runs in the page: seeded clicks, keys, typing and pastes on whatever is there to use. */
async function monkey({ seed, count, pasted }) {
  const random = (end) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * end);
  };
  const pick = (items) => items[random(items.length)];
  const usable = (selector) =>
    [...(document.querySelector("dialog") ?? document).querySelectorAll(selector)].filter(
      (each) =>
        each.checkVisibility() &&
        !/Present|발표|Worksheets|학습지|Export|내보내기|Copy|복사/.test(each.ariaLabel ?? each.textContent),
    );
  const set = (field, value, kind) =>
    field && Object.assign(field, { value }).dispatchEvent(new Event(kind, { bubbles: true }));
  const click = (selector) => () => pick(usable(selector))?.click();
  const actions = [
    click("button, td"),
    click("main button"),
    click(".bar button"),
    click(".modes button, .lessons button, .dialog-head button, .pending button"),
    () =>
      set(
        pick(usable("input[type=text]")),
        pick([
          "",
          "0",
          "1",
          "2",
          "3",
          "5",
          "13",
          "1000",
          "1e7",
          "1e18",
          "x",
          "2,5",
          "1-40",
          "squares",
          "powers:3",
          "-1",
        ]),
        "input",
      ),
    () =>
      [pick(usable("select"))].map((select) =>
        set(select, select && pick([...select.options].filter((option) => !option.disabled)).value, "change"),
      ),
    () =>
      [pick(usable("input[type=range]"))].map((slider) =>
        set(slider, random(Number(slider?.max) + 1), "input"),
      ),
    () =>
      document.body.dispatchEvent(
        new KeyboardEvent("keydown", {
          bubbles: true,
          ...pick([
            { key: " " },
            { key: "End" },
            { key: "PageDown" },
            { key: "PageUp" },
            { code: "KeyZ", ctrlKey: true },
          ]),
        }),
      ),
    () =>
      random(12) === 0 &&
      document.body.dispatchEvent(
        Object.assign(new Event("paste", { bubbles: true }), {
          clipboardData: { getData: () => pasted, files: [] },
        }),
      ),
  ];
  for (let done = 0; done < count; done++) {
    pick(actions)();
    await new Promise((next) => setTimeout(next));
  }
}

for (const seed of [1, 2]) {
  test(`1,000 random actions raise no error, and the answer is that of the game shown (seed ${seed})`, async ({
    app,
    page,
    browser,
  }) => {
    test.slow();
    const fresh = new App(await browser.newPage());
    await app.open();
    await app.button("Pattern").click();
    await app.button("Tournament").click();
    for (let batch = 0; batch < 10; batch++) {
      await page.evaluate(monkey, { seed: 100 * seed + batch, count: 100, pasted: LOSE_FIRST });
      await page.setViewportSize(batch % 3 === 2 ? PHONE : { width: 1366 - 40 * batch, height: 768 });
      if (batch % 5 === 4) await page.goBack();

      await page.evaluate(() => document.querySelector(".dialog-head button")?.click());
      await page.evaluate(() => document.querySelector(".guide-head button:last-child")?.click());
      await page.locator(".modes button").first().dispatchEvent("click");
      await expect(page).not.toHaveURL(/mode=/);
      await expect(async () => {
        await fresh.open(page.url().split("#")[1]);
        await expect(fresh.answer).toHaveAttribute("data-value", await app.answer.getAttribute("data-value"));
      }).toPass({ timeout: 30_000 });
    }
    await fresh.page.close();
  });
}

test("when a worker dies, the page says so and can try again", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      Worker.prototype.postMessage = postMessage;
      this.postMessage({ ...request, name: "no such job" });
    };
  });
  await page.goto(`${PAGE}#/stones?n=3000000&moves=squares`);
  await expect(page.locator(".pending")).toContainText("Your work is safe");
  await app.button("Keep trying").click();
  await expect(app.answer).toHaveAttribute("data-value", /SK|CY/, { timeout: 20_000 });
});

test("after a wasm trap the page restarts with the work intact", async ({ page }) => {
  const app = new App(page);
  await app.open("/tournament");
  await app.matchup(1, 2).click();
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
  await expect(app.error).toContainText("Your work is safe");
  await expect(app.matchup(1, 2)).toHaveAttribute("data-value", "0");
});

test("without WebAssembly or JavaScript it says so", async ({ page, browser }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(PAGE);
  await expect(page.locator("body")).toContainText("needs WebAssembly");
  const bare = await browser.newPage({ javaScriptEnabled: false });
  await bare.goto(PAGE);
  await expect(bare.locator(".unable")).toBeVisible();
  await bare.close();
});
