import { writeFileSync } from 'node:fs';
import { openApiDocument } from '../dist/http/docs/openapi.js';
import { takeSamples } from '../dist/http/docs/samples.js';

const document = openApiDocument(await takeSamples(new URL('../dist/worker.js', import.meta.url)));
writeFileSync(new URL('../openapi/openapi.json', import.meta.url), `${JSON.stringify(document, null, 2)}\n`);
