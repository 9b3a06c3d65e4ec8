import type { Page } from "playwright-core";

/** Gives some answer to whichever kind of question is on show. */
export async function answerAnyhow(page: Page) {
  const input = page.locator(".practice-question form :is(input, textarea, .line-pool button)")
    .first();
  if (await input.evaluate(({ tagName }) => tagName === "TEXTAREA")) await input.fill("no idea");
  else await input.click();
  await page.getByRole("button", { name: "Check my answer" }).click();
  await page.locator(".practice-feedback").waitFor();
}
