import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
    viewport: { width: 390, height: 844 },
    timezoneId: "UTC",
    reducedMotion: "reduce",
    serviceWorkers: "block",
  },
});
