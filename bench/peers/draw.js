import * as Plot from '@observablehq/plot'
import { parseHTML } from 'linkedom'

const distinct = (points, field) => [...new Set(points.map((point) => point[field]))]

/** One line for each contender, through its latency at each percentile. */
export function draw(points) {
  // Plot's own legend is HTML, which an SVG file cannot hold.
  const legend = distinct(points, 'contender').map((contender, row) =>
    Plot.text([contender], {
      text: () => `● ${contender}`,
      fill: () => contender,
      frameAnchor: 'top-right',
      textAnchor: 'start',
      dx: 10,
      dy: 22 * row,
    }),
  )
  const chart = Plot.plot({
    document: parseHTML('<html></html>').document,
    width: 820,
    height: 400,
    marginTop: 32,
    marginLeft: 50,
    marginRight: 190,
    x: { type: 'point', domain: distinct(points, 'percentile'), label: null, padding: 0.1 },
    y: { type: 'log', grid: true, nice: true, ticks: 8, tickFormat: '~g', label: 'From a move to another seat, ms' },
    marks: [
      Plot.line(points, { x: 'percentile', y: 'latency', stroke: 'contender', strokeWidth: 2, marker: 'dot' }),
      legend,
    ],
  })
  chart.setAttribute('xmlns', 'http://www.w3.org/2000/svg')
  chart.setAttribute('style', 'background: white; color: black; font-size: 13px')
  return `${chart.outerHTML}\n`
}
