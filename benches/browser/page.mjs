// The page itself: how soon it is usable, how long it blocks, and whether its memory grows.

import { pathToFileURL } from "node:url";

const PAGE = pathToFileURL("dist/winlose.html").href;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs in the page: does each action `times` times, and gives the longest and the median time to the next task. */
async function drive({ selector, times }) {
  const took = [];
  for (let done = 0; done < times; done++) {
    const all = document.querySelectorAll(selector);
    const target = all[(done * 7) % all.length];
    const start = performance.now();
    if (target.type === "range") {
      target.value = Math.floor((((done * 37) % 100) * target.max) / 100);
      target.dispatchEvent(new Event("input", { bubbles: true }));
    } else target.click();
    // Rendering runs in microtasks; reading a size then adds the layout.
    for (let turn = 0; turn < 8; turn++) await undefined;
    document.body.getBoundingClientRect();
    took.push(performance.now() - start);
    await new Promise(times > 100 ? (next) => scheduler.postTask(next) : requestAnimationFrame);
  }
  return took;
}

async function timeToUse(browser, url, selector) {
  const page = await browser.newPage();
  await page.addInitScript((selector) => {
    const note = () =>
      document.querySelector(selector) &&
      Object.assign(window, { usable: window.usable ?? performance.now() });
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  }, selector);
  await page.goto(url);
  const time = await (await page.waitForFunction("window.usable")).jsonValue();
  await page.close();
  return time;
}

export async function measurePage(browser) {
  const times = { page: [], empty: [] };
  for (let run = 0; run < 9; run++) {
    times.page.push(await timeToUse(browser, PAGE, "[data-testid=cell-0]"));
    times.empty.push(await timeToUse(browser, "data:text/html,<p>", "p"));
  }
  const lines = [
    `Usable after ${median(times.page).toFixed(0)} ms; an empty page takes ${median(times.empty).toFixed(0)} ms.\n`,
    "| action | CPU | median | longest |",
    "|---|---|--:|--:|",
  ];

  const [step, scrub, more, flip] = [
    "[aria-label='Step forward']",
    ".transport input",
    ".stepper button:last-child",
    "button.matchup:not(.diagonal)",
  ];
  for (const [name, link, rate, edit] of [
    ["N = 20", "stones?n=20", 4, more],
    ["N = 1000", "stones?n=1000", 4, more],
    ["9 gestures", "tournament?preset=nine", 4, flip],
    ["N = 20", "stones?n=20", 1, more],
    ["N = 10^6", "stones?n=1e6", 1, more],
    ["9 gestures", "tournament?preset=nine", 1, flip],
    ["101 gestures", "tournament?preset=hundredAndOne", 1, flip],
  ]) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en" });
    await page.goto(`${PAGE}#/${link}`);
    await page.waitForSelector("[data-testid=answer][data-value]");
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
    for (const [action, selector] of Object.entries({ step, scrub, edit })) {
      const took = await page.evaluate(drive, { selector, times: 25 });
      lines.push(
        `| ${action}, ${name} | ${rate === 1 ? "full" : `1/${rate}`} | ${median(took).toFixed(1)} ms | ${Math.max(...took).toFixed(1)} ms |`,
      );
    }
    await page.close();
  }

  const page = await browser.newPage({ locale: "en" });
  await page.goto(`${PAGE}#/tournament?preset=nine`);
  await page.waitForSelector("main");
  const devtools = await page.context().newCDPSession(page);
  const heaps = [];
  for (let half = 0; half < 3; half++) {
    await page.evaluate(drive, { selector: scrub, times: half === 0 ? 500 : 5000 });
    await page.evaluate(drive, { selector: flip, times: 500 });
    await devtools.send("HeapProfiler.collectGarbage");
    heaps.push(`${((await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6).toFixed(1)} MB`);
  }
  await page.close();
  return [
    ...lines,
    `\nJavaScript heap once warm, then after each of two runs of 5,000 steps and 500 edits: ${heaps.join(", ")}.`,
  ].join("\n");
}
