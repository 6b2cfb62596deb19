export function Rules() {
  return (
    <p>
      Each round a die sets a prize. Everyone bids one card in secret, and the highest card takes the prize. When the
      cards run out, the most points win.
    </p>
  )
}
