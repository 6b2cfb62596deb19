import '@mantine/charts/styles.css'
import { AreaChart, ChartTooltip } from '@mantine/charts'
import { ColorSwatch, Group } from '@mantine/core'
import type { Overview } from '@seatkeeper/api/admin'
import { dateTime, dayAndTime, hourAndMinute, number } from '../i18n/format.ts'
import { Panel } from '../ui/Page.tsx'
import type { ChartPlan } from './charts.ts'

/** Okabe and Ito's, which colour-blind readers can tell apart. */
const colours = ['#009e73', '#d55e00', '#0072b2', '#e69f00', '#cc79a7', '#56b4e9', '#555555']
const day = 86_400_000

/** A row for every step, so that a time when no server ran shows as a gap. */
function rowsOf({ series, perMinute }: ChartPlan, { from, to, step, points }: Overview) {
  const byTime = new Map(points.map((point) => [point.at, point]))
  const scale = perMinute ? 60_000 / step : 1
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => {
    const at = from + index * step
    const point = byTime.get(at)
    const values = series.map(([label, valueOf]) => {
      const value = point ? valueOf(point) : null
      return [label, value === null ? null : value * scale] as const
    })
    return { at, ...Object.fromEntries(values) }
  })
}

export function Chart({ plan, overview }: { plan: ChartPlan; overview: Overview }) {
  const { from, to, faults } = overview
  const series = plan.series.map(([name], index) => ({ name, color: colours[index] ?? 'gray' }))
  return (
    <Panel title={plan.title}>
      <AreaChart
        h={160}
        data={rowsOf(plan, overview)}
        dataKey="at"
        series={series}
        type={plan.stacked ? 'stacked' : 'default'}
        curveType="linear"
        connectNulls={false}
        dotProps={{ r: plan.stacked ? 0 : 1, strokeWidth: 0 }}
        // In a stack, the outline of an empty series would cover that of the one below.
        strokeWidth={plan.stacked ? 0 : 1.5}
        fillOpacity={plan.stacked ? 0.75 : 0.2}
        withGradient={!plan.stacked}
        valueFormatter={number}
        yAxisProps={{ width: 36, allowDecimals: false }}
        xAxisProps={{
          type: 'number',
          domain: [from, to],
          ticks: [1, 3, 5, 7].map((eighth) => from + ((to - from) * eighth) / 8),
          tickFormatter: to - from > 2 * day ? dayAndTime : hourAndMinute,
        }}
        tooltipProps={{
          content: ({ label, payload }) => (
            <ChartTooltip
              label={label && dateTime(Number(label))}
              payload={payload}
              series={series}
              valueFormatter={number}
            />
          ),
        }}
        referenceLines={faults.map(({ at }) => ({ x: at, color: 'violet.7', strokeDasharray: '4 3' }))}
      />
      <Group gap="sm" mt="xs" fz="xs" style={{ rowGap: 2 }}>
        {series.map(({ name, color }) => (
          <Group key={name} gap={5}>
            <ColorSwatch color={color} size={10} withShadow={false} /> {name}
          </Group>
        ))}
      </Group>
    </Panel>
  )
}
