import { createRequire } from 'node:module';
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { keepAnswerAsText, labelFields, sendPastedPuzzle, showAnswers } from './in-browser.ts';
import { STYLE } from './style.ts';

const POLICY = "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'";
const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">';

const UI_CONFIG: object = {
  layout: 'BaseLayout',
  tryItOutEnabled: true,
  displayRequestDuration: true,
  defaultModelsExpandDepth: 0,
  // It makes an element of every token, which freezes the tab on a long text.
  syntaxHighlight: false,
  plugins: [showAnswers, labelFields],
  requestInterceptor: sendPastedPuzzle,
  responseInterceptor: keepAnswerAsText,
};

/** Serves the document that `npm run openapi` stored, so that its examples cost nothing at start-up. */
export async function addDocs(app: FastifyInstance): Promise<void> {
  const document = createRequire(import.meta.url)('cryptogrid/openapi.json');
  await app.register(swagger, { mode: 'static', specification: { document } });
  await app.register(async (docs) => {
    // The plugin has no setting for the head of its page.
    docs.addHook('onSend', async (_request, reply, page) =>
      typeof page === 'string' && String(reply.getHeader('content-type')).startsWith('text/html')
        ? page.replace('<title>', `${VIEWPORT}<title>`)
        : page,
    );
    await docs.register(swaggerUi, {
      routePrefix: '/docs',
      staticCSP: POLICY,
      theme: { title: 'cryptogrid', css: [{ filename: 'cryptogrid.css', content: STYLE }] },
      uiConfig: UI_CONFIG,
    });
  });
  app.get('/openapi.json', () => document);
  app.get('/', (_request, reply) => reply.redirect('/docs'));
}
