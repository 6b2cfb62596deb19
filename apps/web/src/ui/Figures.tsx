import './figures.css'

/** A row of labelled figures. */
export function Figures({ items }: { items: [label: string, figure: string | number][] }) {
  return (
    <dl className="figures">
      {items.map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  )
}
