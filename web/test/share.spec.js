import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { expect, recipe, stateOf, test } from "./host.js";

const title = `</script><img src=x onerror="alert(1)"> & 'é'`;
const note = `"></iframe><b>50% + &amp; $&</b><!--`;
const data = `name,x,y\n</script><b>A,0,0\n<!--B,0,3\nC,4,0\nD,4,3`;

async function expectAsShared(frame) {
  await stateOf(frame).toBe("paused");
  await expect(frame.locator("#task p")).toHaveText(`${title} ${note}`);
  await expect(frame.locator("#task")).toContainText("4 cities");
  await expect(frame.locator(".strip .control")).toHaveCount(1);
  await expect(frame.locator("#plots figure")).toHaveCount(1);
}

async function save(page, path) {
  const download = page.waitForEvent("download");
  await page.locator("[name=saveOffline]").click();
  await (await download).saveAs(path);
}

/** Reads the QR code off the screen, with another library than drew it. */
async function scan(page) {
  const png = await page.locator(".hall .qr").screenshot();
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("jsqr"), "utf8"));
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return jsQR(context.getImageData(0, 0, image.width, image.height).data, image.width, image.height)?.data;
  }, png.toString("base64"));
}

test("all that Share gives opens on the teacher's picks, under the documented policy", async ({
  host,
  page,
  site,
  context,
}) => {
  const refusals = [];
  page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && refusals.push(message.text()));
  const headers = {
    "content-type": "text/html",
    "content-security-policy": recipe("hosting", "Content-Security-Policy").code,
  };
  await page.route(`${site}index.html`, async (route) => route.fulfill({ response: await route.fetch(), headers }));
  await page.goto(`${site}index.html#scene=tour&method=anneal&sweeps=5&speed=max&data=${encodeURIComponent(data)}`);
  await stateOf(page).toBe("done");
  expect(await page.evaluate("Object.keys(annealParts).join()")).not.toMatch(/share|offline/);
  await page.locator("[name=save]").click();
  await Promise.all([page.waitForEvent("download"), page.locator("dialog .shelf button").first().click()]);
  await page.keyboard.press("Escape");

  await page.locator("[name=share]").click();
  await page.locator("[name=controls][value=T0]").check();
  await page.locator("[name=plots][value=schedule]").check();
  await page.getByLabel("Title").fill(title);
  await page.getByLabel("Note").fill(note);
  await page.getByLabel("Start paused").check();
  await expectAsShared(page.frameLocator(".preview iframe"));
  const [link, iframe, element] = await page
    .locator(".rows input")
    .evaluateAll((boxes) => boxes.map((box) => box.value));
  await page.locator("[name=enlarge]").click();
  expect(await scan(page)).toBe(link);
  await page.keyboard.press("Escape");
  await save(page, `${host.folder}/first.html`);
  expect(refusals).toEqual([]);
  await page.unrouteAll();

  await host.open(iframe + element);
  await expectAsShared(host.frame(0));
  await page.locator("anneal-playground").scrollIntoViewIfNeeded();
  await expectAsShared(host.frame(1));
  await expect(page.locator("img, b")).toHaveCount(0);
  await expect(page.locator("iframe").first()).toHaveAttribute("title", title);

  // The offline page makes another, from disk.
  await context.setOffline(true);
  await page.goto(`${pathToFileURL(host.folder)}/first.html`);
  await expectAsShared(page);
  await page.evaluate(`location.hash = "scene=lattice&size=8&method=anneal&sweeps=300&speed=max"`);
  await page.locator("[name=share]").click();
  await save(page, `${host.folder}/second.html`);
  await page.goto(`${pathToFileURL(host.folder)}/second.html`);
  await stateOf(page).toBe("done");
  await expect(page.locator("output[name=best]")).toHaveAttribute("data-value", "-128");
});

test("the race rests under Share, whose preview loads no program again", async ({ page, site }) => {
  await page.goto(`${site}index.html#scene=tour&lang=ru&speed=0.1`);
  await stateOf(page).toBe("running");
  const requests = [];
  page.on("request", (request) => request.url().startsWith(site) && requests.push(request.url().slice(site.length)));
  await page.locator("[name=share]").click();
  await stateOf(page).toBe("paused");
  const preview = page.frameLocator(".preview iframe");
  await stateOf(preview).toBe("running");
  await expect(preview.locator("html")).toHaveAttribute("lang", "ru");
  await expect(preview.locator("[name=save]")).toBeVisible();
  expect(requests.map((name) => name.split("-")[0])).toEqual(["share0", "offline0"]);
  await page.keyboard.press("Escape");
  await stateOf(page).toBe("running");
});

test("data that no address holds reaches the preview and the offline page", async ({ host, page, site }) => {
  const rows = Array.from({ length: 60_000 }, (_, i) => `${Math.sin(i * i)},${Math.sin(i)}`);
  await page.goto(`${site}index.html#scene=tour&method=anneal&paused=1`);
  await stateOf(page).toBe("paused");
  const buffer = Buffer.from(rows.join("\n"));
  await page.locator("[type=file]").setInputFiles({ name: "cities.csv", mimeType: "text/csv", buffer });
  await expect(page.locator(".reading")).toContainText("60,000");
  await page.locator("[name=share]").click();
  await expect(page.locator("[name=saveScenario]")).toBeVisible();
  await expect(page.locator("#share-link")).toHaveCount(0);
  await expect(page.frameLocator(".preview iframe").locator(".reading")).toContainText("60,000");
  await save(page, `${host.folder}/large.html`);
  await page.goto(`${pathToFileURL(host.folder)}/large.html`);
  await expect(page.locator(".reading")).toContainText("60,000");
});
