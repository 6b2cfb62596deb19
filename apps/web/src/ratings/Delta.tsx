import './ratings.css'

export function Delta({ delta }: { delta: number }) {
  const [sign, tone] = delta > 0 ? ['+', 'gain'] : ['−', 'loss']
  return delta === 0 ? (
    <span className="delta">±0</span>
  ) : (
    <span className={`delta ${tone}`}>{`${sign}${Math.abs(delta)}`}</span>
  )
}
