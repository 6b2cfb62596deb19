import * as Plot from '@observablehq/plot'
import { parseHTML } from 'linkedom'

/** One line for each contender, through its latency at each percentile. */
export function draw(points) {
  const line = { x: 'percentile', y: 'latency', z: 'contender' }
  const chart = Plot.plot({
    document: parseHTML('<html></html>').document,
    width: 760,
    height: 420,
    marginTop: 32,
    marginLeft: 50,
    marginRight: 20,
    x: { type: 'point', domain: [...new Set(points.map(({ percentile }) => percentile))], label: null, padding: 0.1 },
    y: { type: 'log', grid: true, nice: true, ticks: 8, label: 'From a move to another seat, ms' },
    marks: [
      Plot.line(points, { ...line, stroke: 'contender', strokeWidth: 2, marker: 'dot' }),
      Plot.text(
        points,
        Plot.selectFirst({
          ...line,
          text: 'contender',
          fill: 'contender',
          stroke: 'white',
          textAnchor: 'start',
          dy: -12,
        }),
      ),
    ],
  })
  chart.setAttribute('xmlns', 'http://www.w3.org/2000/svg')
  chart.setAttribute('style', 'background: white; color: black; font-size: 13px')
  return `${chart.outerHTML}\n`
}
