import * as fc from "fast-check";
import pixelmatch from "pixelmatch";
import sharp from "sharp";
import { expect, test } from "vitest";
import { comparePictures } from "./compare.ts";

const [WIDTH, HEIGHT] = [40, 30];
const backdrop = () =>
  Buffer.from(
    Array.from({ length: WIDTH * HEIGHT }, (_, at) => [
      (at % WIDTH) * 6,
      200 - ((at / WIDTH) | 0) * 5,
      (at * 7) % 31,
      255,
    ]).flat(),
  );
const picture = (pixels: Buffer) =>
  sharp(pixels, { raw: { width: WIDTH, height: HEIGHT, channels: 4 } });

function blotted(x: number, y: number, width: number, height: number) {
  const pixels = backdrop();
  for (let row = y; row < Math.min(HEIGHT, y + height); row++)
    pixels.fill(255, (row * WIDTH + x) * 4, (row * WIDTH + Math.min(WIDTH, x + width)) * 4);
  return pixels;
}

test.each([
  [
    "RGB with every filter",
    (pixels: Buffer) => picture(pixels).removeAlpha().png({ adaptiveFiltering: true }),
  ],
  ["RGBA with no filter", (pixels: Buffer) => picture(pixels).png()],
  ["lossless WebP", (pixels: Buffer) => picture(pixels).webp({ lossless: true })],
])("%s gives the count of pixelmatch on the whole pictures", async (_, encode) => {
  const golden = await encode(backdrop()).toBuffer();
  await fc.assert(
    fc.asyncProperty(
      fc.nat(WIDTH - 1),
      fc.nat(HEIGHT - 1),
      fc.nat(12),
      fc.nat(12),
      async (...box) => {
        const { changedPixels } = await comparePictures(
          golden,
          await encode(blotted(...box)).toBuffer(),
        );
        expect(changedPixels).toBe(
          pixelmatch(backdrop(), blotted(...box), undefined, WIDTH, HEIGHT),
        );
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test("the mask and the regions show where the change is, and an ignored region hides it", async () => {
  const [golden, actual] = await Promise.all(
    [backdrop(), blotted(10, 5, 6, 4)].map((pixels) => picture(pixels).png().toBuffer()),
  );
  const { mask, regions, changedPixels } = await comparePictures(golden, actual);
  expect(regions).toEqual([{ x: 10, y: 5, width: 6, height: 4 }]);
  const alpha = await sharp(mask).ensureAlpha().extractChannel("alpha").raw().toBuffer();
  expect([alpha.filter(Boolean).length, alpha[6 * WIDTH + 12]]).toEqual([changedPixels, 255]);
  expect(await comparePictures(golden, actual, { ignore: regions })).toMatchObject({
    changedPixels: 0,
    mask: undefined,
  });
});

test("rows that only one picture has are changed", async () => {
  const taller = await picture(backdrop()).extend({ bottom: 2 }).png().toBuffer();
  expect(await comparePictures(await picture(backdrop()).png().toBuffer(), taller)).toMatchObject({
    sameSize: false,
    height: HEIGHT + 2,
    changedPixels: 2 * WIDTH,
  });
});

test("what is not a picture is refused, even beside its own copy", async () => {
  await expect(comparePictures(Buffer.from("<html>"), Buffer.from("<html>"))).rejects.toThrow(
    /unsupported image format/,
  );
});
