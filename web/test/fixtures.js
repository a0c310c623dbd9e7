import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serve, siteFolder } from "../../scripts/serve.mjs";

export { expect };
export const root = resolve(siteFolder, "../..");
export const shared = process.env.ANNEAL_SHARED ?? resolve(root, "../shared");
export const cases = resolve(root, "core/tour/testdata");
export const needsShared = () => test.skip(!existsSync(shared), `${shared} is absent (set ANNEAL_SHARED)`);

/** The page as a visitor meets it. */
class Visitor {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.alert = page.getByRole("alert");
  }

  async open(fragment, state = "running") {
    await this.page.goto(`${this.site}index.html#${fragment}`);
    await this.reach(state);
  }

  reach(state) {
    return expect(this.page.locator("html")).toHaveAttribute("data-state", state);
  }

  control(key) {
    return this.page.locator(`[name=${key}]`);
  }

  slider(key) {
    return this.page.locator(`[data-key=${key}] [type=range]`);
  }

  async type(key, value) {
    await this.control(key).fill(String(value));
    await this.control(key).press("Enter");
  }

  scores(name = "best") {
    return this.page
      .locator(`[data-method] output[name=${name}]`)
      .evaluateAll((outputs) => outputs.map((output) => Number(output.dataset.value)));
  }

  async finish() {
    await this.control("speed").selectOption("max");
    await this.reach("done");
    return this.scores();
  }

  picture(method) {
    return this.page.locator(`[data-method=${method}] .picture`);
  }

  /** Counts the pixels of a lane's picture that are close to a colour. */
  async pixelsLike(method, colour, tolerance = 45) {
    const png = await this.picture(method).screenshot();
    return this.page.evaluate(
      async ([bytes, colour, tolerance]) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.width, image.height);
        let count = 0;
        for (let i = 0; i < data.length; i += 4)
          count += colour.every((value, k) => Math.abs(data[i + k] - value) < tolerance);
        return count;
      },
      [[...png], colour, tolerance],
    );
  }

  /** Calls solve or repeat in the page. */
  script(name, scenario, options) {
    return this.page.evaluate(
      async ([site, name, scenario, options]) => (await import(`${site}anneal.js`))[name](scenario, options),
      [this.site, name, scenario, options],
    );
  }
}

export const test = base.extend({
  // A sub-folder of a bare static server.
  site: [
    async ({ browserName: _ }, use) => {
      const server = await serve({ "/course/week 3/": siteFolder });
      await use(`${server.address}course/week%203/`);
      server.close();
    },
    { scope: "worker" },
  ],
  // Every test also checks that nothing throws, and that no request leaves the site.
  visitor: async ({ page, site }, use) => {
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("request", (request) => {
      if (!request.url().startsWith(site) && !/^(blob|data|file):/.test(request.url())) problems.push(request.url());
    });
    await use(new Visitor(page, site));
    expect(problems).toEqual([]);
  },
  anotherVisitor: async ({ browser, site }, use) => {
    const page = await browser.newPage({ viewport: { width: 900, height: 600 } });
    await use(new Visitor(page, site));
    await page.close();
  },
  // A blank page of the site, for scripts.
  scripts: async ({ visitor }, use) => {
    await visitor.page.goto(`${visitor.site}licences.txt`);
    await use(visitor);
  },
});

export const colours = { climb: [93, 100, 112], anneal: [194, 80, 10], quantum: [20, 105, 184] };
