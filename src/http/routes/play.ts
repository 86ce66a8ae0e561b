import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { FastifyInstance } from 'fastify';

const digest = (text: string) => createHash('sha256').update(text).digest('base64');

/** The page is one file, so replicas of two releases can never mix their parts. */
async function loadPage() {
  // This module runs from three depths: the source, its own file in dist/, and the command's bundle.
  const root = dirname(createRequire(import.meta.url).resolve('cryptogrid/package.json'));
  const html = await readFile(join(root, 'dist/play.html'), 'utf8');
  const only = (tag: string) =>
    `'sha256-${digest(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, 's').exec(html)?.[1] ?? '')}'`;
  const policy = [
    "default-src 'none'",
    `script-src ${only('script')}`,
    `style-src ${only('style')}`,
    "connect-src 'self'",
    'img-src data: blob:',
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ].join('; ');
  return {
    html,
    headers: { 'content-security-policy': policy, etag: `"${digest(html)}"`, 'cache-control': 'no-cache' },
  };
}

export async function playRoutes(app: FastifyInstance): Promise<void> {
  let page: Awaited<ReturnType<typeof loadPage>> | undefined;
  app.get('/play', async (request, reply) => {
    page ??= await loadPage();
    reply.headers(page.headers);
    if (request.headers['if-none-match']?.includes(page.headers.etag)) return reply.code(304).send();
    return reply.type('text/html; charset=utf-8').send(page.html);
  });
  // The page finds the API beside itself, and a relative address keeps whatever prefix a proxy has added.
  app.get('/play/', (_request, reply) => reply.redirect('../play'));
}
