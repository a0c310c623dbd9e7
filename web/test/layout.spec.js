import { readFileSync } from "node:fs";
import { expect, root, test } from "./fixtures.js";

const overflow = (page) =>
  page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("main, #settings")].flatMap((element) => [
      element.scrollWidth - element.clientWidth,
      element.scrollHeight - element.clientHeight,
    ]),
  );

const scenes = JSON.parse(readFileSync(`${root}/web/build/scenes.json`, "utf8")).map(({ name }) => name);

test("every scene fits a desktop, a phone and a small embed", async ({ visitor, page }) => {
  const eachScene = async (size, keys, check) => {
    await page.setViewportSize(size);
    for (const scene of scenes) {
      await visitor.open(`scene=${scene}&paused=1${keys}`, "paused");
      await expect(page.locator("body")).toHaveAttribute("data-scene", scene);
      await check(scene);
    }
  };
  const fits = async (scene) => expect.soft(Math.max(...(await overflow(page))), scene).toBe(0);
  await eachScene({ width: 1280, height: 760 }, "", async (scene) => {
    await fits(scene);
    const cut = await page
      .locator(".number, .lane h2, figcaption b")
      .evaluateAll((parts) =>
        parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.name ?? part.textContent),
      );
    expect.soft(cut, scene).toEqual([]);
  });
  await eachScene({ width: 800, height: 480 }, "&controls=T0,alpha", fits);
  await expect(page.getByRole("link", { name: "Open in full" })).toBeInViewport();
  await eachScene({ width: 390, height: 660 }, "", async (scene) => {
    const seen = await page
      .locator(".chosen .picture, .score, #transport > :visible, .panel [type=range]")
      .evaluateAll((parts) =>
        parts.map((part) => {
          const { right, bottom } = part.getBoundingClientRect();
          return { isSlider: !!part.closest(".panel"), isIn: right <= innerWidth && bottom <= innerHeight };
        }),
      );
    expect
      .soft(
        seen.filter(({ isSlider, isIn }) => !isSlider && !isIn),
        scene,
      )
      .toEqual([]);
    expect.soft(seen, scene).toContainEqual({ isSlider: true, isIn: true });
    expect.soft((await overflow(page))[0], scene).toBe(0);
  });
  await visitor.open("scene=tour&paused=1", "paused");
  await page.getByRole("button", { name: "Show Simulated quantum" }).click();
  await expect(visitor.picture("quantum")).toBeVisible();
  await expect(visitor.picture("anneal")).toBeHidden();
});

test("a small embed says which controls it leaves out, and gives a lesson's plots room", async ({ visitor, page }) => {
  await page.setViewportSize({ width: 800, height: 480 });
  await visitor.open("scene=adiabatic&controls=t0,time,runs,<b>&paused=1", "paused");
  await expect(page.locator(".strip .control")).toHaveCount(1);
  await expect(page.locator(".omitted")).toHaveText(
    "No effect with these settings: Start T0. This scene has no such control: <b>.",
  );

  const titles = page.locator("#plots figcaption > b");
  await visitor.open("lesson=metal.cool&controls=", "paused");
  await expect(titles).toHaveText(["Schedule", "Defect density"]);
  await expect(page.locator(".omitted")).toHaveCount(0);
  await visitor.open("lesson=metal.heat&controls=&plots=schedule,defects,area,objective", "paused");
  await expect(titles).toHaveCount(4);
  expect((await page.locator("#plots figure").first().boundingBox()).width).toBeGreaterThan(160);
});

test("nothing sticks out between a phone's width and a tablet's", async ({ visitor, page }) => {
  await visitor.open("scene=tour&lang=ru&paused=1", "paused");
  for (const width of [620, 700, 760]) {
    await page.setViewportSize({ width, height: 420 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});
