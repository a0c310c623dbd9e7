import { expect, test } from "./fixtures.js";

const overflow = (page) =>
  page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("main, #settings")].flatMap((element) => [
      element.scrollWidth - element.clientWidth,
      element.scrollHeight - element.clientHeight,
    ]),
  );

for (const scene of ["landscape", "tour", "lattice"]) {
  test(`${scene} fits a desktop, a small embed and a phone`, async ({ visitor, page }) => {
    await visitor.open(`scene=${scene}&speed=0.1`);
    expect(Math.max(...(await overflow(page)))).toBe(0);

    await page.setViewportSize({ width: 390, height: 660 });
    const together = [
      visitor.picture("anneal"),
      visitor.control("play"),
      visitor.control("speed"),
      visitor.slider("T0"),
    ];
    for (const part of [...together, ...(await page.locator(".score").all())])
      await expect(part).toBeInViewport({ ratio: 1 });
    await page.getByRole("button", { name: "Show Simulated quantum" }).click();
    await expect(visitor.picture("quantum")).toBeVisible();
    await expect(visitor.picture("anneal")).toBeHidden();

    await page.setViewportSize({ width: 800, height: 480 });
    await visitor.open(`scene=${scene}&controls=T0,alpha`);
    await expect(page.getByRole("link", { name: "Open in full" })).toBeInViewport();
    expect(Math.max(...(await overflow(page)))).toBe(0);
  });
}
