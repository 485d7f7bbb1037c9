const PALETTE = " .:-=+*#%@";

function escapeTime(cx: number, cy: number, limit: number): number {
  let x = 0,
    y = 0,
    n = 0;
  for (; n < limit && x * x + y * y <= 4; n++) [x, y] = [x * x - y * y + cx, 2 * x * y + cy];
  return n;
}

function main(): void {
  const width = 60,
    height = 18,
    limit = 90;
  const pixels = new Uint8ClampedArray(width * height);
  for (let i = 0; i < pixels.length; i++) {
    pixels[i] =
      escapeTime(
        -2.1 + ((i % width) * 2.8) / width,
        -1.2 + (((i / width) | 0) * 2.4) / height,
        limit,
      ) * 7.5;
  }
  let picture = "";
  pixels.forEach((value, i) => {
    picture += PALETTE[Math.floor((value / 256) * PALETTE.length)];
    if ((i + 1) % width === 0) picture = picture.trimEnd() + "|\n";
  });
  process.stdout.write(picture);
  console.log(pixels.filter((value) => value === 255).length, pixels.indexOf(255));
}

main();
