import { assertEquals, assertRejects } from "@std/assert";
import * as fc from "fast-check";
import { readPictureFile } from "../../src/formats/project/picture_file.ts";
import { CLEAR, PixelArt } from "../../src/formats/project/pixel_art.ts";
import sample from "../samples/pixel_art_v1.svg" with { type: "text" };

const [RED, BLUE] = ["#ff0000", "#0000ff"];

Deno.test("any drawing is read back from its SVG", async () => {
  const side = fc.integer({ min: 1, max: 8 });
  const dots = fc.array(fc.tuple(fc.nat(8), fc.nat(8), fc.constantFrom(RED, BLUE, CLEAR)), {
    size: "medium",
  });
  await fc.assert(
    fc.property(side, side, dots, (width, height, dots) => {
      const art = dots.reduce((art, dot) => art.dotted(...dot), PixelArt.blank(width, height));
      assertEquals(PixelArt.fromSvg(art.toSvg()), art);
    }),
    { seed: 1 },
  );
});

Deno.test("a drawing of version 1 opens, unless another program has changed it", () => {
  assertEquals(PixelArt.fromSvg(sample)?.pixels, [RED, RED, CLEAR, CLEAR, BLUE, RED]);
  assertEquals(PixelArt.fromSvg(sample.replace("</svg>", `<circle r="1"/></svg>`)), undefined);
  assertEquals(PixelArt.fromSvg(sample.replace("0 0 3 2", "0 0 99999 99999")), undefined);
});

Deno.test("a fill stops at a slanting line, and does not wrap round", () => {
  const art = PixelArt.blank(3, 2).dotted(2, 0, RED).dotted(1, 1, RED).filled(0, 0, BLUE);
  assertEquals(art.pixels, [BLUE, BLUE, RED, BLUE, RED, CLEAR]);
});

function png(width: number, ending = "IEND") {
  return new Uint8Array([
    0x89,
    ...new TextEncoder().encode("PNG\r\n\x1a\n\0\0\0\rIHDR"),
    0,
    0,
    width >> 8,
    width & 255,
    0,
    0,
    0,
    1,
    ...new TextEncoder().encode(ending),
  ]);
}

Deno.test("a picture is known by what it holds, and a refusal says why", async () => {
  const read = (content: BlobPart) => readPictureFile(new File([content], "cat.gif"));
  assertEquals((await read(png(4_096))).ending, "png");
  assertEquals(
    (await read(`\ufeff<?xml version="1.0"?>\r\n<!-- Cat -->\r\n${sample}`)).ending,
    "svg",
  );
  await assertRejects(() => read(png(4_097)), Error, "cat.gif is 4,097 by 1 pixels");
  await assertRejects(() => read(png(9, "")), Error, "cut off");
  await assertRejects(() => read(new Uint8Array(1_000_001)), Error, "over 1 MB");
  for (const other of ["", "GIF89a", "<html></html>"]) {
    await assertRejects(() => read(other), Error, "neither a PNG nor an SVG");
  }
});
