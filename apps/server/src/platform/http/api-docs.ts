import swagger from '@fastify/swagger'
import swaggerUi from '@fastify/swagger-ui'
import { jsonSchemaTransform } from 'fastify-type-provider-zod'
import { version } from '../process/version.ts'
import { type Api, registerOpenRoutes } from './api.ts'

/** Describes every route that is added after it. */
export async function serveApiDocs(api: Api, basePath: string): Promise<void> {
  const apiToken = {
    type: 'http',
    scheme: 'bearer',
    description: 'An API token from the console, under “Your account”. Each route names the scope that it needs.',
  } as const
  const openapi = {
    info: { title: 'Seatkeeper', version },
    servers: basePath ? [{ url: basePath }] : undefined,
    components: { securitySchemes: { apiToken } },
  }
  await api.register(swagger, { openapi, stripBasePath: false, transform: jsonSchemaTransform })
  await registerOpenRoutes(api, async (scope) => {
    await scope.register(swaggerUi, {
      routePrefix: '/api/docs',
      indexPrefix: basePath,
      theme: { title: 'Seatkeeper API' },
    })
  })
}
