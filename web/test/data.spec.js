import { existsSync, readFileSync } from "node:fs";
import { cases, expect, root, shared, test } from "./fixtures.js";

const towns = "name,people,lon,lat\nWest,5,0,0\n<b>North</b>,1,1,1\nEast,9,2,0\nSouth,2,1,-1\n";

const pick = (page, name, content) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** Returns the place of the northmost town, which lies in the middle, just below the picture's margin. */
async function north(visitor) {
  const box = await visitor.picture("anneal").boundingBox();
  return [box.x + box.width / 2, box.y + 0.028 * box.height];
}

test("every case gives its value or its message", async ({ scripts }) => {
  const folders = existsSync(shared) ? [`${shared}/inputs`] : [cases, `${root}/core/ising/testdata`];
  for (const folder of folders) {
    const rows = readFileSync(`${folder}/cases.tsv`, "utf8").trimEnd().split("\n").slice(1);
    expect(rows.length).toBeGreaterThan(9);
    for (const [file, scene, expected, mention, note] of rows.map((row) => row.split("\t"))) {
      const bytes = readFileSync(`${folder}/${file}`);
      const data = bytes.toString(bytes[0] === 0xff ? "utf16le" : "utf8");
      const k = scene === "clusters" ? { k: note.match(/k=(\d+)/)[1] } : {};
      const solved = scripts.script("solve", { scene, data, method: "anneal", sweeps: 1000, ...k });
      if (expected === "error") await expect(solved, file).rejects.toThrow(mention);
      else expect(Math.abs((await solved)[0].best - Number(expected)), file).toBeLessThan(1e-6);
    }
  }
});

test("the page says what it read, names cities, and takes other columns", async ({ visitor, page }) => {
  await visitor.open("scene=tour&size=5&method=anneal&sweeps=50&speed=max", "done");
  await pick(page, "towns.txt", Buffer.from(`\ufeff${towns}`, "utf16le"));
  await expect(page.locator(".reading")).toContainText("4 cities; columns lon, lat; kilometres");
  await page.mouse.move(...(await north(visitor)));
  await expect(page.getByRole("tooltip")).toHaveText("<b>North</b>");

  await page.getByRole("button", { name: "Columns…" }).click();
  await page.getByLabel("Coordinates").selectOption("plane");
  await page.getByRole("button", { name: "Use" }).click();
  await expect.poll(async () => (await visitor.scores())[0]).toBeCloseTo(4 * Math.SQRT2, 9);

  await pick(page, "crossed.tour", "TYPE: TOUR\nTOUR_SECTION\n1 3 2 4 -1");
  await expect(page.locator(".reading")).toContainText("Reference: 6.828");
  await expect(page).toHaveURL(/reference=1,3,2,4/);
  await page.reload();
  await expect(page.locator("[data-method=anneal]")).toContainText("17.2% under reference");

  await pick(page, "gaps.csv", "a,b,c\n0,1,0\n3,,4\n3,2,0\n");
  await expect(visitor.alert).toContainText("line 3");
  await page.locator("#notice").getByRole("button", { name: "Columns…" }).click();
  for (const name of ["a", "c"]) await page.getByRole("checkbox", { name, exact: true }).check();
  await page.getByRole("button", { name: "Use" }).click();
  await expect.poll(() => visitor.scores()).toEqual([12]);
});

test("pasted data finds its scene, and the wrong scene offers the right one", async ({ visitor, page }) => {
  await visitor.open("method=anneal&sweeps=50&speed=max", "done");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "3 2\n1 2 5\n2 3 2\n");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(page).toHaveURL(/scene=graph/);
  await visitor.reach("done");
  const address = page.url();
  await page.getByRole("button", { name: "Paste your data" }).click();
  await page.getByRole("textbox", { name: "Paste your data" }).fill(readFileSync(`${cases}/tsp-att.tsp`, "utf8"));
  await page.getByRole("button", { name: "Use" }).click();
  await expect(visitor.alert).toContainText("TSPLIB");
  expect(page.url()).toBe(address);
  await page.getByRole("button", { name: "Open in Tour" }).click();
  await expect(page.locator(".reading")).toContainText("7 cities");
  await expect(visitor.alert).toBeEmpty();
});

test("data too long for course hosts is saved as a file, which opens again", async ({ visitor, page }) => {
  await visitor.open("scene=tour&size=5&method=anneal&sweeps=20&speed=max", "done");
  await pick(page, "long.csv", Array.from({ length: 200 }, (_, i) => `${Math.sin(i)},${Math.cos(i * i)}`).join("\n"));
  await visitor.reach("done");
  const scores = await visitor.scores();
  await visitor.control("share").click();
  await expect(page.getByRole("dialog")).toContainText("cut links at 2,000");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save scenario file" }).click();
  const saved = readFileSync(await (await download).path(), "utf8");
  expect(saved).toMatch(/^#v=1&/);
  await page.keyboard.press("Escape");
  await visitor.control("preset").selectOption("circle");
  await pick(page, "scenario.anneal", saved);
  await expect(page.locator(".reading")).toContainText("200 cities");
  await expect.poll(() => visitor.scores()).toEqual(scores);
});

test("a long paste into the box is read at once, under the header that was typed", async ({
  visitor,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visitor.open("scene=tour&paused=1", "paused");
  const rows = Array.from({ length: 3000 }, (_, i) => `${(i % 60) + 0.5},${Math.floor(i / 60) + 0.5}`);
  await page.evaluate((text) => navigator.clipboard.writeText(text), rows.join("\n"));
  await page.locator("button.paste").click();
  await page.locator("textarea").fill("lat,lon\n");
  await page.keyboard.press("Control+v");
  await expect(page.locator(".reading")).toContainText("3000 cities; columns lat, lon");
  await expect(page.locator("dialog")).toHaveCount(0);
});
