import { scoreInterval } from '@jev-arena/ladder';
import { percent } from '../words.ts';
import { binRows, calibrationNotes, type CalibrationReport, calibrationTitle, scoreRows } from './report.ts';
import type { Bin } from './scores.ts';

/** How every report starts, by which an older one is known. */
export const CALIBRATION_PAGE = '<!doctype html>\n<!-- jev-arena calibration -->';

const STYLE = `
:root { color-scheme: light dark; --ink: light-dark(#1b2230, #e6ebf4); --faint: light-dark(#d5dae3, #333c4d); --dot: light-dark(#1763d1, #6fb1ff) }
body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: light-dark(#fff, #11151d); max-width: 52rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
h1 { font-size: 1.4rem } h2 { font-size: 1.1rem; margin-top: 2rem }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .5rem; border-bottom: 1px solid var(--faint); text-align: right } tr > :first-child { text-align: left }
.pair { display: flex; flex-wrap: wrap; gap: 2rem; align-items: start }
svg { width: 28rem; max-width: 100%; font-size: 13px; fill: var(--ink) }
.grid { stroke: var(--faint) } .ideal { stroke: var(--ink); stroke-dasharray: 4 4 } .bin { fill: var(--dot); stroke: var(--dot); stroke-width: 1.5 }`;

const escape = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

function table([head, ...body]: string[][]): string {
  const row = (cells: string[], tag: string): string =>
    `<tr>${cells.map((cell) => `<${tag}>${escape(cell)}</${tag}>`).join('')}</tr>`;
  return `<table>\n${[row(head, 'th'), ...body.map((cells) => row(cells, 'td'))].join('\n')}\n</table>`;
}

function diagram(bins: Bin[], samples: number): string {
  const x = (share: number): number => Math.round(60 + 360 * share);
  const y = (share: number): number => Math.round(380 - 360 * share);
  const grid = [0, 0.2, 0.4, 0.6, 0.8, 1].map(
    (at) =>
      `<path class="grid" d="M${x(at)} ${y(0)}V${y(1)}M${x(0)} ${y(at)}H${x(1)}"/>` +
      `<text x="${x(at)}" y="402" text-anchor="middle">${at}</text><text x="44" y="${y(at) + 4}" text-anchor="end">${at}</text>`,
  );
  const dots = bins.map(({ said, observed, samples: count }) => {
    const { low, high } = scoreInterval(observed * count, count);
    const radius = (3 + 8 * Math.sqrt(count / samples)).toFixed(1);
    return (
      `<g class="bin"><title>${count} answers near ${percent(said)}: ${percent(observed)} true</title>` +
      `<path d="M${x(said)} ${y(low)}V${y(high)}"/><circle cx="${x(said)}" cy="${y(observed)}" r="${radius}"/></g>`
    );
  });
  return `<svg viewBox="0 0 440 430" role="img" aria-label="Reliability diagram. The table beside it has its figures.">
${grid.join('\n')}
<path class="ideal" d="M${x(0)} ${y(0)}L${x(1)} ${y(1)}"/>
${dots.join('\n')}
<text x="240" y="424" text-anchor="middle">P(yes) that the brain gave</text>
<text transform="translate(13 200) rotate(-90)" text-anchor="middle">Share that was true</text>
</svg>`;
}

/** A page that needs no other file and runs no script. */
export function calibrationPage(report: CalibrationReport): string {
  const title = escape(calibrationTitle(report));
  return `${CALIBRATION_PAGE}
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}
</style>
<main>
<h1>${title}</h1>
<p>Yes/no statements about moments of Jev Arena fights, as many true as false (seed ${report.seed}). Lower is better for the Brier
score, where always answering 0.5 gets 0.25, and for the expected calibration error (ECE).</p>
${table(scoreRows(report))}
${calibrationNotes(report)
  .map((note) => `<p>${escape(note)}</p>`)
  .join('\n')}
<h2>Reliability</h2>
<p>An honest brain's dots lie on the dashed line. A dot's size shows its number of answers, and its bar a 95% interval.</p>
<div class="pair">
${diagram(report.bins, report.samples)}
${table(binRows(report))}
</div>
</main>
</html>
`;
}
