// The scripts in ../scripts reach this folder's packages through here.
export { chromium } from "@playwright/test";
export * as esbuild from "esbuild";
export { zipSync } from "fflate";

/** @typedef {import("@playwright/test").Page} Page */
