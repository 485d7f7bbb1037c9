import { time } from "./measure.mjs";

const width = 760;
const labelWidth = 90;
const longestBar = 560;
const rowHeight = 24;

/** Bars of time, one panel for each workload. It reads on light and dark pages.
 * @param {{ title: string, bars: [string, number][] }[]} panels */
export function drawChart(panels) {
  const shapes = [];
  let y = 0;
  for (const { title, bars } of panels) {
    shapes.push(`<text x="0" y="${(y += rowHeight)}" font-weight="bold">${title}</text>`);
    const slowest = Math.max(...bars.map(([, ms]) => ms));
    for (const [name, ms] of bars) {
      const length = Math.max(2, Math.round((longestBar * ms) / slowest));
      y += rowHeight;
      shapes.push(
        `<text x="${labelWidth - 10}" y="${y}" text-anchor="end">${name}</text>`,
        `<rect x="${labelWidth}" y="${y - 14}" width="${length}" height="18" rx="2" fill="${name === "silt" ? "#d9822b" : "#9aa5b1"}"/>`,
        `<text x="${labelWidth + length + 8}" y="${y}">${time(ms)}</text>`,
      );
    }
    y += rowHeight / 2;
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${y}" viewBox="0 0 ${width} ${y}" role="img">
<title>Time to format; shorter is better</title>
<g font-family="system-ui, sans-serif" font-size="14" fill="#737d8c">
${shapes.join("\n")}
</g>
</svg>
`;
}
