import swagger from '@fastify/swagger'
import swaggerUi from '@fastify/swagger-ui'
import { jsonSchemaTransform } from 'fastify-type-provider-zod'
import { version } from '../version.ts'
import type { Api } from './api.ts'

/** Describes every route that is added after it. */
export async function serveApiDocs(api: Api): Promise<void> {
  await api.register(swagger, { openapi: { info: { title: 'Seatkeeper', version } }, transform: jsonSchemaTransform })
  await api.register(swaggerUi, { routePrefix: '/api/docs', theme: { title: 'Seatkeeper API' } })
}
