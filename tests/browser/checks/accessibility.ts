import { assert } from "@std/assert";
import { assertAccessible, browserTest, LAPTOP, PHONE, type VisitOptions } from "../harness.ts";
import { ROUTES } from "../routes.ts";

export const SETTINGS: Record<string, VisitOptions> = {
  "a laptop, light": { colorScheme: "light" },
  "a laptop at 200% zoom, dark": {
    colorScheme: "dark",
    viewport: { width: LAPTOP.width / 2, height: LAPTOP.height / 2 },
  },
  "a phone, with less motion": { viewport: PHONE, hasTouch: true, reducedMotion: "reduce" },
};

export function testAccessibility(name: string, routes: readonly string[]) {
  browserTest(`on ${name}, ${routes.length} routes pass axe and need no sideways scrolling`, {
    ...SETTINGS[name],
    webgl: false,
  }, async ({ page, open }) => {
    for (const route of routes) {
      await page.goto("about:blank");
      await open(route);
      await page.locator(ROUTES[route]).first().waitFor();
      await assertAccessible(page);
      const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      assert(overflow <= 0, `#/${route} is ${overflow} px too wide`);
    }
  });
}
