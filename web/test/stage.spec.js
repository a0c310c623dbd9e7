import { readFileSync } from "node:fs";
import { colours, expect, test } from "./fixtures.js";

const canvasOf = (page) => page.frameLocator("[data-stage] iframe").locator("canvas");

test("the picture follows a zoom without starting afresh", async ({ visitor, page, context }) => {
  await visitor.open("scene=lattice&size=8&method=anneal&paused=1", "paused");
  const canvas = canvasOf(page);
  await canvas.evaluate((element) => element.setAttribute("data-first", "yes"));
  const session = await context.newCDPSession(page);
  for (const deviceScaleFactor of [2, 1.25]) {
    const metrics = { width: 1600 / deviceScaleFactor, height: 1000 / deviceScaleFactor, mobile: false };
    await session.send("Emulation.setDeviceMetricsOverride", { ...metrics, deviceScaleFactor });
    await expect
      .poll(() => canvas.evaluate((element) => element.getAttribute("width") / element.clientWidth))
      .toBeCloseTo(deviceScaleFactor, 2);
  }
  await expect(canvas).toHaveAttribute("data-first", "yes");
});

test("a picture shows whether it is drawn aside or not", async ({ visitor }) => {
  // A tangle, then a short tour, then a large problem.
  await visitor.open("scene=tour&size=1500&method=anneal&start=random&sweeps=300&paused=1", "paused");
  const ink = () => visitor.pixelsLike("anneal", colours.anneal);
  await expect.poll(ink).toBeGreaterThan(10_000);
  await visitor.type("size", 10);
  await expect.poll(ink).toBeLessThan(5000);
  expect(await ink()).toBeGreaterThan(300);
  await visitor.type("size", 20_000);
  await expect.poll(ink).toBeGreaterThan(10_000);
});

test("a saved picture of a running race holds every lane, from top to bottom", async ({ visitor, page }) => {
  await visitor.open("scene=lattice&size=256&method=climb,anneal,tempering,quantum&speed=0.01");
  await visitor.control("save").click();
  const [download] = await Promise.all([page.waitForEvent("download"), visitor.control("savePicture").click()]);
  const png = readFileSync(await download.path()).toString("base64");
  const shares = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
    const context = new OffscreenCanvas(20, 20).getContext("2d");
    context.drawImage(image, 0, 0, 20, 20);
    // Down the middle of each column of lanes.
    return [5, 15].map(
      (x) => context.getImageData(x, 0, 1, 20).data.filter((v, i) => i % 4 === 1 && v < 240).length / 20,
    );
  }, png);
  for (const share of shares) expect(share).toBeGreaterThanOrEqual(0.75);
});
