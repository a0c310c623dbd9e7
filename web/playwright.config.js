import { defineConfig } from "@playwright/test";
import { launchOptions } from "../scripts/browser.mjs";

export default defineConfig({
  testDir: "test",
  reporter: "list",
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  use: { viewport: { width: 1280, height: 760 }, launchOptions: launchOptions() },
});
