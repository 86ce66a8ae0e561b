import { mkdirSync, writeFileSync } from 'node:fs';
import { openApiDocument } from '../dist/http/openapi.js';

const folder = new URL('../openapi/', import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL('openapi.json', folder), `${JSON.stringify(openApiDocument(), null, 2)}\n`);
