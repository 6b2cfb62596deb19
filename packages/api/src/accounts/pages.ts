import * as z from 'zod'
import { gameChoice } from '../socket.ts'

export const pageSize = 20

export const pageQuery = z.object({ page: z.coerce.number().int().min(1).max(10_000).default(1) })

export function pageOf<Item extends z.ZodType>(item: Item) {
  return z.object({ items: z.array(item), more: z.boolean() })
}

export const gameQuery = z.object({ game: gameChoice })
