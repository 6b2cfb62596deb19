/** What never happened took for ever. */
export const rank = (values: (number | null)[], share: number) =>
  Math.min(
    ...values
      .map((value) => value ?? Infinity)
      .sort((a, b) => a - b)
      .slice(Math.ceil(share * values.length) - 1),
  )
