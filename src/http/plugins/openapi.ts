// The OpenAPI document, made from the routes' zod schemas, and Swagger UI.
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance, FastifySchema } from 'fastify';
import { z } from 'zod';
import { isObject } from '../../solver/core/check.ts';
import { components } from '../../solver/core/schema.ts';
import { VERSION } from '../../version.ts';
import { GUIDE } from '../guide.ts';

const TAGS = [
  { name: 'Cryptarithms', description: 'Arithmetic in which letters stand for digits.' },
  { name: 'Grids', description: 'Sudoku, Numbrix, Hidato and magic squares.' },
  { name: 'Books', description: 'Puzzles to print.' },
  { name: 'Service', description: 'For whoever runs it.' },
];

export const componentUri = (id?: string) => `#/components/schemas/${id}`;

/** Takes out what misleads generated clients and Swagger UI. */
function suitClients({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  // In OpenAPI, this would mean that a request may not have the field.
  delete jsonSchema.readOnly;
  // These do not fit a Java int.
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  // A default would be sent as if it had been chosen, and in a body would win over the query.
  if (jsonSchema.default !== undefined) jsonSchema.description += ` Default ${jsonSchema.default}.`;
  delete jsonSchema.default;
}

/** As input, objects allow more fields, which later releases may add. */
const CONVERSION = { io: 'input', override: suitClients } as const;

const withoutIds = ({ $id, $schema, ...schema }: z.core.JSONSchema.BaseSchema) => schema;

/** Converts every zod schema within a route's schema. The type providers stop at a body with several content types. */
function toJsonSchemas(value: unknown): unknown {
  if (value instanceof z.ZodType) {
    const id = components.get(value)?.id;
    return id ? { $ref: componentUri(id) } : withoutIds(z.toJSONSchema(value, CONVERSION));
  }
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, toJsonSchemas(inner)]));
}

/** Runs in the browser. The first box is for JSON, and this lets a puzzle be pasted over it, or between its quotes. */
function sendPastedPuzzle(request: { headers: Record<string, string>; body?: unknown }) {
  const { body, headers } = request;
  if (typeof body !== 'string' || headers['Content-Type'] !== 'application/json') return request;
  if (/^\s*\{\s*["}]/.test(body)) {
    const escapeBreaks = (quoted: string) => quoted.replace(/[\n\t]/g, (each) => JSON.stringify(each).slice(1, -1));
    request.body = body.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, escapeBreaks);
  } else {
    headers['Content-Type'] = 'text/plain';
  }
  return request;
}

/** Runs in the browser. Swagger UI keeps an edited body across media types, and so would show an upload as JSON. */
function forgetUploads({ getSystem }: { getSystem(): SwaggerSystem }) {
  const setRequestContentType = (original: (change: object) => void) => (change: { pathMethod: string[] }) => {
    const { oas3Selectors, oas3Actions } = getSystem();
    const isUpload = typeof oas3Selectors.requestBodyValue(...change.pathMethod) === 'object';
    if (isUpload) oas3Actions.setRequestBodyValue({ ...change, value: undefined });
    return original(change);
  };
  return { statePlugins: { oas3: { wrapActions: { setRequestContentType } } } };
}

interface SwaggerSystem {
  oas3Selectors: { requestBodyValue(...pathMethod: string[]): unknown };
  oas3Actions: { setRequestBodyValue(change: object): void };
}

export async function addOpenApi(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'cryptogrid', version: VERSION, description: GUIDE },
      servers: [{ url: '/' }],
      security: [],
      tags: TAGS,
    },
    hideUntagged: true,
    convertConstToEnum: false,
    transform: ({ schema, url }) => ({ url, schema: toJsonSchemas(schema) as FastifySchema }),
    transformObject(document) {
      if (!('openapiObject' in document)) throw new Error('The document is OpenAPI 3.');
      const { schemas } = z.toJSONSchema(components, { ...CONVERSION, uri: componentUri });
      const named = Object.entries(schemas).map(([id, schema]) => [id, withoutIds(schema)]);
      // The plugin calls every body required, but an order may be all in the query.
      for (const path of ['/grid/generate', '/grid/generate/batch', '/cryptarithm/generate']) {
        Object.assign(document.openapiObject.paths?.[path]?.post?.requestBody ?? {}, { required: false });
      }
      return { ...document.openapiObject, components: { schemas: Object.fromEntries(named) } };
    },
  });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    staticCSP: "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'",
    theme: { title: 'cryptogrid' },
    uiConfig: {
      layout: 'BaseLayout',
      tryItOutEnabled: true,
      displayRequestDuration: true,
      defaultModelsExpandDepth: 0,
      // It makes an element of every token, which freezes the tab on a long answer.
      syntaxHighlight: false,
      plugins: [forgetUploads],
      requestInterceptor: sendPastedPuzzle as (request: object) => object,
    },
  });
  app.get('/openapi.json', () => app.swagger());
  app.get('/', (_request, reply) => reply.redirect('/docs'));
}
