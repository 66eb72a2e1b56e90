import type { HeatMap as Heat } from '@jev-arena/insight';
import type { JSX } from 'preact';

interface HeatMapProps {
  map: Heat;
  layer: 'stands' | 'hurt';
  title: string;
}

/** The arena from above, in metres, with a cell lit by its share of the hottest. */
export function HeatMap({ map, layer, title }: HeatMapProps): JSX.Element {
  const { arena, columns, rows } = map;
  const { width, height } = arena;
  const [across, down] = [width / columns, height / rows];
  const hottest = Math.max(...map[layer]);
  return (
    <figure class={layer}>
      <figcaption class="eyebrow">{title}</figcaption>
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={title}>
        {map[layer].map(
          (heat, cell) =>
            heat > 0 && (
              <rect
                x={(cell % columns) * across + 0.04}
                y={Math.floor(cell / columns) * down + 0.04}
                width={across - 0.08}
                height={down - 0.08}
                rx={0.15}
                opacity={(heat / hottest) ** 0.7}
              />
            ),
        )}
        {arena.pillars.map(({ x, y, r }) => (
          <circle cx={width / 2 + x} cy={height / 2 - y} r={r} />
        ))}
      </svg>
    </figure>
  );
}
