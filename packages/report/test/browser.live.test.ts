import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { renderHtml } from "../src/index.js";
import { largeComparison, MARKUP, results } from "./fixtures.js";

const onPath = process.env.PATH.split(delimiter).flatMap((dir) =>
  ["chromium", "chromium-browser", "google-chrome"].map((name) => join(dir, name)),
);
const executablePath = process.env.PLUMBLINE_CHROMIUM ?? onPath.find((path) => existsSync(path));
const dir = mkdtempSync(join(tmpdir(), "browser-"));
let browser;

beforeAll(async () => {
  if (!executablePath) throw new Error("Put chromium on PATH, or name it in PLUMBLINE_CHROMIUM.");
  browser = await chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
});
afterAll(async () => {
  await browser?.close();
  rmSync(dir, { recursive: true });
});

/** The lowest WCAG contrast between the page's background and any of its text. */
function leastContrast() {
  const luminance = (color) => {
    const [r, g, b] = color.match(/[\d.]+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const background = luminance(getComputedStyle(document.body).backgroundColor);
  const texts = [...document.querySelectorAll("h1, p, td, th, span, svg text")].slice(0, 2000);
  const shades = texts.map((node) => luminance(getComputedStyle(node)[node.localName === "text" ? "fill" : "color"]));
  return Math.min(...shades.map((shade) => Math.max(shade / background, background / shade)));
}

describe.each(results)("$name in Chromium", ({ name, result }) => {
  it("needs no network, is legible in light and dark, fits a phone, and opens a score's cases", async () => {
    const file = join(dir, `${name}.html`);
    writeFileSync(file, await renderHtml(result));
    const page = await browser.newPage({ viewport: { width: 320, height: 700 }, offline: true });
    const events = [];
    page.on("request", (request) => events.push(request.url()));
    page.on("console", (message) => events.push(message.text()));
    page.on("pageerror", (error) => events.push(error.message));
    await page.goto(pathToFileURL(file).href);

    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect(await page.evaluate(leastContrast), colorScheme).toBeGreaterThan(4.5);
    }
    for (const link of (await page.locator("td a:visible").all()).slice(0, 1)) {
      await link.click();
      const [place] = (await link.evaluate(({ hash }) => hash)).split("&");
      expect(await page.locator(place).evaluate((target) => target.open ?? target.matches(":focus"))).toBe(true);
    }
    await page.locator("details").evaluateAll((all) => all.map((details) => details.setAttribute("open", "")));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
    // Only the picture of a matrix may scroll, and a table beside it has the same cells.
    const cutOff = (all) => all.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent);
    expect(await page.locator(".scroll:has(table), pre").evaluateAll(cutOff)).toEqual([]);
    expect(await page.locator("figure svg:visible").count()).toBe(await page.locator("figure").count());
    expect(events).toEqual([pathToFileURL(file).href]);
    await page.close();
  });
});

describe("the explorer of a large comparison", () => {
  const file = join(dir, "large.html");
  const open = async (options) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, offline: true, ...options });
    await page.goto(pathToFileURL(file).href);
    return page;
  };
  const shown = (page) => page.locator(".explorer > details:not([hidden])").count();
  beforeAll(async () => writeFileSync(file, await renderHtml(largeComparison())));

  const choose = async (page, filters) => {
    for (const [name, label] of Object.entries(filters)) await page.locator(`[name=${name}]`).selectOption({ label });
  };

  it("filters by job, language, words and difference, and they combine", async () => {
    const page = await open();
    expect(await shown(page)).toBe(2000);
    await choose(page, { job: "impact", language: "go" });
    expect(await shown(page)).toBe(1000);
    await page.getByLabel("Only where tools differ").check();
    expect(await shown(page)).toBe(500);
    await page.getByLabel("Search").fill("TARGET1980");
    expect([await shown(page), await page.locator("output").textContent()]).toEqual([1, "1 of 2000 cases"]);
  });

  it("shows the cases that one tool got wrong and another right", async () => {
    const page = await open();
    await choose(page, { outcome: "wholly wrong", tool: "tool-1" });
    expect(await shown(page)).toBe(500);
    await choose(page, { "right-for": "tool-0" });
    expect(await shown(page)).toBe(250);
    await choose(page, { "right-for": "any", tool: "tool-0" });
    expect(await shown(page)).toBe(0);
  });

  it("searches only the text that a row shows", async () => {
    const page = await open();
    expect(await page.locator(".explorer > details").first().textContent()).toContain("reconcile_");
    await page.getByLabel("Search").fill("reconcile_");
    expect(await shown(page)).toBe(0);
  });

  it("leads from a cell of the table of jobs to its cases, by keyboard, and back to that cell", async () => {
    const page = await open();
    const cell = page.locator("table").first().locator("a").nth(1);
    await cell.press("Enter");
    await expect.poll(() => page.locator("[name=tool]").inputValue()).toBe("tool-1");
    expect(await page.locator("[name=job]").inputValue()).toBe("impact");
    await page.keyboard.press("Tab");
    expect(await page.evaluate(() => document.activeElement.name)).toBe("search");
    await page.goBack();
    await expect.poll(() => cell.evaluate((link) => link === document.activeElement)).toBe(true);
  });

  it("keeps the filters and the open case through a reload, and in a shared link", async () => {
    const page = await open();
    await choose(page, { tool: "tool-1", cause: "an empty answer" });
    const row = page.locator(".explorer > details:not([hidden])").nth(40);
    const id = await row.getAttribute("id");
    await row.locator("> summary").click();
    await expect.poll(() => page.url()).toContain(id);
    const other = await browser.newPage({ offline: true });
    await Promise.all([other.goto(page.url()), page.reload()]);
    for (const each of [page, other]) {
      expect([await shown(each), await each.locator(`#${id}`).evaluate(({ open }) => open)]).toEqual([500, true]);
      await expect.poll(async () => Math.abs((await each.locator(`#${id}`).boundingBox()).y)).toBeLessThan(720);
    }
  });

  it("returns to the place that was left when a mistake is followed and Back is pressed", async () => {
    const page = await open({ viewport: { width: 1280, height: 400 } });
    const link = page.locator('a[href^="#at-wrong"]').last();
    await link.scrollIntoViewIfNeeded();
    const top = () => page.evaluate(() => Math.round(scrollY));
    const left = await top();
    await link.click();
    await expect.poll(top).toBeGreaterThan(left + 200);
    await page.goBack();
    await expect.poll(top).toBe(left);
    expect([left > 0, await page.locator("details[open]").count()]).toEqual([true, 0]);
  });

  it("explains the terms that it uses, and no others", async () => {
    const page = await open();
    await page.getByText("What the terms mean").click();
    const terms = await page.locator("#at-terms dt").allInnerTexts();
    expect(terms).toEqual(expect.arrayContaining(["F1", "Unjudged", "tok"]));
    expect(terms).not.toContain("Drift");
  });

  it("shows the line that a search matched in error, and what the compiler finds there", async () => {
    const page = await open();
    await page.locator("#at-impact-0 > summary").click();
    expect(await page.locator("#at-impact-0 .evidence").innerText()).toMatch(
      /Wrongly named by tool-0\s+other\.go:3, where the compiler finds a call of Other\.Target\s+o\.Target\(\)/,
    );
  });

  it("shows the proof of a miss in one click, with markup in its source line as text", async () => {
    const page = await open();
    expect((await page.locator(".verdict").boundingBox()).y).toBeLessThan(100);
    const link = page.locator('a[href^="#at-wrong"]').first();
    await link.click();
    const proof = page.locator(`${await link.getAttribute("href")} .evidence code`).first();
    expect([await proof.isVisible(), await proof.textContent()]).toEqual([
      true,
      expect.stringContaining(MARKUP.slice(0, 60)),
    ]);
    expect([await page.locator("img").count(), await page.evaluate(() => window.ran)]).toEqual([0, undefined]);
  });

  it("opens a case by keyboard with no script, and shows no filter that could not work", async () => {
    const page = await open({ javaScriptEnabled: false });
    await page.locator(".explorer summary").first().press("Enter");
    expect(await page.locator(".explorer .evidence").first().isVisible()).toBe(true);
    expect(await page.locator(".filters").isVisible()).toBe(false);
  });
});
