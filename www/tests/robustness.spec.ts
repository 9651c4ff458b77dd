import { App, expect, PAGE, test } from "./app";

/**
 * Runs before the page. Its calls into the core end in a real trap when `window.traps` says so, and
 * always for one `cause`: a job on the page's own thread, or a listing.
 */
function breakCore(cause) {
  // (module (func (export "t") unreachable))
  const bytes = Uint8Array.from(atob("AGFzbQEAAAABBAFgAAADAgEABwUBAXQAAAoFAQMAAAs="), (letter) =>
    letter.charCodeAt(0),
  );
  const trap = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports.t;
  const { instantiate } = WebAssembly;
  const guardJobs = (imports) => {
    const name = Object.keys(imports).find((each) => each.includes("quickMs"));
    const quickMs = imports[name];
    imports[name] = (...input) => (input.at(-1).quickMs() === undefined ? quickMs(...input) : trap());
  };
  const isListing = (query) => cause === "listing" && query?.game?.stones?.listing;
  WebAssembly.instantiate = async (module, imports) => {
    if (cause === "job") Object.values(imports).forEach(guardJobs);
    const instance = await instantiate(module, imports);
    const guard = ([name, value]) => [
      name,
      typeof value === "function"
        ? (...input) => (window.traps || input.some(isListing) ? trap() : value(...input))
        : value,
    ];
    const value = Object.fromEntries(Object.entries(instance.exports).map(guard));
    return Object.defineProperty(instance, "exports", { value });
  };
}

test("when a worker dies, the page says so and can try again @quick", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      Worker.prototype.postMessage = postMessage;
      this.postMessage({ ...request, core: new Uint8Array() });
    };
  });
  await page.goto(`${PAGE}#/stones?n=3000000&moves=squares`);
  await expect(page.locator(".pending")).toContainText("Your work is safe");
  await app.button("Keep trying").click();
  await expect(app.answer).toHaveAttribute("data-value", /SK|CY/, { timeout: 20_000 });
});

test("each game is warmed up once, in a worker that ends and leaves no work behind", async ({
  app,
  page,
}) => {
  const ends = [];
  page.on("worker", (worker) => ends.push(worker.waitForEvent("close")));
  await app.open("/stones");
  for (const [link, workers] of [
    ["/stones?n=7", 1],
    ["/tournament", 2],
    ["/game?preset=nim", 3],
    ["/stones", 3],
  ]) {
    await app.go(link);
    await expect.poll(() => ends.length).toBe(workers);
    await Promise.all(ends);
  }
  await app.go("/tournament");
  await expect(app.matchup(4, 1)).toHaveCount(0);
  await expect(app.matchup(3, 1)).toBeVisible();
});

test("when every call traps, the page restarts with both games intact", async ({ page }) => {
  const app = new App(page);
  await page.addInitScript(breakCore);
  await app.open("/stones");
  await app.field("Stones").fill("77");
  await app.button("Tournament").click();
  await page.reload();
  // Within one task, so that the address bar is still behind.
  await app.matchup(1, 2).evaluate((cell) => {
    cell.click();
    window.traps = true;
  });
  await expect(app.error).toContainText("Your work is safe");
  await expect(app.matchup(1, 2)).toHaveAttribute("data-value", "0");
  await app.button("Stone game").click();
  await expect(app.field("Stones")).toHaveValue("77");
});

test("a solver that traps on the page's thread is run in a worker", async ({ page }) => {
  const app = new App(page);
  await page.addInitScript(breakCore, "job");
  await page.goto(`${PAGE}#/tournament`);
  await expect(app.error).toContainText("Your work is safe");
  await expect(app.answer).toHaveAttribute("data-value", "1");
});

test("a mode that always traps leaves the other modes usable", async ({ page }) => {
  const app = new App(page);
  await page.addInitScript(breakCore, "listing");
  await page.goto(`${PAGE}#/stones`);
  await expect(app.error).toContainText("Your work is safe");
  await app.openMore("Compare");
  await expect(app.cell(2)).toHaveAttribute("data-value", "lose");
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
