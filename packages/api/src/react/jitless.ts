import * as z from 'zod'

// The content security policy forbids `eval`, with which zod would compile its schemas.
z.config({ jitless: true })
