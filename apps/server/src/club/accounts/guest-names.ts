import { randomInt } from 'node:crypto'

const qualities =
  'Amber Bold Brave Bright Calm Clever Cosy Eager Gentle Jolly Keen Lucky Merry Nimble Sunny Witty'.split(' ')
const animals = 'Badger Crane Dolphin Falcon Finch Fox Hare Heron Koala Lynx Otter Owl Panda Puffin Robin Wren'.split(
  ' ',
)

const anyOf = (words: string[]) => words[randomInt(words.length)]

export function guestName(): string {
  return `${anyOf(qualities)} ${anyOf(animals)} ${randomInt(10, 100)}`
}
