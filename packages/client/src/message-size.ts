/** In bytes, with room for the envelope. A server hangs up on a longer message, which would then be sent again for ever. */
const longestMessage = 8_000

export const isTooLarge = (message: object) => new TextEncoder().encode(JSON.stringify(message)).length > longestMessage
